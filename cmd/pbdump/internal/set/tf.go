package set

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/attr"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/nodes"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/splice"
)

type tfEditor struct {
	model   wire.Message
	encoded *splice.Message
	node    tf.Node
	op      *tf.OpDef // nil unless the file defines the node's op
}

func newTFEditor(model wire.Message, encoded *splice.Message, node tf.Node) *tfEditor {
	return &tfEditor{model, encoded, node, node.Scope.MetaGraph.GetMetaInfoDef().GetStrippedOpList().FindOp(node.Op)}
}

func (e *tfEditor) names() (names []string) {
	for _, entry := range e.node.Attr {
		names = append(names, entry.Key)
	}
	return names
}

func (e *tfEditor) value(name string) *attr.Value {
	now, ok := e.node.Attr.Get(name)
	if !ok {
		return nil
	}
	value := attr.TF(&now)
	return &value
}

func (e *tfEditor) faults() []string { return faultTexts(e.node.Validate(e.op)) }

func (e *tfEditor) delete(name string) error {
	e.node.DeleteAttr(name)
	return e.encoded.Delete("attr", name)
}

func (e *tfEditor) set(a assignment) error {
	old := e.node.FindAttr(a.name)
	typ, err := e.typeFor(a, old)
	if err != nil {
		return err
	}
	value, err := attr.ParseTF(a.text, typ)
	switch {
	case err != nil && typ != "":
		return errInValue(typ, err)
	case err != nil:
		return err
	case value.TypeName() == "placeholder" && e.node.Scope.Function == nil && e.model != wire.Message(e.node.NodeDef):
		return errNoFunction
	}
	if old != nil {
		// These remember unknown fields, and how a list was packed.
		if value.Wire = old.Wire; value.GetList() != nil && old.GetList() != nil {
			value.GetList().Wire = old.GetList().Wire
		}
		if wire.Equal(old, &value) || value.GetTensor() != nil && same(old, &value) {
			return nil
		}
	}
	e.node.Attr.Set(a.name, value)
	return e.encoded.Add(&tf.NodeDef{Attr: wire.Map[string, tf.AttrValue]{{Key: a.name, Value: value}}}, "attr")
}

// typeOf returns "" for a value that does not show all of its type.
func typeOf(value *tf.AttrValue) string {
	if typ := value.TypeName(); attr.IsTFType(typ) {
		return typ
	}
	return ""
}

// typeFor returns the type that the value must have, "list" for any list, or "".
func (e *tfEditor) typeFor(a assignment, old *tf.AttrValue) (string, error) {
	typ, anyList := typeOf(old), ""
	if old.TypeName() == "list" {
		anyList = "list"
	}
	if a.typ != "" {
		if !attr.IsTFType(a.typ) {
			return "", fmt.Errorf("%s is not a type such as int, float, bool, string, type, shape, tensor, func or list(int)", a.typ)
		}
		if typ != "" && typ != a.typ || !strings.HasPrefix(a.typ, anyList) {
			return "", errKeepsType(a.name, old.TypeName())
		}
		return a.typ, nil
	}
	typ = cmp.Or(typ, wire.OrEmpty(e.op.FindAttr(a.name)).Type)
	for n := range nodes.All(e.model) {
		if typ != "" {
			break
		}
		if n.Op == e.node.Op {
			typ = typeOf(n.TF.FindAttr(a.name))
		}
	}
	if typ = cmp.Or(typ, standardTFType(e.node.Op, a)); !strings.HasPrefix(typ, anyList) {
		return anyList, nil
	}
	return typ, nil
}
