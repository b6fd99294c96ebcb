package tensor_test

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tensor"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
)

// An expectation is what ONNX or TensorFlow itself reads from one tensor.
type expectation struct {
	Name   string
	Shape  []int64
	Values []any
}

func expectations(t *testing.T, name string, count int) (list []expectation) {
	if err := json.Unmarshal(testdata.Read(t, name), &list); err != nil || len(list) != count {
		t.Fatal(len(list), err)
	}
	return list
}

func spell[T tensor.Element](v *tensor.Tensor, format func(T) string) (out []string, rebuilt *tensor.Tensor) {
	values := must(tensor.Values[T](v))
	for _, x := range values {
		out = append(out, format(x))
	}
	return out, must(tensor.From(v.Type(), v.Shape(), values))
}

func spellFloat(v float64) string { return strconv.FormatFloat(v, 'g', -1, 64) }

func spellAll(v *tensor.Tensor) ([]string, *tensor.Tensor) {
	switch v.Type().Kind() {
	case tensor.KindBool:
		return spell(v, strconv.FormatBool)
	case tensor.KindString:
		return spell(v, hex.EncodeToString)
	case tensor.KindInt:
		return spell(v, func(x int64) string { return fmt.Sprint(x) })
	case tensor.KindUint:
		return spell(v, func(x uint64) string { return fmt.Sprint(x) })
	case tensor.KindFloat:
		return spell(v, spellFloat)
	}
	return spell(v, func(x complex128) string { return spellFloat(real(x)) + " " + spellFloat(imag(x)) })
}

// check also builds the tensor again from its values, and returns that.
func (e expectation) check(t *testing.T, name string, v *tensor.Tensor) *tensor.Tensor {
	float := func(text any) string { return spellFloat(must(strconv.ParseFloat(text.(string), 64))) }
	var want []string
	for _, x := range e.Values {
		if parts, ok := x.([]any); ok {
			x = float(parts[0]) + " " + float(parts[1])
		} else if v.Type().Kind() == tensor.KindFloat {
			x = float(x)
		}
		want = append(want, fmt.Sprint(x))
	}
	got, rebuilt := spellAll(v)
	again, _ := spellAll(rebuilt)
	if diff := cmp.Diff(want, got) + cmp.Diff(want, again); diff != "" || name != e.Name || !slices.Equal(v.Shape(), e.Shape) {
		t.Errorf("%s is %v, want %s %v\n%s", name, v, e.Name, e.Shape, diff)
	}
	if v.Stats().NaNs > 0 { // the way back keeps one NaN code of several
		return v
	}
	return rebuilt
}

func TestEveryONNXType(t *testing.T) {
	var m onnx.ModelProto
	must(0, wire.Unmarshal(testdata.Read(t, "generated/all_dtypes.onnx"), &m))
	constants := slices.Collect(m.Constants())
	for i, e := range expectations(t, "generated/all_dtypes.expected.json", 200) {
		c := constants[i]
		v := must(c.Tensor())
		written := must(onnx.NewTensor(c.Name, e.check(t, c.Name, v)))
		if !tensor.Equal(v, must(written.Tensor())) || c.Dense.RawData != nil && !wire.Equal(written, c.Dense) {
			t.Errorf("%s is not written as onnx writes it", c.Name)
		}
	}
}

func TestEveryTensorFlowType(t *testing.T) {
	var g tf.GraphDef
	must(0, wire.Unmarshal(testdata.Read(t, "generated/all_dtypes_const.graph.pb"), &g))
	constants := slices.Collect(g.Constants())
	for i, e := range expectations(t, "generated/all_dtypes_const.expected.json", 209) {
		c := constants[i]
		v := must(c.Tensor())
		info := must(tf.NewConstNodeInfo(must(tf.NewConst(c.Name, e.check(t, c.Name, v))), 1))
		if content := c.Proto.TensorContent; len(content) > 0 && !bytes.Equal(info.Data, content) {
			t.Errorf("%s is not written as TensorFlow writes it", c.Name)
		}
		back := must(tf.GetAttr[*tf.TensorProto](must(info.NodeDef()), "value"))
		if !tensor.Equal(v, must(info.Tensor())) || !tensor.Equal(v, must(back.Tensor())) {
			t.Errorf("%s changes on the way through a const node", c.Name)
		}
	}
}

func TestSmallEncodings(t *testing.T) {
	type holder interface {
		wire.Message
		Tensor() (*tensor.Tensor, error)
	}
	for _, c := range []struct {
		message holder
		hex     string
		want    []float64
	}{
		{new(onnx.TensorProto), "08001001", nil},
		{new(onnx.TensorProto), "080210074a1001000000000000000200000000000000", []float64{1, 2}},
		{new(tf.TensorProto), "081312006a02807c", []float64{1.5}},
		{new(tf.TensorProto), "08031204120208043a020102", []float64{1, 2, 2, 2}},
		{new(tf.TensorProto), "0803120412020804", []float64{0, 0, 0, 0}},
		{new(tf.TensorProto), "0801120212002a0400000000", nil}, // one value fills an empty shape
		{new(tf.TensorProto), "08012a040000807f", []float64{math.Inf(1)}},
	} {
		must(0, wire.Unmarshal(must(hex.DecodeString(c.hex)), c.message))
		if got := must(tensor.Values[float64](must(c.message.Tensor()))); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", c.hex, got, c.want)
		}
	}
}
