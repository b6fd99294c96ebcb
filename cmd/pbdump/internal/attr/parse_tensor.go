package attr

import (
	"strconv"

	"github.com/attrwire/attrwire/messages/tensor"
)

// elementType returns the type of that name, or tensor.Invalid.
func elementType(name string) tensor.Type {
	for typ := tensor.Invalid + 1; typ.Kind() != tensor.KindInvalid; typ++ {
		if typ.String() == name {
			return typ
		}
	}
	return tensor.Invalid
}

func (s *scanner) elementType() tensor.Type {
	name := s.word("an element type")
	typ := elementType(name)
	if typ == tensor.Invalid {
		s.fail("%q is not an element type; a tensor is written as float32[2]{1.0,2.0}", name)
	}
	return typ
}

// tensor returns nil after an error.
func (s *scanner) tensor() *tensor.Tensor {
	typ := s.elementType()
	shape := list(s, s.int)
	if !s.accept("{") || s.peek("in ") {
		s.fail("a tensor needs its values, as in float32[2]{1.0,2.0} or float32[2]{all 0.0}")
		return nil
	}
	bits := floatBits(typ)
	switch typ.Kind() {
	case tensor.KindBool:
		return tensorOf(s, typ, shape, s.bool)
	case tensor.KindInt:
		return tensorOf(s, typ, shape, s.int)
	case tensor.KindUint:
		return tensorOf(s, typ, shape, s.uint)
	case tensor.KindFloat:
		return tensorOf(s, typ, shape, func() float64 { return s.floatOf(bits) })
	case tensor.KindComplex:
		return tensorOf(s, typ, shape, func() complex128 {
			return scalar(s, "a complex number", func(w string) (complex128, error) {
				return strconv.ParseComplex(w, 2*bits)
			})
		})
	}
	return tensorOf(s, typ, shape, s.text)
}

// tensorOf reads the values that follow a brace.
func tensorOf[T tensor.Element](s *scanner, typ tensor.Type, shape []int64, element func() T) *tensor.Tensor {
	repeat := s.accept("all ")
	values := sequence(s, "}", element)
	if s.err != nil {
		return nil
	}
	var t *tensor.Tensor
	var err error
	if repeat {
		t, err = repeated(typ, shape, values)
	} else {
		t, err = tensor.From(typ, shape, values)
	}
	if err != nil {
		s.fail("%w", err)
	}
	return t
}

// repeated returns a tensor that stores one value and is full of it.
func repeated[T tensor.Element](typ tensor.Type, shape []int64, value []T) (*tensor.Tensor, error) {
	one, err := tensor.From(typ, nil, value)
	if err != nil {
		return nil, err
	}
	if typ == tensor.String {
		text, _ := tensor.Values[[]byte](one)
		return tensor.View(typ, shape, text, tensor.RepeatLast)
	}
	raw, _ := one.AppendRaw(nil, 0)
	return tensor.View(typ, shape, raw, tensor.RepeatLast)
}

// tensorMessage reads a tensor into the message that build makes of it.
func tensorMessage[M any](s *scanner, build func(*tensor.Tensor) (*M, error)) (message M) {
	t := s.tensor()
	if t == nil {
		return message
	}
	built, err := build(t)
	if err != nil {
		s.fail("%w", err)
		return message
	}
	return *built
}
