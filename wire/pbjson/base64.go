package pbjson

import (
	"bytes"
	"encoding/base64"
	"math/bits"
	"sync"

	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/internal/emit"
	"github.com/attrwire/attrwire/wire/internal/parse"
	"github.com/attrwire/attrwire/wire/internal/schema"
	"github.com/attrwire/attrwire/wire/internal/word"
)

// A model in JSON is mostly base64. These tables take the bulk of it at twice the
// speed of encoding/base64, which is left the ends, the rarer forms and the faults.
type base64Tables struct {
	pairs  [1 << 12]uint16 // the two characters for twelve bits
	values [4][256]uint32  // a character's bits among three bytes, by its place among four
}

// notBase64 marks a value that is outside the standard alphabet.
const notBase64 = 1 << 31

var tables = sync.OnceValue(func() *base64Tables {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	t := new(base64Tables)
	for i := range t.pairs {
		t.pairs[i] = uint16(alphabet[i>>6]) | uint16(alphabet[i&63])<<8
	}
	for place := range t.values {
		for c := range t.values[place] {
			t.values[place][c] = notBase64
		}
		for i, c := range []byte(alphabet) {
			t.values[place][c] = bits.ReverseBytes32(uint32(i) << (26 - 6*place))
		}
	}
	return t
})

// spell returns the eight characters for the first six bytes of w.
func (t *base64Tables) spell(w uint64) uint64 {
	w = bits.ReverseBytes64(w)
	return uint64(t.pairs[w>>52]) | uint64(t.pairs[w>>40&0xfff])<<16 | uint64(t.pairs[w>>28&0xfff])<<32 | uint64(t.pairs[w>>16&0xfff])<<48
}

// encode spells the start of src in dst, and returns how much of each that took.
func (t *base64Tables) encode(dst, src []byte) (written, read int) {
	for ; read+26 <= len(src); written, read = written+32, read+24 {
		to, from := dst[written:written+32:written+32], src[read:read+26:read+26]
		word.Store64(to, t.spell(word.Load64(from)))
		word.Store64(to[8:], t.spell(word.Load64(from[6:])))
		word.Store64(to[16:], t.spell(word.Load64(from[12:])))
		word.Store64(to[24:], t.spell(word.Load64(from[18:])))
	}
	return written, read
}

// value returns the three bytes for four characters.
func (t *base64Tables) value(b []byte) uint32 {
	return t.values[0][b[0]] | t.values[1][b[1]] | t.values[2][b[2]] | t.values[3][b[3]]
}

// decode is the inverse of encode. It stops before anything but the standard alphabet.
func (t *base64Tables) decode(dst, src []byte) (written, read int) {
	for ; read+16 <= len(src) && written+14 <= len(dst); written, read = written+12, read+16 {
		to, from := dst[written:written+14:written+14], src[read:read+16:read+16]
		a, b, c, d := t.value(from), t.value(from[4:]), t.value(from[8:]), t.value(from[12:])
		if (a|b|c|d)&notBase64 != 0 {
			break
		}
		word.Store64(to, uint64(a)|uint64(b)<<24)
		word.Store64(to[6:], uint64(c)|uint64(d)<<24)
	}
	return written, read
}

func (p *printer) quoteBase64(b []byte) {
	p.AddByte('"')
	for t := tables(); p.Room(); {
		written, read := t.encode(p.Buf[len(p.Buf):cap(p.Buf)], b[:min(len(b), emit.Chunk)])
		if p.Buf, b = p.Buf[:len(p.Buf)+written], b[read:]; read == 0 {
			p.Buf = append(base64.StdEncoding.AppendEncode(p.Buf, b), '"')
			return
		}
	}
}

// base64 reads the bytes in the string whose opening quote is at p.Pos.
func (p *parser) base64(f *schema.Field) *wire.Error {
	if !p.Room(1) {
		return p.MemoryError()
	}
	p.EndRun()
	before := len(p.Out)
	start := p.Open(f)
	if err := p.appendBase64(); err != nil {
		p.Out = p.Out[:before]
		return err
	}
	p.Close(start)
	return nil
}

func (p *parser) appendBase64() *wire.Error {
	const block = 1 << 10
	at, start, rest := p.Pos, len(p.Out), p.In[p.Pos+1:]
	for t := tables(); p.Room(min(block, len(rest))); {
		written, read := t.decode(p.Out[len(p.Out):len(p.Out)+min(block, len(rest))], rest)
		if p.Out, rest = p.Out[:len(p.Out)+written], rest[read:]; written < block/2 {
			break
		}
	}
	var err error
	if n, _ := word.Literal(rest); n < len(rest) && rest[n] == '"' && p.Room(n) {
		if p.Out, err = base64.StdEncoding.AppendDecode(p.Out, rest[:n]); err == nil {
			p.Pos = len(p.In) - len(rest) + n + 1
			return nil
		}
	}

	// It has escapes, another alphabet, no padding or a fault: start again.
	p.Out = p.Out[:start]
	s, fault := p.text()
	if fault != nil {
		return fault
	}
	if !p.Room(base64.RawStdEncoding.DecodedLen(len(s))) {
		p.Pos = at
		return p.MemoryError()
	}
	if p.Out, err = encodingOf(s).AppendDecode(p.Out, s); err != nil {
		return parse.Fault(at, wire.ErrType, "expected bytes in base64, found "+schema.Quote(s))
	}
	return nil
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
