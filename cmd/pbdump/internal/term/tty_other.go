//go:build !(linux || darwin || dragonfly || freebsd || netbsd || openbsd || windows)

package term

import "os"

func terminalWidth(f *os.File) (columns int, ok bool) {
	info, err := f.Stat()
	return 0, err == nil && info.Mode()&os.ModeCharDevice != 0
}

func enableEscapes(*os.File) bool { return false }
