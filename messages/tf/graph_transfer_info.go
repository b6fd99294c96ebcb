package tf

import "github.com/attrwire/attrwire/wire"

// GraphTransferInfo is a graph flattened for another processor. Its parts refer
// to each other by node id.
type GraphTransferInfo struct {
	NodeInfo            []GraphTransferNodeInfo            `wire:"1,node_info"`
	ConstNodeInfo       []GraphTransferConstNodeInfo       `wire:"2,const_node_info"`
	NodeInputInfo       []GraphTransferNodeInputInfo       `wire:"3,node_input_info"`
	NodeOutputInfo      []GraphTransferNodeOutputInfo      `wire:"4,node_output_info"`
	GraphInputNodeInfo  []GraphTransferGraphInputNodeInfo  `wire:"5,graph_input_node_info"`
	GraphOutputNodeInfo []GraphTransferGraphOutputNodeInfo `wire:"6,graph_output_node_info"`
	Destination         Destination                        `wire:"7,destination,enum"`
	Wire                wire.State                         `wire:"proto3,tensorflow.GraphTransferInfo"`
}

// IsMessage implements [wire.Message].
func (*GraphTransferInfo) IsMessage() {}

// GraphTransferConstNodeInfo is a constant of a transferred graph.
type GraphTransferConstNodeInfo struct {
	Name   string `wire:"1,name"`
	NodeId int32  `wire:"2,node_id"`
	// Dtype and Data are both unset in a node that carries only a shape.
	Dtype DataType `wire:"5,dtype,enum"`
	// Shape is padded with leading ones to four dimensions by TensorFlow's writer.
	Shape []int64 `wire:"3,shape"`
	// Data holds the elements as they lie in memory, row-major.
	Data []byte     `wire:"4,data"`
	Wire wire.State `wire:"proto3,tensorflow.GraphTransferConstNodeInfo"`
}

// IsMessage implements [wire.Message].
func (*GraphTransferConstNodeInfo) IsMessage() {}

// GraphTransferNodeInfo is a node of a transferred graph that is not a constant.
type GraphTransferNodeInfo struct {
	Name string `wire:"1,name"`
	// TypeName is TensorFlow's name for the op.
	TypeName string `wire:"3,type_name"`
	NodeId   int32  `wire:"2,node_id"`
	// SocOpId is the processor's number for the op.
	SocOpId int32 `wire:"4,soc_op_id"`
	// PaddingId is the processor's number for the padding mode.
	PaddingId   int32      `wire:"5,padding_id"`
	InputCount  int32      `wire:"6,input_count"`
	OutputCount int32      `wire:"7,output_count"`
	Wire        wire.State `wire:"proto3,tensorflow.GraphTransferNodeInfo"`
}

// IsMessage implements [wire.Message].
func (*GraphTransferNodeInfo) IsMessage() {}

// GraphTransferNodeInput is the output of another node that an input reads.
type GraphTransferNodeInput struct {
	NodeId     int32      `wire:"1,node_id"`
	OutputPort int32      `wire:"2,output_port"`
	Wire       wire.State `wire:"proto3,tensorflow.GraphTransferNodeInput"`
}

// IsMessage implements [wire.Message].
func (*GraphTransferNodeInput) IsMessage() {}

// GraphTransferNodeInputInfo lists the inputs of one node.
type GraphTransferNodeInputInfo struct {
	NodeId    int32                    `wire:"1,node_id"`
	NodeInput []GraphTransferNodeInput `wire:"2,node_input"`
	Wire      wire.State               `wire:"proto3,tensorflow.GraphTransferNodeInputInfo"`
}

// IsMessage implements [wire.Message].
func (*GraphTransferNodeInputInfo) IsMessage() {}

// GraphTransferNodeOutputInfo gives the room that each output of one node needs.
type GraphTransferNodeOutputInfo struct {
	NodeId      int32      `wire:"1,node_id"`
	MaxByteSize []int32    `wire:"2,max_byte_size"`
	Wire        wire.State `wire:"proto3,tensorflow.GraphTransferNodeOutputInfo"`
}

// IsMessage implements [wire.Message].
func (*GraphTransferNodeOutputInfo) IsMessage() {}

// GraphTransferGraphInputNodeInfo is an input of the whole graph.
type GraphTransferGraphInputNodeInfo struct {
	Name  string     `wire:"1,name"`
	Shape []int64    `wire:"2,shape"`
	Dtype DataType   `wire:"3,dtype,enum"`
	Wire  wire.State `wire:"proto3,tensorflow.GraphTransferGraphInputNodeInfo"`
}

// IsMessage implements [wire.Message].
func (*GraphTransferGraphInputNodeInfo) IsMessage() {}

// GraphTransferGraphOutputNodeInfo is an output of the whole graph.
type GraphTransferGraphOutputNodeInfo struct {
	Name  string     `wire:"1,name"`
	Shape []int64    `wire:"2,shape"`
	Dtype DataType   `wire:"3,dtype,enum"`
	Wire  wire.State `wire:"proto3,tensorflow.GraphTransferGraphOutputNodeInfo"`
}

// IsMessage implements [wire.Message].
func (*GraphTransferGraphOutputNodeInfo) IsMessage() {}

// Destination is the processor that a graph is transferred to.
type Destination int32

// The destinations.
const (
	DestinationNop     Destination = 0
	DestinationHexagon Destination = 1
)

// Enum implements [wire.Enum].
func (v Destination) Enum() (*wire.EnumDescriptor, int32) { return &destinations, int32(v) }

var destinations = wire.EnumDescriptor{FullName: "tensorflow.GraphTransferInfo.Destination", Values: []wire.EnumValue{
	{Name: "NOP", Number: int32(DestinationNop)},
	{Name: "HEXAGON", Number: int32(DestinationHexagon)},
}}
