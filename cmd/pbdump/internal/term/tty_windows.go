package term

import (
	"os"
	"syscall"
)

func consoleMode(f *os.File) (mode uint32, ok bool) {
	err := syscall.GetConsoleMode(syscall.Handle(f.Fd()), &mode)
	return mode, err == nil
}

func terminalWidth(f *os.File) (columns int, ok bool) {
	_, ok = consoleMode(f)
	return 0, ok
}

func enableEscapes(f *os.File) bool {
	const virtualTerminalProcessing = 4
	mode, _ := consoleMode(f)
	done, _, _ := syscall.NewLazyDLL("kernel32.dll").NewProc("SetConsoleMode").Call(f.Fd(), uintptr(mode|virtualTerminalProcessing))
	return done != 0
}
