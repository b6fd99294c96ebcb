package skim_test

import (
	"bytes"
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
	light, ok := skim.Read(bytes.NewReader(data), len(data), wire.Describe(graph))
	got := new(onnx.GraphProto)
	if err := wire.Unmarshal(light, got); !ok || err != nil || len(light) > 1500 || got.Name != "g" {
		t.Fatalf("%d bytes, %v, %v", len(light), ok, err)
	}
	for i, want := range []int64{3, 5000, 20000, 5000} {
		tensor := &got.Initializer[i]
		if kept, omitted := skim.Kept(tensor), skim.Omitted(tensor); tensor.Name != graph.Initializer[i].Name || kept+omitted != want || (omitted == 0) != (i == 0) {
			t.Errorf("%s: %d bytes kept and %d omitted, of %d", tensor.Name, kept, omitted, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(testdata.Read(f, "models/convnet.onnx"))
	f.Add(testdata.Read(f, "generated/all_attr_types.onnx"))
	f.Fuzz(func(t *testing.T, data []byte) {
		var whole, skimmed onnx.ModelProto
		light, ok := skim.Read(bytes.NewReader(data), len(data), wire.Describe(&whole))
		if !ok || wire.Unmarshal(data, &whole) != nil {
			return
		}
		if err := wire.Unmarshal(light, &skimmed); err != nil || len(skimmed.Graph.GetNode()) != len(whole.Graph.GetNode()) {
			t.Fatalf("the light copy differs: %v", err)
		}
	})
}
