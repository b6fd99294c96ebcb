package diff

import (
	"strconv"
	"strings"

	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire"
)

const unmatched = -1

// A matching says which element of one list is which of another.
type matching struct {
	partner []int  // for each old element, a new one or unmatched
	taken   []bool // for each new element
}

func newMatching(old, new int) matching {
	m := matching{make([]int, old), make([]bool, new)}
	for i := range m.partner {
		m.partner[i] = unmatched
	}
	return m
}

func (m matching) join(i, k int) { m.partner[i], m.taken[k] = k, true }

// by joins the elements that are still alone and have equal keys, in order.
func (m matching) by(oldKey, newKey func(int) string) {
	i := 0
	for ; i < min(len(m.partner), len(m.taken)) && m.partner[i] == unmatched && !m.taken[i] && oldKey(i) == newKey(i); i++ {
		m.join(i, i) // lists mostly start alike, and that needs no index
	}
	var waiting map[string][]int
	for ; i < len(m.partner); i++ {
		if m.partner[i] != unmatched {
			continue
		}
		if waiting == nil {
			waiting = m.alone(newKey)
		}
		if key := oldKey(i); len(waiting[key]) > 0 {
			m.join(i, waiting[key][0])
			waiting[key] = waiting[key][1:]
		}
	}
}

func (m matching) alone(newKey func(int) string) map[string][]int {
	waiting := map[string][]int{}
	for k, taken := range m.taken {
		if !taken {
			key := newKey(k)
			waiting[key] = append(waiting[key], k)
		}
	}
	return waiting
}

// firstMoved returns an old element that is the first to be out of order, or unmatched.
func (m matching) firstMoved() int {
	next := 0
	for i, k := range m.partner {
		if k == unmatched {
			continue
		}
		for !m.taken[next] {
			next++
		}
		if k != next {
			return i
		}
		next++
	}
	return unmatched
}

// nameOf returns the key of a map's entry, or what a list's element is known by.
// Elements that have no name are matched in order.
func nameOf(f wire.Field, i int) string {
	if f.IsMap() {
		return keyText(f.KeyAt(i))
	}
	switch m := f.At(i).Message().(type) {
	case *onnx.NodeProto:
		if m.Name == "" {
			return strings.Join(m.Output, ",")
		}
		return m.Name
	case *onnx.AttributeProto:
		return m.Name
	case *onnx.TensorProto:
		return m.Name
	case *onnx.SparseTensorProto:
		return m.Values.GetName()
	case *onnx.ValueInfoProto:
		return m.Name
	case *onnx.TensorAnnotation:
		return m.TensorName
	case *onnx.FunctionProto:
		return (&onnx.Scope{Function: m}).Name()
	case *onnx.OperatorSetIdProto:
		return m.Domain
	case *onnx.StringStringEntryProto:
		return m.Key
	case *tf.NodeDef:
		return m.Name
	case *tf.FunctionDef:
		return m.Signature.GetName()
	case *tf.GradientDef:
		return m.FunctionName
	case *tf.RegisteredGradient:
		return m.RegisteredOpType
	case *tf.MetaGraphDef:
		return strings.Join(m.MetaInfoDef.GetTags(), ",")
	case *tf.OpDef:
		return m.Name
	case *tf.OpDefAttrDef:
		return m.Name
	case *tf.ApiDef:
		return m.GraphOpName
	case *tf.ApiDefAttr:
		return m.Name
	case *tf.GraphTransferNodeInfo:
		return m.Name
	case *tf.GraphTransferConstNodeInfo:
		return m.Name
	}
	return ""
}

func keyText(key wire.Value) string {
	switch key.Kind() {
	case wire.StringKind:
		return key.Text()
	case wire.BoolKind:
		return strconv.FormatBool(key.Bool())
	}
	if key.Uint() != 0 {
		return strconv.FormatUint(key.Uint(), 10)
	}
	return strconv.FormatInt(key.Int(), 10)
}

func orderCounts(f wire.Field) bool {
	switch f.Message().FullName() {
	case "onnx.AttributeProto", "onnx.OperatorSetIdProto", "onnx.StringStringEntryProto", "onnx.FunctionProto",
		"tensorflow.FunctionDef", "tensorflow.GradientDef", "tensorflow.RegisteredGradient":
		return false
	}
	return !f.IsMap()
}

// collection compares two maps, or two lists of messages.
func (c *comparison) collection(a, b wire.Field, r role) {
	m := newMatching(a.Len(), b.Len())
	switch a.Message().FullName() {
	case "onnx.NodeProto":
		matchNodes(m, a, b)
	case "tensorflow.MetaGraphDef":
		c.matchNames(m, a, b, plain)
		m.by(func(int) string { return "" }, func(int) string { return "" }) // those whose tags changed
	default:
		c.matchNames(m, a, b, r.ofKeys(a))
	}
	c.elements(m, a, b, r.ofValues())
}

func (c *comparison) matchNames(m matching, a, b wire.Field, r role) {
	m.by(func(i int) string { return c.ids.translate(r, nameOf(a, i)) }, func(k int) string { return nameOf(b, k) })
	if r == functionName || r == gradientName {
		// These have ids, but nothing that was compared refers to them.
		m.by(func(i int) string { return c.ids.loose(r, nameOf(a, i), oldSide) }, func(k int) string { return c.ids.loose(r, nameOf(b, k), newSide) })
	}
}

// matchNodes allows for names that are missing, repeated or changed.
func matchNodes(m matching, a, b wire.Field) {
	for _, key := range [...]func(n *onnx.NodeProto, s side) string{
		func(n *onnx.NodeProto, _ side) string { return n.Name + "\x00" + strings.Join(n.Output, "\x00") },
		func(n *onnx.NodeProto, s side) string { return s.key(n.Name) },
		func(n *onnx.NodeProto, s side) string { return s.key(strings.Join(n.Output, "\x00")) },
	} {
		m.by(func(i int) string { return key(a.At(i).Message().(*onnx.NodeProto), oldSide) },
			func(k int) string { return key(b.At(k).Message().(*onnx.NodeProto), newSide) })
	}
}

func elementStep(f wire.Field, i int) Step {
	step := Step{Field: f.Name(), Name: nameOf(f, i), Index: i}
	if f.IsMap() {
		step.Index = -1
	}
	return step
}

func (c *comparison) elements(m matching, a, b wire.Field, r role) {
	for i, k := range m.partner {
		c.value(elementStep(a, i), a.At(i), b.At(k), r)
	}
	c.added(m, b)
	if i := m.firstMoved(); i != unmatched && orderCounts(a) {
		step := elementStep(a, i)
		step.Old, step.New = a.At(i).Message(), b.At(m.partner[i]).Message()
		c.report(step, i, m.partner[i])
		c.Changes[len(c.Changes)-1].Kind = Moved
	}
}

func (c *comparison) added(m matching, b wire.Field) {
	for k, taken := range m.taken {
		if !taken {
			c.value(elementStep(b, k), wire.Value{}, b.At(k), plain)
		}
	}
}
