package main

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/e2e"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
)

func decoded[M wire.Message](t *testing.T, b []byte, m M) M {
	t.Helper()
	if err := wire.Unmarshal(b, m); err != nil {
		t.Fatal(err)
	}
	return m
}

// squeezed returns text without the padding of its columns.
func squeezed(text string) string {
	var lines []string
	for line := range strings.Lines(text) {
		lines = append(lines, strings.Join(strings.Fields(line), " "))
	}
	return strings.Join(lines, "\n")
}

func wantDiff(t *testing.T, a, b wire.Message, want ...string) {
	t.Helper()
	r := e2e.Run(t, "diff", "--type", wire.Describe(a).FullName(), e2e.Write(t, "a", encoded(t, a)), e2e.Write(t, "b", encoded(t, b)))
	if r.Want(t, min(len(want), 1)); squeezed(r.Stdout) != strings.Join(want, "\n") {
		t.Errorf("%v\nwant:\n%s", r, strings.Join(want, "\n"))
	}
}

func TestDiffNamesEachChange(t *testing.T) {
	a := decoded(t, testdata.Read(t, "models/convnet.onnx"), new(onnx.ModelProto))
	a.Graph.Initializer[0] = floats("w", 1, 2, 3, 4, 5, 6, 7, 8, 9)
	b := wire.Clone(a)
	b.ProducerName = "other\a"
	conv := &b.Graph.Node[0]
	conv.Input[2] = "bias"
	onnx.SetAttr(conv, "strides", []int{1, 1})
	conv.FindAttr("strides").DocString = "slower"
	onnx.SetAttr(conv, "group", 1)
	conv.DeleteAttr("pads")
	b.Graph.Node = slices.Delete(b.Graph.Node, 1, 2)
	b.Graph.Initializer[0] = floats("w", 1, 2.5, 3, 4, 5, 6, 7, 8, 7)
	b.Graph.Input[0].Type.GetTensorType().Shape.Dim[0].Value = onnx.DimValue(8)
	wantDiff(t, a, b,
		`~ producer_name "onnx" → "other\a"`,
		`~ node conv1 input ["image","conv1.weight","conv1.bias"] → ["image","conv1.weight","bias"]`,
		`- node conv1 pads [3,3,3,3]`,
		`~ node conv1 strides [2,2] → [1,1]`,
		`+ node conv1 strides.doc_string "slower"`,
		`+ node conv1 group 1`,
		`- node relu1 Relu(c1)`,
		`~ initializer w float32[9]: 2 of 9 elements differ, by at most 2.0, first at [1]`,
		`~ input image type float32[batch,1,28,28] → float32[8,1,28,28]`,
	)
}

func TestDiffInSubgraphsOfUnnamedNodes(t *testing.T) {
	model := func(alpha float32) *onnx.ModelProto {
		body := &onnx.GraphProto{Node: []onnx.NodeProto{{OpType: "Elu", Output: []string{"e"}}}}
		onnx.SetAttr(&body.Node[0], "alpha", alpha)
		return modelOf(onnx.NodeProto{OpType: "Loop", Output: []string{"y"}, Attribute: []onnx.AttributeProto{onnx.NewAttr("body", body)}})
	}
	wantDiff(t, model(1), model(2), "~ node y/body/e alpha 1.0 → 2.0")
}

func TestDiffShowsWhereLongValuesDiffer(t *testing.T) {
	list := make([]int, 1000)
	a := tf.NewAttr(list)
	list[500] = 7
	b := tf.NewAttr(list)
	wantDiff(t, &a, &b, "~ value ...,"+strings.Repeat("0,", 29)+"0... → ...,"+strings.Repeat("0,", 7)+"7,"+strings.Repeat("0,", 21)+"0...")
}

func TestDiffIgnoresStorage(t *testing.T) {
	typed := &tf.TensorProto{Dtype: tf.DTUint8, TensorShape: tf.NewShape(3), IntVal: []int32{1, 2}}
	wantDiff(t, typed, &tf.TensorProto{Dtype: tf.DTUint8, TensorShape: tf.NewShape(3), TensorContent: []byte{1, 2, 2}})
	e2e.Run(t, "diff", "--type=AttributeProto", "--hex=0a016140014002a00107", "--hex=0a016142020102a00107").Want(t, 0)
	e2e.Run(t, "diff", "testdata/generated/all_attr_types.onnx", "testdata/generated/all_attr_types.onnx.txtpb").Want(t, 0)
	e2e.Run(t, "diff", sampleONNX, sampleGraph).Want(t, 2, "different types")
}

func TestDiffOfTwoExports(t *testing.T) {
	first := decoded(t, testdata.Read(t, "exports/first.pb"), new(tf.SavedModel))
	second := decoded(t, testdata.Read(t, "exports/second.pb"), new(tf.SavedModel))
	slices.Reverse(second.MetaGraphs[0].GraphDef.Library.Function)
	wantDiff(t, first, second)

	var want []string
	for n := range first.Nodes() {
		if n.Op == "Conv2D" {
			tf.SetAttr(n.NodeDef, "padding", "VALID")
			want = append(want, "~ node "+n.Scope.Name()+`/Conv2D padding "VALID" → "SAME"`)
		}
	}
	if wantDiff(t, first, second, want...); len(want) != 1 {
		t.Errorf("%d changes were planted", len(want))
	}
}

func TestDiffSaysThatCheckpointsAreNotCompared(t *testing.T) {
	other := t.TempDir()
	writeFile(t, filepath.Join(other, "saved_model.pb"), testdata.Read(t, "models/convnet.savedmodel/saved_model.pb"))
	writeFile(t, filepath.Join(other, "variables", "variables.index"), []byte("other"))
	e2e.Run(t, "diff", sampleSavedModel, other).Want(t, 0, "the checkpoints in variables/ are not the same")
}
