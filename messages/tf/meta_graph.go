package tf

import "github.com/attrwire/attrwire/wire"

// SavedModel is the saved_model.pb of a SavedModel folder. The values of its
// variables are in other files.
type SavedModel struct {
	SavedModelSchemaVersion int64 `wire:"1,saved_model_schema_version"`
	// MetaGraphs has one graph for each set of tags.
	MetaGraphs []MetaGraphDef `wire:"2,meta_graphs"`
	Wire       wire.State     `wire:"proto3,tensorflow.SavedModel"`
}

// IsMessage implements [wire.Message].
func (*SavedModel) IsMessage() {}

// MetaGraphDef is a graph with what is needed to restore and run it. It is also
// the content of a checkpoint's .meta file.
type MetaGraphDef struct {
	MetaInfoDef *MetaGraphDefMetaInfoDef `wire:"1,meta_info_def"`
	GraphDef    *GraphDef                `wire:"2,graph_def"`
	SaverDef    *SaverDef                `wire:"3,saver_def"`
	// CollectionDef holds named groups, such as "trainable_variables".
	CollectionDef wire.Map[string, CollectionDef] `wire:"4,collection_def"`
	// SignatureDef holds the entry points, such as "serving_default".
	SignatureDef wire.Map[string, SignatureDef] `wire:"5,signature_def"`
	AssetFileDef []AssetFileDef                 `wire:"6,asset_file_def"`
	// ObjectGraphDef describes the Python objects of a TensorFlow 2 model.
	ObjectGraphDef *SavedObjectGraph `wire:"7,object_graph_def"`
	Wire           wire.State        `wire:"proto3,tensorflow.MetaGraphDef"`
}

// IsMessage implements [wire.Message].
func (*MetaGraphDef) IsMessage() {}

// MetaGraphDefMetaInfoDef says who wrote a meta graph, and what for.
type MetaGraphDefMetaInfoDef struct {
	MetaGraphVersion string `wire:"1,meta_graph_version"`
	// StrippedOpList defines the graph's ops, without docs. It often lacks some.
	StrippedOpList *OpList `wire:"2,stripped_op_list"`
	AnyInfo        *Any    `wire:"3,any_info"`
	// Tags select the meta graph when loading, as "serve" does.
	Tags                 []string `wire:"4,tags"`
	TensorflowVersion    string   `wire:"5,tensorflow_version"`
	TensorflowGitVersion string   `wire:"6,tensorflow_git_version"`
	// StrippedDefaultAttrs means that attributes with their default value were left out.
	StrippedDefaultAttrs bool `wire:"7,stripped_default_attrs"`
	// FunctionAliases maps the names of functions to names that the user chose.
	FunctionAliases wire.Map[string, string] `wire:"8,function_aliases"`
	Wire            wire.State               `wire:"proto3,tensorflow.MetaGraphDef.MetaInfoDef"`
}

// IsMessage implements [wire.Message].
func (*MetaGraphDefMetaInfoDef) IsMessage() {}

// AssetFileDef ties a file in the assets folder to the tensor that receives its path.
type AssetFileDef struct {
	TensorInfo *TensorInfo `wire:"1,tensor_info"`
	Filename   string      `wire:"2,filename"`
	Wire       wire.State  `wire:"proto3,tensorflow.AssetFileDef"`
}

// IsMessage implements [wire.Message].
func (*AssetFileDef) IsMessage() {}

// Any is google.protobuf.Any: an encoded message and the name of its type.
type Any struct {
	// TypeUrl ends in a slash and the type's full name.
	TypeUrl string     `wire:"1,type_url"`
	Value   []byte     `wire:"2,value"`
	Wire    wire.State `wire:"proto3,google.protobuf.Any"`
}

// IsMessage implements [wire.Message].
func (*Any) IsMessage() {}
