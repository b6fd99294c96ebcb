package tf

import "github.com/attrwire/attrwire/wire"

// AttrValue is the value of one attribute of a node.
type AttrValue struct {
	// Value is nil if none is set, which TensorFlow reads as an empty list.
	Value AttrKind
	Wire  wire.State
}

// AttrKind is one of [AttrBytes], [AttrInt], [AttrFloat], [AttrBool],
// [DataType], *[TensorShapeProto], *[TensorProto], *[AttrValueListValue],
// *[NameAttrList] and [AttrPlaceholder].
type AttrKind interface{ isAttrKind() }

// AttrBytes is an attribute of type "string", which may hold any bytes.
type AttrBytes []byte

// AttrInt is an attribute of type "int".
type AttrInt int64

// AttrFloat is an attribute of type "float".
type AttrFloat float32

// Equal is ==, but a NaN equals a NaN. It lets go-cmp, whose own option skips
// named types, compare messages.
func (f AttrFloat) Equal(g AttrFloat) bool { return f == g || f != f && g != g }

// AttrBool is an attribute of type "bool".
type AttrBool bool

// AttrPlaceholder, inside a function, names the function's attribute that supplies the value.
type AttrPlaceholder string

func (AttrBytes) isAttrKind()           {}
func (AttrInt) isAttrKind()             {}
func (AttrFloat) isAttrKind()           {}
func (AttrBool) isAttrKind()            {}
func (DataType) isAttrKind()            {}
func (*TensorShapeProto) isAttrKind()   {}
func (*TensorProto) isAttrKind()        {}
func (*AttrValueListValue) isAttrKind() {}
func (*NameAttrList) isAttrKind()       {}
func (AttrPlaceholder) isAttrKind()     {}

// Declare implements [wire.Message].
func (m *AttrValue) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.AttrValue", &m.Wire)
	value := wire.Oneof(l, "value", &m.Value)
	value.Case(1, "list", wire.MessageKind, (*AttrValueListValue)(nil))
	value.Case(2, "s", wire.BytesKind, AttrBytes(nil))
	value.Case(3, "i", wire.Int64Kind, AttrInt(0))
	value.Case(4, "f", wire.FloatKind, AttrFloat(0))
	value.Case(5, "b", wire.BoolKind, AttrBool(false))
	value.Case(6, "type", wire.EnumKind, DataType(0))
	value.Case(7, "shape", wire.MessageKind, (*TensorShapeProto)(nil))
	value.Case(8, "tensor", wire.MessageKind, (*TensorProto)(nil))
	value.Case(9, "placeholder", wire.StringKind, AttrPlaceholder(""))
	value.Case(10, "func", wire.MessageKind, (*NameAttrList)(nil))
}

// AttrValueListValue is an attribute of a list type. At most one field has
// elements, so an empty list does not show its type.
type AttrValueListValue struct {
	S      [][]byte
	I      []int64
	F      []float32
	B      []bool
	Type   []DataType
	Shape  []TensorShapeProto
	Tensor []TensorProto
	Func   []NameAttrList
	Wire   wire.State
}

// Declare implements [wire.Message].
func (m *AttrValueListValue) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.AttrValue.ListValue", &m.Wire)
	l.BytesList(2, "s", &m.S)
	l.Int64s(3, "i", &m.I)
	l.Floats(4, "f", &m.F)
	l.Bools(5, "b", &m.B)
	wire.OpenEnums(l, 6, "type", &m.Type)
	wire.Messages(l, 7, "shape", &m.Shape)
	wire.Messages(l, 8, "tensor", &m.Tensor)
	wire.Messages(l, 9, "func", &m.Func)
}

// NameAttrList refers to a function or an op, and gives it attributes.
type NameAttrList struct {
	Name string
	Attr wire.Map[string, AttrValue]
	Wire wire.State
}

// Declare implements [wire.Message].
func (m *NameAttrList) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.NameAttrList", &m.Wire)
	l.String(1, "name", &m.Name)
	wire.MessageMap(l, 2, "attr", &m.Attr)
}
