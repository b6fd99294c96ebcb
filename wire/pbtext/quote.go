package pbtext

import (
	"slices"
	"strings"

	"github.com/attrwire/attrwire/wire/internal/emit"
	"github.com/attrwire/attrwire/wire/internal/word"
)

// spelling is how one byte is printed between quotes: up to four bytes, and their count.
type spelling struct{ text, size uint32 }

var spellings = func() (table [256]spelling) {
	for c := range uint32(len(table)) {
		if i := strings.IndexByte("\n\r\t\"'\\", byte(c)); i >= 0 {
			table[c] = spelling{'\\' | uint32(`nrt"'\`[i])<<8, 2}
		} else if ' ' <= c && c <= '~' {
			table[c] = spelling{c, 1}
		} else {
			table[c] = spelling{'\\' | ('0'+c>>6)<<8 | ('0'+c>>3&7)<<16 | ('0'+c&7)<<24, 4}
		}
	}
	return table
}()

// quote prints s between double quotes.
func quote[T string | []byte](p *printer, s T) {
	p.AddByte('"')
	for len(s) > emit.Chunk {
		p.Buf, s = appendEscaped(p.Buf, s[:emit.Chunk]), s[emit.Chunk:]
		if !p.Room() {
			return
		}
	}
	p.Buf = append(appendEscaped(p.Buf, s), '"')
}

func appendEscaped[T string | []byte](b []byte, s T) []byte {
	n := len(b)
	b = slices.Grow(b, 4*len(s))[:n+4*len(s)]
	// Names need no escapes, and go eight bytes at a time.
	for ; len(s) >= 8; s, n = s[8:], n+8 {
		w := word.Load64(s)
		if w&word.HighBits|word.Below(w, ' ')|word.Equal(w, 0x7f)|word.Equal(w, '"')|word.Equal(w, '\'')|word.Equal(w, '\\') != 0 {
			break
		}
		word.Store64(b[n:], w)
	}
	// Weights are as good as random, so this loop does not branch on them.
	for i := range len(s) {
		spelled := spellings[s[i]]
		word.Store32(b[n:n+4:n+4], spelled.text)
		n += int(spelled.size)
	}
	return b[:n]
}
