package tf

import (
	"iter"
	"strconv"

	"github.com/attrwire/attrwire/messages/inspect"
	"github.com/attrwire/attrwire/messages/internal/cause"
	"github.com/attrwire/attrwire/wire"
)

// Scope is a graph or a function of its library, and its place in the message being walked.
type Scope struct {
	MetaGraph *MetaGraphDef // nil if the walk began at a GraphDef
	Graph     *GraphDef
	Function  *FunctionDef // nil for the graph's own nodes
	Path      inspect.Path // to the graph or function

	title string // of the meta graph, if there are several
}

// Name returns "" for a graph, and the name of a function. In a SavedModel with
// several meta graphs, it starts with the tags, as in serve,gpu/__inference_f_29,
// or with meta_graphs[i] if those are missing or not unique.
func (s *Scope) Name() string {
	name := s.Function.GetSignature().GetName()
	if s.title != "" && s.Function != nil {
		return s.title + "/" + name
	}
	return s.title + name
}

func (s *Scope) nodes() []NodeDef {
	if s.Function != nil {
		return s.Function.NodeDef
	}
	return s.Graph.Node
}

// Nodes yields the scope's own nodes.
func (s *Scope) Nodes() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for i := 0; i < len(s.nodes()) && yield(Node{NodeDef: &s.nodes()[i], Scope: s, Index: i}); i++ {
		}
	}
}

// Node is a node and where it is. It is not itself a message: pass its NodeDef
// to the functions that take one.
type Node struct {
	//lint:ignore U1000 being there is its job
	notMessage
	*NodeDef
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
	if n.Scope.Function != nil {
		return n.Scope.Path.Index("node_def", 3, n.Index)
	}
	return n.Scope.Path.Index("node", 1, n.Index)
}

// Label returns the node's name or, if it has none, its op and index, as Relu#3.
func (n Node) Label() string {
	if n.Name != "" {
		return n.Name
	}
	return cause.Brief(n.Op) + "#" + strconv.Itoa(n.Index)
}

// Scopes yields the graph, and then each function of its library.
func (g *GraphDef) Scopes() iter.Seq[*Scope] {
	return func(yield func(*Scope) bool) { Scope{Graph: g}.walk(yield) }
}

// Scopes yields those of the meta graph's graph.
func (m *MetaGraphDef) Scopes() iter.Seq[*Scope] {
	return func(yield func(*Scope) bool) { m.scope(inspect.Path{}, "").walk(yield) }
}

// Scopes yields those of each meta graph.
func (m *SavedModel) Scopes() iter.Seq[*Scope] {
	return func(yield func(*Scope) bool) {
		graphs, used := wire.OrEmpty(m).MetaGraphs, map[string]bool{"": true}
		for i := range graphs {
			path, title := metaGraphPath(i), ""
			if len(graphs) > 1 {
				if title = cause.Brief(joinTags(graphs[i].MetaInfoDef.GetTags())); used[title] {
					title = path.String()
				}
				used[title] = true
			}
			if !graphs[i].scope(path, title).walk(yield) {
				return
			}
		}
	}
}

func metaGraphPath(i int) inspect.Path { return inspect.Path{}.Index("meta_graphs", 2, i) }

func joinTags(tags []string) string {
	var b []byte
	for i, tag := range tags {
		if i > 0 {
			b = append(b, ',')
		}
		b = append(b, tag...)
	}
	return string(b)
}

func (m *MetaGraphDef) scope(path inspect.Path, title string) Scope {
	return Scope{MetaGraph: m, Graph: m.GetGraphDef(), Path: path.Field("graph_def", 2), title: title}
}

func (s Scope) walk(yield func(*Scope) bool) bool {
	if s.Graph == nil {
		return true
	}
	if !yield(&s) {
		return false
	}
	functions, library := s.Graph.Library.GetFunction(), s.Path.Field("library", 2)
	for i := range functions {
		inner := s
		inner.Function, inner.Path = &functions[i], library.Index("function", 1, i)
		if !yield(&inner) {
			return false
		}
	}
	return true
}

func nodes(scopes iter.Seq[*Scope]) iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for s := range scopes {
			for n := range s.Nodes() {
				if !yield(n) {
					return
				}
			}
		}
	}
}

// Nodes yields every node of every scope. The loop may change the node that it is given.
func (g *GraphDef) Nodes() iter.Seq[Node] { return nodes(g.Scopes()) }

// Nodes yields every node of every scope, as [GraphDef.Nodes] does.
func (m *MetaGraphDef) Nodes() iter.Seq[Node] { return nodes(m.Scopes()) }

// Nodes yields every node of every scope, as [GraphDef.Nodes] does.
func (m *SavedModel) Nodes() iter.Seq[Node] { return nodes(m.Scopes()) }
