package onnx

import (
	"strconv"

	"github.com/attrwire/attrwire/messages/inspect"
	"github.com/attrwire/attrwire/messages/internal/cause"
	"github.com/attrwire/attrwire/messages/internal/findings"
	"github.com/attrwire/attrwire/messages/tensor"
	"github.com/attrwire/attrwire/wire"
)

// Validate checks every attribute and tensor in the model against ONNX's rules.
// An attribute has a name of its own and one value, which matches its type tag;
// it has that tag from IR version 2 on; and only in a function may it be a
// reference. A tensor's data fits its type and shape.
//
// It needs no op schemas, and does not check how nodes connect. External data
// is reported as unchecked: package external checks it.
func (m *ModelProto) Validate() inspect.Report {
	v := validator{needsTags: wire.OrEmpty(m).IrVersion >= 2}
	if m.GetGraph() == nil {
		v.Malformed(findings.Place{}, "the model has no graph")
	}
	m.walk(v.walker())
	return v.Report
}

// Validate checks the graph as [ModelProto.Validate] does, but allows attributes without type tags.
func (g *GraphProto) Validate() inspect.Report {
	var v validator
	g.walk(v.walker())
	return v.Report
}

// Validate checks the node as [AttributeProto.Validate] does its attributes.
func (n *NodeProto) Validate() inspect.Report {
	v := validator{mayBeInFunction: true}
	names, attrs := map[string]bool{}, wire.OrEmpty(n).Attribute
	for i := range attrs {
		v.loneAttr(&attrs[i], findings.Place{Name: n.Name}.Index("attribute", 5, i), names)
	}
	return v.Report
}

// Validate checks the attribute and all that it holds, as [ModelProto.Validate]
// does. With no model around it, it may be a reference or lack a type tag.
func (a *AttributeProto) Validate() inspect.Report {
	v := validator{mayBeInFunction: true}
	if a != nil {
		v.loneAttr(a, findings.Place{}, map[string]bool{})
	}
	return v.Report
}

// Validate checks that the data fits the type and shape.
func (t *TensorProto) Validate() inspect.Report {
	var v validator
	v.dense(t, findings.Place{Name: t.GetName()})
	return v.Report
}

// Validate checks the values, and that the indices ascend within the shape.
func (s *SparseTensorProto) Validate() inspect.Report {
	var v validator
	v.sparse(s, findings.Place{Name: wire.OrEmpty(s).Values.GetName()})
	return v.Report
}

type validator struct {
	findings.List
	needsTags       bool
	mayBeInFunction bool
}

func (v *validator) walker() *walker {
	return &walker{
		onScope: func(s *Scope) bool {
			if s.Graph == nil {
				v.attrs(s.Function.AttributeProto, s, Node{}, s.Function.Name)
			}
			names := map[string]bool{}
			return s.initializers(func(c Constant) bool {
				v.Name(findings.Place{Name: c.Name, Path: c.Path}, c.Name, names)
				return v.constant(c)
			})
		},
		onNode: func(n Node) bool {
			v.attrs(n.Attribute, n.Scope, n, n.Label())
			return true
		},
	}
}

func (v *validator) attrs(attrs []AttributeProto, s *Scope, n Node, label string) {
	names := map[string]bool{}
	for i := range attrs {
		at := findings.Place{Name: label, Path: attrSite{&attrs[i], s, n, i, label}.path()}
		v.attr(&attrs[i], at, names, v.mayBeInFunction || s.Function != nil)
	}
}

func (v *validator) loneAttr(a *AttributeProto, at findings.Place, names map[string]bool) {
	v.attr(a, at, names, true)
	v.walker().subgraphs(attrSite{AttributeProto: a, scope: new(Scope)}, at.Path)
}

func (v *validator) attr(a *AttributeProto, at findings.Place, names map[string]bool, inFunction bool) {
	fault := func(err error) { v.Fault(at, cause.Attribute(a.Name, err)) }
	v.Name(at, a.Name, names)
	if v.needsTags && a.Type == AttributeUndefined {
		fault(cause.New(inspect.ErrMalformed, "it has no type tag"))
	}
	if a.RefAttrName == "" {
		fault(a.checkValue())
	} else if !inFunction {
		fault(cause.New(inspect.ErrReference, "it refers to "+cause.Quote(a.RefAttrName)+" outside any function"))
	} else if n, _ := a.held(); n > 0 {
		fault(cause.New(inspect.ErrMalformed, "it has both a reference and a value"))
	}
	if a.holdsTensors() {
		a.tensors(Constant{Name: at.Name, Path: at.Path}, v.constant)
	}
}

func (v *validator) constant(c Constant) bool {
	if at := (findings.Place{Name: c.Name, Path: c.Path}); c.Sparse != nil {
		v.sparse(c.Sparse, at)
	} else {
		v.dense(c.Dense, at)
	}
	return true
}

// dense reports whether it found the values present and sound.
func (v *validator) dense(t *TensorProto, at findings.Place) bool {
	var err error
	switch {
	case t.GetDataType() >= DataType(len(elementTypes)): // from a later ONNX, perhaps
		v.Skip(at, inspect.OpaqueValues, strconv.Itoa(int(t.DataType)))
	case t.IsExternal():
		var where Location
		if where, err = t.Location(); err == nil {
			v.Skip(at, inspect.ExternalData, where.File)
		}
		if t.fieldsWithValues() > 0 {
			v.Fault(at, cause.New(tensor.ErrData, "it is external, but holds values too"))
		}
	case t != nil && t.fieldsWithValues() > 1:
		err = cause.New(tensor.ErrData, "it holds values in more than one field")
	default:
		if _, err = t.Tensor(); err == nil {
			return true
		}
	}
	v.Fault(at, err)
	return false
}

func (v *validator) sparse(s *SparseTensorProto, at findings.Place) {
	sound := wire.OrEmpty(s).Values == nil || v.dense(s.Values, at.Field("values", 1))
	if indices := wire.OrEmpty(s).Indices; indices != nil {
		sound = v.dense(indices, at.Field("indices", 2)) && sound
	}
	if sound {
		_, err := s.Tensor()
		v.Fault(at, err)
	}
}
