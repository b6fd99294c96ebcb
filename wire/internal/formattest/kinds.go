package formattest

import (
	"math"

	"github.com/attrwire/attrwire/wire"
)

// Kinds has the kinds of field that TensorFlow and ONNX rarely or never use.
type Kinds struct {
	Sint32, Sfixed32 []int32
	Sint64, Sfixed64 []int64
	Fixed32          []uint32
	ByBool           wire.Map[bool, float64]
	ByInt            wire.Map[int32, []byte]
	Wire             wire.State
}

// Declare implements [wire.Message].
func (m *Kinds) Declare(l *wire.Layout) {
	l.Proto3("test.Kinds", &m.Wire)
	l.Sint32s(1, "sint32", &m.Sint32)
	l.Sfixed32s(2, "sfixed32", &m.Sfixed32)
	l.Sint64s(3, "sint64", &m.Sint64)
	l.Sfixed64s(4, "sfixed64", &m.Sfixed64)
	l.Fixed32s(5, "fixed32", &m.Fixed32)
	wire.MapField(l, 6, "by_bool", &m.ByBool, wire.BoolKind, wire.DoubleKind)
	wire.MapField(l, wire.MaxNumber, "by_int", &m.ByInt, wire.Sint32Kind, wire.BytesKind)
}

// Extremes returns a Kinds with the bounds of each.
func Extremes() *Kinds {
	int32s, int64s := []int32{math.MinInt32, math.MaxInt32}, []int64{math.MinInt64, math.MaxInt64}
	return &Kinds{
		Sint32: int32s, Sfixed32: int32s, Sint64: int64s, Sfixed64: int64s, Fixed32: []uint32{math.MaxUint32},
		ByBool: wire.Map[bool, float64]{{Key: true, Value: 0.5}, {Key: false}},
		ByInt:  wire.Map[int32, []byte]{{Key: 1, Value: []byte("a")}, {Key: -2}},
	}
}
