package tf

import "github.com/attrwire/attrwire/wire"

// TensorSpecProto is a tf.TensorSpec: the shape and type that a tensor must have.
type TensorSpecProto struct {
	Name  string
	Shape *TensorShapeProto
	Dtype DataType
	Wire  wire.State
}

// Declare implements [wire.Message].
func (m *TensorSpecProto) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.TensorSpecProto", &m.Wire)
	l.String(1, "name", &m.Name)
	wire.Submessage(l, 2, "shape", &m.Shape)
	wire.OpenEnum(l, 3, "dtype", &m.Dtype)
}

// BoundedTensorSpecProto is a tensor spec that also bounds the values.
type BoundedTensorSpecProto struct {
	Name    string
	Shape   *TensorShapeProto
	Dtype   DataType
	Minimum *TensorProto
	Maximum *TensorProto
	Wire    wire.State
}

// Declare implements [wire.Message].
func (m *BoundedTensorSpecProto) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.BoundedTensorSpecProto", &m.Wire)
	l.String(1, "name", &m.Name)
	wire.Submessage(l, 2, "shape", &m.Shape)
	wire.OpenEnum(l, 3, "dtype", &m.Dtype)
	wire.Submessage(l, 4, "minimum", &m.Minimum)
	wire.Submessage(l, 5, "maximum", &m.Maximum)
}

// TypeSpecProto is a tf.TypeSpec: the type of a value made of several tensors.
type TypeSpecProto struct {
	TypeSpecClass TypeSpecClass
	// NumFlatComponents is how many tensors the value is made of.
	NumFlatComponents int32
	// TypeState holds the arguments that rebuild the spec.
	TypeState         *StructuredValue
	TypeSpecClassName string
	Wire              wire.State
}

// Declare implements [wire.Message].
func (m *TypeSpecProto) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.TypeSpecProto", &m.Wire)
	wire.OpenEnum(l, 1, "type_spec_class", &m.TypeSpecClass)
	wire.Submessage(l, 2, "type_state", &m.TypeState)
	l.String(3, "type_spec_class_name", &m.TypeSpecClassName)
	l.Int32(4, "num_flat_components", &m.NumFlatComponents)
}

// TypeSpecClass names the Python class of a [TypeSpecProto].
type TypeSpecClass int32

// The classes.
const (
	ClassUnknown            TypeSpecClass = 0
	ClassSparseTensorSpec   TypeSpecClass = 1
	ClassIndexedSlicesSpec  TypeSpecClass = 2
	ClassRaggedTensorSpec   TypeSpecClass = 3
	ClassTensorArraySpec    TypeSpecClass = 4
	ClassDataDatasetSpec    TypeSpecClass = 5
	ClassDataIteratorSpec   TypeSpecClass = 6
	ClassOptionalSpec       TypeSpecClass = 7
	ClassPerReplicaSpec     TypeSpecClass = 8
	ClassVariableSpec       TypeSpecClass = 9
	ClassRowPartitionSpec   TypeSpecClass = 10
	ClassRegisteredTypeSpec TypeSpecClass = 12
	ClassExtensionTypeSpec  TypeSpecClass = 13
)

// Enum implements [wire.Enum].
func (v TypeSpecClass) Enum() (*wire.EnumDescriptor, int32) { return &typeSpecClasses, int32(v) }

var typeSpecClasses = wire.EnumDescriptor{FullName: "tensorflow.TypeSpecProto.TypeSpecClass", Values: []wire.EnumValue{
	{Name: "UNKNOWN", Number: int32(ClassUnknown)},
	{Name: "SPARSE_TENSOR_SPEC", Number: int32(ClassSparseTensorSpec)},
	{Name: "INDEXED_SLICES_SPEC", Number: int32(ClassIndexedSlicesSpec)},
	{Name: "RAGGED_TENSOR_SPEC", Number: int32(ClassRaggedTensorSpec)},
	{Name: "TENSOR_ARRAY_SPEC", Number: int32(ClassTensorArraySpec)},
	{Name: "DATA_DATASET_SPEC", Number: int32(ClassDataDatasetSpec)},
	{Name: "DATA_ITERATOR_SPEC", Number: int32(ClassDataIteratorSpec)},
	{Name: "OPTIONAL_SPEC", Number: int32(ClassOptionalSpec)},
	{Name: "PER_REPLICA_SPEC", Number: int32(ClassPerReplicaSpec)},
	{Name: "VARIABLE_SPEC", Number: int32(ClassVariableSpec)},
	{Name: "ROW_PARTITION_SPEC", Number: int32(ClassRowPartitionSpec)},
	{Name: "REGISTERED_TYPE_SPEC", Number: int32(ClassRegisteredTypeSpec)},
	{Name: "EXTENSION_TYPE_SPEC", Number: int32(ClassExtensionTypeSpec)},
}}
