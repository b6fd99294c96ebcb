// Package input opens what pbdump is given, and decodes the message in it.
package input

import (
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"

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

// FromHex returns the bytes that digits spell.
func FromHex(digits string, options Options) (*File, error) {
	f := &File{Name: "--hex", options: options}
	if err := f.decodeHex(digits); err != nil {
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
	return nil, errors.New("a folder, but not a SavedModel: it has no saved_model.pb")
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

func (f *File) tryMap(source *os.File, size int64) bool {
	data, err := mapFile(source, int(size))
	if err == nil {
		f.Data, f.mapped = data, source
	}
	return err == nil
}

// decodeHex takes digits as they are pasted from dumps and source code.
func (f *File) decodeHex(digits string) error {
	digits = strings.NewReplacer("\ufeff", "", "0x", "", "0X", "", `\x`, "", " ", "", "\t", "", "\r", "", "\n", "", ",", "", ":", "").Replace(digits)
	data, err := hex.DecodeString(digits)
	if invalid := hex.InvalidByteError(0); errors.As(err, &invalid) {
		return fmt.Errorf("%q is not a hex digit", []byte{byte(invalid)})
	} else if err != nil {
		return errors.New("there is an odd number of hex digits")
	}
	f.Data, f.mapped = data, nil
	if f.options.Format == "" || f.options.Format == Hex {
		f.options.Format = Binary
	}
	return nil
}

var errShrank = errors.New("the file shrank while it was being read")

// Check returns an error if the file is now shorter than Data, whose end then
// reads as zeros or not at all.
func (f *File) Check() error {
	if f.mapped != nil {
		if info, err := f.mapped.Stat(); err == nil && info.Size() < int64(len(f.Data)) {
			return f.errorf("%w", errShrank)
		}
	}
	return nil
}

// Guard runs work, and turns a fault in reading a mapped file into an error.
// It covers only the goroutine that calls it.
func Guard(work func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		switch r := recover().(type) {
		case nil:
		case interface{ Addr() uintptr }:
			err = errors.New("a file shrank, or its disk failed, while it was being read")
		default:
			panic(r)
		}
	}()
	return work()
}

// Release says that part of Data will not be needed soon, so that it stops
// counting as resident. It can still be read. Other memory is left alone.
func (f *File) Release(part []byte) {
	if f.mapped != nil && len(part) > 0 {
		release(f.Data, part)
	}
}
