//go:build unix

package replace

import (
	"io/fs"
	"os"
	"syscall"
)

var interruptions = []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}

// keepOwner gives f the group and owner of old, as far as this user may.
func keepOwner(f *os.File, old fs.FileInfo) {
	if stat, ok := old.Sys().(*syscall.Stat_t); ok {
		f.Chown(-1, int(stat.Gid))
		f.Chown(int(stat.Uid), -1)
	}
}
