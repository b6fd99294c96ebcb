// Package diff tells how two models, or any two messages of one type, differ.
//
// Nodes, attributes, constants and other named things are matched by name, and
// ONNX nodes that have none by their outputs. These carry no meaning, and are
// the only things ignored:
//
//   - the order of a map, and of the lists that ONNX uses in place of maps:
//     attributes, opset imports and key-value pairs;
//   - the order of functions;
//   - whether a list is packed;
//   - how a tensor's values are stored: raw, typed, repeated or external;
//   - the ids that TensorFlow generates for functions, as in __inference_f_29,
//     and for what they capture, so long as each stands for one thing throughout.
//
// Time and memory are linear in the size of the messages, and no tensor is copied.
package diff

import (
	"io/fs"
	"strconv"

	"github.com/attrwire/attrwire/messages/tensor"
	"github.com/attrwire/attrwire/wire"
)

// Kind is a kind of change.
type Kind uint8

// The kinds of change.
const (
	Changed Kind = iota
	Added
	Removed
	// Moved is the first element of a list that stands elsewhere among the
	// others. Old and New are its two positions.
	Moved
)

// String returns the kind's name in lower case.
func (k Kind) String() string { return [...]string{"changed", "added", "removed", "moved"}[k] }

// Change is one difference.
type Change struct {
	Kind Kind
	Path Path
	// Old and New are nil where there is no value. Otherwise they are as
	// wire.Field.Get gives them, but that an enum value is a wire.EnumValue.
	// They share memory with the messages.
	Old, New any
	// Tensor is set if Old and New are tensors whose type, shape or elements differ.
	Tensor *tensor.Difference
}

// UnknownFields is the Field of a step to the fields that the schema lacks,
// which are compared as bytes.
const UnknownFields = "(unknown fields)"

// Step is one field on the way to a change.
type Step struct {
	Field string
	// Name is the key of a map entry or the name of a list's element, if it has one.
	Name string
	// Index is the position in a list, in the old message if it is there, or -1.
	Index int
	// Old and New are the messages that the step leads to, if it leads to any.
	Old, New wire.Message
}

// Path leads from the messages compared to a change.
type Path []Step

// String spells the path as graph.node["conv1"].attribute["strides"].ints.
func (p Path) String() string {
	var b []byte
	for i, s := range p {
		if i > 0 {
			b = append(b, '.')
		}
		if b = append(b, s.Field...); s.Name != "" {
			b = append(strconv.AppendQuote(append(b, '['), s.Name), ']')
		} else if s.Index >= 0 {
			b = append(strconv.AppendInt(append(b, '['), int64(s.Index), 10), ']')
		}
	}
	return string(b)
}

// Report is the result of a comparison.
type Report struct {
	Changes []Change
	// Unread has the tensors whose external data could not be read. Their
	// references were compared instead.
	Unread []Unread
}

// Unread is a tensor whose values were not compared, and why.
type Unread struct {
	Path Path
	Err  error
}

// Options changes how messages are compared.
type Options struct {
	// OldFolder and NewFolder hold the external data of ONNX models: see package external.
	OldFolder, NewFolder fs.FS
	// OldTensor and NewTensor, if not nil, are given each ONNX or TensorFlow
	// TensorProto, and return a message of its type to compare in its place. A
	// caller that left values undecoded can so supply them a tensor at a time.
	OldTensor, NewTensor func(wire.Message) (wire.Message, error)
	// Progress, if not nil, is called with the size in bytes of each tensor that has been compared.
	Progress func(bytes int64)
}

// Compare returns what changed from one message to the other. It fails with
// wire.ErrType if their types differ, and with wire.ErrDepth if they are cyclic.
func Compare(old, new wire.Message) (Report, error) { return Options{}.Compare(old, new) }

// Compare is like the function [Compare], with options.
func (o Options) Compare(old, new wire.Message) (Report, error) {
	if old == nil || wire.Describe(old) != wire.Describe(new) {
		return Report{}, &wire.Error{Offset: -1, Err: wire.ErrType, Detail: "only messages of one type can be compared"}
	}
	c := comparison{Options: o}
	c.scope(old, new)
	if len(c.Changes) > 0 && c.crossedIDs {
		// Where the ids are the same on both sides, a call that goes to another
		// function is better told as that than as two functions trading bodies.
		literal := comparison{Options: o, literalIDs: true}
		literal.Progress = nil
		if literal.scope(old, new); len(literal.Changes) <= len(c.Changes) {
			c = literal
		}
	}
	return c.Report, c.err
}
