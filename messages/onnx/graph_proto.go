package onnx

import "github.com/attrwire/attrwire/wire"

// GraphProto is a computation: a model's main graph, or the body of a node such as If or Loop.
type GraphProto struct {
	// Node is in an order in which the nodes can run.
	Node []NodeProto
	Name string
	// Initializer holds the weights and other constants, which nodes take as inputs by name.
	Initializer       []TensorProto
	SparseInitializer []SparseTensorProto
	DocString         string
	Input             []ValueInfoProto
	Output            []ValueInfoProto
	// ValueInfo gives the types of values that are neither inputs nor outputs.
	ValueInfo              []ValueInfoProto
	QuantizationAnnotation []TensorAnnotation
	MetadataProps          []StringStringEntryProto
	Wire                   wire.State
}

// Declare implements [wire.Message].
func (m *GraphProto) Declare(l *wire.Layout) {
	l.Proto2("onnx.GraphProto", &m.Wire)
	wire.Messages(l, 1, "node", &m.Node)
	l.String(2, "name", &m.Name)
	wire.Messages(l, 5, "initializer", &m.Initializer)
	l.String(10, "doc_string", &m.DocString)
	wire.Messages(l, 11, "input", &m.Input)
	wire.Messages(l, 12, "output", &m.Output)
	wire.Messages(l, 13, "value_info", &m.ValueInfo)
	wire.Messages(l, 14, "quantization_annotation", &m.QuantizationAnnotation)
	wire.Messages(l, 15, "sparse_initializer", &m.SparseInitializer)
	wire.Messages(l, 16, "metadata_props", &m.MetadataProps)
	l.Reserved("ir_version producer_version producer_tag domain")
}

// NodeProto is one call of an operator.
type NodeProto struct {
	// Input and Output name values. An empty name leaves out an optional one.
	Input  []string
	Output []string
	// Name is optional, and often empty.
	Name   string
	OpType string
	// Domain is the operator set that OpType belongs to.
	Domain string
	// Overload chooses among functions that share a domain and a name.
	Overload             string
	Attribute            []AttributeProto
	DocString            string
	MetadataProps        []StringStringEntryProto
	DeviceConfigurations []NodeDeviceConfigurationProto
	Wire                 wire.State
}

// Declare implements [wire.Message].
func (m *NodeProto) Declare(l *wire.Layout) {
	l.Proto2("onnx.NodeProto", &m.Wire)
	l.Strings(1, "input", &m.Input)
	l.Strings(2, "output", &m.Output)
	l.String(3, "name", &m.Name)
	l.String(4, "op_type", &m.OpType)
	wire.Messages(l, 5, "attribute", &m.Attribute)
	l.String(6, "doc_string", &m.DocString)
	l.String(7, "domain", &m.Domain)
	l.String(8, "overload", &m.Overload)
	wire.Messages(l, 9, "metadata_props", &m.MetadataProps)
	wire.Messages(l, 10, "device_configurations", &m.DeviceConfigurations)
}

// ValueInfoProto is the name and type of a value in a graph.
type ValueInfoProto struct {
	Name          string
	Type          *TypeProto
	DocString     string
	MetadataProps []StringStringEntryProto
	Wire          wire.State
}

// Declare implements [wire.Message].
func (m *ValueInfoProto) Declare(l *wire.Layout) {
	l.Proto2("onnx.ValueInfoProto", &m.Wire)
	l.String(1, "name", &m.Name)
	wire.Submessage(l, 2, "type", &m.Type)
	l.String(3, "doc_string", &m.DocString)
	wire.Messages(l, 4, "metadata_props", &m.MetadataProps)
}

// TensorAnnotation says where a quantized tensor's parameters are.
type TensorAnnotation struct {
	TensorName string
	// QuantParameterTensorNames maps a role, such as SCALE_TENSOR, to a tensor's name.
	QuantParameterTensorNames []StringStringEntryProto
	Wire                      wire.State
}

// Declare implements [wire.Message].
func (m *TensorAnnotation) Declare(l *wire.Layout) {
	l.Proto2("onnx.TensorAnnotation", &m.Wire)
	l.String(1, "tensor_name", &m.TensorName)
	wire.Messages(l, 2, "quant_parameter_tensor_names", &m.QuantParameterTensorNames)
}

// FunctionProto is an operator defined by other operators. A node calls it by
// its Domain, Name and Overload.
type FunctionProto struct {
	Name   string
	Input  []string
	Output []string
	// Attribute names the parameters that have no default.
	Attribute []string
	// AttributeProto holds the parameters that have one.
	AttributeProto []AttributeProto
	Node           []NodeProto
	DocString      string
	OpsetImport    []OperatorSetIdProto
	Domain         string
	Overload       string
	ValueInfo      []ValueInfoProto
	MetadataProps  []StringStringEntryProto
	Wire           wire.State
}

// Declare implements [wire.Message].
func (m *FunctionProto) Declare(l *wire.Layout) {
	l.Proto2("onnx.FunctionProto", &m.Wire)
	l.String(1, "name", &m.Name)
	l.Strings(4, "input", &m.Input)
	l.Strings(5, "output", &m.Output)
	l.Strings(6, "attribute", &m.Attribute)
	wire.Messages(l, 7, "node", &m.Node)
	l.String(8, "doc_string", &m.DocString)
	wire.Messages(l, 9, "opset_import", &m.OpsetImport)
	l.String(10, "domain", &m.Domain)
	wire.Messages(l, 11, "attribute_proto", &m.AttributeProto)
	wire.Messages(l, 12, "value_info", &m.ValueInfo)
	l.String(13, "overload", &m.Overload)
	wire.Messages(l, 14, "metadata_props", &m.MetadataProps)
	l.Reserved("since_version status")
}
