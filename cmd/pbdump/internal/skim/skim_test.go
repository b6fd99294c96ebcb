package skim_test

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/skim"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
)

func TestOnlyLargeValuesAreLeftOut(t *testing.T) {
	graph := &onnx.GraphProto{Name: "g", Initializer: []onnx.TensorProto{
		{Name: "small", Int64Data: []int64{1, 300}},
		{Name: "raw", RawData: make([]byte, 5000)},
		{Name: "floats", FloatData: make([]float32, 5000)},
		{Name: "strings", StringData: bytes.SplitAfter(bytes.Repeat([]byte("word "), 1000), []byte(" "))},
	}}
	data, _ := wire.Marshal(graph)
	got := new(onnx.GraphProto)
	if err := skim.Unmarshal(bytes.NewReader(data), len(data), got); err != nil || wire.Size(got) > 1500 || got.Name != "g" {
		t.Fatalf("%d bytes, %v", wire.Size(got), err)
	}
	for i, want := range []int64{3, 5000, 20000, 5000} {
		tensor := &got.Initializer[i]
		if kept, omitted := skim.Kept(tensor), skim.Omitted(tensor); tensor.Name != graph.Initializer[i].Name || kept+omitted != want || (omitted == 0) != (i == 0) {
			t.Errorf("%s: %d bytes kept and %d omitted, of %d", tensor.Name, kept, omitted, want)
		}
	}
}

// agrees checks skimming against decoding, and reports whether their errors are the same.
func agrees(t *testing.T, data []byte) bool {
	var whole, light onnx.ModelProto
	err := skim.Unmarshal(bytes.NewReader(data), len(data), &light)
	want := wire.Unmarshal(data, &whole)
	if err == nil && want == nil && len(light.Graph.GetNode()) != len(whole.Graph.GetNode()) {
		t.Fatalf("%d nodes, want %d", len(light.Graph.GetNode()), len(whole.Graph.GetNode()))
	}
	if err != nil && err != skim.ErrOtherFault && want == nil {
		t.Fatalf("sound data gives %v", err)
	}
	return fmt.Sprint(err) == fmt.Sprint(want)
}

func TestFaultsAreLocatedAsByTheDecoder(t *testing.T) {
	model := testdata.Read(t, "models/convnet.onnx")
	located := 0
	for end := range model {
		for _, data := range [][]byte{model[:end], append(bytes.Clone(model[:end]), make([]byte, len(model)-end)...)} {
			if agrees(t, data) {
				located++
			} else if err := skim.Unmarshal(bytes.NewReader(data), len(data), new(onnx.ModelProto)); err != skim.ErrOtherFault {
				t.Fatalf("with %d bytes intact: got %v, want %v", end, err, wire.Unmarshal(data, new(onnx.ModelProto)))
			}
		}
	}
	if located < len(model) {
		t.Errorf("only %d of %d faults were located", located, 2*len(model))
	}
}

func FuzzUnmarshal(f *testing.F) {
	f.Add(testdata.Read(f, "models/convnet.onnx"))
	f.Add(testdata.Read(f, "generated/all_attr_types.onnx"))
	f.Fuzz(func(t *testing.T, data []byte) { agrees(t, data) })
}
