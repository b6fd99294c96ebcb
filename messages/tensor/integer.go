package tensor

import (
	"github.com/attrwire/attrwire/wire"
)

func get16(b []byte) uint16 { _ = b[1]; return uint16(b[0]) | uint16(b[1])<<8 }
func get32(b []byte) uint32 {
	_ = b[3]
	return uint32(b[0]) | uint32(b[1])<<8 | uint32(b[2])<<16 | uint32(b[3])<<24
}

func put16(b []byte, v uint16) { _ = b[1]; b[0], b[1] = byte(v), byte(v>>8) }
func put32(b []byte, v uint32) {
	_ = b[3]
	b[0], b[1], b[2], b[3] = byte(v), byte(v>>8), byte(v>>16), byte(v>>24)
}

func boolByte(v bool) byte {
	if v {
		return 1
	}
	return 0
}

func putBools(out []byte, src []bool) {
	out = out[:len(src)]
	for i, v := range src {
		out[i] = boolByte(v)
	}
}

// putIntegers writes the low bits of each value as a plain element of typ, which
// must be no wider than S.
func putIntegers[S byte | int32 | int64 | uint64](out []byte, src []S, typ Type) {
	switch typ.size() {
	case 1:
		mask := byte(1)<<typ.Bits() - 1
		out = out[:len(src)]
		for i, v := range src {
			out[i] = byte(v) & mask
		}
	case 2:
		for i, v := range src {
			put16(out[2*i:2*i+2], uint16(v))
		}
	case 4:
		for i, v := range src {
			put32(out[4*i:4*i+4], uint32(v))
		}
	case 8:
		wire.AppendFixed(out[:0], src)
	}
}

// getIntegers reads plain elements of an integral type. A Uint64 keeps its bits.
func getIntegers(dst []int64, src []byte, typ Type) {
	// Flipping the sign bit and then subtracting it extends the sign.
	var sign int64
	if typ.Kind() == KindInt {
		sign = 1 << (typ.Bits() - 1)
	}
	switch typ.size() {
	case 1:
		for i, b := range src[:len(dst)] {
			dst[i] = int64(b) ^ sign - sign
		}
	case 2:
		for i := range dst {
			dst[i] = int64(get16(src[2*i:2*i+2])) ^ sign - sign
		}
	case 4:
		for i := range dst {
			dst[i] = int64(get32(src[4*i:4*i+4])) ^ sign - sign
		}
	case 8:
		wire.DecodeFixed(dst, src)
	}
}
