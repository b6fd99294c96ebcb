//go:build unix

package cli

import (
	"errors"
	"os/signal"
	"syscall"
)

// ignoreClosedPipes turns the signal, which shells and go run report, into a write error.
func ignoreClosedPipes() { signal.Ignore(syscall.SIGPIPE) }

func isClosedPipe(err error) bool { return errors.Is(err, syscall.EPIPE) }
