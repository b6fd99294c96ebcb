package tensor

import (
	"math/bits"
	"slices"

	"github.com/attrwire/attrwire/wire"
)

// wordType returns the type of an int or uint on this platform, given Int64 or Uint64.
func wordType(typ Type) Type {
	switch {
	case bits.UintSize == 64:
		return typ
	case typ == Int64:
		return Int32
	}
	return Uint32
}

// decode puts plain elements of dst's own type into that slice, from index at on.
func decode(dst any, at int, plain []byte) {
	switch dst := dst.(type) {
	case []int8:
		wire.DecodeFixed(dst[at:], plain)
	case []int16:
		wire.DecodeFixed(dst[at:], plain)
	case []int32:
		wire.DecodeFixed(dst[at:], plain)
	case []int64:
		wire.DecodeFixed(dst[at:], plain)
	case []uint8:
		wire.DecodeFixed(dst[at:], plain)
	case []uint16:
		wire.DecodeFixed(dst[at:], plain)
	case []uint32:
		wire.DecodeFixed(dst[at:], plain)
	case []uint64:
		wire.DecodeFixed(dst[at:], plain)
	case []float32:
		wire.DecodeFixed(dst[at:], plain)
	case []float64:
		wire.DecodeFixed(dst[at:], plain)
	case []complex64:
		wire.DecodeFixed(dst[at:], plain)
	case []complex128:
		wire.DecodeFixed(dst[at:], plain)
	case []int:
		decodeWords(dst[at:], plain)
	case []uint:
		decodeWords(dst[at:], plain)
	case []bool:
		dst = dst[at:][:len(plain)]
		for i, b := range plain {
			dst[i] = b != 0
		}
	}
}

func decodeWords[T int | uint](dst []T, plain []byte) {
	const size = bits.UintSize / 8
	for i := range dst[:len(plain)/size] {
		word := plain[i*size : i*size+size]
		if dst[i] = T(get32(word)); size == 8 {
			dst[i] |= T(uint64(get32(word[4:])) << 32)
		}
	}
}

// encode appends elements i to j of a slice in plain form, with 64 bits for an int or uint.
func encode(b []byte, src any, i, j int) []byte {
	switch src := src.(type) {
	case []int8:
		return wire.AppendFixed(b, src[i:j])
	case []int16:
		return wire.AppendFixed(b, src[i:j])
	case []int32:
		return wire.AppendFixed(b, src[i:j])
	case []int64:
		return wire.AppendFixed(b, src[i:j])
	case []uint8:
		return wire.AppendFixed(b, src[i:j])
	case []uint16:
		return wire.AppendFixed(b, src[i:j])
	case []uint32:
		return wire.AppendFixed(b, src[i:j])
	case []uint64:
		return wire.AppendFixed(b, src[i:j])
	case []float32:
		return wire.AppendFixed(b, src[i:j])
	case []float64:
		return wire.AppendFixed(b, src[i:j])
	case []complex64:
		return wire.AppendFixed(b, src[i:j])
	case []complex128:
		return wire.AppendFixed(b, src[i:j])
	case []int:
		return encodeWords(b, src[i:j])
	case []uint:
		return encodeWords(b, src[i:j])
	case []bool:
		b = slices.Grow(b, j-i)[:len(b)+j-i]
		putBools(b[len(b)-(j-i):], src[i:j])
	}
	return b
}

func encodeWords[T int | uint](b []byte, src []T) []byte {
	b = slices.Grow(b, 8*len(src))
	for _, v := range src {
		b = wire.AppendFixed64(b, uint64(v))
	}
	return b
}
