package pbtext

import (
	"math"
	"strings"

	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/internal/parse"
	"github.com/attrwire/attrwire/wire/internal/schema"
)

// peek moves past white space and comments, and returns the next byte or endOfInput.
func (p *parser) peek() int {
	in := p.In
	for i := p.Pos; i < len(in); {
		switch c := in[i]; {
		case c > '#':
			p.Pos = i
			return int(c)
		case c == '\n':
			i = parse.SkipSpaces(in, i+1)
		case c == ' ' || '\t' <= c && c <= '\r':
			i++
		case c == '#':
			for i < len(in) && in[i] != p.lineEnd && in[i] != 0 {
				i++
			}
		default:
			p.Pos = i
			return int(c)
		}
	}
	p.Pos = len(in)
	return endOfInput
}

// accept moves past c if that comes next.
func (p *parser) accept(c int) bool {
	if p.peek() != c {
		return false
	}
	p.Pos++
	return true
}

// afterSeparator is peek after the comma or semicolon that may follow a field.
func (p *parser) afterSeparator() int {
	c := p.peek()
	if c == ',' || c == ';' {
		p.Pos++
		return p.peek()
	}
	return c
}

var inIdentifier = func() (table [256]bool) {
	for c := range table {
		table[c] = byte(c)|0x20-'a' < 26 || parse.IsDigit(byte(c)) || c == '_'
	}
	return table
}()

// identifier reads the name at p.Pos, which is empty if there is none.
func (p *parser) identifier() []byte {
	rest := p.In[p.Pos:]
	n := 0
	for n < len(rest) && inIdentifier[rest[n]] {
		n++
	}
	if n > 0 && parse.IsDigit(rest[0]) {
		return nil
	}
	p.Pos += n
	return rest[:n]
}

func inURL(c byte) bool { return inIdentifier[c] || strings.IndexByte("/.-~!$&()*+,;=%", c) >= 0 }

// isURL reports whether name may stand between brackets.
func isURL(name []byte) bool {
	for i, c := range name {
		if _, n := parse.Digits(name[i+1:], 16, 2); !inURL(c) || c == '%' && n < 2 {
			return false
		}
	}
	return len(name) > 0
}

// otherName reads a field number, or an extension's name or a type URL in brackets.
func (p *parser) otherName(closer int) ([]byte, *wire.Error) {
	at := p.Pos
	if p.accept('[') {
		var name []byte
		for c := p.peek(); c != endOfInput && inURL(byte(c)); c = p.peek() {
			name = append(name, byte(c))
			p.Pos++
		}
		if !p.accept(']') {
			return nil, p.Expected(`"]"`)
		}
		if !isURL(name) {
			return nil, parse.Fault(at, wire.ErrMalformed, schema.Quote(name)+" is not a type URL")
		}
		return name, nil
	}
	if _, ok := p.integer(); ok {
		return p.In[at:p.Pos], nil
	}
	if p.Pos = at; closer == endOfInput {
		return nil, p.Expected("a field name")
	}
	return nil, p.Expected(`a field name or "` + string(rune(closer)) + `"`)
}

// scalar reads a number, a bool or an enum value, and returns it as on the wire.
func (p *parser) scalar(f *schema.Field) (uint64, *wire.Error) {
	c := p.peek()
	at, negative := p.Pos, c == '-'
	if negative {
		p.Pos++
		c = p.peek()
	}
	switch {
	case f.Kind == wire.FloatKind || f.Kind == wire.DoubleKind:
		if magnitude, ok := p.float(); ok {
			v, _ := parse.Float(f.Kind, negative, magnitude)
			return v, nil
		}
	case parse.IsDigit(byte(c)):
		if magnitude, ok := p.integer(); ok && (!negative || parse.IsSigned(f.Kind)) {
			if v, ok := parse.Integer(f, negative, magnitude); ok {
				return v, nil
			}
		}
	case negative:
	case f.Kind == wire.EnumKind:
		name := p.identifier()
		if v, ok := f.Enum.Numbers[string(name)]; ok {
			return uint64(v), nil
		}
		if len(name) > 0 {
			return 0, parse.NoSuchValue(at, f.Enum, name)
		}
	case f.Kind == wire.BoolKind:
		switch string(p.identifier()) {
		case "true", "True", "t":
			return 1, nil
		case "false", "False", "f":
			return 0, nil
		}
	}
	return 0, p.Unsuitable(at, f)
}

// endNumber moves past a number of n bytes, and reports whether its token ends there.
func (p *parser) endNumber(n int) bool {
	p.Pos += n
	return p.Pos == len(p.In) || !inIdentifier[p.In[p.Pos]] && p.In[p.Pos] != '.'
}

// integer reads an integer without a sign, in decimal, octal or hex.
func (p *parser) integer() (uint64, bool) {
	rest := p.In[p.Pos:]
	if len(rest) > 1 && rest[0] == '0' && inIdentifier[rest[1]] {
		prefix, base := len("0"), uint64(8)
		if rest[1]|0x20 == 'x' {
			prefix, base = len("0x"), 16
		}
		v, n := parse.Digits(rest[prefix:], base, len(rest))
		return v, n > 0 && p.endNumber(prefix+n)
	}
	v, n := parse.Digits(rest, 10, len(rest))
	return v, n > 0 && p.endNumber(n)
}

// float reads a decimal number without a sign, or a word for infinity or NaN.
func (p *parser) float() (float64, bool) {
	rest := p.In[p.Pos:]
	var d parse.Decimal
	d.Scan(rest)
	if d.Whole == 0 && d.Fraction <= 0 {
		name := p.identifier()
		if isWord(name, "nan") {
			return math.NaN(), true
		}
		return math.Inf(1), isWord(name, "inf") || isWord(name, "infinity")
	}
	n := d.Len
	if n < len(rest) && rest[n]|0x20 == 'f' {
		n++
	}
	octal := d.Whole > 1 && rest[0] == '0'
	return d.Float(rest), !octal && p.endNumber(n)
}

// isWord reports whether name is the lower-case word, in any case.
func isWord(name []byte, word string) bool {
	same := len(name) == len(word)
	for i := 0; same && i < len(name); i++ {
		same = name[i]|0x20 == word[i]
	}
	return same
}
