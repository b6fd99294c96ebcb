// Package weights has what the commands that pass over a model's weights share.
package weights

import (
	"io/fs"
	"os"
	"time"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/cli"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/input"
)

// Load returns the message in the i'th FILE, as [input.File.Defer] does, and streams the file.
func Load(c *cli.Context, i int) (*input.Model, error) {
	f, err := c.Open(i)
	if err != nil {
		return nil, err
	}
	Stream(f)
	return f.Defer()
}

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

// Stream keeps the pages of a mapped file from piling up in memory as they are
// read, until the process ends. It goes by the clock because one tensor, read
// in one call, can be the whole file.
func Stream(f *input.File) {
	go func() {
		for range time.Tick(releaseInterval) {
			f.Release(f.Data)
		}
	}()
}
