package attr

import (
	"encoding/hex"
	"math"
	"strconv"
	"unicode/utf8"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/term"
)

// What is shown of long values, unless all is asked for.
const (
	maxListLen   = 12
	shortListLen = 8
	maxStringLen = 80
	ellipsis     = "..."
)

// A printer spells the parts that both frameworks have, as text or as JSON.
type printer struct {
	b         []byte
	all, json bool
}

func (p *printer) put(s string) { p.b = append(p.b, s...) }

// either puts the spelling that suits the format.
func (p *printer) either(text, json string) {
	if p.json {
		text = json
	}
	p.put(text)
}

func (p *printer) int(v int64) { p.b = strconv.AppendInt(p.b, v, 10) }

func (p *printer) float(v float32) {
	if p.json {
		p.b = appendJSONFloat(p.b, float64(v), 32)
	} else {
		p.b = appendFloat(p.b, float64(v), 32)
	}
}

// AppendJSONFloat is [AppendFloat], with quotes around what JSON has no number for.
func AppendJSONFloat(b []byte, v float64) []byte { return appendJSONFloat(b, v, 64) }

func appendJSONFloat(b []byte, v float64, bits int) []byte {
	if math.IsNaN(v) || math.IsInf(v, 0) {
		return append(appendFloat(append(b, '"'), v, bits), '"')
	}
	return appendFloat(b, v, bits)
}

// AppendFloat appends v as a float in a value is spelled.
func AppendFloat(b []byte, v float64) []byte { return appendFloat(b, v, 64) }

// appendFloat spells v as Python does, so that it never looks like an integer.
func appendFloat(b []byte, v float64, bits int) []byte {
	smallest := 1e-4 // that goes without an exponent
	if bits == 32 {
		smallest = float64(float32(smallest))
	}
	switch size := math.Abs(v); {
	case v != v:
		return append(b, "nan"...)
	case math.IsInf(v, 1):
		return append(b, "inf"...)
	case math.IsInf(v, -1):
		return append(b, "-inf"...)
	case size >= 1e16 || size != 0 && size < smallest:
		return strconv.AppendFloat(b, v, 'e', -1, bits)
	case v == math.Trunc(v):
		return append(strconv.AppendFloat(b, v, 'f', -1, bits), ".0"...)
	}
	return strconv.AppendFloat(b, v, 'f', -1, bits)
}

func (p *printer) bytes(s []byte) {
	switch {
	case p.json && utf8.Valid(s):
		p.b = term.AppendJSONString(p.b, string(s))
	case p.json:
		p.b = append(hex.AppendEncode(append(p.b, `{"hex":"`...), s), `"}`...)
	case p.all || len(s) <= maxStringLen:
		p.b = strconv.AppendQuote(p.b, string(s))
	default:
		cut := maxStringLen / 2
		for cut > maxStringLen/2-utf8.UTFMax && !utf8.RuneStart(s[cut]) {
			cut--
		}
		p.b = strconv.AppendQuote(p.b, string(s[:cut]))
		p.more(len(s) - cut)
	}
}

// more says how many elements or bytes were left out.
func (p *printer) more(n int) {
	p.put(ellipsis + "+")
	p.int(int64(n))
}

// name puts an identifier, in quotes if it needs them.
func (p *printer) name(s string) {
	switch {
	case p.json:
		p.b = term.AppendJSONString(p.b, s)
	case isPlainName(s):
		p.put(s)
	default:
		p.b = strconv.AppendQuote(p.b, s)
	}
}

func isPlainName(s string) bool {
	for i := range len(s) {
		c := s[i]
		letter := c|0x20 >= 'a' && c|0x20 <= 'z' || c == '_'
		if !letter && (i == 0 || (c < '0' || c > '9') && c != '.' && c != '/' && c != '-') {
			return false
		}
	}
	return s != ""
}

func (p *printer) reference(name string) {
	p.either("$", `{"ref":`)
	p.name(name)
	p.either("", "}")
}

// list puts n elements in brackets.
func (p *printer) list(n int, element func(i int)) {
	p.put("[")
	p.elements(n, element)
	p.put("]")
}

func (p *printer) elements(n int, element func(i int)) {
	shown := n
	if !p.all && n > maxListLen {
		shown = shortListLen
	}
	for i := range shown {
		if i > 0 {
			p.put(",")
		}
		element(i)
	}
	if shown < n {
		p.put(",")
		p.more(n - shown)
	}
}
