package onnx

import "github.com/attrwire/attrwire/wire"

// TypeProto is the type of a value.
type TypeProto struct {
	Value TypeValue `wire:"value"`
	// Denotation says what the value stands for, such as IMAGE.
	Denotation string     `wire:"6,denotation"`
	Wire       wire.State `wire:"proto2,onnx.TypeProto"`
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

// IsMessage implements [wire.Message].
func (*TypeProto) IsMessage() {}

// Members implements [wire.Oneofs].
func (*TypeProto) Members(string) any { return (*typeProtoMembers)(nil) }

type typeProtoMembers struct {
	_ *TypeProtoTensor       `wire:"1,tensor_type"`
	_ *TypeProtoSequence     `wire:"4,sequence_type"`
	_ *TypeProtoMap          `wire:"5,map_type"`
	_ *TypeProtoOpaque       `wire:"7,opaque_type"`
	_ *TypeProtoSparseTensor `wire:"8,sparse_tensor_type"`
	_ *TypeProtoOptional     `wire:"9,optional_type"`
}

// TypeProtoTensor is the type of a dense tensor.
type TypeProtoTensor struct {
	ElemType DataType `wire:"1,elem_type"`
	// Shape is nil if even the rank is unknown.
	Shape *TensorShapeProto `wire:"2,shape"`
	Wire  wire.State        `wire:"proto2,onnx.TypeProto.Tensor"`
}

// IsMessage implements [wire.Message].
func (*TypeProtoTensor) IsMessage() {}

// TypeProtoSparseTensor is the type of a sparse tensor.
type TypeProtoSparseTensor struct {
	ElemType DataType          `wire:"1,elem_type"`
	Shape    *TensorShapeProto `wire:"2,shape"`
	Wire     wire.State        `wire:"proto2,onnx.TypeProto.SparseTensor"`
}

// IsMessage implements [wire.Message].
func (*TypeProtoSparseTensor) IsMessage() {}

// TypeProtoSequence is the type of a list of values.
type TypeProtoSequence struct {
	ElemType *TypeProto `wire:"1,elem_type"`
	Wire     wire.State `wire:"proto2,onnx.TypeProto.Sequence"`
}

// IsMessage implements [wire.Message].
func (*TypeProtoSequence) IsMessage() {}

// TypeProtoMap is the type of a map from integers or strings to values.
type TypeProtoMap struct {
	KeyType   DataType   `wire:"1,key_type"`
	ValueType *TypeProto `wire:"2,value_type"`
	Wire      wire.State `wire:"proto2,onnx.TypeProto.Map"`
}

// IsMessage implements [wire.Message].
func (*TypeProtoMap) IsMessage() {}

// TypeProtoOptional is the type of a value that may be absent.
type TypeProtoOptional struct {
	ElemType *TypeProto `wire:"1,elem_type"`
	Wire     wire.State `wire:"proto2,onnx.TypeProto.Optional"`
}

// IsMessage implements [wire.Message].
func (*TypeProtoOptional) IsMessage() {}

// TypeProtoOpaque is a type that only some runtime knows, by name.
type TypeProtoOpaque struct {
	Domain string     `wire:"1,domain"`
	Name   string     `wire:"2,name"`
	Wire   wire.State `wire:"proto2,onnx.TypeProto.Opaque"`
}

// IsMessage implements [wire.Message].
func (*TypeProtoOpaque) IsMessage() {}

// TensorShapeProto is a shape of known rank.
type TensorShapeProto struct {
	Dim  []TensorShapeProtoDimension `wire:"1,dim"`
	Wire wire.State                  `wire:"proto2,onnx.TensorShapeProto"`
}

// IsMessage implements [wire.Message].
func (*TensorShapeProto) IsMessage() {}

// TensorShapeProtoDimension is one axis of a shape.
type TensorShapeProtoDimension struct {
	// Value is nil if the size is unknown.
	Value DimSize `wire:"value"`
	// Denotation says what the axis stands for, such as DATA_BATCH.
	Denotation string     `wire:"3,denotation"`
	Wire       wire.State `wire:"proto2,onnx.TensorShapeProto.Dimension"`
}

// IsMessage implements [wire.Message].
func (*TensorShapeProtoDimension) IsMessage() {}

// Members implements [wire.Oneofs].
func (*TensorShapeProtoDimension) Members(string) any { return (*dimSizeMembers)(nil) }

// DimSize is a [DimValue] or a [DimParam].
type DimSize interface{ isDimSize() }

// DimValue is a fixed size.
type DimValue int64

// DimParam is a symbol, such as "batch", for a size that is known only at run time.
type DimParam string

func (DimValue) isDimSize() {}
func (DimParam) isDimSize() {}

type dimSizeMembers struct {
	_ DimValue `wire:"1,dim_value"`
	_ DimParam `wire:"2,dim_param"`
}
