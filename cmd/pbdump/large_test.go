package main

import (
	"bytes"
	"fmt"
	"slices"
	"testing"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/e2e"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire"
)

// The tensors of a large file are read one at a time, and these tests make files that large.
var ballast = make([]byte, 9<<20)

const (
	halfOne, halfTwo = 0x3c00, 0x4000
	halfCount        = 3000
)

// halves returns ones, and then a last value.
func halves(last int32) []int32 { return append(slices.Repeat([]int32{halfOne}, halfCount-1), last) }

func largeONNX(t *testing.T, values []int32) []byte {
	return encoded(t, &onnx.ModelProto{IrVersion: 10, Graph: &onnx.GraphProto{Initializer: []onnx.TensorProto{
		{Name: "w", DataType: onnx.DataFloat16, Dims: []int64{halfCount}, Int32Data: values},
		{Name: "ballast", DataType: onnx.DataUint8, Dims: []int64{int64(len(ballast))}, RawData: ballast},
	}}})
}

func largeTF(t *testing.T, values []int32) []byte {
	g := &tf.GraphDef{Node: []tf.NodeDef{{Name: "w", Op: "Const"}, {Name: "ballast", Op: "Const"}}}
	for i, value := range []*tf.TensorProto{
		{Dtype: tf.DTHalf, TensorShape: tf.NewShape(halfCount), HalfVal: values},
		{Dtype: tf.DTUint8, TensorShape: tf.NewShape(int64(len(ballast))), TensorContent: ballast},
	} {
		tf.SetAttr(&g.Node[i], "dtype", value.Dtype)
		tf.SetAttr(&g.Node[i], "value", value)
	}
	return encoded(t, g)
}

func TestVarintWeightsInLargeFiles(t *testing.T) {
	for _, large := range []func(*testing.T, []int32) []byte{largeONNX, largeTF} {
		sound := large(t, halves(halfTwo))
		ones, two := e2e.Write(t, "a", large(t, halves(halfOne))), e2e.Write(t, "b", sound)
		e2e.Run(t, "consts", "--json", "--values", "--name", "w", two).Want(t, 0, `"min":1.0,"max":2.0`, `"1.0","2.0"]}`)
		e2e.Run(t, "check", two).Want(t, 0, "no faults")
		e2e.Run(t, "diff", two, two).Want(t, 0)
		e2e.Run(t, "diff", ones, two).Want(t, 1, "1 of 3,000 elements differs, by 1.0, at [2999]")

		tooMany := e2e.Write(t, "c", large(t, append(halves(halfOne), halfOne)))
		e2e.Run(t, "check", tooMany).Want(t, 1, "needs 3000 values, has 3001", "1 fault")
		e2e.Run(t, "consts", tooMany).Want(t, 2, "needs 3000 values, has 3001")
		e2e.Run(t, "diff", ones, tooMany).Want(t, 1)

		last := wire.AppendVarint(nil, halfTwo)
		sound[bytes.Index(sound, append(wire.AppendVarint(nil, halfOne), last...))+1+len(last)] |= 0x80
		cut := e2e.Write(t, "d", sound)
		fault := e2e.Run(t, "convert", "--to=hex", cut).Stderr[len("pbdump: "):]
		for _, args := range [][]string{{"consts", cut}, {"check", cut}, {"diff", ones, cut}} {
			e2e.Run(t, args...).Want(t, 2, fmt.Sprint(cut, ": offset "), fault)
		}
	}
}
