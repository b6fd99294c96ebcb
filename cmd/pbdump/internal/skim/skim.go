// Package skim copies an encoded message without the values of its large
// tensors, and without reading them. What it costs depends on a model's graph
// and not on its weights.
//
// A tensor that has lost values gains an unknown field that counts their bytes.
package skim

import (
	"errors"
	"io"
	"strconv"
	"strings"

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

// Unmarshal decodes the light copy of the size bytes in source into m. If they
// are cut short or end in zeros, the error is that of
// [wire.Unmarshal]. For any other fault it is [ErrOtherFault].
func Unmarshal(source io.ReaderAt, size int, m wire.Message) error {
	return newSkimmer(source, size).unmarshal(m)
}

func newSkimmer(source io.ReaderAt, size int) *skimmer {
	// Room that is never written costs nothing, and growing would leave copies behind.
	return &skimmer{in: window{source: source, size: size}, out: make([]byte, 0, min(size+size/64, 32<<20))}
}

func (s *skimmer) unmarshal(m wire.Message) error {
	size := s.in.size
	if !s.message(wire.Describe(m), 0, size, 0) && s.stop == nil {
		return ErrOtherFault
	}
	err := wire.UnmarshalOptions{Alias: true, MaxMemory: wire.MemoryLimit(0, size)}.Unmarshal(s.out, m)
	if err == nil && s.stop == nil {
		return nil
	}
	fault := new(wire.Error)
	if s.stop == nil || !errors.As(err, &fault) || fault.Offset != s.stop.out {
		return ErrOtherFault
	}
	if fault.Offset = s.stop.in; fault.Err == wire.ErrTruncated {
		// As much is missing from the copy, but it ends sooner.
		fault.Detail = strings.Replace(fault.Detail, strconv.Itoa(len(s.out)), strconv.Itoa(size), 1)
	}
	return fault
}

// ErrOtherFault means that only decoding all of the data can locate its fault.
var ErrOtherFault = errors.New("the message is faulty")

type skimmer struct {
	in   window
	out  []byte
	stop *place // of the fault that was copied, if there is one

	deferring bool   // tensors that lose values are to be found again
	spans     []span // of those tensors
	inPieces  bool   // a submessage came more than once, so that no one span may have all of a tensor
}

// A place is where one field starts in the input and in the copy.
type place struct{ in, out int }

// message copies the fields from offset at up to end, and reports whether they are sound.
func (s *skimmer) message(t *wire.Descriptor, at, end, depth int) bool {
	values := valueFields(t.FullName())
	start, kept, omitted := at, 0, 0
	var seen uint64 // submessages, by the field's index
	for at < end {
		num, typ, payload, size, ok := s.in.field(at, end)
		if !ok || size > end-payload {
			s.copyFault(t, at, end, depth)
			return false
		}
		next := payload + size
		if s.deferring && holdsMessage(t, num) {
			f := t.ByNumber(num)
			s.inPieces = s.inPieces || seen>>f.Index()&1 != 0 && !f.IsList() && !f.IsMap()
			seen |= 1 << f.Index()
		}
		switch {
		case values.has(num) && kept+next-at > keep:
			kept, omitted = keep, omitted+size
		case values.has(num):
			kept += next - at
			ok = s.copy(at, next)
		case typ == wire.BytesType && size > keep && holdsMessage(t, num):
			ok = s.submessage(t.ByNumber(num), payload, next, 0, depth+1)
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
	if kept == keep && s.deferring {
		s.out = wire.AppendVarint(wire.AppendTag(s.out, indexField, wire.VarintType), uint64(len(s.spans)))
		s.spans = append(s.spans, span{start, end})
	}
	return true
}

// copyFault ends the copy with a field that is faulty as the one at offset at
// is, if that is a zero or is cut short by the end of the input.
func (s *skimmer) copyFault(t *wire.Descriptor, at, end, depth int) {
	here := &place{at, len(s.out)}
	num, typ, payload, size, ok := s.in.field(at, end)
	missing := size - (end - payload)
	switch first := s.in.from(at, 1); {
	case len(first) > 0 && first[0] == 0:
		s.out, s.stop = append(s.out, 0), here
	case !ok || typ != wire.BytesType || end < s.in.size:
	case !holdsMessage(t, num):
		s.out, s.stop = wire.AppendVarint(wire.AppendTag(s.out, num, typ), uint64(missing)), here
	case s.submessage(t.ByNumber(num), payload, end, missing, depth+1):
		s.stop = here
	}
}

func holdsMessage(t *wire.Descriptor, num wire.Number) bool {
	f := t.ByNumber(num)
	return f != nil && f.Kind() == wire.MessageKind
}

// submessage copies a field that holds a message, of which the last missing bytes are not there.
func (s *skimmer) submessage(f *wire.FieldDescriptor, at, end, missing, depth int) bool {
	s.out = append(wire.AppendTag(s.out, f.Number(), wire.BytesType), make([]byte, lengthSize)...)
	start := len(s.out)
	ok := depth <= wire.DefaultMaxDepth && s.message(f.Message(), at, end, depth)
	length := uint64(len(s.out)-start) + uint64(missing)
	for i := range lengthSize {
		s.out[start-lengthSize+i] = byte(length>>(7*i)) | 0x80
	}
	s.out[start-1] &^= 0x80
	return ok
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
