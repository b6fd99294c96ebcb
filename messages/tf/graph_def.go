package tf

import "github.com/attrwire/attrwire/wire"

// GraphDef is a graph: the whole of a frozen .pb file, or part of a [MetaGraphDef].
type GraphDef struct {
	Node     []NodeDef   `wire:"1,node"`
	Versions *VersionDef `wire:"4,versions"`
	// Version is no longer used: see Versions.
	Version   int32               `wire:"3,version"`
	Library   *FunctionDefLibrary `wire:"2,library"`
	DebugInfo *GraphDebugInfo     `wire:"5,debug_info"`
	Wire      wire.State          `wire:"proto3,tensorflow.GraphDef"`
}

// IsMessage implements [wire.Message].
func (*GraphDef) IsMessage() {}

// NodeDef is one call of an op or a function.
type NodeDef struct {
	Name string `wire:"1,name"`
	Op   string `wire:"2,op"`
	// Input has "node" or "node:port" for data, and then "^node" for what must run first.
	Input []string `wire:"3,input"`
	// Device constrains where the node runs, as in "/device:GPU:0".
	Device string `wire:"4,device"`
	// Attr may leave out attributes that have their default value.
	Attr                  wire.Map[string, AttrValue]   `wire:"5,attr"`
	ExperimentalDebugInfo *NodeDefExperimentalDebugInfo `wire:"6,experimental_debug_info"`
	// ExperimentalType is the type of the node's outputs.
	ExperimentalType *FullTypeDef `wire:"7,experimental_type"`
	Wire             wire.State   `wire:"proto3,tensorflow.NodeDef"`
}

// IsMessage implements [wire.Message].
func (*NodeDef) IsMessage() {}

// NodeDefExperimentalDebugInfo names the nodes that an optimizer merged into one.
type NodeDefExperimentalDebugInfo struct {
	OriginalNodeNames []string   `wire:"1,original_node_names"`
	OriginalFuncNames []string   `wire:"2,original_func_names"`
	Wire              wire.State `wire:"proto3,tensorflow.NodeDef.ExperimentalDebugInfo"`
}

// IsMessage implements [wire.Message].
func (*NodeDefExperimentalDebugInfo) IsMessage() {}

// VersionDef says which version wrote some data, and which may read it.
type VersionDef struct {
	Producer    int32 `wire:"1,producer"`
	MinConsumer int32 `wire:"2,min_consumer"`
	// BadConsumers are versions that must not read it.
	BadConsumers []int32    `wire:"3,bad_consumers"`
	Wire         wire.State `wire:"proto3,tensorflow.VersionDef"`
}

// IsMessage implements [wire.Message].
func (*VersionDef) IsMessage() {}
