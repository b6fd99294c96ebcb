package onnx

import "github.com/attrwire/attrwire/wire"

// ModelProto is a whole .onnx file.
type ModelProto struct {
	// IrVersion is the version of the file format: see [Version].
	IrVersion int64 `wire:"1,ir_version"`
	// OpsetImport gives the version of each operator domain that the nodes use.
	OpsetImport     []OperatorSetIdProto `wire:"8,opset_import"`
	ProducerName    string               `wire:"2,producer_name"`
	ProducerVersion string               `wire:"3,producer_version"`
	// Domain is the model's own namespace, in reverse-DNS form.
	Domain        string                   `wire:"4,domain"`
	ModelVersion  wire.Opt[int64]          `wire:"5,model_version"`
	DocString     string                   `wire:"6,doc_string"`
	Graph         *GraphProto              `wire:"7,graph"`
	MetadataProps []StringStringEntryProto `wire:"14,metadata_props"`
	TrainingInfo  []TrainingInfoProto      `wire:"20,training_info"`
	// Functions are operators that the model defines for itself.
	Functions []FunctionProto `wire:"25,functions"`
	// Configuration lists the device layouts that the model can be spread over.
	Configuration []DeviceConfigurationProto `wire:"26,configuration"`
	Wire          wire.State                 `wire:"proto2,onnx.ModelProto"`
}

// IsMessage implements [wire.Message].
func (*ModelProto) IsMessage() {}

// OperatorSetIdProto names one version of a set of operators.
type OperatorSetIdProto struct {
	// Domain is "" or "ai.onnx" for the standard operators.
	Domain  string     `wire:"1,domain"`
	Version int64      `wire:"2,version"`
	Wire    wire.State `wire:"proto2,onnx.OperatorSetIdProto"`
}

// IsMessage implements [wire.Message].
func (*OperatorSetIdProto) IsMessage() {}

// StringStringEntryProto is a key and a value. ONNX uses lists of them in place of maps.
type StringStringEntryProto struct {
	Key   string     `wire:"1,key"`
	Value string     `wire:"2,value"`
	Wire  wire.State `wire:"proto2,onnx.StringStringEntryProto"`
}

// IsMessage implements [wire.Message].
func (*StringStringEntryProto) IsMessage() {}

// TrainingInfoProto says how to train a model. Each binding maps the name of
// an initializer to the graph output that replaces it.
type TrainingInfoProto struct {
	// Initialization computes starting weights.
	Initialization *GraphProto `wire:"1,initialization"`
	// Algorithm is one training step.
	Algorithm             *GraphProto              `wire:"2,algorithm"`
	InitializationBinding []StringStringEntryProto `wire:"3,initialization_binding"`
	UpdateBinding         []StringStringEntryProto `wire:"4,update_binding"`
	Wire                  wire.State               `wire:"proto2,onnx.TrainingInfoProto"`
}

// IsMessage implements [wire.Message].
func (*TrainingInfoProto) IsMessage() {}

// Version is a release of the file format, as found in [ModelProto.IrVersion].
type Version int32

// The IR versions, by date. IRVersion is the newest.
const (
	StartVersion      Version = 0
	IRVersion20171010 Version = 1
	IRVersion20171030 Version = 2
	IRVersion20171103 Version = 3
	IRVersion20190122 Version = 4
	IRVersion20190318 Version = 5
	IRVersion20190919 Version = 6
	IRVersion20200508 Version = 7
	IRVersion20210730 Version = 8
	IRVersion20230505 Version = 9
	IRVersion20240325 Version = 10
	IRVersion20250512 Version = 11
	IRVersion20250826 Version = 12
	IRVersion         Version = 13
)

// Enum implements [wire.Enum].
func (v Version) Enum() (*wire.EnumDescriptor, int32) { return &versions, int32(v) }

var versions = wire.EnumDescriptor{FullName: "onnx.Version", Values: []wire.EnumValue{
	{Name: "_START_VERSION", Number: int32(StartVersion)},
	{Name: "IR_VERSION_2017_10_10", Number: int32(IRVersion20171010)},
	{Name: "IR_VERSION_2017_10_30", Number: int32(IRVersion20171030)},
	{Name: "IR_VERSION_2017_11_3", Number: int32(IRVersion20171103)},
	{Name: "IR_VERSION_2019_1_22", Number: int32(IRVersion20190122)},
	{Name: "IR_VERSION_2019_3_18", Number: int32(IRVersion20190318)},
	{Name: "IR_VERSION_2019_9_19", Number: int32(IRVersion20190919)},
	{Name: "IR_VERSION_2020_5_8", Number: int32(IRVersion20200508)},
	{Name: "IR_VERSION_2021_7_30", Number: int32(IRVersion20210730)},
	{Name: "IR_VERSION_2023_5_5", Number: int32(IRVersion20230505)},
	{Name: "IR_VERSION_2024_3_25", Number: int32(IRVersion20240325)},
	{Name: "IR_VERSION_2025_05_12", Number: int32(IRVersion20250512)},
	{Name: "IR_VERSION_2025_08_26", Number: int32(IRVersion20250826)},
	{Name: "IR_VERSION", Number: int32(IRVersion)},
}}

// OperatorStatus says whether an operator's definition may still change.
type OperatorStatus int32

// The operator statuses.
const (
	OperatorExperimental OperatorStatus = 0
	OperatorStable       OperatorStatus = 1
)

// Enum implements [wire.Enum].
func (v OperatorStatus) Enum() (*wire.EnumDescriptor, int32) { return &operatorStatuses, int32(v) }

var operatorStatuses = wire.EnumDescriptor{FullName: "onnx.OperatorStatus", Values: []wire.EnumValue{
	{Name: "EXPERIMENTAL", Number: int32(OperatorExperimental)},
	{Name: "STABLE", Number: int32(OperatorStable)},
}}
