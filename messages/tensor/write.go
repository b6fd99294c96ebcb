package tensor

import (
	"slices"

	"github.com/attrwire/attrwire/messages/internal/cause"
)

// Of returns a tensor that holds a copy of values, with the element type that
// [TypeOf] gives. A nil shape is a scalar's.
func Of[T Element](shape []int64, values []T) (*Tensor, error) {
	return From(TypeOf[T](), shape, values)
}

// From returns a tensor that holds values converted to typ.
//
// Any real numbers convert to a floating-point type, and complex numbers to a
// complex one, by rounding to nearest, ties to even. They convert to an integer
// type only exactly. A value that the type has no room for is an error wrapping
// ErrRange: nothing wraps around, saturates, or becomes infinite or NaN.
func From[T Element](typ Type, shape []int64, values []T) (*Tensor, error) {
	return build(typ, shape, values, len(values), TypeOf[T]())
}

func build(typ Type, shape []int64, values any, n int, from Type) (*Tensor, error) {
	need, err := Count(typ, shape)
	if err != nil {
		return nil, err
	}
	if from.Kind() != typ.Kind() && (!from.real() || !typ.real() || from == Bool || typ == Bool) {
		return nil, errConvert(from, typ)
	}
	if need != int64(n) {
		return nil, cause.New(ErrData, describe(typ, shape)+" needs "+itoa(need)+" values, has "+itoa(int64(n)))
	}
	shape = slices.Clone(shape)
	switch values := values.(type) {
	case []string:
		return View(typ, shape, copyStrings(values), 0)
	case [][]byte:
		return View(typ, shape, copyStrings(values), 0)
	}
	if from.sameBytes(typ) {
		return View(typ, shape, encode(nil, values, 0, n), 0)
	}
	var buf [block * 8]byte
	raw, c := make([]byte, n*typ.size()), conversion{from, typ, true}
	for i := 0; i < n; i += c.step() {
		count := min(c.step(), n-i)
		if fit := c.apply(raw[i*typ.size():], encode(buf[:0], values, i, i+count), count); fit < count {
			return nil, errValue(int64(i+fit), typ)
		}
	}
	return View(typ, shape, raw, 0)
}

func copyStrings[S string | []byte](values []S) [][]byte {
	size := 0
	for _, s := range values {
		size += len(s)
	}
	all, out := make([]byte, 0, size), make([][]byte, len(values))
	for i, s := range values {
		start := len(all)
		all = append(all, s...)
		out[i] = all[start:len(all):len(all)]
	}
	return out
}
