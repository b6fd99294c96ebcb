package onnx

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
	1: tensor.Float32, 2: tensor.Uint8, 3: tensor.Int8, 4: tensor.Uint16, 5: tensor.Int16, 6: tensor.Int32,
	7: tensor.Int64, 8: tensor.String, 9: tensor.Bool, 10: tensor.Float16, 11: tensor.Float64,
	12: tensor.Uint32, 13: tensor.Uint64, 14: tensor.Complex64, 15: tensor.Complex128, 16: tensor.BFloat16,
	17: tensor.Float8E4M3FN, 18: tensor.Float8E4M3FNUZ, 19: tensor.Float8E5M2, 20: tensor.Float8E5M2FNUZ,
	21: tensor.Uint4, 22: tensor.Int4, 23: tensor.Float4E2M1, 24: tensor.Float8E8M0, 25: tensor.Uint2, 26: tensor.Int2,
}

// ElementType returns the type in package tensor, or tensor.Invalid if there is none.
func (d DataType) ElementType() tensor.Type {
	if d < 0 || int(d) >= len(elementTypes) {
		return tensor.Invalid
	}
	return elementTypes[d]
}

// DataTypeOf returns ONNX's number for an element type, and whether it has one.
func DataTypeOf(typ tensor.Type) (DataType, bool) {
	d := max(slices.Index(elementTypes[:], typ), 0)
	return DataType(d), d != 0
}

func (t *TensorProto) elementType() (tensor.Type, error) {
	d := t.GetDataType()
	if d.ElementType() == tensor.Invalid {
		return tensor.Invalid, cause.New(tensor.ErrType, "data_type is "+strconv.Itoa(int(d)))
	}
	return d.ElementType(), nil
}

// Tensor returns a view of the values, raw or typed, once it has checked that
// they fit the type and shape. If they are in another file, the error wraps
// [ErrExternal].
func (t *TensorProto) Tensor() (*tensor.Tensor, error) {
	typ, err := t.elementType()
	switch {
	case err != nil:
		return nil, err
	case t.IsExternal():
		return nil, cause.New(ErrExternal, cause.Quote(t.externalValue("location")))
	case t.Segment != nil:
		return nil, cause.New(tensor.ErrData, "it is only a segment of a tensor")
	case len(t.RawData) > 0:
		return tensor.View(typ, t.Dims, t.RawData, tensor.Packed)
	}
	switch typ {
	case tensor.Float32, tensor.Complex64:
		return typedView(t, typ, t.FloatData, "float_data")
	case tensor.Float64, tensor.Complex128:
		return typedView(t, typ, t.DoubleData, "double_data")
	case tensor.Int64:
		return typedView(t, typ, t.Int64Data, "int64_data")
	case tensor.Uint32, tensor.Uint64:
		return typedView(t, typ, t.Uint64Data, "uint64_data")
	case tensor.String:
		return typedView(t, typ, t.StringData, "string_data")
	}
	return typedView(t, typ, t.Int32Data, "int32_data")
}

func typedView[S tensor.Storage](t *TensorProto, typ tensor.Type, data []S, field string) (*tensor.Tensor, error) {
	if len(data) == 0 && t.fieldsWithValues() > 0 {
		return nil, lists.ErrField(typ, field)
	}
	return tensor.View(typ, t.Dims, data, tensor.Packed)
}

func (t *TensorProto) fieldsWithValues() (n int) {
	for _, size := range [...]int{
		len(t.RawData), len(t.FloatData), len(t.DoubleData), len(t.Int32Data), len(t.Int64Data), len(t.Uint64Data), len(t.StringData),
	} {
		n += min(size, 1)
	}
	return n
}

// Tensor returns a view of the dense tensor that s stands for, once it has
// checked that the indices ascend and lie within the shape.
func (s *SparseTensorProto) Tensor() (*tensor.Tensor, error) {
	if wire.OrEmpty(s).Values == nil {
		return nil, cause.New(tensor.ErrData, "the sparse tensor has no values")
	}
	values, err := s.Values.Tensor()
	if err != nil {
		return nil, cause.In("values", err)
	}
	var indices *tensor.Tensor
	if s.Indices != nil {
		if indices, err = s.Indices.Tensor(); err != nil {
			return nil, cause.In("indices", err)
		}
	}
	return tensor.Sparse(s.Dims, values, indices)
}

// NewTensor returns a message that holds a copy of all of v's elements: strings
// in string_data, and anything else in raw_data.
func NewTensor(name string, v *tensor.Tensor) (*TensorProto, error) {
	d, ok := DataTypeOf(v.Type())
	if !ok {
		return nil, cause.New(tensor.ErrType, "ONNX has no "+v.Type().String())
	}
	t := &TensorProto{Name: name, DataType: d, Dims: append([]int64(nil), v.Shape()...)}
	var err error
	if v.Type() == tensor.String {
		t.StringData, err = lists.CopyStrings(v)
	} else {
		t.RawData, err = v.AppendRaw([]byte{}, tensor.Packed)
	}
	if err != nil {
		return nil, err
	}
	return t, nil
}
