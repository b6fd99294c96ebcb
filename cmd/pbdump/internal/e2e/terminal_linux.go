package e2e

import (
	"os"
	"strconv"
	"syscall"
	"testing"
	"unsafe"
)

// openTerminal returns the two ends of a new pseudo-terminal.
func openTerminal(tb testing.TB) (screen, device *os.File) {
	tb.Helper()
	screen, err := os.OpenFile("/dev/ptmx", os.O_RDWR|syscall.O_NOCTTY, 0)
	if err != nil {
		tb.Skip(err)
	}
	ioctl := func(request uintptr) (value uint32) {
		if _, _, errno := syscall.Syscall(syscall.SYS_IOCTL, screen.Fd(), request, uintptr(unsafe.Pointer(&value))); errno != 0 {
			tb.Fatal(errno)
		}
		return value
	}
	ioctl(syscall.TIOCSPTLCK) // zero unlocks
	device, err = os.OpenFile("/dev/pts/"+strconv.Itoa(int(ioctl(syscall.TIOCGPTN))), os.O_RDWR|syscall.O_NOCTTY, 0)
	if err != nil {
		tb.Fatal(err)
	}
	return screen, device
}
