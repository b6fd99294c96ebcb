package protoc

import (
	"runtime"
	"syscall"
)

// These only save time, so their errors do not matter.

// widenPipes lets the programs on either side run longer between turns.
func widenPipes() {
	const size = 1 << 20 // the most that Linux allows by default
	for _, fd := range [...]int{syscall.Stdin, syscall.Stdout} {
		syscall.Syscall(syscall.SYS_FCNTL, uintptr(fd), syscall.F_SETPIPE_SZ, size)
	}
}

// useHugePages backs the heap's next bytes with huge pages: faulting in small
// ones takes longer than decoding does. The block is freed for the heap to reuse.
func useHugePages(bytes int64) {
	const worthwhile, most = 8 << 20, 256 << 20
	if bytes < worthwhile {
		return
	}
	syscall.Madvise(make([]byte, min(bytes, most)), syscall.MADV_HUGEPAGE)
	runtime.GC()
}
