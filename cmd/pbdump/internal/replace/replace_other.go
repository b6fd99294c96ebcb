//go:build !unix

package replace

import (
	"io/fs"
	"os"
	"syscall"
)

var interruptions = []os.Signal{os.Interrupt, syscall.SIGTERM}

func keepOwner(*os.File, fs.FileInfo) {}
