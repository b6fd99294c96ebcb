package set

import (
	"errors"
	"fmt"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/attr"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/nodes"
	"github.com/attrwire/attrwire/messages/diff"
	"github.com/attrwire/attrwire/messages/inspect"
	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/splice"
)

// An editor changes one node, both as it was decoded and in the file's bytes.
// Each attribute may be deleted once, and then set once.
type editor interface {
	names() []string
	value(name string) *attr.Value // as it is now, or nil
	set(assignment) error
	delete(name string) error
	faults() []string
}

func newEditor(model wire.Message, file *splice.Message, node nodes.Node) (editor, error) {
	encoded := file
	for _, step := range node.Path().Steps() {
		var err error
		if step.Index < 0 {
			encoded, err = encoded.Submessage(step.Field)
		} else {
			encoded, err = encoded.Element(step.Field, step.Index)
		}
		if err != nil {
			return nil, err
		}
	}
	if node.ONNX.NodeProto != nil {
		return newONNXEditor(model, encoded, node.ONNX), nil
	}
	return newTFEditor(model, encoded, node.TF), nil
}

// faultTexts leaves out the paths, which change as attributes come and go.
func faultTexts(report inspect.Report) (texts []string) {
	for _, fault := range report.Faults {
		text := fault.Err.Error()
		if steps := fault.Path.Steps(); len(steps) > 0 && steps[0].Keyed {
			text = steps[0].Key + ": " + text
		}
		texts = append(texts, text)
	}
	return texts
}

func errKeepsType(name, typ string) error {
	return fmt.Errorf("it is of type %s, and keeps that; to change the type, add --delete %s", typ, name)
}

var errNoFunction = errors.New(`$ refers to an attribute of a function, and this node is in none; for a string, write '"$..."'`)

func errInValue(typ string, err error) error { return fmt.Errorf("it is of type %s: %w", typ, err) }

// same reports whether two values differ at most in how a tensor is stored, so
// that the file's bytes can stay.
func same(old, new wire.Message) bool {
	report, err := diff.Compare(old, new)
	return err == nil && len(report.Changes) == 0
}
