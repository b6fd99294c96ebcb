package set

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/attr"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/nodes"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/splice"
)

type onnxEditor struct {
	model   wire.Message
	encoded *splice.Message
	node    onnx.Node
	inFile  []string // the names of the attributes, by their places in the file
}

func newONNXEditor(model wire.Message, encoded *splice.Message, node onnx.Node) *onnxEditor {
	e := &onnxEditor{model: model, encoded: encoded, node: node}
	e.inFile = e.names()
	return e
}

func (e *onnxEditor) names() (names []string) {
	for _, a := range e.node.Attribute {
		names = append(names, a.Name)
	}
	return names
}

func (e *onnxEditor) value(name string) *attr.Value {
	found := e.node.FindAttr(name)
	if found == nil {
		return nil
	}
	now := *found
	value := attr.ONNX(&now)
	return &value
}

func (e *onnxEditor) faults() []string { return faultTexts(e.node.Validate()) }

// each edits every attribute of that name, since readers disagree on which of several counts.
func (e *onnxEditor) each(name string, edit func(*splice.Message) error) error {
	for i := range e.inFile {
		if e.inFile[i] != name {
			continue
		}
		encoded, err := e.encoded.Element("attribute", i)
		if err == nil {
			err = edit(encoded)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (e *onnxEditor) delete(name string) error {
	e.node.DeleteAttr(name)
	return e.each(name, func(encoded *splice.Message) error {
		encoded.Remove()
		return nil
	})
}

func (e *onnxEditor) set(a assignment) error {
	old := e.node.FindAttr(a.name)
	typ, err := e.typeFor(a, old)
	if err != nil {
		return err
	}
	value, err := attr.ParseONNX(a.name, a.text, typ)
	switch {
	case err != nil && typ != onnx.AttributeUndefined:
		return errInValue(wire.EnumName(typ), err)
	case err != nil:
		return err
	case value.RefAttrName != "" && e.node.Scope.Function == nil && e.model != wire.Message(e.node.NodeProto):
		return errNoFunction
	case old == nil:
		e.node.PutAttr(value)
		return e.encoded.Add(&onnx.NodeProto{Attribute: []onnx.AttributeProto{value}}, "attribute")
	}
	return e.replace(old, value)
}

func (e *onnxEditor) typeFor(a assignment, old *onnx.AttributeProto) (onnx.AttributeType, error) {
	typ := old.ValueType()
	if a.typ != "" {
		asked, ok := attr.ONNXTypeNamed(a.typ)
		if !ok {
			return 0, fmt.Errorf("%s is not a type such as INT, FLOAT, STRING, TENSOR, INTS or FLOATS", a.typ)
		}
		if typ != onnx.AttributeUndefined && typ != asked {
			return 0, errKeepsType(a.name, wire.EnumName(typ))
		}
		return asked, nil
	}
	for n := range nodes.All(e.model) {
		if typ != onnx.AttributeUndefined {
			break
		}
		if n.Op == e.node.OpType && n.Domain == e.node.Domain {
			typ = n.ONNX.FindAttr(a.name).ValueType()
		}
	}
	return cmp.Or(typ, standardFloatType(e.node.NodeProto, a.name)), nil
}

// replace changes an attribute's value, and leaves its other fields alone.
func (e *onnxEditor) replace(old *onnx.AttributeProto, value onnx.AttributeProto) error {
	value.DocString, value.Wire = old.DocString, old.Wire // which remembers how a list was packed
	if value.T != nil && old.T != nil {
		value.T.Name, value.T.DocString, value.T.MetadataProps = old.T.Name, old.T.DocString, old.T.MetadataProps
	}
	fields := append(attr.ONNXValueFields(), "ref_attr_name")
	untagged := value
	if untagged.Type = old.Type; untagged.ValueType() == value.Type {
		value = untagged // a file from before type tags does not get one
	} else {
		fields = append(fields, "type")
	}
	repeated := slices.Contains(e.inFile[slices.Index(e.inFile, old.Name)+1:], old.Name)
	if same(old, &value) && !repeated {
		return nil
	}
	*old = value
	return e.each(value.Name, func(encoded *splice.Message) error { return encoded.Set(&value, fields...) })
}
