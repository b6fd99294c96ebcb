package tensor

import (
	"math"
	"math/bits"

	"github.com/attrwire/attrwire/wire"
)

// Reading and writing both convert from plain bytes to plain bytes, so that a
// program links that once, and not for each Go type.

// A conversion changes the type of plain elements.
type conversion struct {
	from, to Type
	round    bool // whether a float may be inexact; if not, to is a Go type
}

// step returns how many elements apply takes at most.
func (c conversion) step() int {
	if c.to.Kind() == KindComplex {
		return block / 2
	}
	return block
}

// apply converts n elements, and returns how many came before the first that does not fit.
func (c conversion) apply(out, src []byte, n int) int {
	switch {
	case c.to.Kind() == KindComplex:
		return conversion{c.from.part(), c.to.part(), c.round}.toFloats(out, src, 2*n) / 2
	case c.to.Kind() == KindFloat:
		return c.toFloats(out, src, n)
	case c.from.Kind() == KindFloat:
		return c.floatsToIntegers(out, src, n)
	case c.from.subByte() && c.from.Kind() == c.to.Kind() && c.to.Bits() == 8:
		widenToBytes(out, src[:n], c.from)
		return n
	}
	var wide [block]int64
	getIntegers(wide[:n], src, c.from)
	return c.putIntegers(out, wide[:n])
}

// widenToBytes extends the signs of 4- or 2-bit integers, four at a time.
func widenToBytes(out, src []byte, from Type) {
	var signs, spread uint32
	if from.Kind() == KindInt {
		signs, spread = 0x01010101<<(from.Bits()-1), 0xff>>(from.Bits()-1)
	}
	i := 0
	for ; i+4 <= len(src); i += 4 {
		word := get32(src[i : i+4])
		put32(out[i:i+4], word|word&signs*spread)
	}
	for ; i < len(src); i++ {
		out[i] = src[i] | src[i]&byte(signs)*byte(spread)
	}
}

func (c conversion) floatsToIntegers(out, src []byte, n int) int {
	var floats [block]float64
	getFloats(floats[:n], src, c.from)
	if c.to == Uint64 {
		var wide [block]uint64
		n = convertExact(wide[:], floats[:n])
		wire.AppendFixed(out[:0], wide[:n])
		return n
	}
	var wide [block]int64
	c.from = Int64
	return c.putIntegers(out, wide[:convertExact(wide[:], floats[:n])])
}

// putIntegers takes values as getIntegers gives them.
func (c conversion) putIntegers(out []byte, values []int64) int {
	least, greatest := c.to.bounds()
	if lo, hi := c.from.bounds(); lo < least || hi > greatest {
		least, greatest := max(least, lo), int64(min(greatest, math.MaxInt64))
		for i, v := range values {
			if v < least || v > greatest {
				return i
			}
		}
	}
	putIntegers(out, values, c.to)
	return len(values)
}

func (c conversion) toFloats(out, src []byte, n int) int {
	var floats [block]float64
	if c.from.Kind() == KindFloat {
		getFloats(floats[:n], src, c.from)
	} else {
		n = c.integersToFloats(floats[:n], src)
	}
	switch {
	case c.to == Float64:
		wire.AppendFixed(out[:0], floats[:n])
	case c.round:
		var codes [block]int64
		n = c.to.format().round(codes[:], floats[:n])
		putIntegers(out, codes[:n], c.to)
	default:
		var narrow [block]float32
		if c.from.Bits() <= 16 {
			convert(narrow[:], floats[:n])
		} else {
			n = convertExact(narrow[:], floats[:n])
		}
		wire.AppendFixed(out[:0], narrow[:n])
	}
	return n
}

func (c conversion) integersToFloats(dst []float64, src []byte) int {
	var wide [block]int64
	getIntegers(wide[:len(dst)], src, c.from)
	convert(dst, wide[:len(dst)])
	if c.from.Bits() < 64 {
		return len(dst)
	}
	for i, v := range wide[:len(dst)] {
		if uint64(v) < 1<<53 || v < 0 && v > -1<<53 && c.from == Int64 {
			continue
		}
		magnitude, sign := uint64(v), 1.0
		if v < 0 && c.from == Int64 {
			magnitude, sign = -magnitude, -1
		}
		if last := uint64(1) << (bits.Len64(magnitude) - 53); magnitude&(last-1) != 0 {
			if !c.round {
				return i
			}
			if c.to != Float64 { // rounding to odd here lets the next rounding be the only one that shows
				magnitude = magnitude&^(last-1) | last
			}
		}
		dst[i] = sign * float64(magnitude)
	}
	return len(dst)
}

// convert converts src to dst as Go does.
func convert[D float32 | float64, S int64 | float64](dst []D, src []S) {
	dst = dst[:len(src)]
	for i, v := range src {
		dst[i] = D(v)
	}
}

// convertExact converts src to dst, and returns how many values came before the first that changed.
func convertExact[D int64 | uint64 | float32](dst []D, src []float64) int {
	isFloat := D(1)/2 != 0
	dst = dst[:len(src)]
	for i, v := range src {
		x := D(v)
		// 2^63 and 2^64 survive the round trip on machines whose conversions saturate.
		if float64(x) != v && !(isFloat && v != v) || !isFloat && v >= 0x1p63 && uint64(x)&1 != 0 {
			return i
		}
		dst[i] = x
	}
	return len(src)
}
