package fuzz

import (
	"cmp"
	"encoding/binary"
	"maps"
	"math"
	"slices"
	"unicode/utf8"

	"github.com/attrwire/attrwire/wire"
)

// plainReader is a second decoder, as simple as can be, that shares only the
// descriptors with the real one. The vectors and protoc hold it to C++'s answers.
type plainReader struct {
	discardUnknown bool
	oneNaN         bool // reads every NaN as the same one, as text and JSON do

	sawAny, sawKeyTwice bool
}

type plainMessage struct {
	values  map[wire.Number][]plainValue
	unknown []byte
}

type plainValue struct {
	number  uint64 // as it is written
	payload string
	message *plainMessage
}

// canonical returns the canonical encoding of the message in b, and whether b is valid.
func (r *plainReader) canonical(t *wire.Descriptor, b []byte) ([]byte, bool) {
	m := new(plainMessage)
	if !r.read(t, m, b, wire.DefaultMaxDepth) {
		return nil, false
	}
	return r.write(t, m, false), true
}

func (r *plainReader) read(t *wire.Descriptor, m *plainMessage, b []byte, depth int) bool {
	r.sawAny = r.sawAny || t.FullName() == "google.protobuf.Any"
	if m.values == nil {
		m.values = map[wire.Number][]plainValue{}
	}
	for len(b) > 0 {
		rec, rest, ok := readRecord(b, depth)
		f := t.ByNumber(rec.num)
		switch {
		case !ok || rec.typ == wire.EndGroupType:
			return false
		case f != nil && rec.typ == f.Kind().WireType():
			ok = r.store(t, m, f, rec, depth)
		case f != nil && rec.typ == wire.BytesType && f.IsList():
			for run := rec.payload; ok && len(run) > 0; {
				rec.number, run, ok = readNumber(run, f.Kind().WireType())
				ok = ok && r.store(t, m, f, rec, depth)
			}
		default:
			m.unknown = append(m.unknown, b[:len(b)-len(rest)]...)
		}
		if !ok {
			return false
		}
		b = rest
	}
	return depth >= 0
}

func (r *plainReader) store(t *wire.Descriptor, m *plainMessage, f *wire.FieldDescriptor, rec record, depth int) bool {
	var v plainValue
	had, repeated := m.values[rec.num], f.IsList() || f.IsMap()
	switch f.Kind() {
	case wire.MessageKind:
		if v.message = new(plainMessage); !repeated && had != nil {
			v = had[0]
		}
		if !r.read(f.Message(), v.message, rec.payload, depth-1) {
			return false
		}
	case wire.StringKind, wire.BytesKind:
		if v.payload = string(rec.payload); f.RequiresUTF8() && !utf8.ValidString(v.payload) {
			return false
		}
	default:
		v.number = r.narrow(f.Kind(), rec.number)
	}
	if f.IsClosedEnum() {
		if _, known := f.Enum().NameOf(int32(v.number)); !known {
			m.unknown = appendNumber(appendTag(m.unknown, rec.num, wire.VarintType), wire.VarintType, v.number)
			return true
		}
	}
	if f.Oneof() != "" {
		maps.DeleteFunc(m.values, func(num wire.Number, _ []plainValue) bool { return t.ByNumber(num).Oneof() == f.Oneof() })
	}
	if !repeated {
		had = nil
	}
	m.values[rec.num] = append(had, v)
	return true
}

func (r *plainReader) narrow(kind wire.Kind, v uint64) uint64 {
	switch {
	case kind == wire.BoolKind:
		return min(v, 1)
	case kind == wire.Int32Kind, kind == wire.EnumKind:
		return uint64(int32(v))
	case kind == wire.Uint32Kind, kind == wire.Sint32Kind:
		return uint64(uint32(v))
	case r.oneNaN && kind == wire.FloatKind && v&^(1<<31) > 0x7f800000:
		return 0x7fc00000
	case r.oneNaN && kind == wire.DoubleKind && math.IsNaN(math.Float64frombits(v)):
		return 0x7ff8 << 48
	}
	return v
}

func (r *plainReader) write(t *wire.Descriptor, m *plainMessage, isEntry bool) (b []byte) {
	if m == nil {
		return nil
	}
	for f := range t.Fields() {
		values, typ := m.values[f.Number()], f.Kind().WireType()
		switch {
		case isEntry && values == nil:
			values = []plainValue{{}}
		case isEntry, values == nil:
		case f.IsMap():
			values = r.lastOfEachKey(f.Message().ByNumber(1).Kind(), values)
		case f.IsList() && f.IsPacked():
			var run []byte
			for _, v := range values {
				run = appendNumber(run, typ, v.number)
			}
			values, typ = []plainValue{{payload: string(run)}}, wire.BytesType
		case !f.IsList() && !f.HasPresence() && values[0] == plainValue{}:
			values = nil
		}
		for _, v := range values {
			if f.Kind() == wire.MessageKind {
				v.payload = string(r.write(f.Message(), v.message, f.IsMap()))
			}
			if b = appendTag(b, f.Number(), typ); typ == wire.BytesType {
				b = append(binary.AppendUvarint(b, uint64(len(v.payload))), v.payload...)
			} else {
				b = appendNumber(b, typ, v.number)
			}
		}
	}
	if isEntry || r.discardUnknown {
		return b
	}
	return append(b, m.unknown...)
}

// lastOfEachKey returns the entries of a map that count, in the order of their keys.
func (r *plainReader) lastOfEachKey(kind wire.Kind, entries []plainValue) (kept []plainValue) {
	byKey := map[plainValue]plainValue{}
	for _, entry := range entries {
		var key plainValue
		if k := entry.message.values[1]; k != nil {
			key = k[0]
		}
		switch kind { // to a number that sorts as the key does
		case wire.Int32Kind, wire.Int64Kind, wire.Sfixed64Kind:
			key.number ^= 1 << 63
		case wire.Sfixed32Kind:
			key.number ^= 1 << 31
		case wire.Sint32Kind, wire.Sint64Kind:
			key.number = key.number>>1 ^ -(key.number & 1) ^ 1<<63
		}
		byKey[key] = entry
	}
	r.sawKeyTwice = r.sawKeyTwice || len(byKey) < len(entries)
	for _, key := range slices.SortedFunc(maps.Keys(byKey), func(a, b plainValue) int {
		return cmp.Or(cmp.Compare(a.number, b.number), cmp.Compare(a.payload, b.payload))
	}) {
		kept = append(kept, byKey[key])
	}
	return kept
}

// record is one field on the wire.
type record struct {
	num     wire.Number
	typ     wire.Type
	number  uint64
	payload []byte // or the contents of a group
}

func readRecord(b []byte, depth int) (rec record, rest []byte, ok bool) {
	tag, rest, ok := readVarint(b, binary.MaxVarintLen32)
	if !ok || tag>>3 == 0 || tag > math.MaxUint32 {
		return rec, nil, false
	}
	switch rec.num, rec.typ = wire.Number(tag>>3), wire.Type(tag&7); rec.typ {
	case wire.BytesType:
		rec.payload, rest, ok = readPayload(rest)
	case wire.StartGroupType:
		for start := rest; ok; {
			var inner record
			if rec.payload = start[:len(start)-len(rest)]; depth <= 0 {
				return rec, nil, false
			}
			if inner, rest, ok = readRecord(rest, depth-1); inner.typ == wire.EndGroupType {
				return rec, rest, ok && inner.num == rec.num
			}
		}
	case wire.EndGroupType:
	default:
		rec.number, rest, ok = readNumber(rest, rec.typ)
	}
	return rec, rest, ok
}

func readPayload(b []byte) (payload, rest []byte, ok bool) {
	n, rest, ok := readVarint(b, binary.MaxVarintLen32)
	if !ok || n > uint64(len(rest)) {
		return nil, nil, false
	}
	return rest[:n], rest[n:], true
}

func readNumber(b []byte, typ wire.Type) (v uint64, rest []byte, ok bool) {
	switch {
	case typ == wire.VarintType:
		return readVarint(b, binary.MaxVarintLen64)
	case typ == wire.Fixed32Type && len(b) >= 4:
		return uint64(binary.LittleEndian.Uint32(b)), b[4:], true
	case typ == wire.Fixed64Type && len(b) >= 8:
		return binary.LittleEndian.Uint64(b), b[8:], true
	}
	return 0, nil, false
}

func readVarint(b []byte, longest int) (v uint64, rest []byte, ok bool) {
	for i, c := range b[:min(len(b), longest)] {
		if v |= uint64(c&0x7f) << (7 * i); c < 0x80 {
			return v, b[i+1:], true
		}
	}
	return 0, nil, false
}

func appendTag(b []byte, num wire.Number, typ wire.Type) []byte {
	return binary.AppendUvarint(b, uint64(num)<<3|uint64(typ))
}

func appendNumber(b []byte, typ wire.Type, v uint64) []byte {
	switch typ {
	case wire.Fixed32Type:
		return binary.LittleEndian.AppendUint32(b, uint32(v))
	case wire.Fixed64Type:
		return binary.LittleEndian.AppendUint64(b, v)
	}
	return binary.AppendUvarint(b, v)
}
