package tf

import "github.com/attrwire/attrwire/wire"

// StructuredValue is a nested Python value, such as the arguments of a function.
type StructuredValue struct {
	Kind StructuredKind
	Wire wire.State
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

// Declare implements [wire.Message].
func (m *StructuredNumpy) Declare(l *wire.Layout) { (*TensorProto)(m).Declare(l) }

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

// Declare implements [wire.Message].
func (m *StructuredValue) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.StructuredValue", &m.Wire)
	kind := wire.Oneof(l, "kind", &m.Kind)
	kind.Case(1, "none_value", wire.MessageKind, (*NoneValue)(nil))
	kind.Case(11, "float64_value", wire.DoubleKind, StructuredFloat(0))
	kind.Case(12, "int64_value", wire.Sint64Kind, StructuredInt(0))
	kind.Case(13, "string_value", wire.StringKind, StructuredString(""))
	kind.Case(14, "bool_value", wire.BoolKind, StructuredBool(false))
	kind.Case(31, "tensor_shape_value", wire.MessageKind, (*TensorShapeProto)(nil))
	kind.Case(32, "tensor_dtype_value", wire.EnumKind, DataType(0))
	kind.Case(33, "tensor_spec_value", wire.MessageKind, (*TensorSpecProto)(nil))
	kind.Case(34, "type_spec_value", wire.MessageKind, (*TypeSpecProto)(nil))
	kind.Case(35, "bounded_tensor_spec_value", wire.MessageKind, (*BoundedTensorSpecProto)(nil))
	kind.Case(51, "list_value", wire.MessageKind, (*ListValue)(nil))
	kind.Case(52, "tuple_value", wire.MessageKind, (*TupleValue)(nil))
	kind.Case(53, "dict_value", wire.MessageKind, (*DictValue)(nil))
	kind.Case(54, "named_tuple_value", wire.MessageKind, (*NamedTupleValue)(nil))
	kind.Case(55, "tensor_value", wire.MessageKind, (*TensorProto)(nil))
	kind.Case(56, "numpy_value", wire.MessageKind, (*StructuredNumpy)(nil))
}

// NoneValue is Python's None.
type NoneValue struct {
	Wire wire.State
}

// Declare implements [wire.Message].
func (m *NoneValue) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.NoneValue", &m.Wire)
}

// ListValue is a Python list.
type ListValue struct {
	Values []StructuredValue
	Wire   wire.State
}

// Declare implements [wire.Message].
func (m *ListValue) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.ListValue", &m.Wire)
	wire.Messages(l, 1, "values", &m.Values)
}

// TupleValue is a Python tuple.
type TupleValue struct {
	Values []StructuredValue
	Wire   wire.State
}

// Declare implements [wire.Message].
func (m *TupleValue) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.TupleValue", &m.Wire)
	wire.Messages(l, 1, "values", &m.Values)
}

// DictValue is a Python dict with string keys.
type DictValue struct {
	Fields wire.Map[string, StructuredValue]
	Wire   wire.State
}

// Declare implements [wire.Message].
func (m *DictValue) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.DictValue", &m.Wire)
	wire.MessageMap(l, 1, "fields", &m.Fields)
}

// NamedTupleValue is a Python namedtuple.
type NamedTupleValue struct {
	Name   string
	Values []PairValue
	Wire   wire.State
}

// Declare implements [wire.Message].
func (m *NamedTupleValue) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.NamedTupleValue", &m.Wire)
	l.String(1, "name", &m.Name)
	wire.Messages(l, 2, "values", &m.Values)
}

// PairValue is one field of a [NamedTupleValue].
type PairValue struct {
	Key   string
	Value *StructuredValue
	Wire  wire.State
}

// Declare implements [wire.Message].
func (m *PairValue) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.PairValue", &m.Wire)
	l.String(1, "key", &m.Key)
	wire.Submessage(l, 2, "value", &m.Value)
}
