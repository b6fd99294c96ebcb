package pbtext

import (
	"strings"

	"github.com/attrwire/attrwire/wire/internal/emit"
	"github.com/attrwire/attrwire/wire/internal/word"
)

// spelling is how one byte is printed between quotes: up to four bytes, and their count.
type spelling struct {
	text [4]byte
	size uint32
}

var spellings = func() (table [256]spelling) {
	for i := range table {
		c := byte(i)
		if k := strings.IndexByte("\n\r\t\"'\\", c); k >= 0 {
			table[c] = spelling{[4]byte{'\\', `nrt"'\`[k]}, 2}
		} else if ' ' <= c && c <= '~' {
			table[c] = spelling{[4]byte{c}, 1}
		} else {
			table[c] = spelling{[4]byte{'\\', '0' + c>>6, '0' + c>>3&7, '0' + c&7}, 4}
		}
	}
	return table
}()

// quote prints s between double quotes.
func quote[T string | []byte](p *printer, s T) {
	p.AddByte('"')
	for len(s) > 0 && p.Room() {
		n := min(len(s), emit.Chunk)
		written := escape(p.Buf[len(p.Buf):cap(p.Buf)], s[:n])
		p.Buf, s = p.Buf[:len(p.Buf)+written], s[n:]
	}
	p.AddByte('"')
}

// window is room for eight escapes. It is larger, so that a mask can stand in for bounds checks.
type window [36]byte

// put spells c at w[n:], and returns where that ends. Weights are as good as
// random, so it does not branch on c.
func (w *window) put(n uint32, c byte) uint32 {
	spelled := &spellings[c]
	*(*[4]byte)(w[n&31:]) = spelled.text
	return n + spelled.size
}

// escape spells s in dst, which has room to spare, and returns the length.
func escape[T string | []byte](dst []byte, s T) (n int) {
	for ; len(s) >= 8; s = s[8:] {
		w := (*window)(dst[n:])
		if eight := word.Load64(s); eight&word.HighBits == 0 && isPlain(eight) {
			word.Store64(w[:], eight)
			n += 8
			continue
		}
		half := w.put(w.put(w.put(w.put(0, s[0]), s[1]), s[2]), s[3])
		n += int(w.put(w.put(w.put(w.put(half, s[4]), s[5]), s[6]), s[7]))
	}
	w, tail := (*window)(dst[n:]), uint32(0)
	for i := range len(s) {
		tail = w.put(tail, s[i])
	}
	return n + int(tail)
}

// isPlain reports whether eight ASCII bytes need no escape.
func isPlain(w uint64) bool {
	return word.Below(w, ' ')|word.Equal(w, 0x7f)|word.Equal(w, '"')|word.Equal(w, '\'')|word.Equal(w, '\\') == 0
}
