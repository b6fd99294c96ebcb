package pbjson

import (
	"bytes"
	"math"

	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/internal/parse"
	"github.com/attrwire/attrwire/wire/internal/schema"
)

const endOfInput = -1

// peek moves past white space, and returns the next byte or endOfInput.
func (p *parser) peek() int {
	for uint(p.Pos) < uint(len(p.In)) {
		switch c := p.In[p.Pos]; {
		case c > ' ':
			return int(c)
		case c == '\n':
			p.Pos = parse.SkipSpaces(p.In, p.Pos+1)
		case c == ' ' || c == '\t' || c == '\r':
			p.Pos++
		default:
			return int(c)
		}
	}
	return endOfInput
}

// at reports whether c stands at p.Pos. It saves a call of peek where there is seldom white space.
func (p *parser) at(c byte) bool { return uint(p.Pos) < uint(len(p.In)) && p.In[p.Pos] == c }

func (p *parser) acceptWord(word string) bool {
	if !bytes.HasPrefix(p.In[p.Pos:], []byte(word)) {
		return false
	}
	p.Pos += len(word)
	return true
}

// open moves past the bracket at p.Pos, and reports whether anything stands
// before closer. If not, it moves past that too.
func (p *parser) open(closer int) bool {
	if p.Pos++; p.peek() != closer {
		return true
	}
	p.Pos++
	return false
}

// more moves past a comma or closer, and reports whether it was the comma.
func (p *parser) more(closer int) (bool, *wire.Error) {
	switch p.peek() {
	case ',':
		if p.Pos++; !p.at('"') {
			p.peek()
		}
		return true, nil
	case closer:
		p.Pos++
		return false, nil
	}
	return false, p.Expected(`"," or "` + string(rune(closer)) + `"`)
}

// key reads the name at p.Pos and its colon. The name holds until the next string is read.
func (p *parser) key() ([]byte, *wire.Error) {
	if !p.at('"') {
		return nil, p.Expected("a name in double quotes")
	}
	name, err := p.text()
	if err != nil {
		return nil, err
	}
	if !p.at(':') && p.peek() != ':' {
		return nil, p.Expected(`":"`)
	}
	p.Pos++
	return name, nil
}

// scalar reads the number, bool or enum value at p.Pos.
func (p *parser) scalar(f *schema.Field) *wire.Error {
	at := p.Pos
	switch {
	case f.Kind == wire.BoolKind:
		if p.acceptWord("true") {
			return p.Number(f, 1)
		} else if p.acceptWord("false") {
			return p.Number(f, 0)
		}
	case !p.at('"'):
		if v, n := number(f, p.In[at:]); n > 0 {
			p.Pos += n
			return p.Number(f, v)
		}
	default:
		s, err := p.text()
		if err != nil {
			return err
		}
		if f.Kind == wire.EnumKind {
			return p.enumName(f, at, s)
		}
		if v, n := number(f, s); n > 0 && n == len(s) {
			return p.Number(f, v)
		}
		if v, ok := nonFinite(f.Kind, s); ok {
			return p.Number(f, v)
		}
	}
	return p.Unsuitable(at, f)
}

func (p *parser) enumName(f *schema.Field, at int, name []byte) *wire.Error {
	if v, ok := f.Enum.Numbers[string(name)]; ok {
		return p.Number(f, uint64(v))
	}
	if p.DiscardUnknown {
		return nil
	}
	return parse.NoSuchValue(at, f.Enum, name)
}

func isFloat(k wire.Kind) bool { return k == wire.FloatKind || k == wire.DoubleKind }

func nonFinite(k wire.Kind, s []byte) (uint64, bool) {
	magnitude := math.Inf(1)
	switch string(s) {
	case "NaN":
		magnitude = math.NaN()
	case "Infinity", "-Infinity":
	default:
		return 0, false
	}
	v, _ := parse.Float(k, s[0] == '-', magnitude)
	return v, isFloat(k)
}

// number returns the wire value of the number at the start of b, and its
// length, which is 0 if there is none that suits f.
func number(f *schema.Field, b []byte) (v uint64, n int) {
	var d parse.Decimal
	negative, n := scanNumber(&d, b)
	ok := false
	if n > 0 && isFloat(f.Kind) {
		v, ok = parse.Float(f.Kind, negative, d.Float(b[n-d.Len:]))
	} else if magnitude, whole := d.Uint(); whole {
		v, ok = parse.Integer(f, negative, magnitude)
	}
	if !ok {
		return 0, 0
	}
	return v, n
}

// scanNumber reads the number at the start of b into d, and returns its sign
// and its length, which is 0 if JSON does not allow it.
func scanNumber(d *parse.Decimal, b []byte) (negative bool, n int) {
	if len(b) > 0 && b[0] == '-' {
		n = 1
	}
	d.Scan(b[n:])
	if d.Whole == 0 || d.Fraction == 0 || d.Whole > 1 && b[n] == '0' {
		return false, 0
	}
	return n == 1, n + d.Len
}
