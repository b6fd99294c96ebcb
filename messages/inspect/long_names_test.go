package inspect_test

import (
	"strings"
	"testing"

	"github.com/attrwire/attrwire/messages/inspect"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tf"
)

// One long name above many small things must not be copied for each of them.
func TestLongNamesAreNotMultiplied(t *testing.T) {
	const many, most = 100, 2 << 10
	long := strings.Repeat("n", 1<<16)
	check := func(what, text string) {
		t.Helper()
		if len(text) > most {
			t.Fatalf("%s takes %d bytes", what, len(text))
		}
	}
	checkReport := func(r inspect.Report) {
		t.Helper()
		if len(r.Faults) < many {
			t.Errorf("got %d faults, want one for each tensor", len(r.Faults))
		}
		for _, f := range r.Faults {
			check("a fault", f.Error())
		}
		for _, u := range r.Unchecked {
			check("what is unchecked", u.Name)
		}
	}

	node := onnx.NodeProto{Name: long}
	onnx.SetAttr(&node, "list", make([]onnx.TensorProto, many))
	onnx.SetAttr(&node, "one", new(onnx.TensorProto))
	graph := &onnx.GraphProto{Node: []onnx.NodeProto{node}}
	for c := range graph.Constants() {
		check("an ONNX constant's name", c.Name)
	}
	checkReport(graph.Validate())

	def := tf.NodeDef{Op: long}
	tf.SetAttr(&def, "list", make([]tf.TensorProto, many))
	tf.SetAttr(&def, "one", new(tf.TensorProto))
	meta := tf.MetaGraphDef{
		MetaInfoDef: &tf.MetaGraphDefMetaInfoDef{Tags: []string{long}},
		GraphDef:    &tf.GraphDef{Node: []tf.NodeDef{def}},
	}
	model := &tf.SavedModel{MetaGraphs: []tf.MetaGraphDef{meta, meta}}
	for c := range model.Constants() {
		check("a TensorFlow constant's name", c.Name)
		check("a scope's name", c.Scope.Name())
	}
	checkReport(model.Validate(&tf.OpList{Op: []tf.OpDef{{Name: long}}}))
	check("a path", inspect.Path{}.Entry("attr", 5, 0, long).String())
}
