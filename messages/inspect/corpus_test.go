package inspect_test

import (
	"testing"

	"github.com/attrwire/attrwire/messages"
	"github.com/attrwire/attrwire/messages/inspect"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
)

// faulty lists the corpus files whose attributes or tensors onnx.checker refuses too.
var faulty = map[string]bool{
	"onnx/trt_weightless_conv.onnx":             true, // its weights were taken out
	"onnx/winml_mnist_2018_wrong_wiretype.onnx": true, // IR version 3 without type tags
}

func TestRealFilesHaveNoFaults(t *testing.T) {
	for _, f := range testdata.Corpus(t) {
		m := messages.New(f.Type)
		if err := wire.Unmarshal(f.Read(t), m); err != nil {
			t.Fatal(f.Name, err)
		}
		var report inspect.Report
		switch m := m.(type) {
		case interface{ Validate() inspect.Report }:
			report = m.Validate()
		case interface {
			Validate(...*tf.OpList) inspect.Report
		}:
			report = m.Validate()
		default:
			t.Fatalf("%s cannot be validated", f.Type)
		}
		if faults := report.Faults; len(faults) > 0 != faulty[f.Name] {
			t.Errorf("%s has %d faults: %v", f.Name, len(faults), faults[:min(len(faults), 3)])
		}
	}
}
