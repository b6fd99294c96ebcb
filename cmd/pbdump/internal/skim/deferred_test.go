package skim_test

import (
	"bytes"
	"slices"
	"testing"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/skim"
	"github.com/attrwire/attrwire/messages"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
)

// restores checks that decoding the deferred tensors gives the whole message.
// It returns how many there were, or -1 if data has to be decoded whole.
func restores(t *testing.T, typ string, data []byte) int {
	t.Helper()
	got, want := messages.New(typ), messages.New(typ)
	deferred, ok := skim.UnmarshalDeferred(bytes.NewReader(data), data, got)
	if !ok {
		return -1
	}
	for tensor, encoded := range deferred.Encoding {
		if err := wire.Unmarshal(encoded, tensor); err != nil {
			t.Fatal(err)
		}
	}
	if err := wire.Unmarshal(data, want); err != nil || !wire.Equal(got, want) {
		t.Errorf("the %s is not restored (%v)", typ, err)
	}
	return len(deferred.Tensors)
}

func TestDeferredTensors(t *testing.T) {
	marshal := func(m wire.Message) []byte {
		b, _ := wire.Marshal(m)
		return b
	}
	large := onnx.TensorProto{Int64Data: make([]int64, 2000)}
	attribute := marshal(&onnx.AttributeProto{T: &large})
	lookalike := new(onnx.TensorProto)
	wire.SetUnknown(lookalike, append(wire.AppendTag(nil, wire.MaxNumber-1, wire.VarintType), 0))
	for name, c := range map[string]struct {
		data []byte
		want int
	}{
		"dense":             {marshal(&onnx.AttributeProto{T: &large, Tensors: []onnx.TensorProto{{}, large}}), 2},
		"sparse":            {marshal(&onnx.AttributeProto{SparseTensor: &onnx.SparseTensorProto{Values: &large, Indices: &large}}), 0},
		"in two pieces":     {slices.Concat(attribute, marshal(&onnx.AttributeProto{T: &onnx.TensorProto{Name: "t"}})), -1},
		"a field like ours": {marshal(&onnx.AttributeProto{T: lookalike, Tensors: []onnx.TensorProto{large}}), -1},
		"cut short":         {attribute[:1500], -1},
	} {
		if got := restores(t, "onnx.AttributeProto", c.data); got != c.want {
			t.Errorf("%s: got %d, want %d", name, got, c.want)
		}
	}
}

func TestDeferredCorpus(t *testing.T) {
	for _, file := range testdata.Corpus(t) {
		if restores(t, file.Type, file.Read(t)) < 0 {
			t.Logf("%s has to be decoded whole", file.Name)
		}
	}
}
