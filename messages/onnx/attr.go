package onnx

import (
	"slices"

	"github.com/attrwire/attrwire/messages/inspect"
	"github.com/attrwire/attrwire/messages/internal/cause"
	"github.com/attrwire/attrwire/messages/internal/lists"
	"github.com/attrwire/attrwire/wire"
)

// Value is the Go types of attribute values. An int stands for an int64, and a
// string for a []byte; those, and lists of them, are converted. All other
// values are shared with the attribute, not copied.
type Value interface {
	int | int64 | float32 | string | []byte | *TensorProto | *SparseTensorProto | *GraphProto | *TypeProto |
		[]int | []int64 | []float32 | []string | [][]byte | []TensorProto | []SparseTensorProto | []GraphProto | []TypeProto
}

// NewAttr returns an attribute that holds value, with the type tag to match.
func NewAttr[T Value](name string, value T) AttributeProto {
	a := AttributeProto{Name: name}
	a.put(value)
	return a
}

// NewAttrRef returns an attribute, for a node in a function, that takes its
// value from the function's attribute ref.
func NewAttrRef(name, ref string, typ AttributeType) AttributeProto {
	return AttributeProto{Name: name, RefAttrName: ref, Type: typ}
}

func (a *AttributeProto) put(value any) {
	switch v := value.(type) {
	case int:
		a.Type, a.I = AttributeInt, wire.Some(int64(v))
	case int64:
		a.Type, a.I = AttributeInt, wire.Some(v)
	case float32:
		a.Type, a.F = AttributeFloat, wire.Some(v)
	case string:
		a.Type, a.S = AttributeString, []byte(v)
	case []byte:
		if a.Type, a.S = AttributeString, v; v == nil {
			a.S = []byte{}
		}
	case *TensorProto:
		a.Type, a.T = AttributeTensor, v
	case *SparseTensorProto:
		a.Type, a.SparseTensor = AttributeSparseTensor, v
	case *GraphProto:
		a.Type, a.G = AttributeGraph, v
	case *TypeProto:
		a.Type, a.Tp = AttributeTypeProto, v
	case []int:
		a.Type, a.Ints = AttributeInts, lists.Int64s(v)
	case []int64:
		a.Type, a.Ints = AttributeInts, v
	case []float32:
		a.Type, a.Floats = AttributeFloats, v
	case []string:
		a.Type, a.Strings = AttributeStrings, lists.Bytes(v)
	case [][]byte:
		a.Type, a.Strings = AttributeStrings, v
	case []TensorProto:
		a.Type, a.Tensors = AttributeTensors, v
	case []SparseTensorProto:
		a.Type, a.SparseTensors = AttributeSparseTensors, v
	case []GraphProto:
		a.Type, a.Graphs = AttributeGraphs, v
	case []TypeProto:
		a.Type, a.TypeProtos = AttributeTypeProtos, v
	}
}

// get stores the field of the type that dst points to, and returns that type.
func (a *AttributeProto) get(dst any) (typ AttributeType, err error) {
	switch p := dst.(type) {
	case *int:
		*p, err = lists.Int(a.I.Value())
		typ = AttributeInt
	case *int64:
		typ, *p = AttributeInt, a.I.Value()
	case *float32:
		typ, *p = AttributeFloat, a.F.Value()
	case *string:
		typ, *p = AttributeString, string(a.S)
	case *[]byte:
		typ, *p = AttributeString, a.S
	case **TensorProto:
		typ, *p = AttributeTensor, a.T
	case **SparseTensorProto:
		typ, *p = AttributeSparseTensor, a.SparseTensor
	case **GraphProto:
		typ, *p = AttributeGraph, a.G
	case **TypeProto:
		typ, *p = AttributeTypeProto, a.Tp
	case *[]int:
		*p, err = lists.Ints(a.Ints)
		typ = AttributeInts
	case *[]int64:
		typ, *p = AttributeInts, a.Ints
	case *[]float32:
		typ, *p = AttributeFloats, a.Floats
	case *[]string:
		typ, *p = AttributeStrings, lists.Strings(a.Strings)
	case *[][]byte:
		typ, *p = AttributeStrings, a.Strings
	case *[]TensorProto:
		typ, *p = AttributeTensors, a.Tensors
	case *[]SparseTensorProto:
		typ, *p = AttributeSparseTensors, a.SparseTensors
	case *[]GraphProto:
		typ, *p = AttributeGraphs, a.Graphs
	case *[]TypeProto:
		typ, *p = AttributeTypeProtos, a.TypeProtos
	}
	return typ, err
}

// held returns how many of the value fields are set, and the types of the first two.
func (a *AttributeProto) held() (n int, types [2]AttributeType) {
	for typ, set := range [...]bool{
		AttributeFloat:         a.F.IsSet(),
		AttributeInt:           a.I.IsSet(),
		AttributeString:        a.S != nil,
		AttributeTensor:        a.T != nil,
		AttributeGraph:         a.G != nil,
		AttributeSparseTensor:  a.SparseTensor != nil,
		AttributeTypeProto:     a.Tp != nil,
		AttributeFloats:        len(a.Floats) > 0,
		AttributeInts:          len(a.Ints) > 0,
		AttributeStrings:       len(a.Strings) > 0,
		AttributeTensors:       len(a.Tensors) > 0,
		AttributeGraphs:        len(a.Graphs) > 0,
		AttributeSparseTensors: len(a.SparseTensors) > 0,
		AttributeTypeProtos:    len(a.TypeProtos) > 0,
	} {
		if set {
			if n < len(types) {
				types[n] = AttributeType(typ)
			}
			n++
		}
	}
	return n, types
}

// ValueType returns the attribute's type tag or, in files from before IR
// version 2, which have none, the type of the value that it holds.
func (a *AttributeProto) ValueType() AttributeType {
	if a == nil || a.Type != AttributeUndefined {
		return wire.OrEmpty(a).Type
	}
	_, types := a.held()
	return types[0]
}

// checkValue returns an error unless the attribute has one value, of its type.
// Writers leave out numbers and strings that are zero, and empty lists.
func (a *AttributeProto) checkValue() error {
	n, types := a.held()
	switch {
	case n > 1:
		return cause.New(inspect.ErrMalformed, "it holds both "+wire.EnumName(types[0])+" and "+wire.EnumName(types[1]))
	case n == 1 && a.Type != AttributeUndefined && a.Type != types[0]:
		return cause.New(inspect.ErrWrongType, "it is tagged "+wire.EnumName(a.Type)+" but holds "+wire.EnumName(types[0]))
	case n == 0 && (a.Type == AttributeTensor || a.Type == AttributeSparseTensor || a.Type == AttributeGraph || a.Type == AttributeTypeProto):
		return cause.New(inspect.ErrMalformed, "it is tagged "+wire.EnumName(a.Type)+" but holds nothing")
	}
	return nil
}

func (a *AttributeProto) read(dst any) error {
	if a == nil {
		return inspect.ErrAbsent
	}
	if a.RefAttrName != "" {
		return cause.New(inspect.ErrReference, cause.Quote(a.RefAttrName))
	}
	if err := a.checkValue(); err != nil {
		return err
	}
	want, err := a.get(dst)
	// With neither a tag nor a value, it can only be an empty list or a zero.
	if have := a.ValueType(); have != want && (have != AttributeUndefined || (&AttributeProto{Type: want}).checkValue() != nil) {
		return cause.New(inspect.ErrWrongType, "it is "+wire.EnumName(have)+", not "+wire.EnumName(want))
	}
	return err
}

// AttrAs returns an attribute's value. The error wraps inspect.ErrAbsent if a
// is nil, inspect.ErrWrongType if it has another type than T, and
// inspect.ErrReference if it refers to a function's attribute.
func AttrAs[T Value](a *AttributeProto) (T, error) {
	var value, zero T
	if err := a.read(&value); err != nil {
		return zero, err
	}
	return value, nil
}

// GetAttr returns the value of a node's attribute, or an error as [AttrAs] does.
func GetAttr[T Value](n *NodeProto, name string) (T, error) {
	value, err := AttrAs[T](n.FindAttr(name))
	return value, cause.Attribute(name, err)
}

// GetAttrOr is like [GetAttr], but returns fallback if the attribute is absent.
// One that is present with another type is still an error.
func GetAttrOr[T Value](n *NodeProto, name string, fallback T) (T, error) {
	if n.FindAttr(name) == nil {
		return fallback, nil
	}
	return GetAttr[T](n, name)
}

// SetAttr gives a node's attribute a value, as [NodeProto.PutAttr] does.
func SetAttr[T Value](n *NodeProto, name string, value T) { n.PutAttr(NewAttr(name, value)) }

// FindAttr returns the named attribute, or nil. The address holds until an
// attribute is added or deleted.
func (n *NodeProto) FindAttr(name string) *AttributeProto {
	attrs := wire.OrEmpty(n).Attribute
	for i := range attrs {
		if attrs[i].Name == name {
			return &attrs[i]
		}
	}
	return nil
}

// PutAttr replaces the attribute of the same name where it stands, or adds a at
// the end. The old doc string stays unless a has one.
func (n *NodeProto) PutAttr(a AttributeProto) {
	old := n.FindAttr(a.Name)
	if old == nil {
		n.Attribute = append(n.Attribute, a)
		return
	}
	if a.DocString == "" {
		a.DocString = old.DocString
	}
	*old = a
}

// DeleteAttr removes the named attribute, and reports whether it was there.
func (n *NodeProto) DeleteAttr(name string) bool {
	if n.FindAttr(name) == nil {
		return false
	}
	n.Attribute = slices.DeleteFunc(n.Attribute, func(a AttributeProto) bool { return a.Name == name })
	return true
}
