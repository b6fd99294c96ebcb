package tf

import (
	"iter"
	"strconv"

	"github.com/attrwire/attrwire/messages/inspect"
	"github.com/attrwire/attrwire/messages/internal/cause"
	"github.com/attrwire/attrwire/messages/tensor"
	"github.com/attrwire/attrwire/wire"
)

// Constant is a tensor that a graph holds, and where it is. One of Proto and Info is set.
type Constant struct {
	// Name is that of a Const node. For a tensor in any other attribute, it is
	// the node's label and the attribute's name, as in table:keys. Parts of
	// such a name are cut short at 1 KiB.
	Name  string
	Proto *TensorProto
	Info  *GraphTransferConstNodeInfo // in a GraphTransferInfo, where Scope is empty and Node is zero

	Scope *Scope
	Node  Node
	Attr  string       // the name of the attribute that holds Proto
	Path  inspect.Path // to Proto or Info
}

// DataType returns the type of the elements, without looking at them.
func (c Constant) DataType() DataType {
	if c.Info != nil {
		return c.Info.Dtype
	}
	return c.Proto.GetDtype()
}

// Shape returns the dimensions, without checking them.
func (c Constant) Shape() []int64 {
	if c.Info != nil {
		return c.Info.Shape
	}
	return c.Proto.GetTensorShape().Sizes()
}

// Tensor returns a view of the values, as [TensorProto.Tensor] does.
func (c Constant) Tensor() (*tensor.Tensor, error) {
	if c.Info != nil {
		return c.Info.Tensor()
	}
	return c.Proto.Tensor()
}

// Constants yields the values of Const nodes, and the tensors in other
// attributes, of every scope. Variables are in the checkpoint, not the graph.
func (g *GraphDef) Constants() iter.Seq[Constant] { return constants(g.Nodes()) }

// Constants yields those of every scope, as [GraphDef.Constants] does.
func (m *MetaGraphDef) Constants() iter.Seq[Constant] { return constants(m.Nodes()) }

// Constants yields those of every scope, as [GraphDef.Constants] does.
func (m *SavedModel) Constants() iter.Seq[Constant] { return constants(m.Nodes()) }

// Constants yields every const node, those that are only a shape included.
func (g *GraphTransferInfo) Constants() iter.Seq[Constant] {
	return func(yield func(Constant) bool) {
		infos, scope := wire.OrEmpty(g).ConstNodeInfo, &Scope{Graph: new(GraphDef)}
		for i := range infos {
			if !yield(Constant{Name: infos[i].Name, Info: &infos[i], Scope: scope, Path: scope.Path.Index("const_node_info", 2, i)}) {
				return
			}
		}
	}
}

func constants(nodes iter.Seq[Node]) iter.Seq[Constant] {
	return func(yield func(Constant) bool) {
		for n := range nodes {
			for i := range n.Attr {
				if !n.constants(i, yield) {
					return
				}
			}
		}
	}
}

// constants yields the tensors of the node's index'th attribute.
func (n Node) constants(index int, yield func(Constant) bool) bool {
	attr := &n.Attr[index]
	single, list := attr.Value.GetTensor(), attr.Value.GetList().GetTensor()
	if single == nil && len(list) == 0 {
		return true
	}
	name, path := n.Label(), n.Path().Entry("attr", 5, index, attr.Key)
	if !n.isConst() || attr.Key != "value" {
		name = cause.Brief(name) + ":" + attr.Key
	}
	if single != nil {
		return yield(Constant{Name: name, Proto: single, Scope: n.Scope, Node: n, Attr: attr.Key, Path: path.Field("tensor", 8)})
	}
	name, path = cause.Brief(name), path.Field("list", 1)
	for i := range list {
		c := Constant{Name: name + "[" + strconv.Itoa(i) + "]", Proto: &list[i], Scope: n.Scope, Node: n, Attr: attr.Key, Path: path.Index("tensor", 8, i)}
		if !yield(c) {
			return false
		}
	}
	return true
}
