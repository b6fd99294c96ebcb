// Package skim copies an encoded message without the values of its large
// tensors, and without reading them. What it costs depends on a model's graph
// and not on its weights.
//
// A tensor that has lost values gains an unknown field that counts their bytes.
package skim

import (
	"io"
	"math"

	"github.com/attrwire/attrwire/wire"
)

const (
	// keep is how many bytes of its values a tensor may keep.
	keep = 1 << 10
	// countField is the number of the field that counts the others.
	countField = wire.MaxNumber
	// lengthSize is the room left for a length that is not yet known. A varint may be padded.
	lengthSize = 5
)

// Read returns the light copy of the size bytes in source, which are a message
// of type t. It reports false if they are faulty or cannot be read.
func Read(source io.ReaderAt, size int, t *wire.Descriptor) ([]byte, bool) {
	s := skimmer{in: window{source: source, size: size}, out: make([]byte, 0, min(size, 4<<20))}
	ok := s.message(t, 0, size, 0)
	return s.out, ok
}

type skimmer struct {
	in  window
	out []byte
}

// message copies the fields from offset at up to end.
func (s *skimmer) message(t *wire.Descriptor, at, end, depth int) bool {
	values := valueFields(t.FullName())
	kept, omitted := 0, 0
	for at < end {
		num, typ, payload, next, ok := s.in.field(at, end)
		if !ok {
			return false
		}
		size := next - payload
		switch {
		case values.has(num) && kept+next-at > keep:
			kept, omitted = keep, omitted+size
		case values.has(num):
			kept += next - at
			ok = s.copy(at, next)
		case typ == wire.BytesType && size > keep && holdsMessage(t, num):
			ok = depth < wire.DefaultMaxDepth && s.submessage(t.ByNumber(num), payload, next, depth+1)
		default:
			ok = s.copy(at, next)
		}
		if !ok {
			return false
		}
		at = next
	}
	if omitted > 0 {
		s.out = wire.AppendVarint(wire.AppendTag(s.out, countField, wire.VarintType), uint64(omitted))
	}
	return true
}

func holdsMessage(t *wire.Descriptor, num wire.Number) bool {
	f := t.ByNumber(num)
	return f != nil && f.Kind() == wire.MessageKind
}

func (s *skimmer) submessage(f *wire.FieldDescriptor, at, end, depth int) bool {
	s.out = append(wire.AppendTag(s.out, f.Number(), wire.BytesType), make([]byte, lengthSize)...)
	start := len(s.out)
	if !s.message(f.Message(), at, end, depth) {
		return false
	}
	length := len(s.out) - start
	for i := range lengthSize {
		s.out[start-lengthSize+i] = byte(length>>(7*i)) | 0x80
	}
	s.out[start-1] &= math.MaxInt8
	return true
}

func (s *skimmer) copy(at, end int) bool {
	for at < end {
		b := s.in.from(at, 1)
		if len(b) == 0 {
			return false
		}
		b = b[:min(len(b), end-at)]
		s.out, at = append(s.out, b...), at+len(b)
	}
	return true
}
