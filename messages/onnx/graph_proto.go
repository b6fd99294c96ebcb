package onnx

import "github.com/attrwire/attrwire/wire"

// GraphProto is a computation: a model's main graph, or the body of a node such as If or Loop.
type GraphProto struct {
	// Node is in an order in which the nodes can run.
	Node []NodeProto `wire:"1,node"`
	Name string      `wire:"2,name"`
	// Initializer holds the weights and other constants, which nodes take as inputs by name.
	Initializer       []TensorProto       `wire:"5,initializer"`
	SparseInitializer []SparseTensorProto `wire:"15,sparse_initializer"`
	DocString         string              `wire:"10,doc_string"`
	Input             []ValueInfoProto    `wire:"11,input"`
	Output            []ValueInfoProto    `wire:"12,output"`
	// ValueInfo gives the types of values that are neither inputs nor outputs.
	ValueInfo              []ValueInfoProto         `wire:"13,value_info"`
	QuantizationAnnotation []TensorAnnotation       `wire:"14,quantization_annotation"`
	MetadataProps          []StringStringEntryProto `wire:"16,metadata_props"`
	Wire                   wire.State               `wire:"proto2,onnx.GraphProto,ir_version,producer_version,producer_tag,domain"`
}

// IsMessage implements [wire.Message].
func (*GraphProto) IsMessage() {}

// NodeProto is one call of an operator.
type NodeProto struct {
	// Input and Output name values. An empty name leaves out an optional one.
	Input  []string `wire:"1,input"`
	Output []string `wire:"2,output"`
	// Name is optional, and often empty.
	Name   string `wire:"3,name"`
	OpType string `wire:"4,op_type"`
	// Domain is the operator set that OpType belongs to.
	Domain string `wire:"7,domain"`
	// Overload chooses among functions that share a domain and a name.
	Overload             string                         `wire:"8,overload"`
	Attribute            []AttributeProto               `wire:"5,attribute"`
	DocString            string                         `wire:"6,doc_string"`
	MetadataProps        []StringStringEntryProto       `wire:"9,metadata_props"`
	DeviceConfigurations []NodeDeviceConfigurationProto `wire:"10,device_configurations"`
	Wire                 wire.State                     `wire:"proto2,onnx.NodeProto"`
}

// IsMessage implements [wire.Message].
func (*NodeProto) IsMessage() {}

// ValueInfoProto is the name and type of a value in a graph.
type ValueInfoProto struct {
	Name          string                   `wire:"1,name"`
	Type          *TypeProto               `wire:"2,type"`
	DocString     string                   `wire:"3,doc_string"`
	MetadataProps []StringStringEntryProto `wire:"4,metadata_props"`
	Wire          wire.State               `wire:"proto2,onnx.ValueInfoProto"`
}

// IsMessage implements [wire.Message].
func (*ValueInfoProto) IsMessage() {}

// TensorAnnotation says where a quantized tensor's parameters are.
type TensorAnnotation struct {
	TensorName string `wire:"1,tensor_name"`
	// QuantParameterTensorNames maps a role, such as SCALE_TENSOR, to a tensor's name.
	QuantParameterTensorNames []StringStringEntryProto `wire:"2,quant_parameter_tensor_names"`
	Wire                      wire.State               `wire:"proto2,onnx.TensorAnnotation"`
}

// IsMessage implements [wire.Message].
func (*TensorAnnotation) IsMessage() {}

// FunctionProto is an operator defined by other operators. A node calls it by
// its Domain, Name and Overload.
type FunctionProto struct {
	Name   string   `wire:"1,name"`
	Input  []string `wire:"4,input"`
	Output []string `wire:"5,output"`
	// Attribute names the parameters that have no default.
	Attribute []string `wire:"6,attribute"`
	// AttributeProto holds the parameters that have one.
	AttributeProto []AttributeProto         `wire:"11,attribute_proto"`
	Node           []NodeProto              `wire:"7,node"`
	DocString      string                   `wire:"8,doc_string"`
	OpsetImport    []OperatorSetIdProto     `wire:"9,opset_import"`
	Domain         string                   `wire:"10,domain"`
	Overload       string                   `wire:"13,overload"`
	ValueInfo      []ValueInfoProto         `wire:"12,value_info"`
	MetadataProps  []StringStringEntryProto `wire:"14,metadata_props"`
	Wire           wire.State               `wire:"proto2,onnx.FunctionProto,since_version,status"`
}

// IsMessage implements [wire.Message].
func (*FunctionProto) IsMessage() {}
