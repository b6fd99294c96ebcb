// Package lists converts attribute and tensor values between the Go types that callers
// use and those that messages store.
package lists

import (
	"strconv"

	"github.com/attrwire/attrwire/messages/internal/cause"
	"github.com/attrwire/attrwire/messages/tensor"
)

// Map returns f of each element, or nil if there are none.
func Map[From, To any](from []From, f func(From) To) []To {
	if len(from) == 0 {
		return nil
	}
	to := make([]To, len(from))
	for i, v := range from {
		to[i] = f(v)
	}
	return to
}

// Strings copies byte slices into strings.
func Strings(from [][]byte) []string { return Map(from, func(b []byte) string { return string(b) }) }

// Bytes copies strings into byte slices.
func Bytes(from []string) [][]byte { return Map(from, func(s string) []byte { return []byte(s) }) }

// Int64s widens ints.
func Int64s(from []int) []int64 { return Map(from, func(v int) int64 { return int64(v) }) }

// Int narrows v, or fails where int has 32 bits and v needs more.
func Int(v int64) (int, error) {
	if int64(int(v)) != v {
		return 0, cause.New(tensor.ErrRange, strconv.FormatInt(v, 10)+" does not fit an int")
	}
	return int(v), nil
}

// Ints narrows each value as Int does.
func Ints(from []int64) ([]int, error) {
	for _, v := range from {
		if _, err := Int(v); err != nil {
			return nil, err
		}
	}
	return Map(from, func(v int64) int { return int(v) }), nil
}

// CopyStrings returns a copy of every element of a tensor of strings.
func CopyStrings(v *tensor.Tensor) ([][]byte, error) {
	shared, err := tensor.Values[[]byte](v)
	return Map(shared, func(b []byte) []byte { return append([]byte{}, b...) }), err
}

// ErrField is the error for a tensor whose values are in another list than field.
//
//go:noinline
func ErrField(typ tensor.Type, field string) error {
	return cause.New(tensor.ErrData, typ.String()+" values belong in "+field)
}
