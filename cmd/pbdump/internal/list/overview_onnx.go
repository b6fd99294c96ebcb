package list

import (
	"cmp"
	"strconv"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/attr"
	"github.com/attrwire/attrwire/messages/onnx"
)

func (o *overview) onnxModel(m *onnx.ModelProto) {
	o.fact("producer", joinSet(" ", m.ProducerName, m.ProducerVersion))
	if m.IrVersion != 0 {
		o.fact("IR", strconv.FormatInt(m.IrVersion, 10))
	}
	var opsets []string
	for _, set := range m.OpsetImport {
		opsets = append(opsets, cmp.Or(set.Domain, "ai.onnx")+" "+strconv.FormatInt(set.Version, 10))
	}
	o.wrapped("opsets", opsets)
	o.fact("doc", prose(m.DocString, o.all))
	var metadata []pair
	for _, entry := range m.MetadataProps {
		metadata = append(metadata, pair{entry.Key, prose(entry.Value, o.all)})
	}
	o.pairs("metadata", metadata)
	o.onnxGraph(m.Graph)
}

func (o *overview) onnxGraph(g *onnx.GraphProto) {
	// Older models list every weight as an input too.
	weights := make(map[string]bool, len(g.GetInitializer()))
	for i := range g.GetInitializer() {
		weights[g.Initializer[i].Name] = true
	}
	var inputs, outputs []pair
	for _, v := range g.GetInput() {
		if o.all || !weights[v.Name] {
			inputs = append(inputs, pair{v.Name, attr.ONNXType(v.Type)})
		}
	}
	for _, v := range g.GetOutput() {
		outputs = append(outputs, pair{v.Name, attr.ONNXType(v.Type)})
	}
	o.pairs("inputs", inputs)
	o.pairs("outputs", outputs)
}
