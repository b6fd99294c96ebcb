package fuzz

import (
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire"
)

// Kinds has the fields that a user may declare but TensorFlow and ONNX rarely or never do.
type Kinds struct {
	Bool      bool                           `wire:"29,bool"`
	Sint32    int32                          `wire:"2,sint32,sint32"`
	Sfixed32  int32                          `wire:"3,sfixed32,sfixed32"`
	Sint64    int64                          `wire:"4,sint64,sint64"`
	Sfixed64  int64                          `wire:"16,sfixed64,sfixed64"`
	Uint32    uint32                         `wire:"5,uint32"`
	Fixed32   uint32                         `wire:"17,fixed32,fixed32"`
	Uint64    uint64                         `wire:"31,uint64"`
	Fixed64   uint64                         `wire:"32,fixed64,fixed64"`
	Float     float32                        `wire:"18,float"`
	Double    float64                        `wire:"6,double"`
	Bytes     []byte                         `wire:"2047,bytes"`
	OptBool   wire.Opt[bool]                 `wire:"7,opt_bool"`
	OptSint32 wire.Opt[int32]                `wire:"19,opt_sint32,sint32"`
	OptDouble wire.Opt[float64]              `wire:"20,opt_double"`
	OptString wire.Opt[string]               `wire:"8,opt_string"`
	Bools     []bool                         `wire:"9,bools"`
	Sint32s   []int32                        `wire:"10,sint32s,sint32"`
	Sfixed32s []int32                        `wire:"21,sfixed32s,sfixed32"`
	Sint64s   []int64                        `wire:"22,sint64s,sint64"`
	Sfixed64s []int64                        `wire:"11,sfixed64s,sfixed64"`
	Uint32s   []uint32                       `wire:"2049,uint32s"`
	Doubles   []float64                      `wire:"1048576,doubles"`
	Strings   []string                       `wire:"23,strings"`
	ByBool    wire.Map[bool, float64]        `wire:"12,by_bool"`
	BySint32  wire.Map[int32, []byte]        `wire:"536870911,by_sint32,sint32"`
	ByInt64   wire.Map[int64, string]        `wire:"13,by_int64"`
	ByFixed32 wire.Map[uint32, tf.AttrValue] `wire:"24,by_fixed32,fixed32"`
	ByString  wire.Map[string, int32]        `wire:"25,by_string"`
	Choice    choice                         `wire:"choice"`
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
		Kinds
		Enum onnx.AttributeType `wire:"1,enum,enum,max=14"`
		Wire wire.State         `wire:"proto2,fuzz.Proto2Kinds"`
	}
	proto3Kinds struct {
		Kinds
		Enums []tf.DataType `wire:"1,enums,enum"`
		Wire  wire.State    `wire:"proto3,fuzz.Proto3Kinds"`
	}
)

func (*Kinds) IsMessage() {}

// Members implements [wire.Oneofs].
func (*Kinds) Members(string) any { return (*kindsMembers)(nil) }

type kindsMembers struct {
	_ choiceSint32 `wire:"14,one_sint32,sint32"`
	_ choiceUint64 `wire:"15,one_uint64"`
	_ choiceDouble `wire:"26,one_double"`
	_ choiceBytes  `wire:"27,one_bytes"`
	_ *proto3Kinds `wire:"28,one_message"`
}
