// Package messages finds any of the library's message types by name. It links
// them all: a program that wants to stay small imports onnx or tf instead.
package messages

import (
	"iter"
	"slices"
	"strings"

	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire"
)

// New returns an empty message of the type with that name in its schema, such
// as "tensorflow.ApiDef.Attr", or nil if there is none.
func New(fullName string) wire.Message {
	i, found := slices.BinarySearchFunc(types, fullName, func(t messageType, name string) int {
		return strings.Compare(t.name, name)
	})
	if !found {
		return nil
	}
	return types[i].make()
}

// Names returns the full name of every type, in sorted order.
func Names() iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, t := range types {
			if !yield(t.name) {
				return
			}
		}
	}
}

type messageType struct {
	name string
	make func() wire.Message
}

// types is sorted by name. It repeats each name so that finding one type does
// not build the tables of all.
var types = []messageType{
	{"google.protobuf.Any", func() wire.Message { return new(tf.Any) }},
	{"onnx.AttributeProto", func() wire.Message { return new(onnx.AttributeProto) }},
	{"onnx.DeviceConfigurationProto", func() wire.Message { return new(onnx.DeviceConfigurationProto) }},
	{"onnx.FunctionProto", func() wire.Message { return new(onnx.FunctionProto) }},
	{"onnx.GraphProto", func() wire.Message { return new(onnx.GraphProto) }},
	{"onnx.IntIntListEntryProto", func() wire.Message { return new(onnx.IntIntListEntryProto) }},
	{"onnx.ModelProto", func() wire.Message { return new(onnx.ModelProto) }},
	{"onnx.NodeDeviceConfigurationProto", func() wire.Message { return new(onnx.NodeDeviceConfigurationProto) }},
	{"onnx.NodeProto", func() wire.Message { return new(onnx.NodeProto) }},
	{"onnx.OperatorSetIdProto", func() wire.Message { return new(onnx.OperatorSetIdProto) }},
	{"onnx.ShardedDimProto", func() wire.Message { return new(onnx.ShardedDimProto) }},
	{"onnx.ShardingSpecProto", func() wire.Message { return new(onnx.ShardingSpecProto) }},
	{"onnx.SimpleShardedDimProto", func() wire.Message { return new(onnx.SimpleShardedDimProto) }},
	{"onnx.SparseTensorProto", func() wire.Message { return new(onnx.SparseTensorProto) }},
	{"onnx.StringStringEntryProto", func() wire.Message { return new(onnx.StringStringEntryProto) }},
	{"onnx.TensorAnnotation", func() wire.Message { return new(onnx.TensorAnnotation) }},
	{"onnx.TensorProto", func() wire.Message { return new(onnx.TensorProto) }},
	{"onnx.TensorProto.Segment", func() wire.Message { return new(onnx.TensorProtoSegment) }},
	{"onnx.TensorShapeProto", func() wire.Message { return new(onnx.TensorShapeProto) }},
	{"onnx.TensorShapeProto.Dimension", func() wire.Message { return new(onnx.TensorShapeProtoDimension) }},
	{"onnx.TrainingInfoProto", func() wire.Message { return new(onnx.TrainingInfoProto) }},
	{"onnx.TypeProto", func() wire.Message { return new(onnx.TypeProto) }},
	{"onnx.TypeProto.Map", func() wire.Message { return new(onnx.TypeProtoMap) }},
	{"onnx.TypeProto.Opaque", func() wire.Message { return new(onnx.TypeProtoOpaque) }},
	{"onnx.TypeProto.Optional", func() wire.Message { return new(onnx.TypeProtoOptional) }},
	{"onnx.TypeProto.Sequence", func() wire.Message { return new(onnx.TypeProtoSequence) }},
	{"onnx.TypeProto.SparseTensor", func() wire.Message { return new(onnx.TypeProtoSparseTensor) }},
	{"onnx.TypeProto.Tensor", func() wire.Message { return new(onnx.TypeProtoTensor) }},
	{"onnx.ValueInfoProto", func() wire.Message { return new(onnx.ValueInfoProto) }},
	{"tensorflow.ApiDef", func() wire.Message { return new(tf.ApiDef) }},
	{"tensorflow.ApiDef.Arg", func() wire.Message { return new(tf.ApiDefArg) }},
	{"tensorflow.ApiDef.Attr", func() wire.Message { return new(tf.ApiDefAttr) }},
	{"tensorflow.ApiDef.Endpoint", func() wire.Message { return new(tf.ApiDefEndpoint) }},
	{"tensorflow.ApiDefs", func() wire.Message { return new(tf.ApiDefs) }},
	{"tensorflow.AssetFileDef", func() wire.Message { return new(tf.AssetFileDef) }},
	{"tensorflow.AttrValue", func() wire.Message { return new(tf.AttrValue) }},
	{"tensorflow.AttrValue.ListValue", func() wire.Message { return new(tf.AttrValueListValue) }},
	{"tensorflow.BoundedTensorSpecProto", func() wire.Message { return new(tf.BoundedTensorSpecProto) }},
	{"tensorflow.CapturedTensor", func() wire.Message { return new(tf.CapturedTensor) }},
	{"tensorflow.CollectionDef", func() wire.Message { return new(tf.CollectionDef) }},
	{"tensorflow.CollectionDef.AnyList", func() wire.Message { return new(tf.CollectionDefAnyList) }},
	{"tensorflow.CollectionDef.BytesList", func() wire.Message { return new(tf.CollectionDefBytesList) }},
	{"tensorflow.CollectionDef.FloatList", func() wire.Message { return new(tf.CollectionDefFloatList) }},
	{"tensorflow.CollectionDef.Int64List", func() wire.Message { return new(tf.CollectionDefInt64List) }},
	{"tensorflow.CollectionDef.NodeList", func() wire.Message { return new(tf.CollectionDefNodeList) }},
	{"tensorflow.DictValue", func() wire.Message { return new(tf.DictValue) }},
	{"tensorflow.FullTypeDef", func() wire.Message { return new(tf.FullTypeDef) }},
	{"tensorflow.FunctionDef", func() wire.Message { return new(tf.FunctionDef) }},
	{"tensorflow.FunctionDef.ArgAttrs", func() wire.Message { return new(tf.FunctionDefArgAttrs) }},
	{"tensorflow.FunctionDefLibrary", func() wire.Message { return new(tf.FunctionDefLibrary) }},
	{"tensorflow.FunctionSpec", func() wire.Message { return new(tf.FunctionSpec) }},
	{"tensorflow.GradientDef", func() wire.Message { return new(tf.GradientDef) }},
	{"tensorflow.GraphDebugInfo", func() wire.Message { return new(tf.GraphDebugInfo) }},
	{"tensorflow.GraphDebugInfo.FileLineCol", func() wire.Message { return new(tf.GraphDebugInfoFileLineCol) }},
	{"tensorflow.GraphDebugInfo.StackTrace", func() wire.Message { return new(tf.GraphDebugInfoStackTrace) }},
	{"tensorflow.GraphDef", func() wire.Message { return new(tf.GraphDef) }},
	{"tensorflow.GraphTransferConstNodeInfo", func() wire.Message { return new(tf.GraphTransferConstNodeInfo) }},
	{"tensorflow.GraphTransferGraphInputNodeInfo", func() wire.Message { return new(tf.GraphTransferGraphInputNodeInfo) }},
	{"tensorflow.GraphTransferGraphOutputNodeInfo", func() wire.Message { return new(tf.GraphTransferGraphOutputNodeInfo) }},
	{"tensorflow.GraphTransferInfo", func() wire.Message { return new(tf.GraphTransferInfo) }},
	{"tensorflow.GraphTransferNodeInfo", func() wire.Message { return new(tf.GraphTransferNodeInfo) }},
	{"tensorflow.GraphTransferNodeInput", func() wire.Message { return new(tf.GraphTransferNodeInput) }},
	{"tensorflow.GraphTransferNodeInputInfo", func() wire.Message { return new(tf.GraphTransferNodeInputInfo) }},
	{"tensorflow.GraphTransferNodeOutputInfo", func() wire.Message { return new(tf.GraphTransferNodeOutputInfo) }},
	{"tensorflow.ListValue", func() wire.Message { return new(tf.ListValue) }},
	{"tensorflow.MetaGraphDef", func() wire.Message { return new(tf.MetaGraphDef) }},
	{"tensorflow.MetaGraphDef.MetaInfoDef", func() wire.Message { return new(tf.MetaGraphDefMetaInfoDef) }},
	{"tensorflow.NameAttrList", func() wire.Message { return new(tf.NameAttrList) }},
	{"tensorflow.NamedTupleValue", func() wire.Message { return new(tf.NamedTupleValue) }},
	{"tensorflow.NodeDef", func() wire.Message { return new(tf.NodeDef) }},
	{"tensorflow.NodeDef.ExperimentalDebugInfo", func() wire.Message { return new(tf.NodeDefExperimentalDebugInfo) }},
	{"tensorflow.NoneValue", func() wire.Message { return new(tf.NoneValue) }},
	{"tensorflow.OpDef", func() wire.Message { return new(tf.OpDef) }},
	{"tensorflow.OpDef.ArgDef", func() wire.Message { return new(tf.OpDefArgDef) }},
	{"tensorflow.OpDef.AttrDef", func() wire.Message { return new(tf.OpDefAttrDef) }},
	{"tensorflow.OpDeprecation", func() wire.Message { return new(tf.OpDeprecation) }},
	{"tensorflow.OpList", func() wire.Message { return new(tf.OpList) }},
	{"tensorflow.PairValue", func() wire.Message { return new(tf.PairValue) }},
	{"tensorflow.RegisteredGradient", func() wire.Message { return new(tf.RegisteredGradient) }},
	{"tensorflow.ResourceHandleProto", func() wire.Message { return new(tf.ResourceHandleProto) }},
	{"tensorflow.ResourceHandleProto.DtypeAndShape", func() wire.Message { return new(tf.ResourceHandleProtoDtypeAndShape) }},
	{"tensorflow.SaveableObject", func() wire.Message { return new(tf.SaveableObject) }},
	{"tensorflow.SavedAsset", func() wire.Message { return new(tf.SavedAsset) }},
	{"tensorflow.SavedBareConcreteFunction", func() wire.Message { return new(tf.SavedBareConcreteFunction) }},
	{"tensorflow.SavedConcreteFunction", func() wire.Message { return new(tf.SavedConcreteFunction) }},
	{"tensorflow.SavedConstant", func() wire.Message { return new(tf.SavedConstant) }},
	{"tensorflow.SavedFunction", func() wire.Message { return new(tf.SavedFunction) }},
	{"tensorflow.SavedModel", func() wire.Message { return new(tf.SavedModel) }},
	{"tensorflow.SavedObject", func() wire.Message { return new(tf.SavedObject) }},
	{"tensorflow.SavedObjectGraph", func() wire.Message { return new(tf.SavedObjectGraph) }},
	{"tensorflow.SavedResource", func() wire.Message { return new(tf.SavedResource) }},
	{"tensorflow.SavedUserObject", func() wire.Message { return new(tf.SavedUserObject) }},
	{"tensorflow.SavedVariable", func() wire.Message { return new(tf.SavedVariable) }},
	{"tensorflow.SaverDef", func() wire.Message { return new(tf.SaverDef) }},
	{"tensorflow.SignatureDef", func() wire.Message { return new(tf.SignatureDef) }},
	{"tensorflow.StructuredValue", func() wire.Message { return new(tf.StructuredValue) }},
	{"tensorflow.TensorInfo", func() wire.Message { return new(tf.TensorInfo) }},
	{"tensorflow.TensorInfo.CompositeTensor", func() wire.Message { return new(tf.TensorInfoCompositeTensor) }},
	{"tensorflow.TensorInfo.CooSparse", func() wire.Message { return new(tf.TensorInfoCooSparse) }},
	{"tensorflow.TensorProto", func() wire.Message { return new(tf.TensorProto) }},
	{"tensorflow.TensorShapeProto", func() wire.Message { return new(tf.TensorShapeProto) }},
	{"tensorflow.TensorShapeProto.Dim", func() wire.Message { return new(tf.TensorShapeProtoDim) }},
	{"tensorflow.TensorSpecProto", func() wire.Message { return new(tf.TensorSpecProto) }},
	{"tensorflow.TrackableObjectGraph.TrackableObject.ObjectReference", func() wire.Message { return new(tf.TrackableObjectGraphTrackableObjectObjectReference) }},
	{"tensorflow.TrackableObjectGraph.TrackableObject.SlotVariableReference", func() wire.Message { return new(tf.TrackableObjectGraphTrackableObjectSlotVariableReference) }},
	{"tensorflow.TupleValue", func() wire.Message { return new(tf.TupleValue) }},
	{"tensorflow.TypeSpecProto", func() wire.Message { return new(tf.TypeSpecProto) }},
	{"tensorflow.VariantTensorDataProto", func() wire.Message { return new(tf.VariantTensorDataProto) }},
	{"tensorflow.VersionDef", func() wire.Message { return new(tf.VersionDef) }},
}
