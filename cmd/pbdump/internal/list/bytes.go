package list

import (
	"fmt"
	"iter"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/attr"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/input"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/nodes"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/skim"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/term"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tensor"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire"
)

const (
	barWidth   = 30
	shortParts = 6
	nodesPart  = "nodes"
	otherPart  = "other"
)

// A tally sorts a file's bytes into parts.
type tally struct {
	parts    map[string]int64
	external map[string]int64 // bytes, by file
	tensors  int
	weights  int64 // bytes of values, in this file
}

// bytes prints the size of the weights, and bars for the parts of the file.
func (o *overview) bytes(m *input.Model) {
	t := tally{parts: map[string]int64{}, external: map[string]int64{}}
	t.addConstants(m.Message)
	t.addStructure(m.Message)
	total := int64(len(m.Data))
	if m.Format != input.Binary {
		total = int64(wire.Size(m.Message))
	}
	if t.tensors > 0 {
		o.fact("weights", term.Size(t.weights)+" in "+term.Plural(t.tensors, "tensor"))
	}
	var external []pair
	for _, file := range nodes.ByCount(t.external) {
		external = append(external, pair{file, term.Size(t.external[file])})
	}
	o.pairs("external", external)

	var rows [][]term.Cell
	row := func(part string, size int64) {
		share := float64(size) / float64(total)
		rows = append(rows, []term.Cell{
			term.Plain.Cell(part), term.Plain.Cell(term.Size(size)),
			term.Dim.Cell(fmt.Sprintf("%.0f%%", 100*share)), term.Blue.Cell(term.Bar(share, barWidth)),
		})
	}
	rest := total
	for i, part := range nodes.ByCount(t.parts) {
		if size := t.parts[part]; size > 0 && (o.all || i < shortParts) {
			row(part, size)
			rest -= size
		}
	}
	if rest > 0 {
		row(otherPart, rest)
	}
	label := "bytes"
	if m.Format != input.Binary {
		label = "as binary"
	}
	o.rows(label, rows, term.Left, term.Right, term.Right)
}

func (t *tally) addConstants(m wire.Message) {
	switch m := m.(type) {
	case interface {
		Constants() iter.Seq[onnx.Constant]
	}:
		for c := range m.Constants() {
			inNode := c.Node.NodeProto != nil || c.Scope.Parent != nil
			if c.Sparse != nil {
				t.addONNX(c.Sparse.Values, inNode)
				t.addONNX(c.Sparse.Indices, inNode)
			} else {
				t.addONNX(c.Dense, inNode)
			}
		}
	case interface{ Constants() iter.Seq[tf.Constant] }:
		for c := range m.Constants() {
			if c.Info != nil {
				t.addValues(attr.TFElement(c.DataType()), c.Info, true)
			} else {
				t.addValues(attr.TFElement(c.DataType()), c.Proto, true)
			}
		}
	}
}

func (t *tally) addONNX(p *onnx.TensorProto, inNode bool) {
	switch {
	case p.IsExternal():
		// The reference is shown even where it is not one that may be followed.
		size, _ := tensor.PackedSize(p.DataType.ElementType(), p.Dims)
		t.external[attr.ExternalFile(p)] += size
	case p != nil:
		t.addValues(attr.ONNXElement(p.DataType), p, inNode)
	}
}

func (t *tally) addValues(element string, values wire.Message, inNode bool) {
	kept := skim.Kept(values)
	size := kept + skim.Omitted(values)
	t.parts[element+" weights"] += size
	t.tensors, t.weights = t.tensors+1, t.weights+size
	if inNode {
		t.parts[nodesPart] -= kept + int64(len(wire.Unknown(values)))
	}
}

func addSizes[T any, P interface {
	*T
	wire.Message
}](t *tally, part string, list []T) {
	for i := range list {
		t.parts[part] += int64(wire.SizeTag(1) + wire.SizeBytes(wire.Size(P(&list[i]))))
	}
}

func (t *tally) addStructure(m wire.Message) {
	switch m := m.(type) {
	case *onnx.ModelProto:
		t.addStructure(wire.OrEmpty(m.Graph))
		for i := range m.Functions {
			addSizes(t, nodesPart, m.Functions[i].Node)
		}
		addSizes(t, "metadata", m.MetadataProps)
	case *onnx.GraphProto:
		addSizes(t, nodesPart, m.Node)
		for _, list := range [][]onnx.ValueInfoProto{m.Input, m.Output, m.ValueInfo} {
			addSizes(t, "value types", list)
		}
	case *tf.SavedModel:
		for i := range m.MetaGraphs {
			t.addStructure(&m.MetaGraphs[i])
		}
	case *tf.MetaGraphDef:
		t.addStructure(wire.OrEmpty(m.GraphDef))
		addSizes(t, "op definitions", m.MetaInfoDef.GetStrippedOpList().GetOp())
		t.parts["object graph"] += int64(wire.Size(m.ObjectGraphDef))
		t.parts["collections"] += int64(wire.Size(&tf.MetaGraphDef{CollectionDef: m.CollectionDef}))
	case *tf.GraphDef:
		addSizes(t, nodesPart, m.Node)
		for i := range m.Library.GetFunction() {
			addSizes(t, nodesPart, m.Library.Function[i].NodeDef)
		}
		t.parts["debug info"] += int64(wire.Size(m.DebugInfo))
	case *tf.GraphTransferInfo:
		addSizes(t, nodesPart, m.NodeInfo)
		addSizes(t, nodesPart, m.ConstNodeInfo)
		addSizes(t, nodesPart, m.NodeInputInfo)
		addSizes(t, nodesPart, m.NodeOutputInfo)
	}
}
