//go:build !linux

package e2e

import (
	"os"
	"testing"
)

func openTerminal(tb testing.TB) (screen, device *os.File) {
	tb.Skip("the tests open a terminal only on Linux")
	return nil, nil
}
