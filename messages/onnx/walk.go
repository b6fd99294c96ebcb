package onnx

import (
	"iter"
	"strconv"

	"github.com/attrwire/attrwire/messages/inspect"
	"github.com/attrwire/attrwire/messages/internal/cause"
)

// Scope is a graph or function, and its place in the message being walked.
type Scope struct {
	Graph    *GraphProto    // nil if the scope is a function's body
	Function *FunctionProto // the function that the scope is, or is within, if any
	Path     inspect.Path   // to the graph or function

	// A subgraph is held by Attribute, of Owner in the Parent scope. Owner is
	// zero if the attribute is the default of one of a function's.
	Parent    *Scope
	Owner     Node
	Attribute *AttributeProto

	position int    // within Attribute.Graphs, or -1
	title    string // of a graph that has no parent
}

// Name returns "" for the main graph, domain.name for a function, and for a
// subgraph the labels of the nodes and names of the attributes that lead to it,
// as in loop/body/branch/then_branch.
func (s *Scope) Name() string { return string(s.appendName(nil)) }

func (s *Scope) appendName(b []byte) []byte {
	switch {
	case s.Parent != nil:
		if b = s.Parent.appendName(b); len(b) > 0 {
			b = append(b, '/')
		}
		if s.Owner.NodeProto != nil {
			b = append(append(b, s.Owner.Label()...), '/')
		}
		return append(b, indexed(s.Attribute.Name, s.position)...)
	case s.Function != nil:
		if s.Function.Domain != "" {
			b = append(append(b, s.Function.Domain...), '.')
		}
		if b = append(b, s.Function.Name...); s.Function.Overload != "" {
			b = append(append(b, ':'), s.Function.Overload...)
		}
	}
	return append(b, s.title...)
}

func indexed(name string, i int) string {
	if i < 0 {
		return name
	}
	return cause.Brief(name) + "[" + strconv.Itoa(i) + "]"
}

func (s *Scope) nodes() []NodeProto {
	if s.Graph != nil {
		return s.Graph.Node
	}
	return s.Function.Node
}

// Nodes yields the scope's own nodes, and not those of its subgraphs.
func (s *Scope) Nodes() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for i := 0; i < len(s.nodes()) && yield(Node{NodeProto: &s.nodes()[i], Scope: s, Index: i}); i++ {
		}
	}
}

// Node is a node and where it is. It is not itself a message: pass its NodeProto
// to the functions that take one.
type Node struct {
	//lint:ignore U1000 being there is its job
	notMessage
	*NodeProto
	Scope *Scope
	Index int // among the scope's nodes
}

// notMessage cancels the IsMessage method that Node would inherit, with which
// wire.Marshal(node) would compile and then panic.
type notMessage struct{}

//lint:ignore U1000 being there is its job
func (notMessage) IsMessage() {}

// Path returns the path from the message being walked to the node.
func (n Node) Path() inspect.Path {
	if n.Scope.Graph == nil {
		return n.Scope.Path.Index("node", 7, n.Index)
	}
	return n.Scope.Path.Index("node", 1, n.Index)
}

// Label returns the node's name. Many nodes have none, and then it is the
// first output that has a name, or failing that the op and index, as Relu#3.
func (n Node) Label() string {
	if n.Name != "" {
		return n.Name
	}
	for _, output := range n.Output {
		if output != "" {
			return output
		}
	}
	return n.OpType + "#" + strconv.Itoa(n.Index)
}

// An attrSite is an attribute and where it is: on a node or, if that is zero,
// among the defaults of the scope's function.
type attrSite struct {
	*AttributeProto
	scope *Scope
	node  Node
	index int
	label string // of the node, if the attribute holds tensors
}

func (a attrSite) path() inspect.Path {
	if a.node.NodeProto == nil {
		return a.scope.Path.Index("attribute_proto", 11, a.index)
	}
	return a.node.Path().Index("attribute", 5, a.index)
}

// A walker visits everything in depth-first order. Each of its functions may be
// nil, and returns whether to go on.
type walker struct {
	onScope func(*Scope) bool
	onNode  func(Node) bool
	onAttr  func(attrSite) bool
}

// A root is a message that a walk can start from.
type root interface{ walk(*walker) bool }

func (m *ModelProto) walk(w *walker) bool {
	var top inspect.Path
	if m == nil {
		return true
	}
	if m.Graph != nil && !w.scope(&Scope{Graph: m.Graph, Path: top.Field("graph", 7)}) {
		return false
	}
	for i := range m.TrainingInfo {
		info, path := &m.TrainingInfo[i], top.Index("training_info", 20, i)
		for _, s := range [...]*Scope{
			{Graph: info.Initialization, Path: path.Field("initialization", 1)},
			{Graph: info.Algorithm, Path: path.Field("algorithm", 2)},
		} {
			if s.title = s.Path.String(); s.Graph != nil && !w.scope(s) {
				return false
			}
		}
	}
	for i := range m.Functions {
		if !w.scope(&Scope{Function: &m.Functions[i], Path: top.Index("functions", 25, i)}) {
			return false
		}
	}
	return true
}

func (g *GraphProto) walk(w *walker) bool { return g == nil || w.scope(&Scope{Graph: g}) }

func (w *walker) scope(s *Scope) bool {
	if w.onScope != nil && !w.onScope(s) {
		return false
	}
	if s.Graph == nil && !w.attrs(s.Function.AttributeProto, s, Node{}) {
		return false
	}
	for n := range s.Nodes() {
		if w.onNode != nil && !w.onNode(n) || !w.attrs(n.Attribute, s, n) {
			return false
		}
	}
	return true
}

func (w *walker) attrs(attrs []AttributeProto, s *Scope, n Node) bool {
	label := "" // found once, as that can take a search
	for i := range attrs {
		if w.onAttr != nil && label == "" && n.NodeProto != nil && attrs[i].holdsTensors() {
			label = n.Label()
		}
		a := attrSite{&attrs[i], s, n, i, label}
		if w.onAttr != nil && !w.onAttr(a) {
			return false
		}
		if (a.G != nil || len(a.Graphs) > 0) && !w.subgraphs(a, a.path()) {
			return false
		}
	}
	return true
}

func (w *walker) subgraphs(a attrSite, path inspect.Path) bool {
	enter := func(g *GraphProto, path inspect.Path, position int) bool {
		return w.scope(&Scope{
			Graph: g, Function: a.scope.Function, Path: path,
			Parent: a.scope, Owner: a.node, Attribute: a.AttributeProto, position: position,
		})
	}
	if a.G != nil && !enter(a.G, path.Field("g", 6), -1) {
		return false
	}
	for i := range a.Graphs {
		if !enter(&a.Graphs[i], path.Index("graphs", 11, i), i) {
			return false
		}
	}
	return true
}

func scopes(r root) iter.Seq[*Scope] {
	return func(yield func(*Scope) bool) { r.walk(&walker{onScope: yield}) }
}

func nodes(r root) iter.Seq[Node] {
	return func(yield func(Node) bool) { r.walk(&walker{onNode: yield}) }
}

// Scopes yields the main graph, the training graphs and the functions, each
// followed by its subgraphs.
func (m *ModelProto) Scopes() iter.Seq[*Scope] { return scopes(m) }

// Nodes yields every node of every scope. The nodes of a subgraph follow the
// node that holds it. The loop may change the node that it is given.
func (m *ModelProto) Nodes() iter.Seq[Node] { return nodes(m) }

// Scopes yields the graph and its subgraphs.
func (g *GraphProto) Scopes() iter.Seq[*Scope] { return scopes(g) }

// Nodes yields the nodes of the graph and its subgraphs, as [ModelProto.Nodes] does.
func (g *GraphProto) Nodes() iter.Seq[Node] { return nodes(g) }
