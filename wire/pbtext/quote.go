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

// quote prints s between double quotes, and reports whether that took escapes.
func quote[T string | []byte](p *printer, s T) (escaped bool) {
	p.AddByte('"')
	for len(s) > 0 && p.Room() {
		n := min(len(s), emit.Chunk)
		written := escape(p.Buf[len(p.Buf):cap(p.Buf)], s[:n])
		p.Buf, s, escaped = p.Buf[:len(p.Buf)+written], s[n:], escaped || written > n
	}
	p.AddByte('"')
	return escaped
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
	rest := s
	for ; len(rest) >= 8; rest = rest[8:] {
		w, eight := (*window)(dst[n:n+len(window{}):len(dst)]), word.Load64(rest)
		if word.Printable(eight) {
			word.Store64(w[:], eight)
			n += 8
			continue
		}
		// Reading rest[0] here would keep the compiler from making Load64 one load.
		half := w.put(w.put(w.put(w.put(0, byte(eight)), rest[1]), rest[2]), rest[3])
		n += int(w.put(w.put(w.put(w.put(half, rest[4]), rest[5]), rest[6]), rest[7]))
	}
	if len(s) >= 8 {
		// The last eight bytes may overlap what is already there.
		if eight := word.Load64(s[len(s)-8:]); word.Printable(eight) {
			word.Store64(dst[n+len(rest)-8:], eight)
			return n + len(rest)
		}
	}
	w, tail := (*window)(dst[n:]), uint32(0)
	for i := range len(rest) {
		tail = w.put(tail, rest[i])
	}
	return n + int(tail)
}
