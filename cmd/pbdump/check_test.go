package main

import (
	"path"
	"slices"
	"testing"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/e2e"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/testdata"
)

func TestCheckReportsEveryFault(t *testing.T) {
	m := modelWith(floats("good", 1), floats("w\x1b", 1))
	m.Graph.Initializer[1].Dims[0] = 2
	onnx.SetAttr(&m.Graph.Node[0], "axis", 1)
	m.Graph.Node[0].Attribute[0].Type = onnx.AttributeUndefined
	e2e.Run(t, "check", e2e.Write(t, "x.pb", encoded(t, m))).
		Want(t, 1, `graph.initializer[1] (w\x1b): `, "graph.node[0].attribute[0] (y): ", "no type tag", "2 faults")
	m.IrVersion = 1 // which had no type tags
	e2e.Run(t, "check", e2e.Write(t, "x.pb", encoded(t, m))).Want(t, 1, "1 fault in")
	e2e.Run(t, "check", e2e.Write(t, "x.pb", testdata.Read(t, "models/convnet.onnx")[:3000])).Want(t, 2, "truncated")
}

func TestCheckAgainstOps(t *testing.T) {
	saved := decoded(t, testdata.Read(t, "models/convnet.savedmodel/saved_model.pb"), new(tf.SavedModel))
	ops := e2e.Write(t, "ops.pb", encoded(t, saved.MetaGraphs[0].MetaInfoDef.StrippedOpList))
	graph := decoded(t, testdata.Read(t, "models/convnet.graph.pb"), new(tf.GraphDef))
	tf.SetAttr(&graph.Node[4], "padding", "FULL")
	edited := e2e.Write(t, "x.pb", encoded(t, graph))
	e2e.Run(t, "check", edited).Want(t, 0, "not checked", "Conv2D", "no faults")
	e2e.Run(t, "check", "--ops", ops, sampleGraph).Want(t, 0)
	e2e.Run(t, "check", "--ops", ops, edited).Want(t, 1, `node[4].attr["padding"] (conv1): `, "1 fault")
	e2e.Run(t, "check", "--ops", sampleGraph, edited).Want(t, 2, "needs a tensorflow.OpList")
}

func TestCheckPassesWorkingModels(t *testing.T) {
	// onnx.checker refuses these too.
	faulty := []string{"silero_vad_op18_dynamo_datafile_missing.onnx", "trt_weightless_conv.onnx", "winml_mnist_2018_wrong_wiretype.onnx"}
	for _, file := range testdata.Corpus(t) {
		status := 0
		if slices.Contains(faulty, path.Base(file.Name)) {
			status = 1
		}
		e2e.Run(t, "check", file.Path).Want(t, status)
		e2e.Run(t, "consts", file.Path).Want(t, 0)
	}
}
