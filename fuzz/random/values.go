package random

import (
	"encoding/binary"
	"math"
	"strconv"

	"github.com/attrwire/attrwire/wire"
)

// value returns what follows the tag for one value of f.
func (s *Source) value(f *wire.FieldDescriptor, depth int) []byte {
	s.left--
	switch f.Kind() {
	case wire.MessageKind:
		return s.delimit(s.message(f.Message(), depth-1))
	case wire.StringKind, wire.BytesKind:
		return s.delimit(s.payload(f.RequiresUTF8() || f.Kind() == wire.StringKind && !s.oneIn(20)))
	case wire.FloatKind, wire.Fixed32Kind, wire.Sfixed32Kind:
		bits := pick(s, 0, 1, 1<<31, 0x7f7fffff, 0x7f800000, 0xff800000, 0x7fc00000, 0xffa00001,
			s.rand.Uint32(), s.rand.Uint32(), math.Float32bits(float32(s.rand.IntN(2000))/10))
		return binary.LittleEndian.AppendUint32(nil, bits)
	case wire.DoubleKind, wire.Fixed64Kind, wire.Sfixed64Kind:
		bits := pick(s, 0, 1, 1<<63, 1<<32, 0x7ff<<52-1, 0x7ff<<52, 0xfff<<52, 0x7ff8<<48, 0xfff4<<48,
			s.rand.Uint64(), s.rand.Uint64(), math.Float64bits(float64(s.rand.IntN(2000))/10))
		return binary.LittleEndian.AppendUint64(nil, bits)
	}
	return s.varint(s.integer(f), binary.MaxVarintLen64)
}

func (s *Source) integer(f *wire.FieldDescriptor) uint64 {
	v := s.bits()
	if s.rarely() {
		return v // perhaps too wide for the field, or no value of its enum
	}
	switch f.Kind() {
	case wire.BoolKind:
		return v & 1
	case wire.EnumKind:
		if f.IsClosedEnum() || !s.oneIn(8) {
			return uint64(pick(s, f.Enum().Values...).Number)
		}
		return uint64(int32(v))
	case wire.Int32Kind:
		return uint64(int32(v))
	case wire.Uint32Kind, wire.Sint32Kind:
		return uint64(uint32(v))
	}
	return v
}

// bits favours small numbers, and those beside a power of two.
func (s *Source) bits() uint64 {
	power, small := uint64(1)<<s.rand.IntN(64), s.rand.Uint64N(8)
	return pick(s, small, small, small, -small, s.rand.Uint64N(300), power, power-1, s.rand.Uint64()&(power-1), s.rand.Uint64())
}

// payload favours the lengths at which the codec changes its method.
func (s *Source) payload(text bool) []byte {
	n := s.rand.IntN(20)
	if s.oneIn(8) {
		n = pick(s, 32, 32, 64, 128, 128, 256, 1024) + s.rand.IntN(9) - 6
	}
	if s.left > 60 && s.oneIn(100) {
		n = pick(s, 4<<10, 16<<10, 32<<10) + s.rand.IntN(17) - 12
	}
	s.left -= n / 64
	var b []byte
	plain := !s.oneIn(4)
	for len(b) < n {
		switch {
		case !plain && !text:
			b = append(b, byte(s.rand.Uint32()))
		case !plain && n-len(b) >= 4 && s.oneIn(n/2):
			b = append(b, pick(s, "é", "世", "😀", "\u2028", "\ufffd", "\x00", "\x7f", "\n", "\"", "\\", "'", "<")...)
		default:
			b = strconv.AppendUint(b, s.rand.Uint64N(36), 36)
		}
	}
	return b
}
