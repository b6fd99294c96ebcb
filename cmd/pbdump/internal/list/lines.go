package list

import (
	"github.com/attrwire/attrwire/cmd/pbdump/internal/attr"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/nodes"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/term"
	"github.com/attrwire/attrwire/messages/onnx"
)

// shortEdges is how many inputs or outputs of one node are shown.
const shortEdges = 8

type layout struct {
	all       bool // nothing is shortened
	edges     bool // inputs and outputs are shown
	afterText bool // a blank line comes first
}

// qualifiedOp returns the op, after its domain unless that is the standard one.
func qualifiedOp(n nodes.Node) string {
	if n.Domain == "" || n.Domain == "ai.onnx" {
		return n.Op
	}
	return n.Domain + "." + n.Op
}

// inFunction reports whether the node's own scope is a function and not a graph.
func inFunction(n nodes.Node) bool {
	return n.ONNX.Scope != nil && n.ONNX.Scope.Graph == nil || n.TF.Scope != nil && n.TF.Scope.Function != nil
}

type columns struct{ op, label int }

func widen(width *int, s string) {
	if n := term.Columns(s); n <= term.MaxColumn {
		*width = max(*width, n)
	}
}

// printItems prints a line for each item, in columns that are aligned within a scope.
func printItems(w *term.Writer, all items, l layout) {
	widths := map[string]*columns{}
	for it := range all {
		if widths[it.Scope] == nil {
			widths[it.Scope] = new(columns)
		}
		widen(&widths[it.Scope].op, qualifiedOp(it.Node))
		widen(&widths[it.Scope].label, it.Label)
	}
	p := linePrinter{w: w, layout: l, initializers: map[*onnx.GraphProto]map[string]*onnx.TensorProto{}}
	started := false
	for it := range all {
		if w.Err() != nil {
			return
		}
		if !started || it.Scope != p.scope {
			if started || l.afterText {
				w.Line()
			}
			started, p.scope, p.columns = true, it.Scope, *widths[it.Scope]
			p.heading(it.Node)
		}
		if it.definition {
			printDefinition(w, it, l)
		} else {
			p.line(it)
		}
	}
}

type linePrinter struct {
	w *term.Writer
	layout
	columns
	scope        string
	initializers map[*onnx.GraphProto]map[string]*onnx.TensorProto
	buf          []byte
}

func (p *linePrinter) heading(n nodes.Node) {
	if n.Scope == "" {
		return
	}
	kind, defaults := "graph ", []attribute(nil)
	if inFunction(n) {
		if kind = "function "; n.ONNX.Scope != nil {
			defaults = appendONNX(nil, n.ONNX.Scope.Function.AttributeProto)
		}
	}
	p.w.Print(term.Dim, kind)
	p.w.Print(term.Magenta, n.Scope)
	p.attributes(defaults, 2)
	p.w.Line()
}

func (p *linePrinter) line(it *item) {
	gap := 0
	if op := qualifiedOp(it.Node); op != "" || it.Label != "" {
		if it.Scope != "" {
			p.w.Pad(2)
		}
		p.w.Print(term.Cyan, op)
		p.w.Pad(max(p.op-term.Columns(op), 0) + 1)
		p.w.Print(term.Bold, it.Label)
		gap = max(p.label-term.Columns(it.Label), 0) + 2
	}
	if p.attributes(it.attrs, gap); len(it.attrs) > 0 {
		gap = 2
	}
	if p.edges {
		if p.spellEdges(it.Node); len(p.buf) > 0 {
			p.w.Pad(gap)
			p.w.Print(term.Dim, string(p.buf))
		}
	}
	p.w.Line()
}

func (p *linePrinter) attributes(attrs []attribute, gap int) {
	for i := range attrs {
		p.w.Pad(gap)
		if gap = 1; attrs[i].name != "" {
			p.w.Print(term.Yellow, attrs[i].name)
			p.w.WriteString("=")
		}
		p.buf = attrs[i].value.AppendText(p.buf[:0], p.all)
		p.w.Write(p.buf)
	}
}

// spellEdges makes buf "(inputs) -> outputs on device", without the parts that n lacks.
func (p *linePrinter) spellEdges(n nodes.Node) {
	p.buf = p.buf[:0]
	start := func(word string) {
		if len(p.buf) > 0 {
			p.buf = append(p.buf, ' ')
		}
		p.buf = append(p.buf, word...)
	}
	if len(n.Inputs) > 0 {
		start("(")
		p.names(n.Inputs, n.ONNX.Scope)
		p.buf = append(p.buf, ')')
	}
	if len(n.Outputs) > 0 {
		start("-> ")
		p.names(n.Outputs, nil)
	}
	if n.TF.NodeDef != nil && n.TF.Device != "" {
		start("on " + n.TF.Device)
	}
}

// names adds names to buf, and the tensors of those that are initializers within scope.
func (p *linePrinter) names(names []string, scope *onnx.Scope) {
	for i, name := range names {
		if i > 0 {
			p.buf = append(p.buf, ", "...)
		}
		if i == shortEdges && !p.all && len(names) > shortEdges+1 {
			p.buf = append(p.buf, "...+"+term.Count(len(names)-i)...)
			return
		}
		if p.buf = append(p.buf, name...); name == "" {
			p.buf = append(p.buf, `""`...)
		} else if t := p.initializer(scope, name); t != nil {
			p.buf = attr.ONNXTensor(t).AppendText(append(p.buf, '='), p.all)
		}
	}
}

// initializer returns the tensor of that name in scope or around it, or nil.
func (p *linePrinter) initializer(scope *onnx.Scope, name string) *onnx.TensorProto {
	for ; scope != nil; scope = scope.Parent {
		all := scope.Graph.GetInitializer()
		if len(all) == 0 {
			continue
		}
		byName, ok := p.initializers[scope.Graph]
		if !ok {
			byName = make(map[string]*onnx.TensorProto, len(all))
			for i := range all {
				byName[all[i].Name] = &all[i]
			}
			p.initializers[scope.Graph] = byName
		}
		if t := byName[name]; t != nil {
			return t
		}
	}
	return nil
}
