package attr

import (
	"errors"
	"fmt"
	"strings"

	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tensor"
	"github.com/attrwire/attrwire/wire"
)

// ONNXTypeNamed returns the attribute type that [Value.Type] spells so, in either case.
func ONNXTypeNamed(name string) (onnx.AttributeType, bool) {
	types, _ := onnx.AttributeUndefined.Enum()
	number, ok := types.NumberOf(strings.ToUpper(name))
	return onnx.AttributeType(number), ok && number != 0
}

// ParseONNX reads text as the value of an attribute of type typ or, if that is
// undefined, of the type that the text looks like.
func ParseONNX(name, text string, typ onnx.AttributeType) (onnx.AttributeProto, error) {
	s := scanner{rest: text}
	if s.accept("$") {
		if typ == onnx.AttributeUndefined {
			return onnx.AttributeProto{}, errors.New("a reference does not show its type; give one, as in alpha:FLOAT=$alpha")
		}
		ref := s.text()
		if ref == "" {
			s.expected("a name")
		}
		return onnx.NewAttrRef(name, ref, typ), s.finish()
	}
	if s.rest = text; typ == onnx.AttributeUndefined {
		var err error
		if typ, err = s.guess().onnxType(); err != nil {
			return onnx.AttributeProto{}, err
		}
	}
	a := s.onnxValue(name, typ)
	return a, s.finish()
}

func (f form) onnxType() (onnx.AttributeType, error) {
	name := f.element
	if name == "" {
		return 0, errors.New("an empty list does not show its type; give one, as in pads:INTS=[]")
	}
	if f.list {
		name += "s"
	}
	typ, ok := ONNXTypeNamed(name)
	if !ok {
		return 0, fmt.Errorf("ONNX has no attributes of type %s; write a number, a list in brackets or a string in quotes", f.element)
	}
	return typ, nil
}

func (s *scanner) onnxValue(name string, typ onnx.AttributeType) onnx.AttributeProto {
	switch typ {
	case onnx.AttributeFloat:
		return onnx.NewAttr(name, s.float())
	case onnx.AttributeInt:
		return onnx.NewAttr(name, s.int())
	case onnx.AttributeString:
		return onnx.NewAttr(name, s.wholeText())
	case onnx.AttributeTensor:
		t := s.onnxTensor()
		return onnx.NewAttr(name, &t)
	case onnx.AttributeTypeProto:
		t := s.typeValue()
		return onnx.NewAttr(name, &t)
	case onnx.AttributeFloats:
		return onnx.NewAttr(name, list(s, s.float))
	case onnx.AttributeInts:
		return onnx.NewAttr(name, list(s, s.int))
	case onnx.AttributeStrings:
		return onnx.NewAttr(name, list(s, s.text))
	case onnx.AttributeTensors:
		return onnx.NewAttr(name, list(s, s.onnxTensor))
	case onnx.AttributeTypeProtos:
		return onnx.NewAttr(name, list(s, s.typeValue))
	}
	s.fail("a value of type %s does not fit on a line; edit it as text, through pbdump convert", wire.EnumName(typ))
	return onnx.AttributeProto{}
}

func (s *scanner) onnxTensor() onnx.TensorProto {
	return tensorMessage(s, func(t *tensor.Tensor) (*onnx.TensorProto, error) { return onnx.NewTensor("", t) })
}

func (s *scanner) typeValue() onnx.TypeProto {
	s.expect("type(")
	t := s.onnxType()
	s.expect(")")
	return *t
}

func (s *scanner) onnxType() *onnx.TypeProto {
	t := new(onnx.TypeProto)
	s.nested(func() {
		switch {
		case s.accept("?"):
			return
		case s.accept("sparse("):
			t.Value = &onnx.TypeProtoSparseTensor{ElemType: s.onnxElement(), Shape: s.onnxShape()}
		case s.accept("sequence("):
			t.Value = &onnx.TypeProtoSequence{ElemType: s.onnxType()}
		case s.accept("optional("):
			t.Value = &onnx.TypeProtoOptional{ElemType: s.onnxType()}
		case s.accept("map("):
			key := s.onnxElement()
			s.expect(",")
			t.Value = &onnx.TypeProtoMap{KeyType: key, ValueType: s.onnxType()}
		case s.accept("opaque("):
			domain := s.text()
			s.expect(",")
			t.Value = &onnx.TypeProtoOpaque{Domain: domain, Name: s.text()}
		default:
			t.Value = &onnx.TypeProtoTensor{ElemType: s.onnxElement(), Shape: s.onnxShape()}
			return
		}
		s.expect(")")
	})
	return t
}

func (s *scanner) onnxElement() onnx.DataType {
	typ := s.elementType()
	d, ok := onnx.DataTypeOf(typ)
	if !ok {
		s.fail("ONNX has no %s", typ)
	}
	return d
}

func (s *scanner) onnxShape() *onnx.TensorShapeProto {
	if s.accept("[*]") {
		return nil
	}
	return &onnx.TensorShapeProto{Dim: list(s, func() (dim onnx.TensorShapeProtoDimension) {
		switch {
		case s.accept("?"):
		case s.guess() == form{element: "int"}:
			dim.Value = onnx.DimValue(s.int())
		default:
			dim.Value = onnx.DimParam(s.text())
		}
		return dim
	})}
}
