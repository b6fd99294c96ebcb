package external

import (
	"io"
	"io/fs"
	"math"
	"path"
	"runtime"
	"strconv"
	"strings"

	"github.com/attrwire/attrwire/messages/internal/cause"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tensor"
)

// checkFile comes before opening, which could block on a pipe, and before allocating.
func checkFile(folder fs.FS, where onnx.Location) error {
	if err := checkLinks(folder, where.File); err != nil {
		return fileError(where, err)
	}
	info, err := fs.Stat(folder, where.File)
	switch {
	case err != nil:
	case !info.Mode().IsRegular():
		err = cause.New(onnx.ErrLocation, "not a regular file")
	case info.Size() < where.Offset+where.Length:
		err = cause.New(io.ErrUnexpectedEOF, "the file has "+strconv.FormatInt(info.Size(), 10)+
			" bytes, and the tensor ends at "+strconv.FormatInt(where.Offset+where.Length, 10))
	}
	return fileError(where, err)
}

// fileError names the file, quoted: an fs.PathError would print it as it is.
func fileError(where onnx.Location, err error) error {
	if err == nil {
		return nil
	}
	if pathErr, ok := err.(*fs.PathError); ok {
		err = pathErr.Err
	}
	return cause.In("external data "+cause.Quote(where.File), err)
}

func readRange(folder fs.FS, where onnx.Location) ([]byte, error) {
	if where.Length > math.MaxInt {
		return nil, cause.New(tensor.ErrLimit, "the tensor does not fit in memory")
	}
	f, err := folder.Open(where.File)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	if seeker, ok := f.(io.Seeker); ok {
		_, err = seeker.Seek(where.Offset, io.SeekStart)
	} else {
		_, err = io.CopyN(io.Discard, f, where.Offset)
	}
	if err != nil {
		return nil, err
	}
	data := make([]byte, where.Length)
	if _, err = io.ReadFull(f, data); err == io.EOF {
		err = io.ErrUnexpectedEOF
	}
	return data, err
}

// checkLinks follows the symbolic links on the way to file, and fails if one leads out of folder.
func checkLinks(folder fs.FS, file string) error {
	const mostLinks = 40
	links, ok := folder.(fs.ReadLinkFS)
	for reached, followed := ".", 0; ok && file != ""; {
		var name string
		name, file, _ = strings.Cut(file, "/")
		next := path.Join(reached, name)
		if next == ".." {
			return errLink()
		}
		info, err := links.Lstat(next)
		if err != nil {
			return err
		}
		if info.Mode()&fs.ModeSymlink == 0 {
			reached = next
			continue
		}
		target, err := links.ReadLink(next)
		if err != nil {
			return err
		}
		if runtime.GOOS == "windows" {
			target = strings.ReplaceAll(target, `\`, "/")
		}
		if path.IsAbs(target) || strings.Index(target, ":") == 1 { // a drive
			return errLink()
		}
		if followed++; followed > mostLinks {
			return cause.New(onnx.ErrLocation, "too many symbolic links")
		}
		file = target + "/" + file
	}
	return nil
}

func errLink() error {
	return cause.New(onnx.ErrLocation, "a symbolic link leads outside the model's folder")
}
