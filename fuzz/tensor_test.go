package fuzz

import (
	"bytes"
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tensor"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
)

var tensorTypes = []string{
	"onnx.TensorProto", "tensorflow.TensorProto", "onnx.SparseTensorProto", "tensorflow.GraphTransferConstNodeInfo",
}

func FuzzTensor(f *testing.F) {
	add := func(m wire.Message) {
		typ := wire.Describe(m)
		f.Add(uint8(slices.Index(tensorTypes, typ.FullName())), trial{f, typ, nil}.marshal(m))
	}
	read := func(fullName, name string) wire.Message {
		return trial{f, typeNamed(fullName), nil}.decode(wire.UnmarshalOptions{}, testdata.Read(f, name))
	}
	for _, t := range read("onnx.ModelProto", "generated/all_dtypes.onnx").(*onnx.ModelProto).Graph.Initializer {
		add(&t)
	}
	for _, n := range read("tensorflow.GraphDef", "generated/all_dtypes_const.graph.pb").(*tf.GraphDef).Node {
		if t, err := tf.AttrAs[*tf.TensorProto](n.FindAttr("value")); err == nil {
			add(t)
		}
	}
	add(&onnx.SparseTensorProto{
		Dims:    []int64{2, 3},
		Values:  &onnx.TensorProto{DataType: onnx.DataFloat, Dims: []int64{2}, FloatData: []float32{1, -2}},
		Indices: &onnx.TensorProto{DataType: onnx.DataInt64, Dims: []int64{2}, Int64Data: []int64{1, 4}},
	})
	for _, seed := range binarySeeds(f, tensorTypes...) {
		f.Add(uint8(slices.Index(tensorTypes, seed.Type)), seed.Input)
	}
	f.Fuzz(func(tt *testing.T, i uint8, data []byte) {
		t := trial{tt, typeNamed(tensorTypes[int(i)%len(tensorTypes)]), data}
		if m := t.typ.New(); wire.Unmarshal(data, m) == nil {
			t.checkHelpers(m)
		}
	})
}

// checkTensorOf checks that every way to read a tensor tells the same story.
func (t trial) checkTensorOf(holder tensorHolder) {
	v, err := holder.Tensor()
	if err != nil {
		return
	}
	v = v.WithMaxExpansion(1 << 10)
	count, err := tensor.Count(v.Type(), v.Shape())
	t.require(err == nil && count == v.Len() && v.Stored() <= count && v.Size() >= 0, "%v has %d elements: %v", v, v.Len(), err)
	t.require(tensor.Equal(v, v) && tensor.Compare(v, v).Equal(), "%v differs from itself", v)

	// These hold for a tensor of any size, since nothing expands it.
	stats := v.Stats()
	if v.Type() != tensor.String {
		t.require(stats.Count+stats.NaNs == count, "%v has %+v", v, stats)
		var binned int64
		for _, n := range v.Histogram(7, stats.Low, stats.High) {
			binned += n
		}
		t.require(binned == stats.Count-stats.Infs, "the histogram of %v has %d for %+v", v, binned, stats)
	}

	switch v.Type().Kind() {
	case tensor.KindBool:
		checkValues[bool](t, v)
	case tensor.KindString:
		checkValues[string](t, v)
	case tensor.KindInt:
		checkRange(t, stats, checkValues[int64](t, v))
	case tensor.KindUint:
		checkRange(t, stats, checkValues[uint64](t, v))
	case tensor.KindFloat:
		checkRange(t, stats, checkValues[float64](t, v))
	case tensor.KindComplex:
		checkValues[complex128](t, v)
	}
	if v.CheckExpansion() == nil {
		t.checkStoredAgain(v)
	}
}

// checkValues returns the values of v, or nil if it is too large to expand.
func checkValues[T interface {
	tensor.Element
	comparable
}](t trial, v *tensor.Tensor) []T {
	last := make([]T, min(v.Len(), 3))
	err := tensor.Read(v, last, v.Len()-int64(len(last)))
	t.require(err == nil, "reading the end of %v: %v", v, err)
	values, err := tensor.Values[T](v)
	if errors.Is(err, tensor.ErrLimit) {
		return nil
	}
	t.require(err == nil && int64(len(values)) == v.Len(), "%v has %d values: %v", v, len(values), err)

	var chunked []T
	for chunk, err := range tensor.Chunks[T](v) {
		t.require(err == nil, "the chunks of %v: %v", v, err)
		chunked = append(chunked, chunk...)
	}
	same := func(a, b T) bool { return a == b || a != a && b != b }
	t.require(slices.EqualFunc(chunked, values, same), "the chunks are %v, not %v", chunked, values)
	t.require(slices.EqualFunc(last, values[len(values)-len(last):], same), "%v do not end in %v", values, last)

	built, err := tensor.From(v.Type(), v.Shape(), values)
	t.require(err == nil, "%v cannot hold its own values: %v", v, err)
	again, err := tensor.Values[T](built)
	t.require(err == nil && slices.EqualFunc(again, values, same), "%v come back as %v: %v", values, again, err)
	return values
}

func checkRange[T int64 | uint64 | float64](t trial, stats tensor.Stats, values []T) {
	values = slices.DeleteFunc(values, func(v T) bool { return math.IsNaN(float64(v)) })
	if len(values) > 0 {
		low, high := float64(slices.Min(values)), float64(slices.Max(values))
		t.require(stats.Min.Float64() == low && stats.Max.Float64() == high, "%v have %+v", values, stats)
	}
}

// checkStoredAgain writes v as raw bytes, and as each framework's message where that has its type.
func (t trial) checkStoredAgain(v *tensor.Tensor) {
	same := func(again *tensor.Tensor, err error) {
		t.require(err == nil && tensor.Equal(again, v) && tensor.Equal(v, again), "%v changes when stored again: %v", v, err)
	}
	if m, err := onnx.NewTensor("t", v); err == nil {
		same(m.Tensor())
	}
	if m, err := tf.NewTensor(v); err == nil {
		same(m.Tensor())
	}
	if v.Type() == tensor.String {
		return
	}
	packed, err := v.AppendRaw(nil, tensor.Packed)
	t.require(err == nil && int64(len(packed)) == v.Size(), "%v packs into %d bytes: %v", v, len(packed), err)
	same(tensor.View(v.Type(), v.Shape(), packed, tensor.Packed))
	var written bytes.Buffer
	_, err = v.WriteTo(&written)
	t.require(err == nil, "writing %v: %v", v, err)
	same(tensor.View(v.Type(), v.Shape(), written.Bytes(), 0))
}
