//go:build !unix && !windows

package input

import (
	"errors"
	"os"
)

const canReplaceMapped = false

func mapFile(*os.File, int) ([]byte, error) { return nil, errors.ErrUnsupported }

func newSpool() *os.File { return nil }
