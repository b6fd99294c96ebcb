package tf

import "github.com/attrwire/attrwire/wire"

// GraphTransferInfo is a graph flattened for another processor. Its parts refer
// to each other by node id.
type GraphTransferInfo struct {
	NodeInfo            []GraphTransferNodeInfo
	ConstNodeInfo       []GraphTransferConstNodeInfo
	NodeInputInfo       []GraphTransferNodeInputInfo
	NodeOutputInfo      []GraphTransferNodeOutputInfo
	GraphInputNodeInfo  []GraphTransferGraphInputNodeInfo
	GraphOutputNodeInfo []GraphTransferGraphOutputNodeInfo
	Destination         Destination
	Wire                wire.State
}

// Declare implements [wire.Message].
func (m *GraphTransferInfo) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.GraphTransferInfo", &m.Wire)
	wire.Messages(l, 1, "node_info", &m.NodeInfo)
	wire.Messages(l, 2, "const_node_info", &m.ConstNodeInfo)
	wire.Messages(l, 3, "node_input_info", &m.NodeInputInfo)
	wire.Messages(l, 4, "node_output_info", &m.NodeOutputInfo)
	wire.Messages(l, 5, "graph_input_node_info", &m.GraphInputNodeInfo)
	wire.Messages(l, 6, "graph_output_node_info", &m.GraphOutputNodeInfo)
	wire.OpenEnum(l, 7, "destination", &m.Destination)
}

// GraphTransferConstNodeInfo is a constant of a transferred graph.
type GraphTransferConstNodeInfo struct {
	Name   string
	NodeId int32
	// Dtype and Data are both unset in a node that carries only a shape.
	Dtype DataType
	// Shape is padded with leading ones to four dimensions by TensorFlow's writer.
	Shape []int64
	// Data holds the elements as they lie in memory, row-major.
	Data []byte
	Wire wire.State
}

// Declare implements [wire.Message].
func (m *GraphTransferConstNodeInfo) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.GraphTransferConstNodeInfo", &m.Wire)
	l.String(1, "name", &m.Name)
	l.Int32(2, "node_id", &m.NodeId)
	l.Int64s(3, "shape", &m.Shape)
	l.Bytes(4, "data", &m.Data)
	wire.OpenEnum(l, 5, "dtype", &m.Dtype)
}

// GraphTransferNodeInfo is a node of a transferred graph that is not a constant.
type GraphTransferNodeInfo struct {
	Name string
	// TypeName is TensorFlow's name for the op.
	TypeName string
	NodeId   int32
	// SocOpId is the processor's number for the op.
	SocOpId int32
	// PaddingId is the processor's number for the padding mode.
	PaddingId   int32
	InputCount  int32
	OutputCount int32
	Wire        wire.State
}

// Declare implements [wire.Message].
func (m *GraphTransferNodeInfo) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.GraphTransferNodeInfo", &m.Wire)
	l.String(1, "name", &m.Name)
	l.Int32(2, "node_id", &m.NodeId)
	l.String(3, "type_name", &m.TypeName)
	l.Int32(4, "soc_op_id", &m.SocOpId)
	l.Int32(5, "padding_id", &m.PaddingId)
	l.Int32(6, "input_count", &m.InputCount)
	l.Int32(7, "output_count", &m.OutputCount)
}

// GraphTransferNodeInput is the output of another node that an input reads.
type GraphTransferNodeInput struct {
	NodeId     int32
	OutputPort int32
	Wire       wire.State
}

// Declare implements [wire.Message].
func (m *GraphTransferNodeInput) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.GraphTransferNodeInput", &m.Wire)
	l.Int32(1, "node_id", &m.NodeId)
	l.Int32(2, "output_port", &m.OutputPort)
}

// GraphTransferNodeInputInfo lists the inputs of one node.
type GraphTransferNodeInputInfo struct {
	NodeId    int32
	NodeInput []GraphTransferNodeInput
	Wire      wire.State
}

// Declare implements [wire.Message].
func (m *GraphTransferNodeInputInfo) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.GraphTransferNodeInputInfo", &m.Wire)
	l.Int32(1, "node_id", &m.NodeId)
	wire.Messages(l, 2, "node_input", &m.NodeInput)
}

// GraphTransferNodeOutputInfo gives the room that each output of one node needs.
type GraphTransferNodeOutputInfo struct {
	NodeId      int32
	MaxByteSize []int32
	Wire        wire.State
}

// Declare implements [wire.Message].
func (m *GraphTransferNodeOutputInfo) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.GraphTransferNodeOutputInfo", &m.Wire)
	l.Int32(1, "node_id", &m.NodeId)
	l.Int32s(2, "max_byte_size", &m.MaxByteSize)
}

// GraphTransferGraphInputNodeInfo is an input of the whole graph.
type GraphTransferGraphInputNodeInfo struct {
	Name  string
	Shape []int64
	Dtype DataType
	Wire  wire.State
}

// Declare implements [wire.Message].
func (m *GraphTransferGraphInputNodeInfo) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.GraphTransferGraphInputNodeInfo", &m.Wire)
	l.String(1, "name", &m.Name)
	l.Int64s(2, "shape", &m.Shape)
	wire.OpenEnum(l, 3, "dtype", &m.Dtype)
}

// GraphTransferGraphOutputNodeInfo is an output of the whole graph.
type GraphTransferGraphOutputNodeInfo struct {
	Name  string
	Shape []int64
	Dtype DataType
	Wire  wire.State
}

// Declare implements [wire.Message].
func (m *GraphTransferGraphOutputNodeInfo) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.GraphTransferGraphOutputNodeInfo", &m.Wire)
	l.String(1, "name", &m.Name)
	l.Int64s(2, "shape", &m.Shape)
	wire.OpenEnum(l, 3, "dtype", &m.Dtype)
}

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
