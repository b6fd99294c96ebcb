//go:build !unix

package cli

import (
	"errors"
	"runtime"
	"syscall"
)

func ignoreClosedPipes() {}

func isClosedPipe(err error) bool {
	const brokenPipe, pipeBeingClosed = syscall.Errno(109), syscall.Errno(232)
	return errors.Is(err, syscall.EPIPE) ||
		runtime.GOOS == "windows" && (errors.Is(err, brokenPipe) || errors.Is(err, pipeBeingClosed))
}
