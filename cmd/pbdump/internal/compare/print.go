package compare

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/term"
	"github.com/attrwire/attrwire/messages/diff"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire"
)

// A printer puts each change on a line, in the words of the default view.
type printer struct {
	all           bool
	severalGraphs bool // so that a meta graph needs naming
	a, b          wire.Message
}

var marks = [...]term.Cell{
	diff.Changed: term.Yellow.Cell("~"), diff.Added: term.Green.Cell("+"), diff.Removed: term.Red.Cell("-"), diff.Moved: term.Cyan.Cell(">"),
}

// print returns how many lines it printed.
func (p printer) print(out *term.Writer, changes []diff.Change) int {
	var rows [][]term.Cell
	var subjectWidth, fieldWidth int
	var value diff.Step // the last attribute or type that had a change
	var shownWhole bool
	for _, change := range changes {
		// The root is a step too, since a file may hold a lone attribute.
		steps := append(diff.Path{{Old: p.a, New: p.b}}, change.Path...)
		if at := valueStep(steps, change); at >= 0 {
			if steps[at] != value {
				value = steps[at]
				if shownWhole = spell(value.Old, true) != spell(value.New, true); shownWhole {
					change = diff.Change{Path: change.Path[:at], Old: value.Old, New: value.New}
				}
			} else if shownWhole {
				continue
			}
		}
		subject, field := p.place(change.Path)
		mark := marks[change.Kind]
		rows = append(rows, []term.Cell{mark.Style.Cell(mark.Text + " " + subject), term.Bold.Cell(field), term.Plain.Cell(p.what(change))})
		subjectWidth, fieldWidth = max(subjectWidth, len(subject)), max(fieldWidth, len(field))
	}
	// Columns as wide as a few long names would push every value off the screen.
	aligned := len(rows)
	if subjectWidth+fieldWidth > out.Width()/2 {
		aligned = 1
	}
	for group := range slices.Chunk(rows, max(aligned, 1)) {
		table := out.Table()
		for _, row := range group {
			table.Row(row...)
		}
		table.Flush()
	}
	return len(rows)
}

// valueStep returns the step to an attribute or a type that shows the change on
// one line, as strides [1,1] → [2,2] does, or -1.
func valueStep(steps diff.Path, change diff.Change) int {
	found := -1
	for i, s := range steps {
		switch s.Old.(type) {
		case *onnx.AttributeProto, *tf.AttrValue, *onnx.TypeProto, *tf.TensorShapeProto:
			if found < 0 && s.New != nil {
				found = i
			}
		case *onnx.GraphProto, *onnx.TensorProto, *onnx.SparseTensorProto, *tf.TensorProto:
			if s.New != nil {
				found = -1 // a line does not show all that is in these
			}
		}
	}
	switch last := steps[len(steps)-1].Field; {
	case last == "doc_string", last == "denotation", last == diff.UnknownFields, last == "name" && len(steps)-2 == found:
		return -1
	}
	return found
}

// noun returns what people call the thing that a step leads to, if it is worth naming.
func noun(s diff.Step) string {
	switch cmp.Or(s.Old, s.New).(type) {
	case *onnx.NodeProto, *tf.NodeDef, *tf.GraphTransferNodeInfo:
		return "node"
	case *onnx.FunctionProto, *tf.FunctionDef:
		return "function"
	case *tf.GraphTransferConstNodeInfo:
		return "constant"
	case *tf.SignatureDef:
		return "signature"
	}
	switch s.Field {
	case "initializer", "sparse_initializer", "input", "output", "value_info", "op":
		if s.Index >= 0 {
			return s.Field
		}
	}
	return ""
}

// place splits a path into the node or the like that it is in, named as set
// takes it, and the field within that.
func (p printer) place(path diff.Path) (subject, field string) {
	if len(path) > 1 && path[0].Field == "meta_graphs" && !p.severalGraphs {
		path = path[1:]
	}
	end := len(path)
	for end > 0 && noun(path[end-1]) == "" {
		end--
	}
	if end == 0 {
		return cmp.Or(path.String(), "value"), ""
	}
	var names []string
	for _, s := range path[:end] {
		switch {
		case s.Name != "":
			names = append(names, s.Name)
		case s.Field == "graphs" && len(names) > 0: // of the attribute just named
			names[len(names)-1] += "[" + strconv.Itoa(s.Index) + "]"
		case s.Index >= 0 || s.Field == "initialization" || s.Field == "algorithm":
			names = append(names, diff.Path{s}.String())
		}
	}
	rest := slices.Clone(path[end:])
	if len(rest) > 0 && rest[0].Name != "" && (rest[0].Field == "attribute" || rest[0].Field == "attr") {
		rest[0] = diff.Step{Field: rest[0].Name, Index: -1}
		if len(rest) == 2 && (rest[1].Field == "t" || rest[1].Field == "tensor") {
			rest = rest[:1]
		}
	}
	return noun(path[end-1]) + " " + strings.Join(names, "/"), rest.String()
}

func (p printer) what(c diff.Change) string {
	switch {
	case c.Kind == diff.Added:
		return spell(c.New, p.all)
	case c.Kind == diff.Removed:
		return spell(c.Old, p.all)
	case c.Kind == diff.Moved:
		return fmt.Sprintf("from position %d to %d: the order differs", c.Old, c.New)
	case c.Tensor != nil:
		return p.tensorChange(c)
	}
	old, new := spell(c.Old, true), spell(c.New, true)
	if old == new {
		return spell(c.Old, p.all) + " in both, but with other bits or another meaning"
	}
	if !p.all {
		old, new = excerpts(old, new)
	}
	return old + " → " + new
}
