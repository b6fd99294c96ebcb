package tf

import (
	"slices"
	"strconv"

	"github.com/attrwire/attrwire/messages/internal/cause"
	"github.com/attrwire/attrwire/messages/internal/lists"
	"github.com/attrwire/attrwire/messages/tensor"
	"github.com/attrwire/attrwire/wire"
)

// elementTypes is indexed by DataType.
var elementTypes = [...]tensor.Type{
	1: tensor.Float32, 2: tensor.Float64, 3: tensor.Int32, 4: tensor.Uint8, 5: tensor.Int16, 6: tensor.Int8,
	7: tensor.String, 8: tensor.Complex64, 9: tensor.Int64, 10: tensor.Bool, 11: tensor.QInt8, 12: tensor.QUint8,
	13: tensor.QInt32, 14: tensor.BFloat16, 15: tensor.QInt16, 16: tensor.QUint16, 17: tensor.Uint16,
	18: tensor.Complex128, 19: tensor.Float16, 22: tensor.Uint32, 23: tensor.Uint64, 24: tensor.Float8E5M2,
	25: tensor.Float8E4M3FN, 26: tensor.Float8E4M3FNUZ, 27: tensor.Float8E4M3B11FNUZ, 28: tensor.Float8E5M2FNUZ,
	29: tensor.Int4, 30: tensor.Uint4,
}

// ElementType returns the type in package tensor. It is tensor.Invalid for
// resources, variants, reference types and unknown numbers.
func (d DataType) ElementType() tensor.Type {
	if d < 0 || int(d) >= len(elementTypes) {
		return tensor.Invalid
	}
	return elementTypes[d]
}

// DataTypeOf returns TensorFlow's number for an element type, and whether it has one.
func DataTypeOf(typ tensor.Type) (DataType, bool) {
	d := max(slices.Index(elementTypes[:], typ), 0)
	return DataType(d), d != 0
}

// ofValues reports whether a tensor can have this type, even if it is not one
// that we know. Reference types, from 101 up, belong only to edges.
func (d DataType) ofValues() bool { return d > 0 && d < 100 }

func (d DataType) elementType() (tensor.Type, error) {
	if d.ElementType() == tensor.Invalid {
		return tensor.Invalid, cause.New(tensor.ErrType, "dtype is "+wire.EnumName(d))
	}
	return d.ElementType(), nil
}

// NewShape returns a shape of known rank. A size of -1 is unknown.
func NewShape(sizes ...int64) *TensorShapeProto {
	return &TensorShapeProto{Dim: lists.Map(sizes, func(size int64) TensorShapeProtoDim { return TensorShapeProtoDim{Size: size} })}
}

// Sizes returns the size of each dimension. There are none for a scalar, nor if the rank is unknown.
func (s *TensorShapeProto) Sizes() []int64 {
	return lists.Map(s.GetDim(), func(d TensorShapeProtoDim) int64 { return d.Size })
}

// Tensor returns a view of the values, raw or typed, once it has checked that
// they fit the type and shape. The last of too few typed values fills the rest.
func (t *TensorProto) Tensor() (*tensor.Tensor, error) {
	typ, err := t.GetDtype().elementType()
	if err != nil {
		return nil, err
	}
	if len(t.TensorContent) > 0 {
		return contentView(typ, t.TensorShape.Sizes(), t.TensorContent)
	}
	switch typ {
	case tensor.Float32:
		return typedView(t, t.FloatVal, "float_val")
	case tensor.Float64:
		return typedView(t, t.DoubleVal, "double_val")
	case tensor.Complex64:
		return typedView(t, t.ScomplexVal, "scomplex_val")
	case tensor.Complex128:
		return typedView(t, t.DcomplexVal, "dcomplex_val")
	case tensor.Float16, tensor.BFloat16:
		return typedView(t, t.HalfVal, "half_val")
	case tensor.Int64:
		return typedView(t, t.Int64Val, "int64_val")
	case tensor.Uint32:
		return typedView(t, t.Uint32Val, "uint32_val")
	case tensor.Uint64:
		return typedView(t, t.Uint64Val, "uint64_val")
	case tensor.Bool:
		return typedView(t, t.BoolVal, "bool_val")
	case tensor.String:
		return typedView(t, t.StringVal, "string_val")
	}
	if typ.Kind() == tensor.KindFloat {
		return typedView(t, t.Float8Val, "float8_val")
	}
	return typedView(t, t.IntVal, "int_val")
}

func typedView[S tensor.Storage](t *TensorProto, data []S, field string) (*tensor.Tensor, error) {
	typ := t.Dtype.ElementType()
	// Reading the tensor as zeros would hide the values that it has.
	if len(data) == 0 && t.hasTypedValues() {
		return nil, lists.ErrField(typ, field)
	}
	return tensor.View(typ, t.TensorShape.Sizes(), data, tensor.RepeatLast)
}

func (t *TensorProto) hasTypedValues() bool {
	return len(t.FloatVal)+len(t.DoubleVal)+len(t.ScomplexVal)+len(t.DcomplexVal)+len(t.HalfVal)+len(t.Float8Val)+
		len(t.IntVal)+len(t.Int64Val)+len(t.Uint32Val)+len(t.Uint64Val)+len(t.BoolVal)+len(t.StringVal) > 0
}

// contentView reads a tensor's memory image, in which strings are all their
// lengths, as varints, and then all their bytes.
func contentView(typ tensor.Type, shape []int64, content []byte) (*tensor.Tensor, error) {
	if typ != tensor.String {
		return tensor.View(typ, shape, content, 0)
	}
	n, err := tensor.Count(typ, shape)
	if err != nil {
		return nil, err
	}
	text, ok := stringBytes(content, n)
	if !ok {
		return nil, cause.New(tensor.ErrData, "the bytes do not spell "+strconv.FormatInt(n, 10)+" strings")
	}
	values := make([][]byte, n)
	for i := range values {
		length, size, _ := wire.ConsumeVarint(content)
		values[i], text, content = text[:length], text[length:], content[size:]
	}
	return tensor.View(typ, shape, values, 0)
}

// stringBytes returns what follows n lengths, and whether it is as long as their sum.
func stringBytes(content []byte, n int64) ([]byte, bool) {
	var total uint64
	for range n {
		length, size, err := wire.ConsumeVarint(content)
		if err != nil || length > uint64(len(content)) {
			return nil, false
		}
		total, content = total+length, content[size:]
	}
	return content, total == uint64(len(content))
}

// content is the reverse of contentView.
func content(v *tensor.Tensor) ([]byte, error) {
	if v.Type() != tensor.String {
		return v.AppendRaw(nil, 0)
	}
	values, err := tensor.Values[[]byte](v)
	var b []byte
	for _, s := range values {
		b = wire.AppendVarint(b, uint64(len(s)))
	}
	for _, s := range values {
		b = append(b, s...)
	}
	return b, err
}

// NewTensor returns a message that holds a copy of all of v's elements: strings
// in string_val, and anything else in tensor_content.
func NewTensor(v *tensor.Tensor) (*TensorProto, error) {
	d, ok := DataTypeOf(v.Type())
	if !ok {
		return nil, cause.New(tensor.ErrType, "TensorFlow has no "+v.Type().String())
	}
	t := &TensorProto{Dtype: d, TensorShape: NewShape(v.Shape()...)}
	var err error
	if v.Type() == tensor.String {
		t.StringVal, err = lists.CopyStrings(v)
	} else {
		t.TensorContent, err = content(v)
	}
	if err != nil {
		return nil, err
	}
	return t, nil
}
