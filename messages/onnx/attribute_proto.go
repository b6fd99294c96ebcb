package onnx

import "github.com/attrwire/attrwire/wire"

// AttributeProto is a named parameter of a node. Type says which one of the
// value fields holds it.
type AttributeProto struct {
	Name string
	// Type is missing from files older than IR version 2.
	Type AttributeType

	F            wire.Opt[float32]
	I            wire.Opt[int64]
	S            []byte // meant to be UTF-8, but real files also keep binary data here
	T            *TensorProto
	G            *GraphProto
	SparseTensor *SparseTensorProto
	Tp           *TypeProto

	Floats        []float32
	Ints          []int64
	Strings       [][]byte
	Tensors       []TensorProto
	Graphs        []GraphProto
	SparseTensors []SparseTensorProto
	TypeProtos    []TypeProto

	// RefAttrName, inside a function, names the caller's attribute that supplies the value.
	RefAttrName string
	DocString   string
	Wire        wire.State
}

// Declare implements [wire.Message].
func (m *AttributeProto) Declare(l *wire.Layout) {
	l.Proto2("onnx.AttributeProto", &m.Wire)
	l.String(1, "name", &m.Name)
	l.Float(2, "f", wire.Optional(l, &m.F))
	l.Int64(3, "i", wire.Optional(l, &m.I))
	l.Bytes(4, "s", &m.S)
	wire.Submessage(l, 5, "t", &m.T)
	wire.Submessage(l, 6, "g", &m.G)
	l.Floats(7, "floats", &m.Floats)
	l.Int64s(8, "ints", &m.Ints)
	l.BytesList(9, "strings", &m.Strings)
	wire.Messages(l, 10, "tensors", &m.Tensors)
	wire.Messages(l, 11, "graphs", &m.Graphs)
	l.String(13, "doc_string", &m.DocString)
	wire.Submessage(l, 14, "tp", &m.Tp)
	wire.Messages(l, 15, "type_protos", &m.TypeProtos)
	wire.ClosedEnum(l, 20, "type", &m.Type, AttributeTypeProtos)
	l.String(21, "ref_attr_name", &m.RefAttrName)
	wire.Submessage(l, 22, "sparse_tensor", &m.SparseTensor)
	wire.Messages(l, 23, "sparse_tensors", &m.SparseTensors)
	l.Reserved("v")
}

// AttributeType says which value field of an [AttributeProto] is in use.
type AttributeType int32

// The attribute types.
const (
	AttributeUndefined     AttributeType = 0
	AttributeFloat         AttributeType = 1
	AttributeInt           AttributeType = 2
	AttributeString        AttributeType = 3
	AttributeTensor        AttributeType = 4
	AttributeGraph         AttributeType = 5
	AttributeFloats        AttributeType = 6
	AttributeInts          AttributeType = 7
	AttributeStrings       AttributeType = 8
	AttributeTensors       AttributeType = 9
	AttributeGraphs        AttributeType = 10
	AttributeSparseTensor  AttributeType = 11
	AttributeSparseTensors AttributeType = 12
	AttributeTypeProto     AttributeType = 13
	AttributeTypeProtos    AttributeType = 14
)

// Enum implements [wire.Enum].
func (v AttributeType) Enum() (*wire.EnumDescriptor, int32) { return &attributeTypes, int32(v) }

var attributeTypes = wire.EnumDescriptor{FullName: "onnx.AttributeProto.AttributeType", Values: []wire.EnumValue{
	{Name: "UNDEFINED", Number: int32(AttributeUndefined)},
	{Name: "FLOAT", Number: int32(AttributeFloat)},
	{Name: "INT", Number: int32(AttributeInt)},
	{Name: "STRING", Number: int32(AttributeString)},
	{Name: "TENSOR", Number: int32(AttributeTensor)},
	{Name: "GRAPH", Number: int32(AttributeGraph)},
	{Name: "FLOATS", Number: int32(AttributeFloats)},
	{Name: "INTS", Number: int32(AttributeInts)},
	{Name: "STRINGS", Number: int32(AttributeStrings)},
	{Name: "TENSORS", Number: int32(AttributeTensors)},
	{Name: "GRAPHS", Number: int32(AttributeGraphs)},
	{Name: "SPARSE_TENSOR", Number: int32(AttributeSparseTensor)},
	{Name: "SPARSE_TENSORS", Number: int32(AttributeSparseTensors)},
	{Name: "TYPE_PROTO", Number: int32(AttributeTypeProto)},
	{Name: "TYPE_PROTOS", Number: int32(AttributeTypeProtos)},
}}
