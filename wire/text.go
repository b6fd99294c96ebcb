package wire

import (
	"math/bits"
	"unicode/utf8"
)

const highBits = 0x8080808080808080

// scanText returns where the ASCII from in[p] on ends, up to limit, and whether in[p:end] is UTF-8.
func scanText(in pointer, p, end, limit int) (asciiEnd int, ok bool) {
	i := p
	for ; i <= limit-32; i += 32 {
		b := (*[32]byte)(pointer(uintptr(in) + uintptr(i)))
		if (load64(b[:])|load64(b[8:])|load64(b[16:])|load64(b[24:]))&highBits != 0 {
			break
		}
	}
	for ; i <= limit-8; i += 8 {
		if high := load64((*[8]byte)(pointer(uintptr(in) + uintptr(i)))[:]) & highBits; high != 0 {
			i += bits.TrailingZeros64(high) >> 3
			break
		}
	}
	for i < limit && *(*byte)(pointer(uintptr(in) + uintptr(i))) < utf8.RuneSelf {
		i++
	}
	return i, i >= end || utf8.ValidString(stringAt(pointer(uintptr(in)+uintptr(i)), end-i))
}
