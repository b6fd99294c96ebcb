package onnx

import "github.com/attrwire/attrwire/wire"

// TypeProto is the type of a value.
type TypeProto struct {
	Value TypeValue
	// Denotation says what the value stands for, such as IMAGE.
	Denotation string
	Wire       wire.State
}

// TypeValue is one of *[TypeProtoTensor], *[TypeProtoSequence], *[TypeProtoMap],
// *[TypeProtoOptional], *[TypeProtoSparseTensor] and *[TypeProtoOpaque].
type TypeValue interface{ isTypeValue() }

func (*TypeProtoTensor) isTypeValue()       {}
func (*TypeProtoSequence) isTypeValue()     {}
func (*TypeProtoMap) isTypeValue()          {}
func (*TypeProtoOptional) isTypeValue()     {}
func (*TypeProtoSparseTensor) isTypeValue() {}
func (*TypeProtoOpaque) isTypeValue()       {}

// Declare implements [wire.Message].
func (m *TypeProto) Declare(l *wire.Layout) {
	l.Proto2("onnx.TypeProto", &m.Wire)
	value := wire.Oneof(l, "value", &m.Value)
	value.Case(1, "tensor_type", wire.MessageKind, (*TypeProtoTensor)(nil))
	value.Case(4, "sequence_type", wire.MessageKind, (*TypeProtoSequence)(nil))
	value.Case(5, "map_type", wire.MessageKind, (*TypeProtoMap)(nil))
	l.String(6, "denotation", &m.Denotation)
	value.Case(7, "opaque_type", wire.MessageKind, (*TypeProtoOpaque)(nil))
	value.Case(8, "sparse_tensor_type", wire.MessageKind, (*TypeProtoSparseTensor)(nil))
	value.Case(9, "optional_type", wire.MessageKind, (*TypeProtoOptional)(nil))
}

// TypeProtoTensor is the type of a dense tensor.
type TypeProtoTensor struct {
	ElemType DataType
	// Shape is nil if even the rank is unknown.
	Shape *TensorShapeProto
	Wire  wire.State
}

// Declare implements [wire.Message].
func (m *TypeProtoTensor) Declare(l *wire.Layout) {
	l.Proto2("onnx.TypeProto.Tensor", &m.Wire)
	l.Int32(1, "elem_type", (*int32)(&m.ElemType))
	wire.Submessage(l, 2, "shape", &m.Shape)
}

// TypeProtoSparseTensor is the type of a sparse tensor.
type TypeProtoSparseTensor struct {
	ElemType DataType
	Shape    *TensorShapeProto
	Wire     wire.State
}

// Declare implements [wire.Message].
func (m *TypeProtoSparseTensor) Declare(l *wire.Layout) {
	l.Proto2("onnx.TypeProto.SparseTensor", &m.Wire)
	l.Int32(1, "elem_type", (*int32)(&m.ElemType))
	wire.Submessage(l, 2, "shape", &m.Shape)
}

// TypeProtoSequence is the type of a list of values.
type TypeProtoSequence struct {
	ElemType *TypeProto
	Wire     wire.State
}

// Declare implements [wire.Message].
func (m *TypeProtoSequence) Declare(l *wire.Layout) {
	l.Proto2("onnx.TypeProto.Sequence", &m.Wire)
	wire.Submessage(l, 1, "elem_type", &m.ElemType)
}

// TypeProtoMap is the type of a map from integers or strings to values.
type TypeProtoMap struct {
	KeyType   DataType
	ValueType *TypeProto
	Wire      wire.State
}

// Declare implements [wire.Message].
func (m *TypeProtoMap) Declare(l *wire.Layout) {
	l.Proto2("onnx.TypeProto.Map", &m.Wire)
	l.Int32(1, "key_type", (*int32)(&m.KeyType))
	wire.Submessage(l, 2, "value_type", &m.ValueType)
}

// TypeProtoOptional is the type of a value that may be absent.
type TypeProtoOptional struct {
	ElemType *TypeProto
	Wire     wire.State
}

// Declare implements [wire.Message].
func (m *TypeProtoOptional) Declare(l *wire.Layout) {
	l.Proto2("onnx.TypeProto.Optional", &m.Wire)
	wire.Submessage(l, 1, "elem_type", &m.ElemType)
}

// TypeProtoOpaque is a type that only some runtime knows, by name.
type TypeProtoOpaque struct {
	Domain string
	Name   string
	Wire   wire.State
}

// Declare implements [wire.Message].
func (m *TypeProtoOpaque) Declare(l *wire.Layout) {
	l.Proto2("onnx.TypeProto.Opaque", &m.Wire)
	l.String(1, "domain", &m.Domain)
	l.String(2, "name", &m.Name)
}

// TensorShapeProto is a shape of known rank.
type TensorShapeProto struct {
	Dim  []TensorShapeProtoDimension
	Wire wire.State
}

// Declare implements [wire.Message].
func (m *TensorShapeProto) Declare(l *wire.Layout) {
	l.Proto2("onnx.TensorShapeProto", &m.Wire)
	wire.Messages(l, 1, "dim", &m.Dim)
}

// TensorShapeProtoDimension is one axis of a shape.
type TensorShapeProtoDimension struct {
	// Value is nil if the size is unknown.
	Value DimSize
	// Denotation says what the axis stands for, such as DATA_BATCH.
	Denotation string
	Wire       wire.State
}

// Declare implements [wire.Message].
func (m *TensorShapeProtoDimension) Declare(l *wire.Layout) {
	l.Proto2("onnx.TensorShapeProto.Dimension", &m.Wire)
	declareDimSize(l, "value", &m.Value)
	l.String(3, "denotation", &m.Denotation)
}

// DimSize is a [DimValue] or a [DimParam].
type DimSize interface{ isDimSize() }

// DimValue is a fixed size.
type DimValue int64

// DimParam is a symbol, such as "batch", for a size that is known only at run time.
type DimParam string

func (DimValue) isDimSize() {}
func (DimParam) isDimSize() {}

func declareDimSize(l *wire.Layout, oneof string, field *DimSize) {
	size := wire.Oneof(l, oneof, field)
	size.Case(1, "dim_value", wire.Int64Kind, DimValue(0))
	size.Case(2, "dim_param", wire.StringKind, DimParam(""))
}
