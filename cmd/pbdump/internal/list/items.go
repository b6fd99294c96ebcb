package list

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/attr"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/nodes"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire"
)

// An item is a node, or what takes a node's place in a file without a graph.
type item struct {
	nodes.Node
	attrs []attribute // they may be reused for the next item

	lone       bool   // the item stands for a whole lone message
	definition bool   // it describes an op, and its attributes get a line each
	signature  string // of a definition
	notes      string // on a definition
}

type attribute struct {
	name  string
	value attr.Value
	unset bool // a definition without a default

	// These belong to definitions.
	typ, rule, renamed, description string
	allowed                         *tf.AttrValue
}

type items = iter.Seq[*item]

// itemsOf returns the items of m, and whether its type has any.
func itemsOf(m wire.Message) (items, bool) {
	switch m := m.(type) {
	case *onnx.ModelProto, *onnx.GraphProto, *onnx.NodeProto, *tf.GraphDef, *tf.MetaGraphDef, *tf.SavedModel, *tf.NodeDef:
		return nodeItems(m), true
	case *onnx.FunctionProto:
		return nodeItems(&onnx.ModelProto{Functions: []onnx.FunctionProto{*m}}), true
	case *tf.FunctionDef:
		return itemsOf(&tf.FunctionDefLibrary{Function: []tf.FunctionDef{*m}})
	case *tf.FunctionDefLibrary:
		return nodeItems(&tf.GraphDef{Library: m}), true
	case *tf.OpList:
		return each(m.Op, opItem), true
	case *tf.OpDef:
		return each([]tf.OpDef{*m}, opItem), true
	case *tf.ApiDefs:
		return each(m.Op, apiItem), true
	case *tf.ApiDef:
		return each([]tf.ApiDef{*m}, apiItem), true
	case *tf.GraphTransferInfo:
		return transferItems(m), true
	case *tf.GraphTransferConstNodeInfo:
		it := constItem(m)
		it.lone = true
		return slices.Values([]*item{it}), true
	case *onnx.AttributeProto:
		return concat(lone(attribute{name: m.Name, value: attr.ONNX(m)}), nodeItems(m.G)), true
	case *tf.AttrValue:
		return lone(attribute{value: attr.TF(m)}), true
	case *tf.ApiDefAttr:
		return lone(apiAttribute(m)), true
	case *onnx.TensorProto:
		return lone(attribute{name: m.Name, value: attr.ONNXTensor(m)}), true
	case *tf.TensorProto:
		return lone(attribute{value: attr.TFTensor(m)}), true
	}
	return nil, false
}

func lone(a attribute) items { return slices.Values([]*item{{attrs: []attribute{a}, lone: true}}) }

// withoutLone leaves out what the overview has shown.
func withoutLone(all items) items {
	return func(yield func(*item) bool) {
		for it := range all {
			if !it.lone && !yield(it) {
				return
			}
		}
	}
}

func each[T any](list []T, convert func(*T) *item) items {
	return func(yield func(*item) bool) {
		for i := 0; i < len(list) && yield(convert(&list[i])); i++ {
		}
	}
}

func concat(parts ...items) items {
	return func(yield func(*item) bool) {
		for _, part := range parts {
			for it := range part {
				if !yield(it) {
					return
				}
			}
		}
	}
}

func nodeItems(m wire.Message) items {
	return func(yield func(*item) bool) {
		var it item
		for n := range nodes.All(m) {
			if it.Node, it.attrs = n, it.attrs[:0]; n.ONNX.NodeProto != nil {
				it.attrs = appendONNX(it.attrs, n.ONNX.Attribute)
			} else {
				it.attrs = appendTF(it.attrs, n.TF.Attr)
			}
			if !yield(&it) {
				return
			}
		}
	}
}

func appendONNX(attrs []attribute, from []onnx.AttributeProto) []attribute {
	for i := range from {
		attrs = append(attrs, attribute{name: from[i].Name, value: attr.ONNX(&from[i])})
	}
	return attrs
}

// appendTF also sorts from, in place: a map's order means nothing. Internal
// attributes go last.
func appendTF(attrs []attribute, from wire.Map[string, tf.AttrValue]) []attribute {
	slices.SortFunc(from, func(a, b wire.Entry[string, tf.AttrValue]) int {
		if internal := strings.HasPrefix(a.Key, "_"); internal == strings.HasPrefix(b.Key, "_") {
			return strings.Compare(a.Key, b.Key)
		} else if internal {
			return 1
		}
		return -1
	})
	for i := range from {
		attrs = append(attrs, attribute{name: from[i].Key, value: attr.TF(&from[i].Value)})
	}
	return attrs
}

func number(name string, n int32) attribute {
	return attribute{name: name, value: attr.TF(&tf.AttrValue{Value: tf.AttrInt(n)})}
}

func constItem(c *tf.GraphTransferConstNodeInfo) *item {
	return &item{
		Node:  nodes.Node{Op: "Const", Label: c.Name},
		attrs: []attribute{number("node_id", c.NodeId), {name: "value", value: attr.ConstNode(c)}},
	}
}

// transferItems joins the lists of g, which refer to nodes by number.
func transferItems(g *tf.GraphTransferInfo) items {
	names, inputs := map[int32]string{}, map[int32][]string{}
	for _, n := range g.NodeInfo {
		names[n.NodeId] = n.Name
	}
	for _, c := range g.ConstNodeInfo {
		names[c.NodeId] = c.Name
	}
	for _, info := range g.NodeInputInfo {
		for _, in := range info.NodeInput {
			name, ok := names[in.NodeId]
			if !ok {
				name = "#" + strconv.Itoa(int(in.NodeId))
			}
			if in.OutputPort != 0 {
				name += ":" + strconv.Itoa(int(in.OutputPort))
			}
			inputs[info.NodeId] = append(inputs[info.NodeId], name)
		}
	}
	return concat(each(g.NodeInfo, func(n *tf.GraphTransferNodeInfo) *item {
		return &item{
			Node:  nodes.Node{Op: n.TypeName, Label: n.Name, Inputs: inputs[n.NodeId]},
			attrs: []attribute{number("node_id", n.NodeId), number("soc_op_id", n.SocOpId), number("padding_id", n.PaddingId)},
		}
	}), each(g.ConstNodeInfo, constItem))
}
