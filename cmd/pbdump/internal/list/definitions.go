package list

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/attr"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/nodes"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/term"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire"
)

func definitionOf(op string) *item {
	return &item{Node: nodes.Node{Op: op, Label: op}, definition: true}
}

func signature[T any](inputs, outputs []T, spell func(*T) string) string {
	list := func(args []T) string {
		names := make([]string, len(args))
		for i := range args {
			names[i] = spell(&args[i])
		}
		return "(" + strings.Join(names, ", ") + ")"
	}
	if len(inputs)+len(outputs) == 0 {
		return ""
	}
	return list(inputs) + " -> " + list(outputs)
}

// joinSet joins the parts that are not empty.
func joinSet(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), separator)
}

// labelled returns s after a label, or nothing for an empty s.
func labelled(label, s string) string {
	if s == "" {
		return ""
	}
	return label + s
}

func opItem(op *tf.OpDef) *item {
	it := definitionOf(op.Name)
	it.signature = signature(op.InputArg, op.OutputArg, func(a *tf.OpDefArgDef) string {
		typ := cmp.Or(a.TypeAttr, a.TypeListAttr, attr.TFElement(a.Type))
		if a.IsRef {
			typ = "Ref(" + typ + ")"
		}
		return a.Name + ": " + joinSet(" * ", a.NumberAttr, typ)
	})
	if it.notes = op.Summary; op.Deprecation != nil {
		it.notes = joinSet(" ", "Deprecated: "+op.Deprecation.Explanation, it.notes)
	}
	for _, a := range op.Attr {
		it.attrs = append(it.attrs, attribute{name: a.Name, value: attr.TF(a.DefaultValue), unset: a.DefaultValue == nil, typ: a.Type, description: a.Description})
		if last := &it.attrs[len(it.attrs)-1]; a.AllowedValues != nil {
			last.allowed = a.AllowedValues
		} else if a.HasMinimum {
			last.rule = ">= " + strconv.FormatInt(a.Minimum, 10)
		}
	}
	return it
}

func apiItem(def *tf.ApiDef) *item {
	it := definitionOf(def.GraphOpName)
	it.signature = signature(def.InArg, def.OutArg, func(a *tf.ApiDefArg) string { return a.Name + renaming(a.Name, a.RenameTo) })
	var endpoints []string
	for _, e := range def.Endpoint {
		if e.Name != def.GraphOpName {
			endpoints = append(endpoints, e.Name)
		}
	}
	it.signature = joinSet("  ", it.signature, labelled("as ", strings.Join(endpoints, ", ")))
	if visibility := wire.EnumName(def.Visibility); def.Visibility != 0 && visibility != "VISIBLE" {
		it.signature = joinSet("  ", it.signature, visibility)
	}
	it.notes = joinSet(" ", labelled("Deprecated: ", def.DeprecationMessage), def.Summary)
	for i := range def.Attr {
		it.attrs = append(it.attrs, apiAttribute(&def.Attr[i]))
	}
	return it
}

func renaming(name, renamed string) string {
	if renamed == name {
		return ""
	}
	return labelled(" as ", renamed)
}

func apiAttribute(a *tf.ApiDefAttr) attribute {
	return attribute{name: a.Name, value: attr.TF(a.DefaultValue), unset: a.DefaultValue == nil, renamed: a.RenameTo, description: a.Description}
}

const shortProse = 72

// prose puts text on one line, which is short unless all is set.
func prose(text string, all bool) string {
	if text = strings.Join(strings.Fields(text), " "); all || len(text) <= shortProse {
		return text
	}
	return strings.ToValidUTF8(text[:max(strings.LastIndexByte(text[:shortProse], ' '), shortProse/2)], "") + " ..."
}

// printDefinition prints an op, and below it a line for each attribute.
func printDefinition(w *term.Writer, it *item, l layout) {
	if w.Print(term.Cyan, it.Op); l.edges {
		w.Print(term.Plain, labelled("  ", it.signature))
		w.Print(term.Dim, labelled("  ", prose(it.notes, l.all)))
	}
	w.Line()
	table := w.Table()
	table.Indent = "  "
	for _, a := range it.attrs {
		var value string
		if !a.unset {
			value = "= " + a.value.Text(l.all)
		}
		rule := a.rule
		if a.allowed != nil {
			rule = "in " + attr.TF(a.allowed).Text(l.all)
		}
		table.Row(term.Yellow.Cell(a.name+renaming(a.name, a.renamed)), term.Plain.Cell(joinSet(" ", a.typ, value)),
			term.Dim.Cell(joinSet("  ", rule, prose(a.description, l.all))))
	}
	table.Flush()
}
