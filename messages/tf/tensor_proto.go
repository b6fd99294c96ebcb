package tf

import "github.com/attrwire/attrwire/wire"

// TensorProto is a tensor. Its elements are in TensorContent or in the one
// typed field that suits Dtype, whose last value repeats to fill the shape.
type TensorProto struct {
	Dtype DataType
	// VersionNumber is always 0.
	VersionNumber int32
	TensorShape   *TensorShapeProto
	// TensorContent holds the elements as they lie in memory, row-major.
	TensorContent []byte
	// HalfVal holds the bits of half and bfloat16 elements.
	HalfVal   []int32
	FloatVal  []float32
	DoubleVal []float64
	// IntVal also holds the narrower integers and the quantized types.
	IntVal    []int32
	StringVal [][]byte
	// ScomplexVal holds complex64, as pairs.
	ScomplexVal []float32
	Int64Val    []int64
	BoolVal     []bool
	// DcomplexVal holds complex128, as pairs.
	DcomplexVal       []float64
	ResourceHandleVal []ResourceHandleProto
	VariantVal        []VariantTensorDataProto
	Uint32Val         []uint32
	Uint64Val         []uint64
	// Float8Val holds the bits of any float8 type, a byte each.
	Float8Val []byte
	Wire      wire.State
}

// Declare implements [wire.Message].
func (m *TensorProto) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.TensorProto", &m.Wire)
	wire.OpenEnum(l, 1, "dtype", &m.Dtype)
	wire.Submessage(l, 2, "tensor_shape", &m.TensorShape)
	l.Int32(3, "version_number", &m.VersionNumber)
	l.Bytes(4, "tensor_content", &m.TensorContent)
	l.Floats(5, "float_val", &m.FloatVal)
	l.Doubles(6, "double_val", &m.DoubleVal)
	l.Int32s(7, "int_val", &m.IntVal)
	l.BytesList(8, "string_val", &m.StringVal)
	l.Floats(9, "scomplex_val", &m.ScomplexVal)
	l.Int64s(10, "int64_val", &m.Int64Val)
	l.Bools(11, "bool_val", &m.BoolVal)
	l.Doubles(12, "dcomplex_val", &m.DcomplexVal)
	l.Int32s(13, "half_val", &m.HalfVal)
	wire.Messages(l, 14, "resource_handle_val", &m.ResourceHandleVal)
	wire.Messages(l, 15, "variant_val", &m.VariantVal)
	l.Uint32s(16, "uint32_val", &m.Uint32Val)
	l.Uint64s(17, "uint64_val", &m.Uint64Val)
	l.Bytes(18, "float8_val", &m.Float8Val)
}

// TensorShapeProto is a shape. With no Dim it is a scalar's, unless UnknownRank is set.
type TensorShapeProto struct {
	Dim         []TensorShapeProtoDim
	UnknownRank bool
	Wire        wire.State
}

// Declare implements [wire.Message].
func (m *TensorShapeProto) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.TensorShapeProto", &m.Wire)
	wire.Messages(l, 2, "dim", &m.Dim)
	l.Bool(3, "unknown_rank", &m.UnknownRank)
}

// TensorShapeProtoDim is one axis of a shape.
type TensorShapeProtoDim struct {
	// Size is -1 if it is unknown.
	Size int64
	Name string
	Wire wire.State
}

// Declare implements [wire.Message].
func (m *TensorShapeProtoDim) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.TensorShapeProto.Dim", &m.Wire)
	l.Int64(1, "size", &m.Size)
	l.String(2, "name", &m.Name)
}

// VariantTensorDataProto is one element of a variant tensor: a serialized C++ object.
type VariantTensorDataProto struct {
	TypeName string
	// Metadata is the part of the object that is not tensors.
	Metadata []byte
	Tensors  []TensorProto
	Wire     wire.State
}

// Declare implements [wire.Message].
func (m *VariantTensorDataProto) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.VariantTensorDataProto", &m.Wire)
	l.String(1, "type_name", &m.TypeName)
	l.Bytes(2, "metadata", &m.Metadata)
	wire.Messages(l, 3, "tensors", &m.Tensors)
}

// ResourceHandleProto refers to state in a running session, such as a variable.
type ResourceHandleProto struct {
	Device    string
	Container string
	Name      string
	// HashCode and MaybeTypeName identify the resource's C++ type.
	HashCode        uint64
	MaybeTypeName   string
	DtypesAndShapes []ResourceHandleProtoDtypeAndShape
	Wire            wire.State
}

// Declare implements [wire.Message].
func (m *ResourceHandleProto) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.ResourceHandleProto", &m.Wire)
	l.String(1, "device", &m.Device)
	l.String(2, "container", &m.Container)
	l.String(3, "name", &m.Name)
	l.Uint64(4, "hash_code", &m.HashCode)
	l.String(5, "maybe_type_name", &m.MaybeTypeName)
	wire.Messages(l, 6, "dtypes_and_shapes", &m.DtypesAndShapes)
}

// ResourceHandleProtoDtypeAndShape describes one tensor inside a resource.
type ResourceHandleProtoDtypeAndShape struct {
	Dtype DataType
	Shape *TensorShapeProto
	Wire  wire.State
}

// Declare implements [wire.Message].
func (m *ResourceHandleProtoDtypeAndShape) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.ResourceHandleProto.DtypeAndShape", &m.Wire)
	wire.OpenEnum(l, 1, "dtype", &m.Dtype)
	wire.Submessage(l, 2, "shape", &m.Shape)
}
