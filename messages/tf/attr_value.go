package tf

import "github.com/attrwire/attrwire/wire"

// AttrValue is the value of one attribute of a node.
type AttrValue struct {
	// Value is nil if none is set, which TensorFlow reads as an empty list.
	Value AttrKind   `wire:"value"`
	Wire  wire.State `wire:"proto3,tensorflow.AttrValue"`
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

// IsMessage implements [wire.Message].
func (*AttrValue) IsMessage() {}

// Members implements [wire.Oneofs].
func (*AttrValue) Members(string) any { return (*attrValueMembers)(nil) }

type attrValueMembers struct {
	_ *AttrValueListValue `wire:"1,list"`
	_ AttrBytes           `wire:"2,s"`
	_ AttrInt             `wire:"3,i"`
	_ AttrFloat           `wire:"4,f"`
	_ AttrBool            `wire:"5,b"`
	_ DataType            `wire:"6,type,enum"`
	_ *TensorShapeProto   `wire:"7,shape"`
	_ *TensorProto        `wire:"8,tensor"`
	_ AttrPlaceholder     `wire:"9,placeholder"`
	_ *NameAttrList       `wire:"10,func"`
}

// AttrValueListValue is an attribute of a list type. At most one field has
// elements, so an empty list does not show its type.
type AttrValueListValue struct {
	S      [][]byte           `wire:"2,s"`
	I      []int64            `wire:"3,i"`
	F      []float32          `wire:"4,f"`
	B      []bool             `wire:"5,b"`
	Type   []DataType         `wire:"6,type,enum"`
	Shape  []TensorShapeProto `wire:"7,shape"`
	Tensor []TensorProto      `wire:"8,tensor"`
	Func   []NameAttrList     `wire:"9,func"`
	Wire   wire.State         `wire:"proto3,tensorflow.AttrValue.ListValue"`
}

// IsMessage implements [wire.Message].
func (*AttrValueListValue) IsMessage() {}

// NameAttrList refers to a function or an op, and gives it attributes.
type NameAttrList struct {
	Name string                      `wire:"1,name"`
	Attr wire.Map[string, AttrValue] `wire:"2,attr"`
	Wire wire.State                  `wire:"proto3,tensorflow.NameAttrList"`
}

// IsMessage implements [wire.Message].
func (*NameAttrList) IsMessage() {}
