package tf

import "github.com/attrwire/attrwire/wire"

// GraphDef is a graph: the whole of a frozen .pb file, or part of a [MetaGraphDef].
type GraphDef struct {
	Node     []NodeDef
	Versions *VersionDef
	// Version is no longer used: see Versions.
	Version   int32
	Library   *FunctionDefLibrary
	DebugInfo *GraphDebugInfo
	Wire      wire.State
}

// Declare implements [wire.Message].
func (m *GraphDef) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.GraphDef", &m.Wire)
	wire.Messages(l, 1, "node", &m.Node)
	wire.Submessage(l, 2, "library", &m.Library)
	l.Int32(3, "version", &m.Version)
	wire.Submessage(l, 4, "versions", &m.Versions)
	wire.Submessage(l, 5, "debug_info", &m.DebugInfo)
}

// NodeDef is one call of an op or a function.
type NodeDef struct {
	Name string
	Op   string
	// Input has "node" or "node:port" for data, and then "^node" for what must run first.
	Input []string
	// Device constrains where the node runs, as in "/device:GPU:0".
	Device string
	// Attr may leave out attributes that have their default value.
	Attr                  wire.Map[string, AttrValue]
	ExperimentalDebugInfo *NodeDefExperimentalDebugInfo
	// ExperimentalType is the type of the node's outputs.
	ExperimentalType *FullTypeDef
	Wire             wire.State
}

// Declare implements [wire.Message].
func (m *NodeDef) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.NodeDef", &m.Wire)
	l.String(1, "name", &m.Name)
	l.String(2, "op", &m.Op)
	l.Strings(3, "input", &m.Input)
	l.String(4, "device", &m.Device)
	wire.MessageMap(l, 5, "attr", &m.Attr)
	wire.Submessage(l, 6, "experimental_debug_info", &m.ExperimentalDebugInfo)
	wire.Submessage(l, 7, "experimental_type", &m.ExperimentalType)
}

// NodeDefExperimentalDebugInfo names the nodes that an optimizer merged into one.
type NodeDefExperimentalDebugInfo struct {
	OriginalNodeNames []string
	OriginalFuncNames []string
	Wire              wire.State
}

// Declare implements [wire.Message].
func (m *NodeDefExperimentalDebugInfo) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.NodeDef.ExperimentalDebugInfo", &m.Wire)
	l.Strings(1, "original_node_names", &m.OriginalNodeNames)
	l.Strings(2, "original_func_names", &m.OriginalFuncNames)
}

// VersionDef says which version wrote some data, and which may read it.
type VersionDef struct {
	Producer    int32
	MinConsumer int32
	// BadConsumers are versions that must not read it.
	BadConsumers []int32
	Wire         wire.State
}

// Declare implements [wire.Message].
func (m *VersionDef) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.VersionDef", &m.Wire)
	l.Int32(1, "producer", &m.Producer)
	l.Int32(2, "min_consumer", &m.MinConsumer)
	l.Int32s(3, "bad_consumers", &m.BadConsumers)
}
