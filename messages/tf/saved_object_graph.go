package tf

import "github.com/attrwire/attrwire/wire"

// SavedObjectGraph describes the Python objects of a TensorFlow 2 model.
type SavedObjectGraph struct {
	// Nodes refer to each other by position. The first is the root.
	Nodes []SavedObject `wire:"1,nodes"`
	// ConcreteFunctions describes the traced functions, by their names in the graph's library.
	ConcreteFunctions wire.Map[string, SavedConcreteFunction] `wire:"2,concrete_functions"`
	Wire              wire.State                              `wire:"proto3,tensorflow.SavedObjectGraph"`
}

// IsMessage implements [wire.Message].
func (*SavedObjectGraph) IsMessage() {}

// SavedObject is one Python object: a layer, a variable, a function and so on.
type SavedObject struct {
	Children []TrackableObjectGraphTrackableObjectObjectReference `wire:"1,children"`
	// Dependencies must be loaded before this object.
	Dependencies    []TrackableObjectGraphTrackableObjectObjectReference       `wire:"15,dependencies"`
	SlotVariables   []TrackableObjectGraphTrackableObjectSlotVariableReference `wire:"3,slot_variables"`
	Kind            SavedObjectKind                                            `wire:"kind"`
	SaveableObjects wire.Map[string, SaveableObject]                           `wire:"11,saveable_objects"`
	// RegisteredName names a class that loads itself from SerializedUserProto.
	RegisteredName      string `wire:"13,registered_name"`
	SerializedUserProto *Any   `wire:"14,serialized_user_proto"`
	// RegisteredSaver names the code that checkpoints the object.
	RegisteredSaver string     `wire:"16,registered_saver"`
	Wire            wire.State `wire:"proto3,tensorflow.SavedObject,attributes"`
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

// IsMessage implements [wire.Message].
func (*SavedObject) IsMessage() {}

// Members implements [wire.Oneofs].
func (*SavedObject) Members(string) any { return (*savedObjectMembers)(nil) }

type savedObjectMembers struct {
	_ *SavedUserObject           `wire:"4,user_object"`
	_ *SavedAsset                `wire:"5,asset"`
	_ *SavedFunction             `wire:"6,function"`
	_ *SavedVariable             `wire:"7,variable"`
	_ *SavedBareConcreteFunction `wire:"8,bare_concrete_function"`
	_ *SavedConstant             `wire:"9,constant"`
	_ *SavedResource             `wire:"10,resource"`
	_ *CapturedTensor            `wire:"12,captured_tensor"`
}

// TrackableObjectGraphTrackableObjectObjectReference is a named edge to another [SavedObject].
type TrackableObjectGraphTrackableObjectObjectReference struct {
	NodeId    int32      `wire:"1,node_id"`
	LocalName string     `wire:"2,local_name"`
	Wire      wire.State `wire:"proto3,tensorflow.TrackableObjectGraph.TrackableObject.ObjectReference"`
}

// IsMessage implements [wire.Message].
func (*TrackableObjectGraphTrackableObjectObjectReference) IsMessage() {}

// TrackableObjectGraphTrackableObjectSlotVariableReference ties an optimizer's
// own variable, such as a momentum, to the variable that it serves.
type TrackableObjectGraphTrackableObjectSlotVariableReference struct {
	OriginalVariableNodeId int32      `wire:"1,original_variable_node_id"`
	SlotVariableNodeId     int32      `wire:"3,slot_variable_node_id"`
	SlotName               string     `wire:"2,slot_name"`
	Wire                   wire.State `wire:"proto3,tensorflow.TrackableObjectGraph.TrackableObject.SlotVariableReference"`
}

// IsMessage implements [wire.Message].
func (*TrackableObjectGraphTrackableObjectSlotVariableReference) IsMessage() {}

// SavedUserObject is an object that is not built into TensorFlow, such as a Keras layer.
type SavedUserObject struct {
	// Identifier chooses the class to load it as.
	Identifier string      `wire:"1,identifier"`
	Version    *VersionDef `wire:"2,version"`
	// Metadata is JSON that older Keras versions wrote.
	Metadata string     `wire:"3,metadata"`
	Wire     wire.State `wire:"proto3,tensorflow.SavedUserObject"`
}

// IsMessage implements [wire.Message].
func (*SavedUserObject) IsMessage() {}

// SavedAsset is a file, by its position in [MetaGraphDef.AssetFileDef].
type SavedAsset struct {
	AssetFileDefIndex int32      `wire:"1,asset_file_def_index"`
	Wire              wire.State `wire:"proto3,tensorflow.SavedAsset"`
}

// IsMessage implements [wire.Message].
func (*SavedAsset) IsMessage() {}

// SavedConstant is a constant, by the name of its node.
type SavedConstant struct {
	Operation string     `wire:"1,operation"`
	Wire      wire.State `wire:"proto3,tensorflow.SavedConstant"`
}

// IsMessage implements [wire.Message].
func (*SavedConstant) IsMessage() {}

// SavedResource is state that is built at load time, such as a lookup table.
type SavedResource struct {
	Device string     `wire:"1,device"`
	Wire   wire.State `wire:"proto3,tensorflow.SavedResource"`
}

// IsMessage implements [wire.Message].
func (*SavedResource) IsMessage() {}

// SaveableObject gives the positions of the functions that checkpoint an object.
type SaveableObject struct {
	SaveFunction    int32      `wire:"2,save_function"`
	RestoreFunction int32      `wire:"3,restore_function"`
	Wire            wire.State `wire:"proto3,tensorflow.SaveableObject"`
}

// IsMessage implements [wire.Message].
func (*SaveableObject) IsMessage() {}
