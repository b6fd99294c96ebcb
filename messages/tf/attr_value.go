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
	wire.Proto3(l, m, "tensorflow.AttrValue", &m.Wire)
	wire.Submessage(l, 1, "list", wire.Case[*AttrValueListValue](l, "value", &m.Value))
	l.Bytes(2, "s", (*[]byte)(wire.Case[AttrBytes](l, "value", &m.Value)))
	l.Int64(3, "i", (*int64)(wire.Case[AttrInt](l, "value", &m.Value)))
	l.Float(4, "f", (*float32)(wire.Case[AttrFloat](l, "value", &m.Value)))
	l.Bool(5, "b", (*bool)(wire.Case[AttrBool](l, "value", &m.Value)))
	wire.OpenEnum(l, 6, "type", wire.Case[DataType](l, "value", &m.Value))
	wire.Submessage(l, 7, "shape", wire.Case[*TensorShapeProto](l, "value", &m.Value))
	wire.Submessage(l, 8, "tensor", wire.Case[*TensorProto](l, "value", &m.Value))
	l.String(9, "placeholder", (*string)(wire.Case[AttrPlaceholder](l, "value", &m.Value)))
	wire.Submessage(l, 10, "func", wire.Case[*NameAttrList](l, "value", &m.Value))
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
	wire.Proto3(l, m, "tensorflow.AttrValue.ListValue", &m.Wire)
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
	wire.Proto3(l, m, "tensorflow.NameAttrList", &m.Wire)
	l.String(1, "name", &m.Name)
	wire.MessageMap(l, 2, "attr", &m.Attr, (*wire.Layout).String)
}
