package input

import (
	"bytes"
	"fmt"
	"io"
	"os"

	"github.com/attrwire/attrwire/wire"
)

// spoolAfter is how much of a pipe is kept in memory. A longer one goes to a
// temporary file, and from there on costs what a file does.
const spoolAfter = 8 << 20

// readStream reads source to its end. Its size is 0 if that is not known.
func (f *File) readStream(source io.Reader, size int64) error {
	source = io.LimitReader(source, wire.MaxSize+1)
	if size <= 0 {
		size = spoolAfter // pages that are never written cost nothing
	}
	data := make([]byte, min(size+1, wire.MaxSize))
	n, err := io.ReadFull(source, data)
	if err == io.EOF || err == io.ErrUnexpectedEOF {
		f.Data = data[:n:n]
		return nil
	} else if err != nil {
		return err
	}
	if spool := newSpool(); spool != nil {
		return f.spool(spool, io.MultiReader(bytes.NewReader(data), source))
	}
	all := bytes.NewBuffer(data)
	if _, err := all.ReadFrom(source); err != nil {
		return err
	}
	f.Data = all.Bytes()
	return checkStreamSize(int64(len(f.Data)))
}

func checkStreamSize(size int64) error {
	if size > wire.MaxSize {
		return tooLarge("it")
	}
	return nil
}

func (f *File) spool(spool *os.File, source io.Reader) error {
	size, err := io.Copy(spool, source)
	if err != nil {
		return fmt.Errorf("copying it to a temporary file: %w", err)
	}
	if err := checkStreamSize(size); err != nil || f.tryMap(spool, size) {
		return err
	}
	f.Data = make([]byte, size)
	_, err = spool.ReadAt(f.Data, 0)
	return err
}
