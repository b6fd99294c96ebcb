package tf

import (
	"iter"
	"math/bits"
	"strconv"

	"github.com/attrwire/attrwire/messages/inspect"
	"github.com/attrwire/attrwire/messages/internal/cause"
	"github.com/attrwire/attrwire/messages/internal/findings"
	"github.com/attrwire/attrwire/messages/tensor"
	"github.com/attrwire/attrwire/wire"
)

// Validate checks every node of the graph and its functions. Each needs an op
// and a name of its own; placeholders may appear only in functions; and the data
// of each tensor must fit its type and shape.
//
// A node is also checked as by [NodeDef.Validate] if its op is one of the
// graph's functions or is in ops. Other ops are reported as unchecked.
func (g *GraphDef) Validate(ops ...*OpList) inspect.Report {
	var v validator
	v.scopes(g.Scopes(), ops)
	return v.Report
}

// Validate is like [GraphDef.Validate], but also checks the OpList that the meta
// graph carries, and looks there first. That list often lacks some of the ops.
func (m *MetaGraphDef) Validate(ops ...*OpList) inspect.Report {
	var v validator
	v.metaGraph(m, findings.Place{})
	v.scopes(m.Scopes(), ops)
	return v.Report
}

// Validate is [MetaGraphDef.Validate] for each meta graph.
func (m *SavedModel) Validate(ops ...*OpList) inspect.Report {
	var v validator
	if len(wire.OrEmpty(m).MetaGraphs) == 0 {
		v.Malformed(findings.Place{}, "the model has no meta graph")
	}
	for i := range wire.OrEmpty(m).MetaGraphs {
		v.metaGraph(&m.MetaGraphs[i], findings.Place{Path: metaGraphPath(i)})
	}
	v.scopes(m.Scopes(), ops)
	return v.Report
}

// Validate checks the node against op: that it has each attribute that has no
// default, that each has the declared type, minimum and allowed values, and
// that it has as many inputs as those call for. TensorFlow ignores attributes
// that op does not declare, so they are reported as unchecked, as is the op if it is nil.
func (n *NodeDef) Validate(op *OpDef) inspect.Report {
	var v validator
	if n == nil {
		n = new(NodeDef)
	}
	v.node(n, op, findings.Place{Name: n.Name})
	return v.Report
}

// Validate checks that a list has elements of one type, and every tensor within the value.
func (a *AttrValue) Validate() inspect.Report {
	v := validator{inFunction: true}
	v.value(a, findings.Place{})
	return v.Report
}

// Validate checks that the data fits the type and shape. The values of
// resources and variants are reported as unchecked.
func (t *TensorProto) Validate() inspect.Report {
	var v validator
	v.tensor(t, findings.Place{})
	return v.Report
}

type validator struct {
	findings.List
	rules      map[*OpDef]*opRules
	inFunction bool
	listArgs   map[string]bool // of that function
}

func (v *validator) metaGraph(m *MetaGraphDef, at findings.Place) {
	if m.GetGraphDef() == nil {
		v.Malformed(at, "the meta graph has no graph")
	}
	v.opList(m.GetMetaInfoDef().GetStrippedOpList(), at.Field("meta_info_def", 1).Field("stripped_op_list", 2))
	for i, signature := range wire.OrEmpty(m).SignatureDef {
		for k, entry := range signature.Value.Defaults {
			v.tensor(&entry.Value, at.Entry("signature_def", 5, i, signature.Key).Entry("defaults", 4, k, entry.Key))
		}
	}
}

func (v *validator) scopes(scopes iter.Seq[*Scope], lists []*OpList) {
	ops := newOpTable(lists)
	for s := range scopes {
		ops.enter(s)
		if v.inFunction = s.Function != nil; v.inFunction {
			v.function(s.Function, findings.Place{Name: s.Name(), Path: s.Path})
		}
		names := make(map[string]bool, len(s.nodes()))
		for n := range s.Nodes() {
			at := findings.Place{Name: n.Label(), Path: n.Path()}
			v.Name(at, n.Name, names)
			v.node(n.NodeDef, ops.find(n.Op), at)
		}
	}
}

func (v *validator) function(f *FunctionDef, at findings.Place) {
	if f.Signature.GetName() == "" {
		v.Malformed(at, "the function has no name")
	}
	v.values(f.Attr, at, 5)
	v.listArgs = map[string]bool{}
	for _, arg := range wire.OrEmpty(f.Signature).InputArg {
		if arg.NumberAttr != "" || arg.TypeListAttr != "" {
			v.listArgs[arg.Name] = true
		}
	}
}

func (v *validator) node(n *NodeDef, op *OpDef, at findings.Place) {
	if n.Op == "" {
		v.Malformed(at, "the node has no op")
	} else if op == nil {
		v.Skip(at, inspect.UnknownOp, n.Op)
	} else if op.Name != n.Op {
		v.Fault(at, cause.New(inspect.ErrWrongType, "the op is "+cause.Quote(n.Op)+", not "+cause.Quote(op.Name)))
		op = nil
	}
	if n.isConst() {
		v.Fault(at, n.checkConstType())
	}
	inputs, counted := v.dataInputs(n, at)
	if op == nil {
		v.values(n.Attr, at, 5)
		return
	}
	rules := v.rulesOf(op)
	v.declaredAttrs(n, rules, at)
	if want, known := rules.inputs(n); known && counted && want != inputs {
		v.Malformed(at, "the op's input count is "+strconv.FormatInt(want, 10)+", and the node's "+strconv.FormatInt(inputs, 10))
	}
}

func (v *validator) rulesOf(op *OpDef) *opRules {
	if v.rules == nil {
		v.rules = map[*OpDef]*opRules{}
	}
	if v.rules[op] == nil {
		v.rules[op] = newOpRules(op)
	}
	return v.rules[op]
}

// dataInputs counts the inputs that are not control inputs, and checks that they come first.
func (v *validator) dataInputs(n *NodeDef, at findings.Place) (count int64, exact bool) {
	exact = true
	for i, input := range n.Input {
		if input != "" && input[0] == '^' {
			continue
		}
		if count++; count <= int64(i) {
			v.Malformed(at.Index("input", 3, i), "a data input follows a control input")
		}
		// In a function, node:output is a whole list, where node:output:0 is one tensor.
		if v.inFunction && (colons(input) == 1 || v.listArgs[input]) {
			exact = false
		}
	}
	return count, exact
}

func colons(s string) (n int) {
	for i := range len(s) {
		if s[i] == ':' {
			n++
		}
	}
	return n
}

func (v *validator) declaredAttrs(n *NodeDef, rules *opRules, at findings.Place) {
	missing := len(rules.required)
	for i := range n.Attr {
		name, value := n.Attr[i].Key, &n.Attr[i].Value
		rule, here := rules.attrs[name], at.Entry("attr", 5, i, name)
		if rule == nil && (name == "" || name[0] != '_') { // an underscore marks TensorFlow's own notes
			v.Skip(here, inspect.UnknownAttr, cause.Brief(n.Op)+"."+name)
		}
		if v.value(value, here) && rule != nil {
			v.Fault(here, rule.check(value))
		}
		if rule != nil && rule.def.DefaultValue == nil {
			missing--
		}
	}
	if missing > 0 {
		v.missingAttrs(n, rules.required, missing, at)
	}
}

// missingAttrs names only so many, lest a small file make a vast report.
func (v *validator) missingAttrs(n *NodeDef, required []string, missing int, at findings.Place) {
	const most = 16
	present, named := n.attrNames(), 0
	var text string
	for _, name := range required {
		if present[name] {
			continue
		}
		if named == most {
			text += " and " + strconv.Itoa(missing-most) + " more"
			break
		}
		if named++; named > 1 {
			text += ", "
		}
		text += cause.Quote(name)
	}
	v.Fault(at, cause.New(inspect.ErrAbsent, text))
}

func (v *validator) values(attrs wire.Map[string, AttrValue], at findings.Place, number int32) {
	for i := range attrs {
		v.value(&attrs[i].Value, at.Entry("attr", number, i, attrs[i].Key))
	}
}

// value checks what needs no OpDef, and reports whether a has a type to check against one.
func (v *validator) value(a *AttrValue, at findings.Place) bool {
	switch typ, _ := a.describe(); {
	case typ == typePlaceholder:
		if !v.inFunction {
			v.Fault(at, cause.New(inspect.ErrReference, "it refers to "+cause.Quote(a.GetPlaceholder())+" outside any function"))
		}
		return false
	case bits.OnesCount16(uint16(typ.element())) > 1:
		v.Fault(at, cause.New(inspect.ErrWrongType, "it is a mixed "+typ.name()))
		return false
	case typ == typeTensor:
		v.tensor(a.GetTensor(), at.Field("tensor", 8))
	case typ == typeFunc:
		v.values(a.GetFunc().GetAttr(), at.Field("func", 10), 2)
	case typ == listOf|typeTensor || typ == listOf|typeFunc:
		list, at := a.GetList(), at.Field("list", 1)
		for i := range list.Tensor {
			v.tensor(&list.Tensor[i], at.Index("tensor", 8, i))
		}
		for i := range list.Func {
			v.values(list.Func[i].Attr, at.Index("func", 9, i), 2)
		}
	}
	return true
}

func (v *validator) tensor(t *TensorProto, at findings.Place) {
	var err error
	if d := t.GetDtype(); d.ofValues() && d.ElementType() == tensor.Invalid {
		v.Skip(at, inspect.OpaqueValues, wire.EnumName(d))
		_, err = tensor.Count(tensor.Uint8, t.TensorShape.Sizes())
	} else {
		_, err = t.Tensor()
	}
	v.Fault(at, err)
}
