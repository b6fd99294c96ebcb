package wire

import (
	"math/bits"
	"unicode/utf8"
)

const highBits = 0x8080808080808080

// isText reports whether in[p:end], which is in the window, is UTF-8. It looks
// further for ASCII, which clears the next few strings as well.
func (d *decoder) isText(p, end int) bool {
	const lookahead = 512
	in, i, limit := dataOf(d.in), p, end+min(lookahead, d.windowEnd-end)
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
	d.asciiEnd = i
	return i >= end || utf8.ValidString(stringAt(pointer(uintptr(in)+uintptr(i)), end-i))
}
