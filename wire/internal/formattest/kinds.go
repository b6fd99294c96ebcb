package formattest

import (
	"math"

	"github.com/attrwire/attrwire/wire"
)

// Kinds has the kinds of field that TensorFlow and ONNX rarely or never use.
type Kinds struct {
	Sint32   []int32                 `wire:"1,sint32,sint32"`
	Sfixed32 []int32                 `wire:"2,sfixed32,sfixed32"`
	Sint64   []int64                 `wire:"3,sint64,sint64"`
	Sfixed64 []int64                 `wire:"4,sfixed64,sfixed64"`
	Fixed32  []uint32                `wire:"5,fixed32,fixed32"`
	ByBool   wire.Map[bool, float64] `wire:"6,by_bool"`
	ByInt    wire.Map[int32, []byte] `wire:"536870911,by_int,sint32"`
	Wire     wire.State              `wire:"proto3,test.Kinds"`
}

// IsMessage implements [wire.Message].
func (*Kinds) IsMessage() {}

// Extremes returns a Kinds with the bounds of each.
func Extremes() *Kinds {
	int32s, int64s := []int32{math.MinInt32, math.MaxInt32}, []int64{math.MinInt64, math.MaxInt64}
	return &Kinds{
		Sint32: int32s, Sfixed32: int32s, Sint64: int64s, Sfixed64: int64s, Fixed32: []uint32{math.MaxUint32},
		ByBool: wire.Map[bool, float64]{{Key: true, Value: 0.5}, {Key: false}},
		ByInt:  wire.Map[int32, []byte]{{Key: 1, Value: []byte("a")}, {Key: -2}},
	}
}
