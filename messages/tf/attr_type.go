package tf

import (
	"math/bits"

	"github.com/attrwire/attrwire/messages/inspect"
	"github.com/attrwire/attrwire/messages/internal/cause"
	"github.com/attrwire/attrwire/wire"
)

// An attrType is the type of an attribute, as a set of bits: a list that is
// wrongly filled has several types of element, and an empty one has none.
type attrType uint16

const (
	typeString attrType = 1 << iota
	typeInt
	typeFloat
	typeBool
	typeType
	typeShape
	typeTensor
	typeFunc
	typePlaceholder
	listOf
)

var attrTypeNames = [...]string{"string", "int", "float", "bool", "type", "shape", "tensor", "func", "placeholder"}

// parseAttrType reads the type in an OpDef, and returns 0 if there is no such type.
func parseAttrType(name string) attrType {
	var list attrType
	if n := len(name); n > 6 && name[:5] == "list(" && name[n-1] == ')' {
		list, name = listOf, name[5:n-1]
	}
	for i, known := range attrTypeNames {
		if typ := attrType(1) << i; name == known && typ != typePlaceholder {
			return list | typ
		}
	}
	return 0
}

func (t attrType) element() attrType { return t &^ listOf }

func (t attrType) name() string {
	name := ""
	for rest := t.element(); rest != 0; rest &= rest - 1 {
		if name != "" {
			name += ", "
		}
		name += attrTypeNames[bits.TrailingZeros16(uint16(rest))]
	}
	switch {
	case t == 0:
		return "unset"
	case t == listOf:
		return "list"
	case t&listOf != 0:
		return "list(" + name + ")"
	}
	return name
}

// describe returns the value's type and, for a list, its length.
func (a *AttrValue) describe() (typ attrType, length int) {
	switch v := wire.OrEmpty(a).Value.(type) {
	case AttrBytes:
		typ = typeString
	case AttrInt:
		typ = typeInt
	case AttrFloat:
		typ = typeFloat
	case AttrBool:
		typ = typeBool
	case DataType:
		typ = typeType
	case *TensorShapeProto:
		typ = typeShape
	case *TensorProto:
		typ = typeTensor
	case *NameAttrList:
		typ = typeFunc
	case AttrPlaceholder:
		typ = typePlaceholder
	case *AttrValueListValue:
		if typ = listOf; v == nil {
			break
		}
		for i, n := range [...]int{len(v.S), len(v.I), len(v.F), len(v.B), len(v.Type), len(v.Shape), len(v.Tensor), len(v.Func)} {
			typ |= attrType(min(n, 1)) << i
			length += n
		}
	}
	return typ, length
}

// TypeName returns the value's type as an OpDef spells it, such as "int" or
// "list(shape)". An empty list is "list", and no value at all is "unset".
func (a *AttrValue) TypeName() string {
	typ, _ := a.describe()
	return typ.name()
}

func (a *AttrValue) checkType(want attrType) error {
	switch have, _ := a.describe(); {
	case have == want:
		return nil
	case have == typePlaceholder:
		return cause.New(inspect.ErrReference, cause.Quote(a.GetPlaceholder()))
	case want&listOf != 0 && have.element() == 0: // early graphs wrote an empty list as no value
		return nil
	default:
		return cause.New(inspect.ErrWrongType, "it is "+have.name()+", not "+want.name())
	}
}
