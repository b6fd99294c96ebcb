package pbjson

import (
	"strings"

	"github.com/attrwire/attrwire/wire/internal/emit"
	"github.com/attrwire/attrwire/wire/internal/word"
)

// The characters that have a short escape, and the letters that stand for them.
const (
	escapedBytes  = "\n\"\\\r\t\b\f/"
	escapeLetters = `n"\rtbf/`
)

// quote writes text as a string.
func (p *printer) quote(text string) {
	p.AddByte('"')
	allASCII := true
	for s := text; len(s) > 0 && p.Room(); {
		chunk := s[:min(len(s), emit.Chunk)]
		n, ascii := word.Literal(chunk)
		allASCII = allASCII && ascii
		if p.Add(s[:n]); n < len(chunk) {
			p.escape(s[n])
			n++
		}
		s = s[n:]
	}
	if p.AddByte('"'); !allASCII {
		p.CheckText(text)
	}
}

func (p *printer) escape(c byte) {
	if i := strings.IndexByte(escapedBytes, c); i >= 0 {
		p.Buf = append(p.Buf, '\\', escapeLetters[i])
	} else {
		p.Buf = append(p.Buf, '\\', 'u', '0', '0', '0'+c>>4, "0123456789abcdef"[c&15])
	}
}
