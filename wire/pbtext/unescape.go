package pbtext

import (
	"math/bits"

	"github.com/attrwire/attrwire/wire/internal/word"
)

// A model in text is mostly plain bytes and three-digit octal escapes, mixed at
// random. Finding a span's backslashes first tells where each byte starts, so
// that reading one need neither branch on its kind nor wait for the one before.
const span = 64

// leader says how to read the four bytes that start with a given one.
type leader struct {
	// It is plain or an octal escape if the bytes under mask equal want.
	mask, want uint32
	// Times factor, the bits under digits meet in the top byte as its value.
	digits, factor uint32
}

var leaders = func() (table [256]leader) {
	for c := range table {
		switch c {
		case '\\':
			table[c] = leader{0xf8f8fc00, '0'<<8 | '0'<<16 | '0'<<24, 0x07070300, 1<<22 | 1<<11 | 1}
		case 0, '\n', '"', '\'':
			table[c] = leader{want: 1}
		default:
			table[c] = leader{digits: 0xff, factor: 1 << 24}
		}
	}
	return table
}()

// unescapeCommon fills dst from the plain bytes and three-digit octal escapes at
// the start of src. It stops before anything else, and short of the end of either.
func unescapeCommon(dst, src []byte) (written, read int) {
	for read+span+4 <= len(src) && written+span <= len(dst) {
		n, used, whole := unescapeSpan((*[span]byte)(dst[written:]), (*[span + 4]byte)(src[read:]))
		if written, read = written+n, read+used; !whole {
			break
		}
	}
	return written, read
}

func unescapeSpan(dst *[span]byte, src *[span + 4]byte) (written, read int, whole bool) {
	var escapes uint64
	for i := 0; i < span; i += 8 {
		escapes = escapes>>8 | word.Places(word.Load64(src[i:i+8]), '\\')<<56
	}
	for starts := ^(escapes<<1 | escapes<<2 | escapes<<3); starts != 0; starts &= starts - 1 {
		i := bits.TrailingZeros64(starts) % span
		w := word.Load32(src[i : i+4])
		l := &leaders[byte(w)]
		if w&l.mask != l.want {
			return written, i, false
		}
		dst[written&(span-1)] = byte(w & l.digits * l.factor >> 24)
		written++
	}
	// The last escape may end past the span.
	return written, span + bits.Len64(escapes>>(span-3)), true
}
