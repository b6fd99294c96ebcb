package input

import (
	"errors"
	"os"
	"runtime/debug"
)

func (f *File) tryMap(source *os.File, size int64) bool {
	data, err := mapFile(source, int(size))
	if err == nil {
		f.Data, f.mapped = data, source
	}
	return err == nil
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
