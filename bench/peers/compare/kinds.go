package main

import (
	"log"

	"github.com/attrwire/attrwire/bench/peers/gen/onnxpb"
	"github.com/attrwire/attrwire/bench/peers/gen/tfpb"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
)

// generated is a message with protobuf-go's and vtprotobuf's code.
type generated interface {
	proto.Message
	UnmarshalVT([]byte) error
	MarshalVT() ([]byte, error)
	CloneMessageVT() proto.Message
	EqualMessageVT(proto.Message) bool
}

// A kind makes messages of one type. Both sides get a plain new, with no look-up by name.
type kind struct {
	newOurs      func() wire.Message
	newGenerated func() generated
}

func (k kind) descriptor() protoreflect.MessageDescriptor {
	return k.newGenerated().ProtoReflect().Descriptor()
}

var kinds = map[string]kind{
	"onnx.AttributeProto":                   {ours[onnx.AttributeProto], theirs[onnxpb.AttributeProto]},
	"onnx.ModelProto":                       {ours[onnx.ModelProto], theirs[onnxpb.ModelProto]},
	"onnx.TensorProto":                      {ours[onnx.TensorProto], theirs[onnxpb.TensorProto]},
	"tensorflow.ApiDef.Attr":                {ours[tf.ApiDefAttr], theirs[tfpb.ApiDef_Attr]},
	"tensorflow.ApiDefs":                    {ours[tf.ApiDefs], theirs[tfpb.ApiDefs]},
	"tensorflow.AttrValue":                  {ours[tf.AttrValue], theirs[tfpb.AttrValue]},
	"tensorflow.GraphDef":                   {ours[tf.GraphDef], theirs[tfpb.GraphDef]},
	"tensorflow.GraphTransferConstNodeInfo": {ours[tf.GraphTransferConstNodeInfo], theirs[tfpb.GraphTransferConstNodeInfo]},
	"tensorflow.GraphTransferInfo":          {ours[tf.GraphTransferInfo], theirs[tfpb.GraphTransferInfo]},
	"tensorflow.MetaGraphDef":               {ours[tf.MetaGraphDef], theirs[tfpb.MetaGraphDef]},
	"tensorflow.OpList":                     {ours[tf.OpList], theirs[tfpb.OpList]},
	"tensorflow.SavedModel":                 {ours[tf.SavedModel], theirs[tfpb.SavedModel]},
}

func ours[T any, P interface {
	*T
	wire.Message
}]() wire.Message {
	return P(new(T))
}

func theirs[T any, P interface {
	*T
	generated
}]() generated {
	return P(new(T))
}

func kindOf(fullName string) kind {
	k, ok := kinds[fullName]
	if !ok {
		log.Fatalf("no benchmark for the type %q", fullName)
	}
	return k
}
