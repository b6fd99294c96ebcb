package tensor

import (
	"errors"
	"strconv"

	"github.com/attrwire/attrwire/messages/internal/cause"
)

// The causes of this package's errors, for errors.Is.
var (
	// ErrShape is a negative dimension, or a size that overflows an int64.
	ErrShape = errors.New("invalid shape")
	// ErrData is stored values that do not fit the shape or the element type.
	ErrData = errors.New("invalid tensor data")
	// ErrType is an element type that is unknown, has no values to read, or
	// cannot be converted to the one asked for.
	ErrType = errors.New("unsupported element type")
	// ErrRange is a value that its destination cannot hold, or an index
	// outside the tensor.
	ErrRange = errors.New("out of range")
	// ErrLimit is a tensor that would expand past its limit.
	ErrLimit = errors.New("expansion limit exceeded")
)

func itoa(n int64) string { return strconv.FormatInt(n, 10) }

// describe spells a type and shape as float32[2,3].
func describe(typ Type, shape []int64) string { return typ.String() + formatShape(shape) }

func formatShape(shape []int64) string {
	const shown = 16
	b := []byte{'['}
	for i, d := range shape {
		if i > 0 {
			b = append(b, ',')
		}
		if i == shown {
			b = append(b, "..."...)
			break
		}
		b = strconv.AppendInt(b, d, 10)
	}
	return string(append(b, ']'))
}

func errConvert(from, to Type) error {
	return cause.New(ErrType, "cannot convert "+from.String()+" to "+to.String())
}

func errValue(index int64, to Type) error {
	return cause.New(ErrRange, "element "+itoa(index)+" has a value that "+to.String()+" cannot hold")
}

func errRawStrings() error { return cause.New(ErrType, "strings have no raw form") }
