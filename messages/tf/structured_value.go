package tf

import "github.com/attrwire/attrwire/wire"

// StructuredValue is a nested Python value, such as the arguments of a function.
type StructuredValue struct {
	Kind StructuredKind `wire:"kind"`
	Wire wire.State     `wire:"proto3,tensorflow.StructuredValue"`
}

// StructuredKind is one of *[NoneValue], [StructuredFloat], [StructuredInt],
// [StructuredString], [StructuredBool], *[TensorShapeProto], [DataType],
// *[TensorSpecProto], *[TypeSpecProto], *[BoundedTensorSpecProto], *[ListValue],
// *[TupleValue], *[DictValue], *[NamedTupleValue], *[TensorProto] and *[StructuredNumpy].
type StructuredKind interface{ isStructuredKind() }

// StructuredFloat is a Python float.
type StructuredFloat float64

// Equal is like [AttrFloat.Equal].
func (f StructuredFloat) Equal(g StructuredFloat) bool { return f == g || f != f && g != g }

// StructuredInt is a Python int.
type StructuredInt int64

// StructuredString is a Python str.
type StructuredString string

// StructuredBool is a Python bool.
type StructuredBool bool

// StructuredNumpy is a numpy array, where a bare *[TensorProto] is a tf.Tensor.
type StructuredNumpy TensorProto

// IsMessage implements [wire.Message].
func (*StructuredNumpy) IsMessage() {}

func (*NoneValue) isStructuredKind()              {}
func (StructuredFloat) isStructuredKind()         {}
func (StructuredInt) isStructuredKind()           {}
func (StructuredString) isStructuredKind()        {}
func (StructuredBool) isStructuredKind()          {}
func (*TensorShapeProto) isStructuredKind()       {}
func (DataType) isStructuredKind()                {}
func (*TensorSpecProto) isStructuredKind()        {}
func (*TypeSpecProto) isStructuredKind()          {}
func (*BoundedTensorSpecProto) isStructuredKind() {}
func (*ListValue) isStructuredKind()              {}
func (*TupleValue) isStructuredKind()             {}
func (*DictValue) isStructuredKind()              {}
func (*NamedTupleValue) isStructuredKind()        {}
func (*TensorProto) isStructuredKind()            {}
func (*StructuredNumpy) isStructuredKind()        {}

// IsMessage implements [wire.Message].
func (*StructuredValue) IsMessage() {}

// Members implements [wire.Oneofs].
func (*StructuredValue) Members(string) any { return (*structuredValueMembers)(nil) }

type structuredValueMembers struct {
	_ *NoneValue              `wire:"1,none_value"`
	_ StructuredFloat         `wire:"11,float64_value"`
	_ StructuredInt           `wire:"12,int64_value,sint64"`
	_ StructuredString        `wire:"13,string_value"`
	_ StructuredBool          `wire:"14,bool_value"`
	_ *TensorShapeProto       `wire:"31,tensor_shape_value"`
	_ DataType                `wire:"32,tensor_dtype_value,enum"`
	_ *TensorSpecProto        `wire:"33,tensor_spec_value"`
	_ *TypeSpecProto          `wire:"34,type_spec_value"`
	_ *BoundedTensorSpecProto `wire:"35,bounded_tensor_spec_value"`
	_ *ListValue              `wire:"51,list_value"`
	_ *TupleValue             `wire:"52,tuple_value"`
	_ *DictValue              `wire:"53,dict_value"`
	_ *NamedTupleValue        `wire:"54,named_tuple_value"`
	_ *TensorProto            `wire:"55,tensor_value"`
	_ *StructuredNumpy        `wire:"56,numpy_value"`
}

// NoneValue is Python's None.
type NoneValue struct {
	Wire wire.State `wire:"proto3,tensorflow.NoneValue"`
}

// IsMessage implements [wire.Message].
func (*NoneValue) IsMessage() {}

// ListValue is a Python list.
type ListValue struct {
	Values []StructuredValue `wire:"1,values"`
	Wire   wire.State        `wire:"proto3,tensorflow.ListValue"`
}

// IsMessage implements [wire.Message].
func (*ListValue) IsMessage() {}

// TupleValue is a Python tuple.
type TupleValue struct {
	Values []StructuredValue `wire:"1,values"`
	Wire   wire.State        `wire:"proto3,tensorflow.TupleValue"`
}

// IsMessage implements [wire.Message].
func (*TupleValue) IsMessage() {}

// DictValue is a Python dict with string keys.
type DictValue struct {
	Fields wire.Map[string, StructuredValue] `wire:"1,fields"`
	Wire   wire.State                        `wire:"proto3,tensorflow.DictValue"`
}

// IsMessage implements [wire.Message].
func (*DictValue) IsMessage() {}

// NamedTupleValue is a Python namedtuple.
type NamedTupleValue struct {
	Name   string      `wire:"1,name"`
	Values []PairValue `wire:"2,values"`
	Wire   wire.State  `wire:"proto3,tensorflow.NamedTupleValue"`
}

// IsMessage implements [wire.Message].
func (*NamedTupleValue) IsMessage() {}

// PairValue is one field of a [NamedTupleValue].
type PairValue struct {
	Key   string           `wire:"1,key"`
	Value *StructuredValue `wire:"2,value"`
	Wire  wire.State       `wire:"proto3,tensorflow.PairValue"`
}

// IsMessage implements [wire.Message].
func (*PairValue) IsMessage() {}
