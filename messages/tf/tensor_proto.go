package tf

import "github.com/attrwire/attrwire/wire"

// TensorProto is a tensor. Its elements are in TensorContent or in the one
// typed field that suits Dtype, whose last value repeats to fill the shape.
type TensorProto struct {
	Dtype DataType `wire:"1,dtype,enum"`
	// VersionNumber is always 0.
	VersionNumber int32             `wire:"3,version_number"`
	TensorShape   *TensorShapeProto `wire:"2,tensor_shape"`
	// TensorContent holds the elements as they lie in memory, row-major.
	TensorContent []byte `wire:"4,tensor_content"`
	// HalfVal holds the bits of half and bfloat16 elements.
	HalfVal   []int32   `wire:"13,half_val"`
	FloatVal  []float32 `wire:"5,float_val"`
	DoubleVal []float64 `wire:"6,double_val"`
	// IntVal also holds the narrower integers and the quantized types.
	IntVal    []int32  `wire:"7,int_val"`
	StringVal [][]byte `wire:"8,string_val"`
	// ScomplexVal holds complex64, as pairs.
	ScomplexVal []float32 `wire:"9,scomplex_val"`
	Int64Val    []int64   `wire:"10,int64_val"`
	BoolVal     []bool    `wire:"11,bool_val"`
	// DcomplexVal holds complex128, as pairs.
	DcomplexVal       []float64                `wire:"12,dcomplex_val"`
	ResourceHandleVal []ResourceHandleProto    `wire:"14,resource_handle_val"`
	VariantVal        []VariantTensorDataProto `wire:"15,variant_val"`
	Uint32Val         []uint32                 `wire:"16,uint32_val"`
	Uint64Val         []uint64                 `wire:"17,uint64_val"`
	// Float8Val holds the bits of any float8 type, a byte each.
	Float8Val []byte     `wire:"18,float8_val"`
	Wire      wire.State `wire:"proto3,tensorflow.TensorProto"`
}

// IsMessage implements [wire.Message].
func (*TensorProto) IsMessage() {}

// TensorShapeProto is a shape. With no Dim it is a scalar's, unless UnknownRank is set.
type TensorShapeProto struct {
	Dim         []TensorShapeProtoDim `wire:"2,dim"`
	UnknownRank bool                  `wire:"3,unknown_rank"`
	Wire        wire.State            `wire:"proto3,tensorflow.TensorShapeProto"`
}

// IsMessage implements [wire.Message].
func (*TensorShapeProto) IsMessage() {}

// TensorShapeProtoDim is one axis of a shape.
type TensorShapeProtoDim struct {
	// Size is -1 if it is unknown.
	Size int64      `wire:"1,size"`
	Name string     `wire:"2,name"`
	Wire wire.State `wire:"proto3,tensorflow.TensorShapeProto.Dim"`
}

// IsMessage implements [wire.Message].
func (*TensorShapeProtoDim) IsMessage() {}

// VariantTensorDataProto is one element of a variant tensor: a serialized C++ object.
type VariantTensorDataProto struct {
	TypeName string `wire:"1,type_name"`
	// Metadata is the part of the object that is not tensors.
	Metadata []byte        `wire:"2,metadata"`
	Tensors  []TensorProto `wire:"3,tensors"`
	Wire     wire.State    `wire:"proto3,tensorflow.VariantTensorDataProto"`
}

// IsMessage implements [wire.Message].
func (*VariantTensorDataProto) IsMessage() {}

// ResourceHandleProto refers to state in a running session, such as a variable.
type ResourceHandleProto struct {
	Device    string `wire:"1,device"`
	Container string `wire:"2,container"`
	Name      string `wire:"3,name"`
	// HashCode and MaybeTypeName identify the resource's C++ type.
	HashCode        uint64                             `wire:"4,hash_code"`
	MaybeTypeName   string                             `wire:"5,maybe_type_name"`
	DtypesAndShapes []ResourceHandleProtoDtypeAndShape `wire:"6,dtypes_and_shapes"`
	Wire            wire.State                         `wire:"proto3,tensorflow.ResourceHandleProto"`
}

// IsMessage implements [wire.Message].
func (*ResourceHandleProto) IsMessage() {}

// ResourceHandleProtoDtypeAndShape describes one tensor inside a resource.
type ResourceHandleProtoDtypeAndShape struct {
	Dtype DataType          `wire:"1,dtype,enum"`
	Shape *TensorShapeProto `wire:"2,shape"`
	Wire  wire.State        `wire:"proto3,tensorflow.ResourceHandleProto.DtypeAndShape"`
}

// IsMessage implements [wire.Message].
func (*ResourceHandleProtoDtypeAndShape) IsMessage() {}
