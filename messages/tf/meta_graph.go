package tf

import "github.com/attrwire/attrwire/wire"

// SavedModel is the saved_model.pb of a SavedModel folder. The values of its
// variables are in other files.
type SavedModel struct {
	SavedModelSchemaVersion int64
	// MetaGraphs has one graph for each set of tags.
	MetaGraphs []MetaGraphDef
	Wire       wire.State
}

// Declare implements [wire.Message].
func (m *SavedModel) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.SavedModel", &m.Wire)
	l.Int64(1, "saved_model_schema_version", &m.SavedModelSchemaVersion)
	wire.Messages(l, 2, "meta_graphs", &m.MetaGraphs)
}

// MetaGraphDef is a graph with what is needed to restore and run it. It is also
// the content of a checkpoint's .meta file.
type MetaGraphDef struct {
	MetaInfoDef *MetaGraphDefMetaInfoDef
	GraphDef    *GraphDef
	SaverDef    *SaverDef
	// CollectionDef holds named groups, such as "trainable_variables".
	CollectionDef wire.Map[string, CollectionDef]
	// SignatureDef holds the entry points, such as "serving_default".
	SignatureDef wire.Map[string, SignatureDef]
	AssetFileDef []AssetFileDef
	// ObjectGraphDef describes the Python objects of a TensorFlow 2 model.
	ObjectGraphDef *SavedObjectGraph
	Wire           wire.State
}

// Declare implements [wire.Message].
func (m *MetaGraphDef) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.MetaGraphDef", &m.Wire)
	wire.Submessage(l, 1, "meta_info_def", &m.MetaInfoDef)
	wire.Submessage(l, 2, "graph_def", &m.GraphDef)
	wire.Submessage(l, 3, "saver_def", &m.SaverDef)
	wire.MessageMap(l, 4, "collection_def", &m.CollectionDef)
	wire.MessageMap(l, 5, "signature_def", &m.SignatureDef)
	wire.Messages(l, 6, "asset_file_def", &m.AssetFileDef)
	wire.Submessage(l, 7, "object_graph_def", &m.ObjectGraphDef)
}

// MetaGraphDefMetaInfoDef says who wrote a meta graph, and what for.
type MetaGraphDefMetaInfoDef struct {
	MetaGraphVersion string
	// StrippedOpList defines the graph's ops, without docs. It often lacks some.
	StrippedOpList *OpList
	AnyInfo        *Any
	// Tags select the meta graph when loading, as "serve" does.
	Tags                 []string
	TensorflowVersion    string
	TensorflowGitVersion string
	// StrippedDefaultAttrs means that attributes with their default value were left out.
	StrippedDefaultAttrs bool
	// FunctionAliases maps the names of functions to names that the user chose.
	FunctionAliases wire.Map[string, string]
	Wire            wire.State
}

// Declare implements [wire.Message].
func (m *MetaGraphDefMetaInfoDef) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.MetaGraphDef.MetaInfoDef", &m.Wire)
	l.String(1, "meta_graph_version", &m.MetaGraphVersion)
	wire.Submessage(l, 2, "stripped_op_list", &m.StrippedOpList)
	wire.Submessage(l, 3, "any_info", &m.AnyInfo)
	l.Strings(4, "tags", &m.Tags)
	l.String(5, "tensorflow_version", &m.TensorflowVersion)
	l.String(6, "tensorflow_git_version", &m.TensorflowGitVersion)
	l.Bool(7, "stripped_default_attrs", &m.StrippedDefaultAttrs)
	wire.MapField(l, 8, "function_aliases", &m.FunctionAliases, wire.StringKind, wire.StringKind)
}

// AssetFileDef ties a file in the assets folder to the tensor that receives its path.
type AssetFileDef struct {
	TensorInfo *TensorInfo
	Filename   string
	Wire       wire.State
}

// Declare implements [wire.Message].
func (m *AssetFileDef) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.AssetFileDef", &m.Wire)
	wire.Submessage(l, 1, "tensor_info", &m.TensorInfo)
	l.String(2, "filename", &m.Filename)
}

// Any is google.protobuf.Any: an encoded message and the name of its type.
type Any struct {
	// TypeUrl ends in a slash and the type's full name.
	TypeUrl string
	Value   []byte
	Wire    wire.State
}

// Declare implements [wire.Message].
func (m *Any) Declare(l *wire.Layout) {
	l.Proto3("google.protobuf.Any", &m.Wire)
	l.String(1, "type_url", &m.TypeUrl)
	l.Bytes(2, "value", &m.Value)
}
