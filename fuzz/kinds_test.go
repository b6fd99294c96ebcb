package fuzz

import (
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire"
)

// kinds has the fields that a user may declare but TensorFlow and ONNX rarely or never do.
type kinds struct {
	Bool               bool
	Sint32, Sfixed32   int32
	Sint64, Sfixed64   int64
	Uint32, Fixed32    uint32
	Uint64, Fixed64    uint64
	Float              float32
	Double             float64
	Bytes              []byte
	OptBool            wire.Opt[bool]
	OptSint32          wire.Opt[int32]
	OptDouble          wire.Opt[float64]
	OptString          wire.Opt[string]
	Bools              []bool
	Sint32s, Sfixed32s []int32
	Sint64s, Sfixed64s []int64
	Uint32s            []uint32
	Doubles            []float64
	Strings            []string
	ByBool             wire.Map[bool, float64]
	BySint32           wire.Map[int32, []byte]
	ByInt64            wire.Map[int64, string]
	ByFixed32          wire.Map[uint32, tf.AttrValue]
	ByString           wire.Map[string, int32]
	Choice             choice
	Wire               wire.State
}

type (
	choice       interface{ isChoice() }
	choiceSint32 int32
	choiceUint64 uint64
	choiceDouble float64
	choiceBytes  []byte
)

func (choiceSint32) isChoice() {}
func (choiceUint64) isChoice() {}
func (choiceDouble) isChoice() {}
func (choiceBytes) isChoice()  {}
func (*proto3Kinds) isChoice() {}

type (
	proto2Kinds struct {
		Kinds kinds
		Enum  onnx.AttributeType
	}
	proto3Kinds struct {
		Kinds kinds
		Enums []tf.DataType
	}
)

func (m *proto2Kinds) Declare(l *wire.Layout) {
	l.Proto2("fuzz.Proto2Kinds", &m.Kinds.Wire)
	wire.ClosedEnum(l, 1, "enum", &m.Enum, onnx.AttributeTypeProtos)
	m.Kinds.declare(l)
}

func (m *proto3Kinds) Declare(l *wire.Layout) {
	l.Proto3("fuzz.Proto3Kinds", &m.Kinds.Wire)
	wire.OpenEnums(l, 1, "enums", &m.Enums)
	m.Kinds.declare(l)
}

func (m *kinds) declare(l *wire.Layout) {
	l.Sint32(2, "sint32", &m.Sint32)
	l.Sfixed32(3, "sfixed32", &m.Sfixed32)
	l.Sint64(4, "sint64", &m.Sint64)
	l.Uint32(5, "uint32", &m.Uint32)
	l.Double(6, "double", &m.Double)
	l.Bool(7, "opt_bool", wire.Optional(l, &m.OptBool))
	l.String(8, "opt_string", wire.Optional(l, &m.OptString))
	l.Bools(9, "bools", &m.Bools)
	l.Sint32s(10, "sint32s", &m.Sint32s)
	l.Sfixed64s(11, "sfixed64s", &m.Sfixed64s)
	wire.MapField(l, 12, "by_bool", &m.ByBool, wire.BoolKind, wire.DoubleKind)
	wire.MapField(l, 13, "by_int64", &m.ByInt64, wire.Int64Kind, wire.StringKind)
	one := wire.Oneof(l, "choice", &m.Choice)
	one.Case(14, "one_sint32", wire.Sint32Kind, choiceSint32(0))
	one.Case(15, "one_uint64", wire.Uint64Kind, choiceUint64(0))
	l.Sfixed64(16, "sfixed64", &m.Sfixed64)
	l.Fixed32(17, "fixed32", &m.Fixed32)
	l.Float(18, "float", &m.Float)
	l.Sint32(19, "opt_sint32", wire.Optional(l, &m.OptSint32))
	l.Double(20, "opt_double", wire.Optional(l, &m.OptDouble))
	l.Sfixed32s(21, "sfixed32s", &m.Sfixed32s)
	l.Sint64s(22, "sint64s", &m.Sint64s)
	l.Strings(23, "strings", &m.Strings)
	wire.MapField(l, 24, "by_fixed32", &m.ByFixed32, wire.Fixed32Kind, wire.MessageKind)
	wire.MapField(l, 25, "by_string", &m.ByString, wire.StringKind, wire.Int32Kind)
	one.Case(26, "one_double", wire.DoubleKind, choiceDouble(0))
	one.Case(27, "one_bytes", wire.BytesKind, choiceBytes(nil))
	one.Case(28, "one_message", wire.MessageKind, (*proto3Kinds)(nil))
	l.Bool(29, "bool", &m.Bool)
	l.Uint64(31, "uint64", &m.Uint64)
	l.Fixed64(32, "fixed64", &m.Fixed64)
	l.Bytes(2047, "bytes", &m.Bytes)
	l.Uint32s(2049, "uint32s", &m.Uint32s)
	l.Doubles(1<<20, "doubles", &m.Doubles)
	wire.MapField(l, wire.MaxNumber, "by_sint32", &m.BySint32, wire.Sint32Kind, wire.BytesKind)
}
