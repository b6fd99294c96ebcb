package tensor

import (
	"math"
	"math/bits"
	"slices"

	"github.com/attrwire/attrwire/messages/internal/cause"
	"github.com/attrwire/attrwire/wire"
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
	raw := make([]byte, n*typ.size())
	done := n
	switch values := values.(type) {
	case []string:
		return View(typ, shape, copyStrings(values), 0)
	case [][]byte:
		return View(typ, shape, copyStrings(values), 0)
	case []bool:
		putBools(raw, values)
	case []float32:
		done = writeFixed(raw, values, typ)
	case []float64:
		done = writeFixed(raw, values, typ)
	case []int8:
		done = writeFixed(raw, values, typ)
	case []int16:
		done = writeFixed(raw, values, typ)
	case []int32:
		done = writeFixed(raw, values, typ)
	case []int64:
		done = writeFixed(raw, values, typ)
	case []uint8:
		done = writeFixed(raw, values, typ)
	case []uint16:
		done = writeFixed(raw, values, typ)
	case []uint32:
		done = writeFixed(raw, values, typ)
	case []uint64:
		done = writeFixed(raw, values, typ)
	case []int:
		done = writeConverted(raw, values, typ)
	case []uint:
		done = writeConverted(raw, values, typ)
	case []complex64:
		done = writeComplex(raw, values, typ)
	case []complex128:
		done = writeComplex(raw, values, typ)
	}
	if done < n {
		return nil, errValue(int64(done), typ)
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

// The functions below fill out with plain elements, and return how many they
// wrote before the first that does not fit.

func writeFixed[T fixedInteger | float32 | float64](out []byte, values []T, typ Type) int {
	if !typ.sameBytes(TypeOf[T]()) {
		return writeConverted(out, values, typ)
	}
	wire.AppendFixed(out[:0], values)
	return len(values)
}

func writeConverted[T realNumber](out []byte, values []T, typ Type) int {
	for i := 0; i < len(values); i += block {
		part, out := values[i:min(i+block, len(values))], out[i*typ.size():]
		var n int
		switch {
		case typ == Uint64:
			var wide [block]uint64
			n = convertExact(wide[:], part)
			wire.AppendFixed(out[:0], wide[:n])
		case typ.integral():
			var wide [block]int64
			n = writeIntegers(out, wide[:convertExact(wide[:], part)], typ)
		default:
			var wide [block]float64
			if isFloat[T]() || typ == Float64 {
				convert(wide[:], part)
			} else {
				for k, v := range part {
					wide[k] = roundToOdd(v)
				}
			}
			n = writeFloats(out, wide[:len(part)], typ)
		}
		if n < len(part) {
			return i + n
		}
	}
	return len(values)
}

func writeIntegers(out []byte, values []int64, typ Type) int {
	least, greatest := typ.bounds()
	for i, v := range values {
		if v < least || v > int64(greatest) {
			return i
		}
	}
	putIntegers(out, values, typ)
	return len(values)
}

// writeFloats takes at most a block of values.
func writeFloats(out []byte, values []float64, typ Type) int {
	if typ == Float64 {
		wire.AppendFixed(out[:0], values)
		return len(values)
	}
	var codes [block]uint32
	n := typ.format().round(codes[:], values)
	putIntegers(out, codes[:n], typ)
	return n
}

// roundToOdd converts an integer so that rounding the result again, to a
// narrower type, gives the same as rounding the integer once.
func roundToOdd[T realNumber](v T) float64 {
	f := float64(v)
	if math.Abs(f) < 1<<53 {
		return f
	}
	magnitude := uint64(v)
	if v < 0 {
		magnitude = -magnitude
	}
	last := uint64(1) << max(bits.Len64(magnitude)-53, 0)
	if magnitude&(last-1) != 0 {
		magnitude = magnitude&^(last-1) | last
	}
	return math.Copysign(float64(magnitude), f)
}

func writeComplex[T complex64 | complex128](out []byte, values []T, typ Type) int {
	if typ == TypeOf[T]() {
		wire.AppendFixed(out[:0], values)
		return len(values)
	}
	var parts [block]float64
	for i := 0; i < len(values); i += block / 2 {
		n := min(block/2, len(values)-i)
		for k, v := range values[i : i+n] {
			parts[2*k], parts[2*k+1] = real(complex128(v)), imag(complex128(v))
		}
		if fit := writeFloats(out[i*typ.size():], parts[:2*n], typ.part()); fit < 2*n {
			return i + fit/2
		}
	}
	return len(values)
}
