package detect

import (
	"slices"
	"strings"

	"github.com/attrwire/attrwire/messages"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire"
)

// A candidate is a type that a file may have.
type candidate struct {
	empty     wire.Message
	container bool
	// typical reports whether m has what real messages of the type always do.
	// Unless whole is set, m is only the start of the file.
	typical func(m wire.Message, whole bool) bool
}

func (c candidate) name() string { return wire.Describe(c.empty).FullName() }

func (c candidate) new() wire.Message { return wire.Describe(c.empty).New() }

func (c candidate) decodes(data []byte) bool { return Binary.Unmarshal(data, c.new(), false) == nil }

func newCandidate[T any, M interface {
	*T
	wire.Message
}](container bool, typical func(m M, whole bool) bool) candidate {
	return candidate{M(new(T)), container, func(m wire.Message, whole bool) bool { return typical(m.(M), whole) }}
}

// candidatesFor returns the type of that name or, for no name, all that are detected.
func candidatesFor(fullName string) []candidate {
	if fullName != "" {
		return []candidate{{empty: messages.New(fullName), typical: func(wire.Message, bool) bool { return true }}}
	}
	const container, lone = true, false
	return []candidate{
		newCandidate(container, typicalModel),
		newCandidate(container, typicalGraph),
		newCandidate(container, typicalSavedModel),
		newCandidate(container, typicalMetaGraph),
		newCandidate(container, typicalOpList),
		newCandidate(container, typicalApiDefs),
		newCandidate(container, typicalTransferInfo),
		newCandidate(lone, typicalONNXTensor),
		newCandidate(lone, typicalTFTensor),
		newCandidate(lone, typicalAttribute),
		newCandidate(lone, typicalAttrValue),
		newCandidate(lone, typicalApiDefAttr),
		newCandidate(lone, typicalConstNode),
	}
}

// Types returns the full names of the types that are detected.
func Types() []string { return names(candidatesFor("")) }

func names[T interface{ name() string }](types []T) []string {
	all := make([]string, len(types))
	for i, t := range types {
		all[i] = t.name()
	}
	return all
}

func typicalModel(m *onnx.ModelProto, whole bool) bool {
	g := m.GetGraph()
	hasContent := len(g.GetNode()) > 0 && g.Node[0].OpType != "" || len(g.GetInitializer())+len(g.GetInput())+len(g.GetOutput()) > 0
	hasHeader := g != nil || len(m.OpsetImport) > 0 && m.OpsetImport[0].Version > 0 || !whole && isName(m.ProducerName)
	return hasContent || m.IrVersion > 0 && hasHeader
}

func typicalGraph(g *tf.GraphDef, _ bool) bool {
	if len(g.GetNode()) == 0 {
		return len(g.GetLibrary().GetFunction()) > 0 || g.GetVersions().GetProducer() > 0
	}
	// An op has no spaces, unlike the deprecation message that an ApiDef has in its place.
	return slices.ContainsFunc(g.Node, func(n tf.NodeDef) bool {
		return n.Op != "" && (!strings.Contains(n.Op, " ") || len(n.Attr) > 0)
	})
}

func typicalSavedModel(m *tf.SavedModel, whole bool) bool {
	return len(m.MetaGraphs) > 0 && typicalMetaGraph(&m.MetaGraphs[0], whole)
}

func typicalMetaGraph(m *tf.MetaGraphDef, whole bool) bool {
	info := m.MetaInfoDef
	return typicalGraph(m.GraphDef, whole) || typicalOpList(info.GetStrippedOpList(), whole) ||
		m.GraphDef != nil && (len(info.GetTags()) > 0 || info.GetTensorflowVersion() != "")
}

func typicalOpList(l *tf.OpList, whole bool) bool {
	if len(l.GetOp()) == 0 || !isOpName(l.Op[0].Name) {
		return false
	}
	untyped := func(a tf.OpDefArgDef) bool { return a.Type == 0 && a.TypeAttr == "" && a.TypeListAttr == "" }
	op := &l.Op[0]
	return !whole && len(l.Op) == 1 || !slices.ContainsFunc(op.InputArg, untyped) && !slices.ContainsFunc(op.OutputArg, untyped) &&
		!slices.ContainsFunc(op.Attr, func(a tf.OpDefAttrDef) bool { return a.Type == "" })
}

func typicalApiDefs(d *tf.ApiDefs, _ bool) bool {
	return len(d.Op) > 0 && isOpName(d.Op[0].GraphOpName) && !isName(d.Op[0].DeprecationMessage)
}

func typicalTransferInfo(g *tf.GraphTransferInfo, whole bool) bool {
	isNode := func(n tf.GraphTransferNodeInfo) bool {
		return isName(n.TypeName) && n.NodeId|n.SocOpId|n.InputCount|n.OutputCount != 0
	}
	isConst := func(c tf.GraphTransferConstNodeInfo) bool { return typicalConstNode(&c, whole) }
	return slices.ContainsFunc(g.NodeInfo, isNode) || slices.ContainsFunc(g.ConstNodeInfo, isConst)
}

// An onnx.SequenceProto has tensors where a tensor has its segment.
func typicalONNXTensor(t *onnx.TensorProto, _ bool) bool {
	return t.DataType > 0 && t.DataType < 64 && len(wire.Unknown(t.Segment)) == 0
}

func typicalTFTensor(t *tf.TensorProto, whole bool) bool {
	if t.Dtype <= 0 || t.TensorShape != nil {
		return t.Dtype > 0
	}
	values, err := t.Tensor()
	return !whole || err == nil && values.Stored() > 0
}

func typicalAttribute(a *onnx.AttributeProto, whole bool) bool {
	return a.Name != "" && (a.ValueType() != 0 || !whole)
}

func typicalAttrValue(a *tf.AttrValue, whole bool) bool { return a.Value != nil || !whole }

func typicalApiDefAttr(a *tf.ApiDefAttr, whole bool) bool {
	return isName(a.Name) && (a.RenameTo != "" || a.DefaultValue != nil || a.Description != "" || !whole)
}

func typicalConstNode(c *tf.GraphTransferConstNodeInfo, _ bool) bool {
	// The tensors in an onnx.SequenceProto read as a long shape with nothing after it.
	const maxRank = 5
	return c.Name != "" && (c.Dtype != 0 || len(c.Shape) <= maxRank && (c.NodeId != 0 || len(c.Shape) > 0))
}

// isName reports whether s is one word of printable characters.
func isName(s string) bool {
	return s != "" && !strings.ContainsFunc(s, func(r rune) bool { return r <= ' ' })
}

// isOpName reports whether s starts as TensorFlow requires of an op.
func isOpName(s string) bool { return s != "" && (s[0] == '_' || s[0] >= 'A' && s[0] <= 'Z') }
