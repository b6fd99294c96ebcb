package onnx

import "github.com/attrwire/attrwire/wire"

// AttributeProto is a named parameter of a node. Type says which one of the
// value fields holds it.
type AttributeProto struct {
	Name string `wire:"1,name"`
	// Type is missing from files older than IR version 2.
	Type AttributeType `wire:"20,type,enum,max=14"`

	F            wire.Opt[float32]  `wire:"2,f"`
	I            wire.Opt[int64]    `wire:"3,i"`
	S            []byte             `wire:"4,s"` // meant to be UTF-8, but real files also keep binary data here
	T            *TensorProto       `wire:"5,t"`
	G            *GraphProto        `wire:"6,g"`
	SparseTensor *SparseTensorProto `wire:"22,sparse_tensor"`
	Tp           *TypeProto         `wire:"14,tp"`

	Floats        []float32           `wire:"7,floats"`
	Ints          []int64             `wire:"8,ints"`
	Strings       [][]byte            `wire:"9,strings"`
	Tensors       []TensorProto       `wire:"10,tensors"`
	Graphs        []GraphProto        `wire:"11,graphs"`
	SparseTensors []SparseTensorProto `wire:"23,sparse_tensors"`
	TypeProtos    []TypeProto         `wire:"15,type_protos"`

	// RefAttrName, inside a function, names the caller's attribute that supplies the value.
	RefAttrName string     `wire:"21,ref_attr_name"`
	DocString   string     `wire:"13,doc_string"`
	Wire        wire.State `wire:"proto2,onnx.AttributeProto,v"`
}

// IsMessage implements [wire.Message].
func (*AttributeProto) IsMessage() {}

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
