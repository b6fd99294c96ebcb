package pbtext

import (
	"io"
	"strconv"

	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/internal/emit"
)

// MarshalRawTo prints an encoded message of any type to w by field number, as
// protoc --decode_raw does. If b is not a message, it writes nothing and
// returns a [*wire.Error].
func MarshalRawTo(w io.Writer, b []byte) error {
	c := wire.NewCursor(b)
	for c.Next() {
	}
	if err := c.Err(); err != nil {
		return err
	}
	var p printer
	p.Start(w, nil, emit.Rules{})
	p.rawFields(b, maxGuesses)
	return p.Close()
}

// maxGuesses is how many levels deep protoc tries to read unknown bytes as a message.
const maxGuesses = 10

// rawFields prints well-formed fields by number, in one pass however deep their groups go.
func (p *printer) rawFields(b []byte, guesses int) {
	for len(b) > 0 && p.Room() {
		var f rawField
		b, _ = f.read(b)
		if f.wireType == wire.EndGroupType {
			guesses++
			p.close()
			continue
		}
		p.indent()
		p.Buf = strconv.AppendUint(p.Buf, uint64(f.number), 10)
		switch {
		case f.wireType == wire.StartGroupType:
			guesses--
			p.Add(" {\n")
			p.depth++
		case len(f.payload) > 0 && guesses > 0 && isMessage(f.payload, guesses):
			p.Add(" {\n")
			p.depth++
			p.rawFields(f.payload, guesses-1)
			p.close()
		default:
			p.Add(": ")
			p.rawValue(&f)
			p.AddByte('\n')
		}
	}
}

func (p *printer) rawValue(f *rawField) {
	switch f.wireType {
	case wire.VarintType:
		p.Buf = strconv.AppendUint(p.Buf, f.value, 10)
	case wire.BytesType:
		quote(p, f.payload)
	default:
		p.Add("0x")
		for i := len(f.fixed) - 1; i >= 0; i-- {
			const digits = "0123456789abcdef"
			p.Buf = append(p.Buf, digits[f.fixed[i]>>4], digits[f.fixed[i]&15])
		}
	}
}

// isMessage reports whether b is whole fields, with groups at most maxGroups deep.
func isMessage(b []byte, maxGroups int) bool {
	var open [maxGuesses]uint32
	depth := 0
	for len(b) > 0 {
		var f rawField
		var ok bool
		if b, ok = f.read(b); !ok {
			return false
		}
		switch f.wireType {
		case wire.StartGroupType:
			if depth == maxGroups {
				return false
			}
			open[depth] = f.number
			depth++
		case wire.EndGroupType:
			if depth--; depth < 0 || open[depth] != f.number {
				return false
			}
		}
	}
	return depth == 0
}

// rawField is a field, or either end of a group. It is not a wire.Cursor because
// protoc guesses with a laxer reader than it decodes with: a tag or a length may
// take ten bytes, of which only the low 32 bits count.
type rawField struct {
	number         uint32
	wireType       wire.Type
	value          uint64
	fixed, payload []byte
}

func (f *rawField) read(b []byte) (rest []byte, ok bool) {
	tag, b, ok := cutVarint(b)
	f.number, f.wireType = uint32(tag)>>3, wire.Type(tag&7)
	if !ok || f.number == 0 {
		return nil, false
	}
	switch f.wireType {
	case wire.VarintType:
		f.value, b, ok = cutVarint(b)
	case wire.Fixed32Type:
		f.fixed, b, ok = cut(b, wire.SizeFixed32)
	case wire.Fixed64Type:
		f.fixed, b, ok = cut(b, wire.SizeFixed64)
	case wire.BytesType:
		if f.value, b, ok = cutVarint(b); ok {
			f.payload, b, ok = cut(b, uint32(f.value))
		}
	default:
		ok = f.wireType == wire.StartGroupType || f.wireType == wire.EndGroupType
	}
	return b, ok
}

func cut(b []byte, n uint32) (head, rest []byte, ok bool) {
	if uint64(n) > uint64(len(b)) {
		return nil, nil, false
	}
	return b[:n], b[n:], true
}

// cutVarint is wire.ConsumeVarint without the cost of an error, since most guesses fail.
func cutVarint(b []byte) (v uint64, rest []byte, ok bool) {
	for i, c := range b[:min(len(b), 10)] {
		if v |= uint64(c&0x7f) << (7 * i); c < 0x80 {
			return v, b[i+1:], true
		}
	}
	return 0, nil, false
}
