// Package random makes encoded messages of any type from a seed, for tests. It
// writes the bytes itself, so they owe nothing to the encoder under test.
package random

import (
	"encoding/binary"
	"math/rand/v2"
	"slices"

	"github.com/attrwire/attrwire/wire"
)

// A Source makes the same messages for the same seed, on every platform.
type Source struct {
	rand *rand.Rand
	odd  bool
	left int // how many more values the current message may have
}

// New returns the source for a seed.
func New(seed uint64) *Source { return &Source{rand: rand.New(rand.NewPCG(seed, 0))} }

// Standard returns a valid message as a standard library could have written it.
func (s *Source) Standard(t *wire.Descriptor) []byte { return s.root(t, false) }

// Odd returns a valid message that may have fields out of order or repeated,
// several members of a oneof, padded varints, split or empty packed runs, one
// map key twice, half a map entry, and known numbers with the wrong wire type.
func (s *Source) Odd(t *wire.Descriptor) []byte { return s.root(t, true) }

func (s *Source) root(t *wire.Descriptor, odd bool) []byte {
	s.odd, s.left = odd, pick(s, 4, 16, 16, 60, 250)
	return s.message(t, 12)
}

func (s *Source) message(t *wire.Descriptor, depth int) []byte {
	fields := slices.Collect(t.Fields())
	parts := make([][][]byte, len(fields))
	oneofs := map[string]bool{}
	sparseness := pick(s, 1, 2, 4)
	for _, i := range s.rand.Perm(len(fields)) { // so that any field may get the budget
		f := fields[i]
		if s.left <= 0 || !s.oneIn(sparseness) || depth <= 0 && f.Message() != nil || oneofs[f.Oneof()] && !s.rarely() {
			continue
		}
		oneofs[f.Oneof()] = f.Oneof() != ""
		for parts[i] = s.field(f, depth); s.rarely(); {
			parts[i] = append(parts[i], s.field(f, depth)...)
		}
		if s.rarely() {
			parts[i] = append(parts[i], s.unknown(f.Number(), wrongType(f), 2))
		}
	}
	all := slices.Concat(parts...)
	for s.oneIn(12) {
		all = append(all, s.unknown(pick[wire.Number](s, 1999, 2048, wire.MaxNumber-1), s.wireType(), 2))
	}
	if s.odd && s.oneIn(3) {
		s.rand.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	}
	return slices.Concat(all...)
}

// field returns the records that give f a value.
func (s *Source) field(f *wire.FieldDescriptor, depth int) (records [][]byte) {
	switch {
	case f.IsMap():
		return s.entries(f, depth)
	case !f.IsList():
		v := s.value(f, depth)
		if isZero := !slices.ContainsFunc(v, func(c byte) bool { return c != 0 }); isZero && !f.HasPresence() && !s.odd {
			return nil
		}
		return [][]byte{s.record(f, v)}
	}
	n := s.count()
	if f.Kind().WireType() != wire.BytesType && f.IsPacked() != s.oneIn(4) {
		var run []byte
		if s.rarely() {
			n = 0
		}
		for range n {
			run = append(run, s.value(f, depth)...)
		}
		return [][]byte{append(s.tag(f.Number(), wire.BytesType), s.delimit(run)...)}
	}
	for range n {
		records = append(records, s.record(f, s.value(f, depth)))
	}
	return records
}

func (s *Source) entries(f *wire.FieldDescriptor, depth int) (records [][]byte) {
	keyField, valueField := f.Message().ByNumber(1), f.Message().ByNumber(2)
	var keys []string
	for range s.count() {
		key := string(s.value(keyField, depth))
		if len(keys) > 0 && s.rarely() {
			key = pick(s, keys...)
		} else if slices.Contains(keys, key) {
			continue
		}
		keys = append(keys, key)
		parts := [][]byte{s.record(keyField, []byte(key)), s.record(valueField, s.value(valueField, depth-1))}
		if s.rarely() {
			again, stray := s.record(valueField, s.value(valueField, depth-1)), s.unknown(3, s.wireType(), 1)
			parts = pick(s, parts[:1], parts[1:], [][]byte{parts[1], parts[0]}, append(parts, again), append(parts, stray))
		}
		records = append(records, s.record(f, s.delimit(slices.Concat(parts...))))
	}
	return records
}

// count returns the length of a list or a map. Some are long enough for the codec to change its method.
func (s *Source) count() int {
	if s.left > 40 && s.oneIn(4) {
		return pick(s, 8, 16, 32, 48, 64, 128, 256) + s.rand.IntN(7) - 2
	}
	return 1 + s.rand.IntN(4)
}

func (s *Source) unknown(num wire.Number, typ wire.Type, depth int) []byte {
	b := binary.AppendUvarint(nil, uint64(num)<<3|uint64(typ))
	switch typ {
	case wire.VarintType:
		return binary.AppendUvarint(b, s.bits())
	case wire.Fixed32Type:
		return binary.LittleEndian.AppendUint32(b, s.rand.Uint32())
	case wire.Fixed64Type:
		return binary.LittleEndian.AppendUint64(b, s.rand.Uint64())
	case wire.BytesType:
		return append(b, s.delimit(s.payload(false))...)
	}
	for depth > 0 && s.oneIn(2) {
		b = append(b, s.unknown(wire.Number(1+s.rand.IntN(20)), s.wireType(), depth-1)...)
	}
	return binary.AppendUvarint(b, uint64(num)<<3|uint64(wire.EndGroupType))
}

func (s *Source) wireType() wire.Type {
	return pick(s, wire.VarintType, wire.Fixed64Type, wire.BytesType, wire.StartGroupType, wire.Fixed32Type)
}

func wrongType(f *wire.FieldDescriptor) wire.Type {
	if f.Kind().WireType() == wire.VarintType {
		return wire.Fixed32Type
	}
	return wire.VarintType
}

func (s *Source) record(f *wire.FieldDescriptor, value []byte) []byte {
	return append(s.tag(f.Number(), f.Kind().WireType()), value...)
}

func (s *Source) tag(num wire.Number, typ wire.Type) []byte {
	return s.varint(uint64(num)<<3|uint64(typ), binary.MaxVarintLen32)
}

func (s *Source) delimit(b []byte) []byte {
	return append(s.varint(uint64(len(b)), binary.MaxVarintLen32), b...)
}

// varint encodes v, now and then with padding, in at most longest bytes.
func (s *Source) varint(v uint64, longest int) []byte {
	b := binary.AppendUvarint(nil, v)
	for pad := s.rarely(); pad && len(b) < longest; pad = !s.oneIn(3) {
		b[len(b)-1] |= 0x80
		b = append(b, 0)
	}
	return b
}

func (s *Source) oneIn(n int) bool { return s.rand.IntN(n) == 0 }

// rarely is never true in a standard message.
func (s *Source) rarely() bool { return s.odd && s.oneIn(10) }

func pick[T any](s *Source, choices ...T) T { return choices[s.rand.IntN(len(choices))] }
