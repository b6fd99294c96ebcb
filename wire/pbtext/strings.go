package pbtext

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/internal/parse"
	"github.com/attrwire/attrwire/wire/internal/schema"
	"github.com/attrwire/attrwire/wire/internal/word"
)

func isQuote(c int) bool { return c == '"' || c == '\'' }

// text reads the value of a string or bytes field, and reports whether it is empty.
func (p *parser) text(f *schema.Field) (empty bool, err *wire.Error) {
	c := p.peek()
	at := p.Pos
	if c == '"' {
		// Nearly every string is one literal without escapes.
		rest := p.In[at+1:]
		n, ascii := word.Literal(rest)
		if n < len(rest) && rest[n] == '"' && ascii {
			if err := p.Bytes(f, rest[:n]); err != nil {
				return false, err
			}
			if p.Pos += n + 2; !isQuote(p.peek()) {
				return n == 0, nil
			}
			p.Pos, p.Out = at, p.Out[:len(p.Out)-wire.SizeVarint(f.Tag)-wire.SizeBytes(n)]
		}
	} else if !isQuote(c) && !p.atHeredoc() {
		return false, p.Unsuitable(at, f)
	}
	p.EndRun()
	before := len(p.Out)
	start := p.Open(f)
	if err = p.appendText(); err == nil && f.RequiresUTF8 && !utf8.Valid(p.Out[start:]) {
		err = parse.Fault(at, wire.ErrInvalidUTF8, "this field holds text, not bytes")
	}
	if err != nil {
		p.Out = p.Out[:before]
		return false, err
	}
	empty = len(p.Out) == start
	p.Close(start)
	return empty, nil
}

// appendText appends to p.Out the heredoc or the adjacent literals at p.Pos.
func (p *parser) appendText() *wire.Error {
	if p.atHeredoc() {
		if err := p.appendHeredoc(); err != nil {
			return err
		}
	}
	for isQuote(p.peek()) {
		if err := p.appendLiteral(); err != nil {
			return err
		}
	}
	return nil
}

func (p *parser) appendLiteral() *wire.Error {
	const block = 1 << 10
	at, quote := p.Pos, p.In[p.Pos]
	for p.Pos++; p.Pos < len(p.In); {
		rest := p.In[p.Pos:]
		n := min(len(rest), block)
		if !p.Room(n) {
			p.Pos = at
			return p.MemoryError()
		}
		written, read := unescapeCommon(p.Out[len(p.Out):len(p.Out)+n], rest)
		p.Pos, p.Out = p.Pos+read, p.Out[:len(p.Out)+written]
		switch c := p.In[p.Pos]; c {
		case quote:
			p.Pos++
			return nil
		case '\n':
			return parse.Fault(at, wire.ErrMalformed, "the string is not closed on its line")
		case 0:
			return parse.Fault(p.Pos, wire.ErrMalformed, `a zero byte in a string must be written as \0`)
		case '\\':
			if err := p.appendEscape(); err != nil {
				return err
			}
		default:
			p.Pos, p.Out = p.Pos+1, append(p.Out, c)
		}
	}
	return parse.Fault(at, wire.ErrTruncated, "the input ends inside this string")
}

// appendEscape reads the escape that starts with the backslash at p.Pos.
func (p *parser) appendEscape() *wire.Error {
	rest := p.In[p.Pos:]
	if len(rest) == 1 {
		p.Pos++
		return nil
	}
	if i := strings.IndexByte(`nrt"'\abfv?`, rest[1]); i >= 0 {
		p.Pos, p.Out = p.Pos+2, append(p.Out, "\n\r\t\"'\\\a\b\f\v?"[i])
		return nil
	}
	problem := "there is no escape " + schema.Quote(rest[:2])
	switch rest[1] {
	case '0', '1', '2', '3', '4', '5', '6', '7':
		if v, n := parse.Digits(rest[1:], 8, 3); v <= 0xff {
			p.Pos, p.Out = p.Pos+1+n, append(p.Out, byte(v))
			return nil
		}
		problem = `an octal escape goes up to \377`
	case 'x', 'X':
		if v, n := parse.Digits(rest[2:], 16, 2); n > 0 {
			p.Pos, p.Out = p.Pos+2+n, append(p.Out, byte(v))
			return nil
		}
		problem = `expected hex digits after \x`
	case 'u':
		if r, n := parse.UTF16Escape(rest); n > 0 {
			p.Pos, p.Out = p.Pos+n, utf8.AppendRune(p.Out, r)
			return nil
		}
		problem = `expected four hex digits after \u, and surrogates in pairs`
	case 'U':
		if v, n := parse.Digits(rest[2:], 16, 8); n == 8 && utf8.ValidRune(rune(v)) {
			p.Pos, p.Out = p.Pos+2+n, utf8.AppendRune(p.Out, rune(v))
			return nil
		}
		problem = `expected the eight hex digits of a character after \U`
	}
	return parse.Fault(p.Pos, wire.ErrMalformed, problem)
}

func (p *parser) atHeredoc() bool { return bytes.HasPrefix(p.In[p.Pos:], []byte("<<")) }

// appendHeredoc reads <<MARKER and the lines before the first that starts with
// MARKER. As in TensorFlow, parsing goes on directly after that.
func (p *parser) appendHeredoc() *wire.Error {
	at := p.Pos
	if !p.heredocs {
		return parse.Fault(at, wire.ErrMalformed, "expected a string in quotes: only TensorFlow's api_def files have heredocs")
	}
	marker, rest, _ := bytes.Cut(p.In[at+len("<<"):], []byte{p.lineEnd})
	if marker = bytes.TrimRight(marker, " \t\r"); len(marker) == 0 {
		return parse.Fault(at, wire.ErrMalformed, `expected a word such as END after "<<"`)
	}
	for separator := ""; !bytes.HasPrefix(rest, marker); separator = "\n" {
		line, after, whole := bytes.Cut(rest, []byte{p.lineEnd})
		if !whole {
			return parse.Fault(at, wire.ErrTruncated, "no line starts with "+schema.Quote(marker)+" to end this heredoc")
		}
		if !p.Room(len(line) + 1) {
			return p.MemoryError()
		}
		p.Out = append(append(p.Out, separator...), bytes.TrimSuffix(line, []byte("\r"))...)
		rest = after
	}
	p.Pos = len(p.In) - len(rest) + len(marker)
	return nil
}
