package input

import (
	"os"
	"syscall"
	"unsafe"
)

// release drops the pages of mapping that hold part, if it lies within.
func release(mapping, part []byte) {
	offset := uintptr(unsafe.Pointer(&part[0])) - uintptr(unsafe.Pointer(&mapping[0]))
	if offset < uintptr(len(mapping)) {
		start := int(offset)
		syscall.Madvise(mapping[start-start%os.Getpagesize():start+len(part)], syscall.MADV_DONTNEED)
	}
}
