package attr

import (
	"slices"
	"strconv"
	"strings"

	"github.com/attrwire/attrwire/messages/tensor"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire"
)

// tfForm reads a type as an OpDef spells it.
func tfForm(typ string) (f form, ok bool) {
	f.element = typ
	if inner, isList := strings.CutPrefix(typ, "list("); isList && strings.HasSuffix(inner, ")") {
		f = form{list: true, element: inner[:len(inner)-1]}
	}
	return f, slices.Contains([]string{"string", "int", "float", "bool", "type", "shape", "tensor", "func"}, f.element)
}

// IsTFType reports whether an OpDef can give an attribute that type.
func IsTFType(typ string) bool {
	_, ok := tfForm(typ)
	return ok
}

// ParseTF reads text as a value of type typ, as an OpDef spells it. If typ is
// "list" it may be any list, and if it is no type at all, whatever the text looks like.
func ParseTF(text, typ string) (tf.AttrValue, error) {
	s := scanner{rest: text}
	f, known := tfForm(typ)
	if !known {
		f = s.guess()
		f.list = f.list || typ == "list"
	}
	var value tf.AttrValue
	if f == (form{element: "string"}) && !strings.HasPrefix(text, "$") && (known || text != unset) {
		value = tf.NewAttr(s.wholeText())
	} else {
		value = s.tfValue(f)
	}
	return value, s.finish()
}

func (s *scanner) tfValue(f form) tf.AttrValue {
	if s.accept("$") {
		return tf.NewAttr(tf.AttrPlaceholder(s.text()))
	}
	if ahead := *s; (f.list || f.element == "string") && ahead.word("") == unset {
		*s = ahead
		return tf.AttrValue{}
	}
	if f.list {
		return s.tfList(f.element)
	}
	switch f.element {
	case "int":
		return tf.NewAttr(s.int())
	case "float":
		return tf.NewAttr(s.float())
	case "bool":
		return tf.NewAttr(s.bool())
	case "type":
		return tf.NewAttr(s.dataType())
	case "shape":
		shape := s.tfShape()
		return tf.NewAttr(&shape)
	case "tensor":
		t := s.tfTensor()
		return tf.NewAttr(&t)
	case "func":
		function := s.function()
		return tf.NewAttr(&function)
	}
	return tf.NewAttr(s.text())
}

func (s *scanner) tfList(element string) tf.AttrValue {
	switch element {
	case "int":
		return tf.NewAttr(list(s, s.int))
	case "float":
		return tf.NewAttr(list(s, s.float))
	case "bool":
		return tf.NewAttr(list(s, s.bool))
	case "type":
		return tf.NewAttr(list(s, s.dataType))
	case "shape":
		return tf.NewAttr(list(s, s.tfShape))
	case "tensor":
		return tf.NewAttr(list(s, s.tfTensor))
	case "func":
		return tf.NewAttr(list(s, s.function))
	}
	return tf.NewAttr(list(s, s.text))
}

// dataType also takes the names that tensors go by, such as float16.
func (s *scanner) dataType() tf.DataType {
	name := s.word("a type")
	types, _ := tf.DTInvalid.Enum()
	if number, ok := types.NumberOf(name); ok {
		return tf.DataType(number)
	}
	if d, ok := tf.DataTypeOf(elementType(name)); ok {
		return d
	}
	digits, prefixed := strings.CutPrefix(name, "DT_")
	number, err := strconv.ParseInt(digits, 10, 32)
	if !prefixed || err != nil {
		s.fail("%q is not a type such as DT_FLOAT, DT_HALF or DT_INT32", name)
	}
	return tf.DataType(number)
}

// tfShape also takes brackets, which a shell needs no quotes for.
func (s *scanner) tfShape() tf.TensorShapeProto {
	end := ")"
	switch {
	case s.accept(unknownRank):
		return tf.TensorShapeProto{UnknownRank: true}
	case s.accept("["):
		end = "]"
	case !s.accept("("):
		s.expected("a shape such as (?,28,28)")
	}
	return tf.TensorShapeProto{Dim: sequence(s, end, func() (dim tf.TensorShapeProtoDim) {
		ahead := *s
		if name := ahead.text(); ahead.accept("=") {
			dim.Name, *s = name, ahead
		}
		if dim.Size = -1; !s.accept("?") {
			dim.Size = s.int()
		}
		return dim
	})}
}

func (s *scanner) tfTensor() tf.TensorProto { return tensorMessage(s, newTFTensor) }

// newTFTensor stores a repeated value once, where TensorFlow can read it so.
func newTFTensor(t *tensor.Tensor) (*tf.TensorProto, error) {
	if t.Stored() == t.Len() {
		return tf.NewTensor(t)
	}
	dtype, ok := tf.DataTypeOf(t.Type())
	if !ok {
		return tf.NewTensor(t)
	}
	m := &tf.TensorProto{Dtype: dtype, TensorShape: tf.NewShape(t.Shape()...)}
	switch t.Type() {
	case tensor.Float32:
		m.FloatVal = first[float32](t)
	case tensor.Float64:
		m.DoubleVal = first[float64](t)
	case tensor.Int32, tensor.Int16, tensor.Int8, tensor.Uint16, tensor.Uint8:
		m.IntVal = first[int32](t)
	case tensor.Int64:
		m.Int64Val = first[int64](t)
	case tensor.Bool:
		m.BoolVal = first[bool](t)
	case tensor.String:
		m.StringVal = first[[]byte](t)
	default:
		return tf.NewTensor(t)
	}
	return m, nil
}

// first returns the first element of t, whose type T holds.
func first[T tensor.Element](t *tensor.Tensor) []T { return read[T](t, 0, 1) }

func (s *scanner) function() (f tf.NameAttrList) {
	s.accept("@")
	if f.Name = s.text(); !s.accept("(") {
		return f
	}
	s.nested(func() {
		seen := map[string]bool{}
		f.Attr = sequence(s, ")", func() wire.Entry[string, tf.AttrValue] {
			key := s.text()
			if seen[key] {
				s.fail("the function has two attributes named %q", key)
			}
			seen[key] = true
			s.expect("=")
			return wire.Entry[string, tf.AttrValue]{Key: key, Value: s.tfValue(s.guess())}
		})
	})
	return f
}
