// Package weights has what the commands that pass over a model's weights share.
package weights

import (
	"io/fs"
	"os"
	"sync"
	"time"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/input"
)

// Folder returns the folder that holds f's external data, or nil if f has no
// folder. Not even a symbolic link leads out of it.
func Folder(f *input.File) fs.FS {
	if f.Dir == "" {
		return nil
	}
	root, err := os.OpenRoot(f.Dir)
	if err != nil {
		return unreadable{err}
	}
	return root.FS()
}

// An unreadable folder is an error only for a model that needs it.
type unreadable struct{ err error }

func (u unreadable) Open(string) (fs.File, error) { return nil, u.err }

const releaseInterval = 2 * time.Millisecond

// Stream keeps the pages of mapped files from piling up in memory as they are
// read, until stop is called. It goes by the clock because one tensor, read in
// one call, can be the whole file.
func Stream(files ...*input.File) (stop func()) {
	done := make(chan struct{})
	go func() {
		for {
			select {
			case <-done:
				return
			case <-time.After(releaseInterval):
				for _, f := range files {
					f.Release(f.Data)
				}
			}
		}
	}()
	return sync.OnceFunc(func() { close(done) })
}
