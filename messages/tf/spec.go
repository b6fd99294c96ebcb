package tf

import "github.com/attrwire/attrwire/wire"

// TensorSpecProto is a tf.TensorSpec: the shape and type that a tensor must have.
type TensorSpecProto struct {
	Name  string            `wire:"1,name"`
	Shape *TensorShapeProto `wire:"2,shape"`
	Dtype DataType          `wire:"3,dtype,enum"`
	Wire  wire.State        `wire:"proto3,tensorflow.TensorSpecProto"`
}

// IsMessage implements [wire.Message].
func (*TensorSpecProto) IsMessage() {}

// BoundedTensorSpecProto is a tensor spec that also bounds the values.
type BoundedTensorSpecProto struct {
	Name    string            `wire:"1,name"`
	Shape   *TensorShapeProto `wire:"2,shape"`
	Dtype   DataType          `wire:"3,dtype,enum"`
	Minimum *TensorProto      `wire:"4,minimum"`
	Maximum *TensorProto      `wire:"5,maximum"`
	Wire    wire.State        `wire:"proto3,tensorflow.BoundedTensorSpecProto"`
}

// IsMessage implements [wire.Message].
func (*BoundedTensorSpecProto) IsMessage() {}

// TypeSpecProto is a tf.TypeSpec: the type of a value made of several tensors.
type TypeSpecProto struct {
	TypeSpecClass TypeSpecClass `wire:"1,type_spec_class,enum"`
	// NumFlatComponents is how many tensors the value is made of.
	NumFlatComponents int32 `wire:"4,num_flat_components"`
	// TypeState holds the arguments that rebuild the spec.
	TypeState         *StructuredValue `wire:"2,type_state"`
	TypeSpecClassName string           `wire:"3,type_spec_class_name"`
	Wire              wire.State       `wire:"proto3,tensorflow.TypeSpecProto"`
}

// IsMessage implements [wire.Message].
func (*TypeSpecProto) IsMessage() {}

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
