package raw

import (
	"encoding/hex"
	"fmt"
	"math"
	"strconv"
	"unicode/utf8"

	"github.com/attrwire/attrwire/wire"
)

// What is shown of long values.
const (
	shortText  = 64
	shortBytes = 16
	shortList  = 8
)

// appendNumber spells a varint or fixed-width value as f's kind or, if f is
// nil, in each way that is likely.
func appendNumber(b []byte, f *wire.FieldDescriptor, typ wire.Type, v uint64) []byte {
	single, double := float64(math.Float32frombits(uint32(v))), math.Float64frombits(v)
	if f == nil {
		switch {
		case typ == wire.Fixed32Type:
			return fmt.Appendf(b, "0x%08x (%g)", v, float32(single))
		case typ == wire.Fixed64Type:
			return fmt.Appendf(b, "0x%016x (%g)", v, double)
		case int64(v) < 0:
			return fmt.Appendf(b, "%d (%d)", v, int64(v))
		}
		return strconv.AppendUint(b, v, 10)
	}
	switch f.Kind() {
	case wire.FloatKind:
		return strconv.AppendFloat(b, single, 'g', -1, 32)
	case wire.DoubleKind:
		return strconv.AppendFloat(b, double, 'g', -1, 64)
	case wire.Int32Kind, wire.Int64Kind, wire.Sfixed64Kind:
		return strconv.AppendInt(b, int64(v), 10)
	case wire.Sfixed32Kind:
		return strconv.AppendInt(b, int64(int32(v)), 10)
	case wire.Sint32Kind, wire.Sint64Kind:
		return strconv.AppendInt(b, wire.DecodeZigZag(v), 10)
	case wire.EnumKind:
		b = strconv.AppendInt(b, int64(v), 10)
		if name, ok := f.Enum().NameOf(int32(v)); ok {
			b = append(append(append(b, " ("...), name...), ')')
		}
		return b
	}
	return strconv.AppendUint(b, v, 10)
}

// appendPayload spells what is not a message. The field f may be nil.
func (d *dumper) appendPayload(b []byte, f *wire.FieldDescriptor, payload []byte) []byte {
	if f != nil && f.Kind().WireType() != wire.BytesType {
		if list, ok := d.appendPacked(b, f, payload); ok {
			return list
		}
	} else if isText(payload) || f != nil && f.Kind() == wire.StringKind {
		shown := d.shorten(payload, shortText)
		return appendRest(strconv.AppendQuote(b, string(shown)), len(payload)-len(shown))
	}
	shown := d.shorten(payload, shortBytes)
	return appendRest(hex.AppendEncode(b, shown), len(payload)-len(shown))
}

func (d *dumper) shorten(b []byte, limit int) []byte {
	if d.all {
		return b
	}
	return b[:min(len(b), limit)]
}

func appendRest(b []byte, left int) []byte {
	if left > 0 {
		b = append(b, "..."...)
	}
	return b
}

// appendPacked reports false if the numbers that it would show are not whole.
func (d *dumper) appendPacked(b []byte, f *wire.FieldDescriptor, packed []byte) ([]byte, bool) {
	b = append(b, '[')
	for i := 0; len(packed) > 0; i++ {
		if i > 0 {
			b = append(b, ',')
		}
		if i == shortList && !d.all {
			break
		}
		typ := f.Kind().WireType()
		v, size, err := consume(typ, packed)
		if err != nil {
			return nil, false
		}
		b, packed = appendNumber(b, f, typ, v), packed[size:]
	}
	return append(appendRest(b, len(packed)), ']'), true
}

func consume(typ wire.Type, b []byte) (v uint64, size int, err error) {
	switch typ {
	case wire.Fixed32Type:
		v, size, err := wire.ConsumeFixed32(b)
		return uint64(v), size, err
	case wire.Fixed64Type:
		return wire.ConsumeFixed64(b)
	}
	return wire.ConsumeVarint(b)
}

// isText reports whether b starts as printable text. A newline in first place
// is more likely the tag of field 1.
func isText(b []byte) bool {
	for i := 0; i < min(len(b), 4*shortText); {
		r, size := utf8.DecodeRune(b[i:])
		if r == utf8.RuneError || !strconv.IsPrint(r) && (i < 2 || r != '\n' && r != '\t' && r != '\r') {
			return false
		}
		i += size
	}
	return true
}
