// Package nodes lists and selects the nodes of ONNX and TensorFlow graphs alike.
package nodes

import (
	"iter"
	"strconv"

	"github.com/attrwire/attrwire/messages/inspect"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire"
)

// Node is a node of either framework. One of ONNX.NodeProto and TF.NodeDef is set.
type Node struct {
	Scope   string // the subgraph or function; empty in the main graph
	Label   string // its name, or what stands in for one
	Op      string
	Domain  string
	Index   int // within the scope
	Inputs  []string
	Outputs []string // TensorFlow does not name them

	ONNX onnx.Node
	TF   tf.Node

	lone bool // whether the node is the whole message
}

// Path returns the way from the message to the node.
func (n Node) Path() inspect.Path {
	switch {
	case n.lone:
		return inspect.Path{}
	case n.ONNX.NodeProto != nil:
		return n.ONNX.Path()
	}
	return n.TF.Path()
}

// FullName returns the label, after the scope and a slash if there is one.
func (n Node) FullName() string { return n.within(n.Label) }

// Position returns a selector that needs no name, as in loop/body/Relu#3.
func (n Node) Position() string { return n.within(n.Op + "#" + strconv.Itoa(n.Index)) }

func (n Node) within(name string) string {
	if n.Scope == "" {
		return name
	}
	return n.Scope + "/" + name
}

// All yields the nodes of a model, a graph or a lone node, one subgraph
// or function after another. For other messages it yields nothing.
func All(m wire.Message) iter.Seq[Node] {
	return func(yield func(Node) bool) {
		switch m := m.(type) {
		case interface{ Scopes() iter.Seq[*onnx.Scope] }:
			yieldONNX(m.Scopes(), yield)
		case interface{ Scopes() iter.Seq[*tf.Scope] }:
			yieldTF(m.Scopes(), yield)
		case *onnx.NodeProto:
			for n := range All(&onnx.GraphProto{Node: []onnx.NodeProto{*m}}) {
				n.ONNX.NodeProto, n.lone = m, true
				yield(n)
				return
			}
		case *tf.NodeDef:
			for n := range All(&tf.GraphDef{Node: []tf.NodeDef{*m}}) {
				n.TF.NodeDef, n.lone = m, true
				yield(n)
			}
		}
	}
}

func yieldONNX(scopes iter.Seq[*onnx.Scope], yield func(Node) bool) {
	for scope := range scopes {
		name := scope.Name()
		for n := range scope.Nodes() {
			if !yield(Node{Scope: name, Label: n.Label(), Op: n.OpType, Domain: n.Domain, Index: n.Index, Inputs: n.Input, Outputs: n.Output, ONNX: n}) {
				return
			}
		}
	}
}

func yieldTF(scopes iter.Seq[*tf.Scope], yield func(Node) bool) {
	for scope := range scopes {
		name := scope.Name()
		for n := range scope.Nodes() {
			if !yield(Node{Scope: name, Label: n.Label(), Op: n.Op, Index: n.Index, Inputs: n.Input, TF: n}) {
				return
			}
		}
	}
}
