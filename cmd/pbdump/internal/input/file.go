// Package input opens what pbdump is given, and decodes the message in it.
package input

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/term"
	"github.com/attrwire/attrwire/wire"
)

// smallFile is the size up to which reading is quicker than mapping.
const smallFile = 256 << 10

// File is the bytes of one input. They stay valid until the process ends.
type File struct {
	Name string // for messages
	Path string // empty for standard input and --hex
	Dir  string // the folder of Path, if that is a regular file
	Data []byte // read-only; if it is mapped, it must be used inside [Guard]

	options Options
	mapped  *os.File // what Data maps, or nil
}

// Open returns the bytes of a file, of the model in a SavedModel's folder, or
// of standard input for "-".
func Open(path string, options Options) (*File, error) {
	f := &File{Name: "standard input", options: options}
	source, err := os.Stdin, error(nil)
	if path != "-" {
		f.Name, f.Path = path, path
		source, err = f.open()
	}
	if err == nil {
		err = f.read(source)
	}
	if err == nil && options.Format == Hex {
		err = f.decodeHex(string(f.Data))
	}
	if pathErr := new(os.PathError); errors.As(err, &pathErr) && err == error(pathErr) {
		err = pathErr.Err
	}
	if err != nil {
		return nil, f.errorf("%w", err)
	}
	return f, nil
}

func (f *File) errorf(format string, args ...any) error {
	return fmt.Errorf("%s: %w", f.Name, fmt.Errorf(format, args...))
}

func (f *File) open() (*os.File, error) {
	if info, err := os.Stat(f.Path); err != nil || !info.IsDir() {
		return os.Open(f.Path)
	}
	for _, name := range []string{"saved_model.pb", "saved_model.pbtxt"} {
		path := filepath.Join(f.Path, name)
		if source, err := os.Open(path); !errors.Is(err, os.ErrNotExist) {
			f.Name, f.Path = path, path
			return source, err
		}
	}
	const notSaved = "a folder, but not a SavedModel: it has no saved_model.pb"
	for _, pattern := range []string{"*.onnx", "*/saved_model.pb", "*.pb"} {
		if found, _ := fs.Glob(os.DirFS(f.Path), pattern); len(found) > 0 {
			return nil, fmt.Errorf("%s; did you mean %s?", notSaved, filepath.Join(f.Path, found[0]))
		}
	}
	return nil, errors.New(notSaved)
}

func (f *File) read(source *os.File) error {
	info, err := source.Stat()
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() {
		return f.readStream(source, 0)
	}
	if f.Path != "" {
		f.Dir = filepath.Dir(f.Path)
	}
	// Standard input may have been read in part already.
	offset, _ := source.Seek(0, io.SeekCurrent)
	size := info.Size() - offset
	if size > wire.MaxSize {
		return tooLarge(term.Count(size) + " bytes")
	}
	if offset == 0 && size > smallFile && (canReplaceMapped || !isFile(f.options.Output, info)) && f.tryMap(source, size) {
		return nil
	}
	if err := f.readStream(source, size); err != nil {
		return err
	}
	if now, err := source.Stat(); err == nil && now.Size() < info.Size() {
		return errShrank
	}
	if source != os.Stdin {
		source.Close()
	}
	return nil
}

func isFile(path string, info os.FileInfo) bool {
	other, err := os.Stat(path)
	return err == nil && os.SameFile(info, other)
}

func tooLarge(size string) error {
	return fmt.Errorf("%s is past the 2 GiB limit of a protobuf message; larger models keep their weights in other files", size)
}
