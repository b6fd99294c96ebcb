package tf

import "github.com/attrwire/attrwire/wire"

// SavedObjectGraph describes the Python objects of a TensorFlow 2 model.
type SavedObjectGraph struct {
	// Nodes refer to each other by position. The first is the root.
	Nodes []SavedObject
	// ConcreteFunctions describes the traced functions, by their names in the graph's library.
	ConcreteFunctions wire.Map[string, SavedConcreteFunction]
	Wire              wire.State
}

// Declare implements [wire.Message].
func (m *SavedObjectGraph) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.SavedObjectGraph", &m.Wire)
	wire.Messages(l, 1, "nodes", &m.Nodes)
	wire.MessageMap(l, 2, "concrete_functions", &m.ConcreteFunctions)
}

// SavedObject is one Python object: a layer, a variable, a function and so on.
type SavedObject struct {
	Children []TrackableObjectGraphTrackableObjectObjectReference
	// Dependencies must be loaded before this object.
	Dependencies    []TrackableObjectGraphTrackableObjectObjectReference
	SlotVariables   []TrackableObjectGraphTrackableObjectSlotVariableReference
	Kind            SavedObjectKind
	SaveableObjects wire.Map[string, SaveableObject]
	// RegisteredName names a class that loads itself from SerializedUserProto.
	RegisteredName      string
	SerializedUserProto *Any
	// RegisteredSaver names the code that checkpoints the object.
	RegisteredSaver string
	Wire            wire.State
}

// SavedObjectKind is one of *[SavedUserObject], *[SavedAsset], *[SavedFunction],
// *[SavedVariable], *[SavedBareConcreteFunction], *[SavedConstant],
// *[SavedResource] and *[CapturedTensor].
type SavedObjectKind interface{ isSavedObjectKind() }

func (*SavedUserObject) isSavedObjectKind()           {}
func (*SavedAsset) isSavedObjectKind()                {}
func (*SavedFunction) isSavedObjectKind()             {}
func (*SavedVariable) isSavedObjectKind()             {}
func (*SavedBareConcreteFunction) isSavedObjectKind() {}
func (*SavedConstant) isSavedObjectKind()             {}
func (*SavedResource) isSavedObjectKind()             {}
func (*CapturedTensor) isSavedObjectKind()            {}

// Declare implements [wire.Message].
func (m *SavedObject) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.SavedObject", &m.Wire)
	wire.Messages(l, 1, "children", &m.Children)
	wire.Messages(l, 3, "slot_variables", &m.SlotVariables)
	kind := wire.Oneof(l, "kind", &m.Kind)
	kind.Case(4, "user_object", wire.MessageKind, (*SavedUserObject)(nil))
	kind.Case(5, "asset", wire.MessageKind, (*SavedAsset)(nil))
	kind.Case(6, "function", wire.MessageKind, (*SavedFunction)(nil))
	kind.Case(7, "variable", wire.MessageKind, (*SavedVariable)(nil))
	kind.Case(8, "bare_concrete_function", wire.MessageKind, (*SavedBareConcreteFunction)(nil))
	kind.Case(9, "constant", wire.MessageKind, (*SavedConstant)(nil))
	kind.Case(10, "resource", wire.MessageKind, (*SavedResource)(nil))
	wire.MessageMap(l, 11, "saveable_objects", &m.SaveableObjects)
	kind.Case(12, "captured_tensor", wire.MessageKind, (*CapturedTensor)(nil))
	l.String(13, "registered_name", &m.RegisteredName)
	wire.Submessage(l, 14, "serialized_user_proto", &m.SerializedUserProto)
	wire.Messages(l, 15, "dependencies", &m.Dependencies)
	l.String(16, "registered_saver", &m.RegisteredSaver)
	l.Reserved("attributes")
}

// TrackableObjectGraphTrackableObjectObjectReference is a named edge to another [SavedObject].
type TrackableObjectGraphTrackableObjectObjectReference struct {
	NodeId    int32
	LocalName string
	Wire      wire.State
}

// Declare implements [wire.Message].
func (m *TrackableObjectGraphTrackableObjectObjectReference) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.TrackableObjectGraph.TrackableObject.ObjectReference", &m.Wire)
	l.Int32(1, "node_id", &m.NodeId)
	l.String(2, "local_name", &m.LocalName)
}

// TrackableObjectGraphTrackableObjectSlotVariableReference ties an optimizer's
// own variable, such as a momentum, to the variable that it serves.
type TrackableObjectGraphTrackableObjectSlotVariableReference struct {
	OriginalVariableNodeId int32
	SlotVariableNodeId     int32
	SlotName               string
	Wire                   wire.State
}

// Declare implements [wire.Message].
func (m *TrackableObjectGraphTrackableObjectSlotVariableReference) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.TrackableObjectGraph.TrackableObject.SlotVariableReference", &m.Wire)
	l.Int32(1, "original_variable_node_id", &m.OriginalVariableNodeId)
	l.String(2, "slot_name", &m.SlotName)
	l.Int32(3, "slot_variable_node_id", &m.SlotVariableNodeId)
}

// SavedUserObject is an object that is not built into TensorFlow, such as a Keras layer.
type SavedUserObject struct {
	// Identifier chooses the class to load it as.
	Identifier string
	Version    *VersionDef
	// Metadata is JSON that older Keras versions wrote.
	Metadata string
	Wire     wire.State
}

// Declare implements [wire.Message].
func (m *SavedUserObject) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.SavedUserObject", &m.Wire)
	l.String(1, "identifier", &m.Identifier)
	wire.Submessage(l, 2, "version", &m.Version)
	l.String(3, "metadata", &m.Metadata)
}

// SavedAsset is a file, by its position in [MetaGraphDef.AssetFileDef].
type SavedAsset struct {
	AssetFileDefIndex int32
	Wire              wire.State
}

// Declare implements [wire.Message].
func (m *SavedAsset) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.SavedAsset", &m.Wire)
	l.Int32(1, "asset_file_def_index", &m.AssetFileDefIndex)
}

// SavedConstant is a constant, by the name of its node.
type SavedConstant struct {
	Operation string
	Wire      wire.State
}

// Declare implements [wire.Message].
func (m *SavedConstant) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.SavedConstant", &m.Wire)
	l.String(1, "operation", &m.Operation)
}

// SavedResource is state that is built at load time, such as a lookup table.
type SavedResource struct {
	Device string
	Wire   wire.State
}

// Declare implements [wire.Message].
func (m *SavedResource) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.SavedResource", &m.Wire)
	l.String(1, "device", &m.Device)
}

// SaveableObject gives the positions of the functions that checkpoint an object.
type SaveableObject struct {
	SaveFunction    int32
	RestoreFunction int32
	Wire            wire.State
}

// Declare implements [wire.Message].
func (m *SaveableObject) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.SaveableObject", &m.Wire)
	l.Int32(2, "save_function", &m.SaveFunction)
	l.Int32(3, "restore_function", &m.RestoreFunction)
}
