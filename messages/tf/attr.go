package tf

import (
	"github.com/attrwire/attrwire/messages/inspect"
	"github.com/attrwire/attrwire/messages/internal/cause"
	"github.com/attrwire/attrwire/messages/internal/lists"
	"github.com/attrwire/attrwire/wire"
)

// AttrType is the Go types of attribute values. An int stands for an int64, and
// a string for a []byte; those, and lists of them, are converted. All other
// values are shared with the attribute, not copied.
type AttrType interface {
	int | int64 | float32 | bool | string | []byte | DataType | *TensorShapeProto | *TensorProto | *NameAttrList | AttrPlaceholder |
		[]int | []int64 | []float32 | []bool | []string | [][]byte | []DataType | []TensorShapeProto | []TensorProto | []NameAttrList
}

// NewAttr returns an attribute value that holds value.
func NewAttr[T AttrType](value T) AttrValue { return newAttr(value) }

func newAttr(value any) AttrValue {
	var list AttrValueListValue
	switch v := value.(type) {
	case int:
		return AttrValue{Value: AttrInt(v)}
	case int64:
		return AttrValue{Value: AttrInt(v)}
	case float32:
		return AttrValue{Value: AttrFloat(v)}
	case bool:
		return AttrValue{Value: AttrBool(v)}
	case string:
		return AttrValue{Value: AttrBytes(v)}
	case []byte:
		return AttrValue{Value: AttrBytes(v)}
	case DataType:
		return AttrValue{Value: v}
	case *TensorShapeProto:
		return AttrValue{Value: v}
	case *TensorProto:
		return AttrValue{Value: v}
	case *NameAttrList:
		return AttrValue{Value: v}
	case AttrPlaceholder:
		return AttrValue{Value: v}
	case []int:
		list.I = lists.Int64s(v)
	case []int64:
		list.I = v
	case []float32:
		list.F = v
	case []bool:
		list.B = v
	case []string:
		list.S = lists.Bytes(v)
	case [][]byte:
		list.S = v
	case []DataType:
		list.Type = v
	case []TensorShapeProto:
		list.Shape = v
	case []TensorProto:
		list.Tensor = v
	case []NameAttrList:
		list.Func = v
	}
	onHeap := list // only a list pays for the allocation
	return AttrValue{Value: &onHeap}
}

// get stores the member of the type that dst points to, and returns that type.
func (a *AttrValue) get(dst any) (typ attrType, err error) {
	switch p := dst.(type) {
	case *int:
		*p, err = lists.Int(a.GetI())
		typ = typeInt
	case *int64:
		typ, *p = typeInt, a.GetI()
	case *float32:
		typ, *p = typeFloat, a.GetF()
	case *bool:
		typ, *p = typeBool, a.GetB()
	case *string:
		typ, *p = typeString, string(a.GetS())
	case *[]byte:
		typ, *p = typeString, a.GetS()
	case *DataType:
		typ, *p = typeType, a.GetType()
	case **TensorShapeProto:
		typ, *p = typeShape, a.GetShape()
	case **TensorProto:
		typ, *p = typeTensor, a.GetTensor()
	case **NameAttrList:
		typ, *p = typeFunc, a.GetFunc()
	case *AttrPlaceholder:
		typ, *p = typePlaceholder, AttrPlaceholder(a.GetPlaceholder())
	case *[]int:
		*p, err = lists.Ints(a.GetList().GetI())
		typ = listOf | typeInt
	case *[]int64:
		typ, *p = listOf|typeInt, a.GetList().GetI()
	case *[]float32:
		typ, *p = listOf|typeFloat, a.GetList().GetF()
	case *[]bool:
		typ, *p = listOf|typeBool, a.GetList().GetB()
	case *[]string:
		typ, *p = listOf|typeString, lists.Strings(a.GetList().GetS())
	case *[][]byte:
		typ, *p = listOf|typeString, a.GetList().GetS()
	case *[]DataType:
		typ, *p = listOf|typeType, a.GetList().GetType()
	case *[]TensorShapeProto:
		typ, *p = listOf|typeShape, a.GetList().GetShape()
	case *[]TensorProto:
		typ, *p = listOf|typeTensor, a.GetList().GetTensor()
	case *[]NameAttrList:
		typ, *p = listOf|typeFunc, a.GetList().GetFunc()
	}
	return typ, err
}

func (a *AttrValue) read(dst any) error {
	if a == nil {
		return inspect.ErrAbsent
	}
	want, err := a.get(dst)
	if wrong := a.checkType(want); wrong != nil {
		return wrong
	}
	return err
}

// AttrAs returns an attribute's value. An empty list is a list of any type. The
// error wraps inspect.ErrAbsent if a is nil, inspect.ErrWrongType if it has
// another type than T, and inspect.ErrReference if it is a placeholder.
func AttrAs[T AttrType](a *AttrValue) (T, error) {
	var value, zero T
	if err := a.read(&value); err != nil {
		return zero, err
	}
	return value, nil
}

// GetAttr returns the value of a node's attribute, or an error as [AttrAs] does.
func GetAttr[T AttrType](n *NodeDef, name string) (T, error) {
	value, err := AttrAs[T](n.FindAttr(name))
	return value, cause.Attribute(name, err)
}

// GetAttrOr is like [GetAttr], but returns fallback if the attribute is absent.
// One that is present with another type is still an error.
func GetAttrOr[T AttrType](n *NodeDef, name string, fallback T) (T, error) {
	if n.FindAttr(name) == nil {
		return fallback, nil
	}
	return GetAttr[T](n, name)
}

// SetAttr replaces a node's attribute where it stands, or adds it at the end.
func SetAttr[T AttrType](n *NodeDef, name string, value T) { n.Attr.Set(name, NewAttr(value)) }

// FindAttr returns the named attribute, or nil. The address holds until an
// attribute is added or deleted.
func (n *NodeDef) FindAttr(name string) *AttrValue { return wire.OrEmpty(n).Attr.Find(name) }

// DeleteAttr removes the named attribute, and reports whether it was there.
func (n *NodeDef) DeleteAttr(name string) bool { return n != nil && n.Attr.Delete(name) }
