package list

import (
	"fmt"
	"strings"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/attr"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/input"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/nodes"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/term"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire"
)

const (
	labelWidth = 9
	shortRows  = 8 // of inputs, outputs, signatures and the like
	shortOps   = 16
)

// An overview prints facts, each after a label.
type overview struct {
	w   *term.Writer
	all bool
}

// print describes m, and where its bytes go if it was read whole.
func (o *overview) print(m *input.Model, whole bool) {
	o.title(m)
	switch msg := m.Message.(type) {
	case *onnx.ModelProto:
		o.onnxModel(msg)
	case *onnx.GraphProto:
		o.onnxGraph(msg)
	case *tf.GraphDef:
		o.tfVersions(nil, msg)
		o.tfEnds(msg)
	case *tf.MetaGraphDef:
		o.metaGraph(msg)
	case *tf.SavedModel:
		for i := range msg.MetaGraphs {
			o.metaGraph(&msg.MetaGraphs[i])
		}
		o.variables(m.Dir)
	case *tf.GraphTransferInfo:
		o.transferInfo(msg)
	default:
		o.other(msg)
		return
	}
	if unknown := wire.Unknown(m.Message); len(unknown) > 0 {
		o.fact("unknown", term.Size(int64(len(unknown)))+" in outermost fields that this type lacks; pbdump raw shows them")
	}
	o.nodeCounts(m.Message)
	if whole {
		o.bytes(m)
	}
}

func (o *overview) title(m *input.Model) {
	o.w.Print(term.Bold, m.Type)
	o.w.Printf(term.Dim, "  %s, %s", m.Format, term.Size(int64(len(m.Data))))
	o.w.Line()
}

// fact prints a value, if there is one.
func (o *overview) fact(label, value string) {
	if value != "" {
		o.rows(label, [][]term.Cell{{term.Plain.Cell(value)}})
	}
}

// rows prints a table beside one label.
func (o *overview) rows(label string, rows [][]term.Cell, aligns ...term.Align) {
	table := o.w.Table(append([]term.Align{term.Left}, aligns...)...)
	for _, row := range rows {
		table.Row(append([]term.Cell{term.Dim.Cell(fmt.Sprintf("%-*s", labelWidth, label))}, row...)...)
		label = ""
	}
	table.Flush()
}

// A pair is a name and what is said of it.
type pair struct{ name, text string }

// pairs prints the first of a list.
func (o *overview) pairs(label string, list []pair) {
	var rows [][]term.Cell
	for i, p := range list {
		if i == shortRows && !o.all && len(list) > shortRows+1 {
			rows = append(rows, []term.Cell{term.Dim.Cell(more(len(list) - i))})
			break
		}
		rows = append(rows, []term.Cell{term.Plain.Cell(p.name), term.Green.Cell(p.text)})
	}
	o.rows(label, rows)
}

func more(n int) string { return "and " + term.Count(n) + " more (--all)" }

// wrapped prints words with commas between them, on lines that fit.
func (o *overview) wrapped(label string, words []string) {
	var rows [][]term.Cell
	line := ""
	for i, word := range words {
		if i < len(words)-1 {
			word += ","
		}
		if line != "" && labelWidth+3+term.Columns(line+word) > o.w.Width() {
			rows, line = append(rows, []term.Cell{term.Plain.Cell(line)}), ""
		}
		line = joinSet(" ", line, word)
	}
	if line != "" {
		o.rows(label, append(rows, []term.Cell{term.Plain.Cell(line)}))
	}
}

func (o *overview) nodeCounts(m wire.Message) {
	var total, inner, graphs, functions int
	ops, scope := map[string]int{}, ""
	all, _ := itemsOf(m)
	for it := range all {
		ops[qualifiedOp(it.Node)]++
		if total++; it.Scope == "" {
			continue
		}
		if inner++; it.Scope != scope && inFunction(it.Node) {
			functions++
		} else if it.Scope != scope {
			graphs++
		}
		scope = it.Scope
	}
	o.fact("nodes", term.Count(total)+labelled(", of which "+term.Count(inner)+" in ",
		joinSet(" and ", countIfAny(graphs, "graph"), countIfAny(functions, "function"))))
	var words []string
	for i, op := range nodes.ByCount(ops) {
		if i == shortOps && !o.all && len(ops) > shortOps+1 {
			words = append(words, more(len(ops)-i))
			break
		}
		words = append(words, op+" "+term.Count(ops[op]))
	}
	o.wrapped("ops", words)
}

func countIfAny(n int, noun string) string {
	if n == 0 {
		return ""
	}
	return term.Plural(n, noun)
}

// other describes a message that is not a graph.
func (o *overview) other(m wire.Message) {
	value := func(label string, v attr.Value) {
		o.fact("type", v.Type())
		o.fact(label, v.Text(o.all))
	}
	switch m := m.(type) {
	case *onnx.AttributeProto:
		o.fact("type", attr.ONNX(m).Type())
		o.fact("attribute", m.Name+"="+attr.ONNX(m).Text(o.all))
		o.fact("doc", prose(m.DocString, o.all))
	case *tf.AttrValue:
		value("value", attr.TF(m))
	case *tf.ApiDefAttr:
		o.fact("name", m.Name+renaming(m.Name, m.RenameTo))
		if m.DefaultValue != nil {
			value("default", attr.TF(m.DefaultValue))
		}
		o.fact("doc", prose(m.Description, true))
	case *tf.GraphTransferConstNodeInfo:
		o.fact("name", m.Name)
		o.fact("node id", fmt.Sprint(m.NodeId))
		o.tensor(attr.ConstNode(m))
	case *onnx.TensorProto:
		o.fact("name", m.Name)
		o.tensor(attr.ONNXTensor(m))
	case *tf.TensorProto:
		o.tensor(attr.TFTensor(m))
	case *tf.OpList:
		o.fact("ops", term.Count(len(m.Op)))
	case *tf.ApiDefs:
		o.fact("ops", term.Count(len(m.Op)))
	}
}

// tensor describes a lone tensor, whose values are all that there is to see.
func (o *overview) tensor(v attr.Value) {
	text := v.Text(true)
	if o.fact("value", text); strings.HasSuffix(text, "]") {
		o.rows("", [][]term.Cell{{term.Dim.Cell("pbdump consts --values prints the elements")}})
	}
}
