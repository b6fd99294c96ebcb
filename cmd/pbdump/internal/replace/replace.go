// Package replace writes a file so that it is either whole or as it was.
package replace

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"
	"sync"
	"syscall"
)

const maxLinks = 40

// File gives path the content that write produces, unless that fails or the
// process is interrupted. A file that exists keeps its mode, and a symbolic
// link keeps pointing at it. A device or a pipe is written to directly.
func File(path string, write func(io.Writer) error) error {
	old, err := os.Stat(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return writeError(path, err)
	}
	if old != nil {
		// Renaming would also replace a file that is write-protected.
		f, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return writeError(path, err)
		}
		if !old.Mode().IsRegular() {
			return cmp.Or(fill(f, path, write), writeError(path, f.Close()))
		}
		f.Close()
	}
	var d draft
	defer d.discardOnInterrupt()()
	defer d.discard()
	if err := d.create(followLinks(path), old); err != nil {
		return writeError(path, err)
	}
	if err := fill(d.file, path, write); err != nil {
		return err
	}
	return writeError(path, d.commit())
}

// writeError puts path in place of the draft's name, which means nothing to the user.
func writeError(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", path, cmp.Or(errors.Unwrap(err), err))
}

func fill(f *os.File, path string, write func(io.Writer) error) error {
	w := bufio.NewWriterSize(f, 64<<10)
	err := write(w)
	return cmp.Or(writeError(path, w.Flush()), err)
}

// followLinks returns the file that path leads to, which need not exist. Paths
// are not cleaned, since "link/.." is not ".".
func followLinks(path string) string {
	for range maxLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if dir, _ := filepath.Split(path); !filepath.IsAbs(target) {
			target = dir + target
		}
		path = target
	}
	return path
}

// A draft is a hidden file beside its target.
type draft struct {
	mu     sync.Mutex // an interruption holds it until the process ends
	file   *os.File   // nil unless there is a file to remove
	target string
}

func (d *draft) create(target string, old fs.FileInfo) (err error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.target = target
	mode := fs.FileMode(0o666)
	if old != nil {
		mode = 0o600 // until it has the old one's owner
	}
	dir, _ := filepath.Split(target)
	d.file, err = os.OpenFile(fmt.Sprintf("%s.pbdump-%016x", dir, rand.Uint64()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil || old == nil {
		return err
	}
	keepOwner(d.file, old)
	if err := d.file.Chmod(old.Mode()); !errors.Is(err, errors.ErrUnsupported) {
		return err
	}
	return nil
}

func (d *draft) commit() error {
	if err := d.file.Sync(); err != nil {
		return err
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if err := d.file.Close(); err != nil {
		return err
	}
	if err := os.Rename(d.file.Name(), d.target); err != nil {
		return err
	}
	d.file = nil
	return nil
}

func (d *draft) discard() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.remove()
}

func (d *draft) remove() {
	if d.file != nil {
		d.file.Close()
		os.Remove(d.file.Name())
		d.file = nil
	}
}

// discardOnInterrupt makes a signal remove the draft before it ends the process.
func (d *draft) discardOnInterrupt() (stop func()) {
	caught := make(chan os.Signal, 1)
	for _, s := range interruptions {
		if !signal.Ignored(s) {
			signal.Notify(caught, s)
		}
	}
	go func() {
		if s, ok := <-caught; ok {
			d.mu.Lock()
			d.remove()
			number, _ := s.(syscall.Signal)
			os.Exit(128 + int(number))
		}
	}()
	return func() {
		signal.Stop(caught)
		close(caught)
	}
}
