package pbjson

import (
	"strings"
	"unicode/utf8"

	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/internal/parse"
	"github.com/attrwire/attrwire/wire/internal/schema"
	"github.com/attrwire/attrwire/wire/internal/word"
)

// text reads the string whose opening quote is at p.Pos. The result holds until the next call.
func (p *parser) text() ([]byte, *wire.Error) {
	rest := p.In[p.Pos+1:]
	if n, ascii := word.Literal(rest); n < len(rest) && rest[n] == '"' && (ascii || utf8.Valid(rest[:n])) {
		p.Pos += n + 2
		return rest[:n], nil
	}
	return p.unescape()
}

func (p *parser) unescape() ([]byte, *wire.Error) {
	at, s := p.Pos, p.unescaped[:0]
	for p.Pos++; ; {
		rest := p.In[p.Pos:]
		n, ascii := word.Literal(rest)
		if n == len(rest) || n+1 == len(rest) && rest[n] == '\\' {
			return nil, parse.Fault(at, wire.ErrTruncated, "the input ends inside this string")
		}
		if !ascii && !utf8.Valid(rest[:n]) {
			return nil, parse.Fault(at, wire.ErrInvalidUTF8, "JSON must be saved as UTF-8")
		}
		s, rest, p.Pos = append(s, rest[:n]...), rest[n:], p.Pos+n
		if rest[0] == '"' {
			p.Pos, p.unescaped = p.Pos+1, s
			return s, nil
		}
		if rest[0] != '\\' {
			return nil, p.Expected("the closing quote, or an escape for this character")
		}
		if i := strings.IndexByte(escapeLetters, rest[1]); i >= 0 {
			s, p.Pos = append(s, escapedBytes[i]), p.Pos+2
		} else if r, size := parse.UTF16Escape(rest); size > 0 {
			s, p.Pos = utf8.AppendRune(s, r), p.Pos+size
		} else if rest[1] == 'u' {
			return nil, parse.Fault(p.Pos, wire.ErrMalformed, `expected four hex digits after \u, and surrogates in pairs`)
		} else {
			return nil, parse.Fault(p.Pos, wire.ErrMalformed, "there is no escape "+schema.Quote(rest[:2]))
		}
	}
}
