package parse

import (
	"math"

	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/internal/schema"
)

const (
	// slack is the capacity that Room keeps spare for a tag, a length and a number.
	slack = 32
	// lengthSize is the space kept for a length that is not yet known.
	lengthSize = 5
)

// Room makes space in s.Out for n more bytes, unless that passes the limit.
func (s *State) Room(n int) bool { return n <= s.ready-len(s.Out) || s.grow(n) }

func (s *State) grow(n int) bool {
	if n > s.limit-len(s.Out) {
		return false
	}
	if need := len(s.Out) + n; need+slack > cap(s.Out) {
		// Base64 shrinks by a quarter, and nearly everything else by more.
		size := min(max(int64(need), 2*int64(cap(s.Out)), int64(len(s.In)/4*3)), int64(s.limit))
		s.Out = append(make([]byte, 0, size+slack), s.Out...)
	}
	s.ready = min(cap(s.Out)-slack, s.limit)
	return true
}

func (s *State) varint(v uint64) {
	for ; v >= 0x80; v >>= 7 {
		s.Out = append(s.Out, byte(v)|0x80)
	}
	s.Out = append(s.Out, byte(v))
}

// EndRun ends the packed list that is being written, if there is one.
func (s *State) EndRun() {
	if s.run != nil {
		s.Close(s.runStart)
	}
}

// Open starts a field whose length Close fills in, and returns where its payload starts.
func (s *State) Open(f *schema.Field) (start int) {
	s.EndRun()
	s.varint(f.Tag)
	s.Out = append(s.Out, 0, 0, 0, 0, 0)
	return len(s.Out)
}

// Close ends the field whose payload starts at start. A short payload moves up
// to a one-byte length, which decodes fastest. A long one stays, behind a padded length.
func (s *State) Close(start int) {
	if s.run != nil {
		s.run = nil
		if start != s.runStart {
			s.Close(s.runStart)
		}
	}
	field := s.Out[start-lengthSize:]
	n := len(field) - lengthSize
	if n < 0x80 {
		field[0] = byte(n)
		copy(field[1:], field[lengthSize:])
		s.Out = s.Out[:len(s.Out)-(lengthSize-1)]
		return
	}
	field[0], field[1], field[2], field[3], field[4] = byte(n)|0x80, byte(n>>7)|0x80, byte(n>>14)|0x80, byte(n>>21)|0x80, byte(n>>28)
}

// Enter is Open for a level of nesting. Unless it fails, Leave must follow.
func (s *State) Enter(f *schema.Field) (start int, err *wire.Error) {
	if !s.Room(1) {
		return 0, s.MemoryError()
	}
	if err := s.Descend(); err != nil {
		return 0, err
	}
	return s.Open(f), nil
}

// Leave is Close after Enter.
func (s *State) Leave(start int) {
	s.Ascend()
	s.Close(start)
}

// Bytes writes a string or bytes.
func (s *State) Bytes(f *schema.Field, v []byte) *wire.Error {
	if !s.Room(len(v) + 1) {
		return s.MemoryError()
	}
	s.EndRun()
	s.varint(f.Tag)
	s.varint(uint64(len(v)))
	s.Out = append(s.Out, v...)
	return nil
}

// Number writes a value of any other kind but a message, given as on the wire.
func (s *State) Number(f *schema.Field, v uint64) *wire.Error {
	if !s.Room(1) {
		return s.MemoryError()
	}
	switch {
	case !f.Packed:
		s.EndRun()
		s.varint(f.Tag)
	case s.run != f:
		s.runStart = s.Open(f)
		s.run = f
	}
	switch f.WireType {
	case wire.Fixed32Type:
		s.Out = wire.AppendFixed32(s.Out, uint32(v))
	case wire.Fixed64Type:
		s.Out = wire.AppendFixed64(s.Out, v)
	default:
		s.varint(v)
	}
	return nil
}

// Integer returns the wire value of an integer, or false if the field cannot hold it.
func Integer(f *schema.Field, negative bool, magnitude uint64) (uint64, bool) {
	below, above := bounds(f.Kind)
	v, limit := magnitude, above
	if negative {
		v, limit = -magnitude, below
	}
	if f.Kind == wire.Sint32Kind || f.Kind == wire.Sint64Kind {
		v = wire.EncodeZigZag(int64(v))
	} else if f.Enum != nil && f.Enum.Closed {
		if _, named := f.Enum.NameOf(int32(v)); !named {
			return 0, false
		}
	}
	return v, magnitude <= limit
}

// bounds returns how far an integer of the kind reaches on each side of zero.
func bounds(k wire.Kind) (below, above uint64) {
	switch k {
	case wire.Int64Kind, wire.Sint64Kind, wire.Sfixed64Kind:
		return -math.MinInt64, math.MaxInt64
	case wire.Uint64Kind, wire.Fixed64Kind:
		return 0, math.MaxUint64
	case wire.Uint32Kind, wire.Fixed32Kind:
		return 0, math.MaxUint32
	case wire.BoolKind:
		return 0, 1
	}
	return -math.MinInt32, math.MaxInt32
}

// IsSigned reports whether an integer of the kind may be negative.
func IsSigned(k wire.Kind) bool {
	below, _ := bounds(k)
	return below != 0
}

// Float returns the wire value of a float or a double, and whether it is
// finite. As in C++, a float is rounded by way of a double.
func Float(k wire.Kind, negative bool, magnitude float64) (v uint64, finite bool) {
	// halfway lies between the largest float and the next power of two. C++ rounds it down.
	const halfway = 0x1.ffffffp127
	var sign uint64
	if negative {
		sign = 1
	}
	switch {
	case k == wire.DoubleKind && math.IsNaN(magnitude):
		return sign<<63 | 0x7ff8<<48, false
	case k == wire.DoubleKind:
		return sign<<63 | math.Float64bits(magnitude), magnitude <= math.MaxFloat64
	case magnitude <= math.MaxFloat32:
		return sign<<31 | uint64(math.Float32bits(float32(magnitude))), true
	case magnitude <= halfway:
		return sign<<31 | 0x7f7fffff, true
	case magnitude > halfway:
		return sign<<31 | 0x7f800000, false
	}
	return sign<<31 | 0x7fc00000, false
}
