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
// *[TupleValue], *[DictValue], *[NamedTupleValue], *[TensorProto] and [StructuredNumpy].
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
type StructuredNumpy struct{ Tensor *TensorProto }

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
func (StructuredNumpy) isStructuredKind()         {}

// Declare implements [wire.Message].
func (m *StructuredValue) Declare(l *wire.Layout) {
	wire.Proto3(l, m, "tensorflow.StructuredValue", &m.Wire)
	wire.Submessage(l, 1, "none_value", wire.Case[*NoneValue](l, "kind", &m.Kind))
	l.Double(11, "float64_value", (*float64)(wire.Case[StructuredFloat](l, "kind", &m.Kind)))
	l.Sint64(12, "int64_value", (*int64)(wire.Case[StructuredInt](l, "kind", &m.Kind)))
	l.String(13, "string_value", (*string)(wire.Case[StructuredString](l, "kind", &m.Kind)))
	l.Bool(14, "bool_value", (*bool)(wire.Case[StructuredBool](l, "kind", &m.Kind)))
	wire.Submessage(l, 31, "tensor_shape_value", wire.Case[*TensorShapeProto](l, "kind", &m.Kind))
	wire.OpenEnum(l, 32, "tensor_dtype_value", wire.Case[DataType](l, "kind", &m.Kind))
	wire.Submessage(l, 33, "tensor_spec_value", wire.Case[*TensorSpecProto](l, "kind", &m.Kind))
	wire.Submessage(l, 34, "type_spec_value", wire.Case[*TypeSpecProto](l, "kind", &m.Kind))
	wire.Submessage(l, 35, "bounded_tensor_spec_value", wire.Case[*BoundedTensorSpecProto](l, "kind", &m.Kind))
	wire.Submessage(l, 51, "list_value", wire.Case[*ListValue](l, "kind", &m.Kind))
	wire.Submessage(l, 52, "tuple_value", wire.Case[*TupleValue](l, "kind", &m.Kind))
	wire.Submessage(l, 53, "dict_value", wire.Case[*DictValue](l, "kind", &m.Kind))
	wire.Submessage(l, 54, "named_tuple_value", wire.Case[*NamedTupleValue](l, "kind", &m.Kind))
	wire.Submessage(l, 55, "tensor_value", wire.Case[*TensorProto](l, "kind", &m.Kind))
	wire.Submessage(l, 56, "numpy_value", &wire.Case[StructuredNumpy](l, "kind", &m.Kind).Tensor)
}

// NoneValue is Python's None.
type NoneValue struct {
	Wire wire.State
}

// Declare implements [wire.Message].
func (m *NoneValue) Declare(l *wire.Layout) {
	wire.Proto3(l, m, "tensorflow.NoneValue", &m.Wire)
}

// ListValue is a Python list.
type ListValue struct {
	Values []StructuredValue
	Wire   wire.State
}

// Declare implements [wire.Message].
func (m *ListValue) Declare(l *wire.Layout) {
	wire.Proto3(l, m, "tensorflow.ListValue", &m.Wire)
	wire.Messages(l, 1, "values", &m.Values)
}

// TupleValue is a Python tuple.
type TupleValue struct {
	Values []StructuredValue
	Wire   wire.State
}

// Declare implements [wire.Message].
func (m *TupleValue) Declare(l *wire.Layout) {
	wire.Proto3(l, m, "tensorflow.TupleValue", &m.Wire)
	wire.Messages(l, 1, "values", &m.Values)
}

// DictValue is a Python dict with string keys.
type DictValue struct {
	Fields wire.Map[string, StructuredValue]
	Wire   wire.State
}

// Declare implements [wire.Message].
func (m *DictValue) Declare(l *wire.Layout) {
	wire.Proto3(l, m, "tensorflow.DictValue", &m.Wire)
	wire.MessageMap(l, 1, "fields", &m.Fields, (*wire.Layout).String)
}

// NamedTupleValue is a Python namedtuple.
type NamedTupleValue struct {
	Name   string
	Values []PairValue
	Wire   wire.State
}

// Declare implements [wire.Message].
func (m *NamedTupleValue) Declare(l *wire.Layout) {
	wire.Proto3(l, m, "tensorflow.NamedTupleValue", &m.Wire)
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
	wire.Proto3(l, m, "tensorflow.PairValue", &m.Wire)
	l.String(1, "key", &m.Key)
	wire.Submessage(l, 2, "value", &m.Value)
}
