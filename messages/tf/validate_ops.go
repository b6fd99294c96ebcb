package tf

import (
	"github.com/attrwire/attrwire/messages/inspect"
	"github.com/attrwire/attrwire/messages/internal/cause"
	"github.com/attrwire/attrwire/messages/internal/findings"
	"github.com/attrwire/attrwire/wire"
)

// Validate checks that no two ops share a name, and each as [OpDef.Validate] does.
func (l *OpList) Validate() inspect.Report {
	var v validator
	v.opList(l, findings.Place{})
	return v.Report
}

// Validate checks that attributes and arguments have names of their own and
// types that exist, and that each minimum, list of allowed values and default
// suits its attribute.
func (op *OpDef) Validate() inspect.Report {
	var v validator
	if op == nil {
		op = new(OpDef)
	}
	v.op(op, findings.Place{}, map[string]bool{})
	return v.Report
}

func (v *validator) opList(l *OpList, at findings.Place) {
	names := map[string]bool{}
	for i := range l.GetOp() {
		v.op(&l.Op[i], at.Index("op", 1, i), names)
	}
}

func (v *validator) op(op *OpDef, at findings.Place, opNames map[string]bool) {
	at = at.Named(op.Name)
	v.Name(at, op.Name, opNames)
	rules, names := v.rulesOf(op), map[string]bool{}
	for i := range op.Attr {
		here := at.Index("attr", 4, i)
		v.Name(here, op.Attr[i].Name, names)
		v.attrDef(rules.attrs[op.Attr[i].Name], &op.Attr[i], here)
	}
	for i := range op.InputArg {
		v.argDef(&op.InputArg[i], rules, at.Index("input_arg", 2, i), names)
	}
	names = map[string]bool{} // an output may be named after an input
	for i := range op.OutputArg {
		v.argDef(&op.OutputArg[i], rules, at.Index("output_arg", 3, i), names)
	}
}

func (v *validator) attrDef(rule *attrRule, def *OpDefAttrDef, at findings.Place) {
	if rule.def != def { // its name is taken, which is a fault already
		return
	}
	isList := rule.typ&listOf != 0
	switch {
	case rule.typ == 0:
		v.Malformed(at, "there is no attribute type "+cause.Quote(def.Type))
		return
	case def.HasMinimum && !isList && rule.typ != typeInt:
		v.Malformed(at, "only an int or a list can have a minimum")
	case def.HasMinimum && isList && def.Minimum < 0:
		v.Malformed(at, "the minimum length is negative")
	case !def.HasMinimum && def.Minimum != 0:
		v.Malformed(at, "it has a minimum without has_minimum")
	}
	if def.AllowedValues != nil {
		v.Fault(at.Field("allowed_values", 7), def.AllowedValues.checkType(listOf|rule.typ))
	}
	v.defaultValue(def.DefaultValue, rule, at)
}

// defaultValue checks that of an OpDef's or ApiDef's attribute. The rule may be nil.
func (v *validator) defaultValue(value *AttrValue, rule *attrRule, at findings.Place) {
	if at = at.Field("default_value", 3); value != nil && v.value(value, at) && rule != nil {
		v.Fault(at, rule.check(value))
	}
}

func (v *validator) argDef(arg *OpDefArgDef, rules *opRules, at findings.Place, names map[string]bool) {
	v.Name(at, arg.Name, names)
	refersTo := func(name string, want attrType) int {
		if name == "" {
			return 0
		}
		if rule := rules.attrs[name]; rule == nil {
			v.Fault(at, cause.New(inspect.ErrAbsent, cause.Quote(name)))
		} else if rule.typ != want {
			v.Fault(at, cause.Attribute(name, cause.New(inspect.ErrWrongType, "it is "+cause.Quote(rule.def.Type)+", not "+want.name())))
		}
		return 1
	}
	types := refersTo(arg.TypeAttr, typeType) + refersTo(arg.TypeListAttr, listOf|typeType)
	if arg.Type != 0 {
		types++
	}
	if types != 1 {
		v.Malformed(at, "it needs exactly one of type, type_attr and type_list_attr")
	}
	if refersTo(arg.NumberAttr, typeInt) == 1 && arg.TypeListAttr != "" {
		v.Malformed(at, "it has both number_attr and type_list_attr")
	}
}

// Validate checks each ApiDef as [ApiDef.Validate] does, with its OpDef from ops.
func (d *ApiDefs) Validate(ops ...*OpList) inspect.Report {
	var v validator
	table := newOpTable(ops)
	for i := range wire.OrEmpty(d).Op {
		v.apiDef(&d.Op[i], table.find(d.Op[i].GraphOpName), findings.Place{}.Index("op", 1, i))
	}
	return v.Report
}

// Validate checks that the ApiDef names its op, and each endpoint, argument and
// attribute once. Against op, it checks that all of those exist and that each
// default suits its attribute. If op is nil, it is reported as unchecked.
func (a *ApiDef) Validate(op *OpDef) inspect.Report {
	var v validator
	if a == nil {
		a = new(ApiDef)
	}
	v.apiDef(a, op, findings.Place{})
	return v.Report
}

// Validate checks that the attribute has a name, and any default as [AttrValue.Validate] does.
func (a *ApiDefAttr) Validate() inspect.Report {
	var v validator
	at := findings.Place{Name: wire.OrEmpty(a).Name}
	v.Name(at, wire.OrEmpty(a).Name, map[string]bool{})
	v.defaultValue(a.GetDefaultValue(), nil, at)
	return v.Report
}

func (v *validator) apiDef(a *ApiDef, op *OpDef, at findings.Place) {
	at = at.Named(a.GraphOpName)
	if a.GraphOpName == "" {
		v.Malformed(at, "it has no graph_op_name")
	} else if op == nil {
		v.Skip(at, inspect.UnknownOp, a.GraphOpName)
	}
	uniqueNames(v, a.Endpoint, (*ApiDefEndpoint).name, at, "endpoint", 3)
	uniqueNames(v, a.InArg, (*ApiDefArg).name, at, "in_arg", 4)
	uniqueNames(v, a.OutArg, (*ApiDefArg).name, at, "out_arg", 5)
	uniqueNames(v, a.Attr, (*ApiDefAttr).name, at, "attr", 6)
	var rules map[string]*attrRule
	if op != nil {
		rules = v.rulesOf(op).attrs
		NewApiDef(op).checkOverride(a, &v.List, at)
	}
	for i := range a.Attr {
		v.defaultValue(a.Attr[i].DefaultValue, rules[a.Attr[i].Name], at.Index("attr", 6, i))
	}
}

func uniqueNames[T any](v *validator, list []T, nameOf func(*T) string, at findings.Place, field string, number int32) {
	names := map[string]bool{}
	for i := range list {
		v.Name(at.Index(field, number, i), nameOf(&list[i]), names)
	}
}
