//go:build unix

package input

import (
	"os"
	"syscall"
)

const canReplaceMapped = true

func mapFile(f *os.File, size int) ([]byte, error) {
	return syscall.Mmap(int(f.Fd()), 0, size, syscall.PROT_READ, syscall.MAP_SHARED)
}

// newSpool returns a private file without a name, or nil if none can be made.
func newSpool() *os.File {
	f, err := os.CreateTemp("", "pbdump")
	if err != nil {
		return nil
	}
	os.Remove(f.Name())
	return f
}
