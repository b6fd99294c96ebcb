// Package word reads and writes text several bytes at a time. The first byte is
// the lowest on every platform; the compiler turns each function into one move.
package word

import "math/bits"

const (
	ones = 0x0101010101010101
	// highBits marks the bytes of a word that are not ASCII.
	highBits = 0x80 * ones
)

// Load32 returns the first four bytes of b.
func Load32(b []byte) uint32 {
	_ = b[3]
	return uint32(b[0]) | uint32(b[1])<<8 | uint32(b[2])<<16 | uint32(b[3])<<24
}

// Load64 returns the first eight bytes of b.
func Load64[T string | []byte](b T) uint64 {
	_ = b[7]
	return uint64(b[0]) | uint64(b[1])<<8 | uint64(b[2])<<16 | uint64(b[3])<<24 |
		uint64(b[4])<<32 | uint64(b[5])<<40 | uint64(b[6])<<48 | uint64(b[7])<<56
}

// Store64 sets the first eight bytes of b.
func Store64(b []byte, w uint64) {
	_ = b[7]
	b[0], b[1], b[2], b[3] = byte(w), byte(w>>8), byte(w>>16), byte(w>>24)
	b[4], b[5], b[6], b[7] = byte(w>>32), byte(w>>40), byte(w>>48), byte(w>>56)
}

// below marks the first byte of w that is less than c. It may mark later bytes too.
func below(w uint64, c byte) uint64 { return (w - ones*uint64(c)) &^ w & highBits }

// special marks the first control character, double quote or backslash in w.
// Flipping one bit swaps the quote with the space, which borders on the controls.
func special(w uint64) uint64 { return below(w^ones*2, ' '+1) | below(w^ones*'\\', 1) }

// Printable reports whether w is all printable ASCII, without quotes or a backslash.
func Printable(w uint64) bool {
	// The first test alone rules out nearly all of a tensor's bytes.
	return w&highBits == 0 && special(w)|below(w^ones*'\'', 1)|(w+ones)&highBits == 0
}

// Other marks the bytes of w that are not c.
func Other(w uint64, c byte) uint64 { return w ^ ones*uint64(c) }

// Places returns a bit for each byte of w that is c, the first byte's lowest.
func Places(w uint64, c byte) uint64 {
	w = Other(w, c)
	marks := ^(w&^highBits + ^uint64(highBits) | w) & highBits
	return marks * 0x0002040810204081 >> 56
}

// First returns the index of the first marked byte, or 8 if there is none.
func First(marks uint64) int { return bits.TrailingZeros64(marks) >> 3 }

// Literal returns how many bytes at the start of s stand for themselves between
// double quotes: all but control characters, the quote and the backslash.
// ascii is true only if none of them is above 127.
func Literal[T string | []byte](s T) (n int, ascii bool) {
	var all uint64
	for ; n+8 <= len(s); n += 8 {
		w := Load64(s[n:])
		all |= w
		if marks := special(w); marks != 0 {
			return n + First(marks), all&highBits == 0
		}
	}
	for ; n < len(s) && s[n] >= ' ' && s[n] != '"' && s[n] != '\\'; n++ {
		all |= uint64(s[n])
	}
	return n, all&highBits == 0
}
