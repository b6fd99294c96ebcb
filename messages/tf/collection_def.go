package tf

import "github.com/attrwire/attrwire/wire"

// CollectionDef is a group of nodes or values that a meta graph keeps under a name.
type CollectionDef struct {
	Kind CollectionKind
	Wire wire.State
}

// CollectionKind is one of *[CollectionDefNodeList], *[CollectionDefBytesList],
// *[CollectionDefInt64List], *[CollectionDefFloatList] and *[CollectionDefAnyList].
type CollectionKind interface{ isCollectionKind() }

func (*CollectionDefNodeList) isCollectionKind()  {}
func (*CollectionDefBytesList) isCollectionKind() {}
func (*CollectionDefInt64List) isCollectionKind() {}
func (*CollectionDefFloatList) isCollectionKind() {}
func (*CollectionDefAnyList) isCollectionKind()   {}

// Declare implements [wire.Message].
func (m *CollectionDef) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.CollectionDef", &m.Wire)
	kind := wire.Oneof(l, "kind", &m.Kind)
	kind.Case(1, "node_list", wire.MessageKind, (*CollectionDefNodeList)(nil))
	kind.Case(2, "bytes_list", wire.MessageKind, (*CollectionDefBytesList)(nil))
	kind.Case(3, "int64_list", wire.MessageKind, (*CollectionDefInt64List)(nil))
	kind.Case(4, "float_list", wire.MessageKind, (*CollectionDefFloatList)(nil))
	kind.Case(5, "any_list", wire.MessageKind, (*CollectionDefAnyList)(nil))
}

// CollectionDefNodeList is a collection of the names of nodes or tensors.
type CollectionDefNodeList struct {
	Value []string
	Wire  wire.State
}

// Declare implements [wire.Message].
func (m *CollectionDefNodeList) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.CollectionDef.NodeList", &m.Wire)
	l.Strings(1, "value", &m.Value)
}

// CollectionDefBytesList is a collection of strings or of encoded messages.
type CollectionDefBytesList struct {
	Value [][]byte
	Wire  wire.State
}

// Declare implements [wire.Message].
func (m *CollectionDefBytesList) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.CollectionDef.BytesList", &m.Wire)
	l.BytesList(1, "value", &m.Value)
}

// CollectionDefInt64List is a collection of integers.
type CollectionDefInt64List struct {
	Value []int64
	Wire  wire.State
}

// Declare implements [wire.Message].
func (m *CollectionDefInt64List) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.CollectionDef.Int64List", &m.Wire)
	l.Int64s(1, "value", &m.Value)
}

// CollectionDefFloatList is a collection of floats.
type CollectionDefFloatList struct {
	Value []float32
	Wire  wire.State
}

// Declare implements [wire.Message].
func (m *CollectionDefFloatList) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.CollectionDef.FloatList", &m.Wire)
	l.Floats(1, "value", &m.Value)
}

// CollectionDefAnyList is a collection of messages that name their types.
type CollectionDefAnyList struct {
	Value []Any
	Wire  wire.State
}

// Declare implements [wire.Message].
func (m *CollectionDefAnyList) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.CollectionDef.AnyList", &m.Wire)
	wire.Messages(l, 1, "value", &m.Value)
}
