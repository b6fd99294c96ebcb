package pbjson

import (
	"bytes"
	"encoding/base64"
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
	if n, ascii := word.Literal(rest, '"'); n < len(rest) && rest[n] == '"' && (ascii || utf8.Valid(rest[:n])) {
		p.Pos += n + 2
		return rest[:n], nil
	}
	return p.unescape()
}

func (p *parser) unescape() ([]byte, *wire.Error) {
	at, s := p.Pos, p.unescaped[:0]
	for p.Pos++; ; {
		rest := p.In[p.Pos:]
		n, ascii := word.Literal(rest, '"')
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

// base64 reads the bytes in the string whose opening quote is at p.Pos.
func (p *parser) base64(f *schema.Field) *wire.Error {
	at := p.Pos
	s, _, closed := bytes.Cut(p.In[at+1:], []byte(`"`))
	if !p.Room(len(s)/4*3 + 1) {
		return p.MemoryError()
	}
	p.EndRun()
	before := len(p.Out)
	start := p.Open(f)
	if closed && p.appendPlainBase64(s) {
		p.Pos += len(s) + 2
		p.Close(start)
		return nil
	}
	s, fault := p.text()
	if fault == nil {
		var err error
		if p.Out, err = encodingOf(s).AppendDecode(p.Out[:start], s); err == nil {
			p.Close(start)
			return nil
		}
		fault = parse.Fault(at, wire.ErrType, "expected bytes in base64, found "+schema.Quote(s))
	}
	p.Out = p.Out[:before]
	return fault
}

// appendPlainBase64 decodes s in one pass if it is standard base64 and nothing else.
func (p *parser) appendPlainBase64(s []byte) bool {
	start := len(p.Out)
	var err error
	p.Out, err = base64.StdEncoding.AppendDecode(p.Out, s)
	// The decoder passes over line breaks, which JSON allows only as escapes.
	return err == nil && base64.StdEncoding.EncodedLen(len(p.Out)-start) == len(s)
}

// encodingOf picks among the forms of base64 that ProtoJSON allows.
func encodingOf(s []byte) *base64.Encoding {
	url := bytes.IndexByte(s, '-') >= 0 || bytes.IndexByte(s, '_') >= 0
	switch padded := bytes.IndexByte(s, '=') >= 0; {
	case url && padded:
		return base64.URLEncoding
	case url:
		return base64.RawURLEncoding
	case padded:
		return base64.StdEncoding
	}
	return base64.RawStdEncoding
}
