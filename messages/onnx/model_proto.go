package onnx

import "github.com/attrwire/attrwire/wire"

// ModelProto is a whole .onnx file.
type ModelProto struct {
	// IrVersion is the version of the file format: see [Version].
	IrVersion int64
	// OpsetImport gives the version of each operator domain that the nodes use.
	OpsetImport     []OperatorSetIdProto
	ProducerName    string
	ProducerVersion string
	// Domain is the model's own namespace, in reverse-DNS form.
	Domain        string
	ModelVersion  wire.Opt[int64]
	DocString     string
	Graph         *GraphProto
	MetadataProps []StringStringEntryProto
	TrainingInfo  []TrainingInfoProto
	// Functions are operators that the model defines for itself.
	Functions []FunctionProto
	// Configuration lists the device layouts that the model can be spread over.
	Configuration []DeviceConfigurationProto
	Wire          wire.State
}

// Declare implements [wire.Message].
func (m *ModelProto) Declare(l *wire.Layout) {
	l.Proto2("onnx.ModelProto", &m.Wire)
	l.Int64(1, "ir_version", &m.IrVersion)
	l.String(2, "producer_name", &m.ProducerName)
	l.String(3, "producer_version", &m.ProducerVersion)
	l.String(4, "domain", &m.Domain)
	l.Int64(5, "model_version", wire.Optional(l, &m.ModelVersion))
	l.String(6, "doc_string", &m.DocString)
	wire.Submessage(l, 7, "graph", &m.Graph)
	wire.Messages(l, 8, "opset_import", &m.OpsetImport)
	wire.Messages(l, 14, "metadata_props", &m.MetadataProps)
	wire.Messages(l, 20, "training_info", &m.TrainingInfo)
	wire.Messages(l, 25, "functions", &m.Functions)
	wire.Messages(l, 26, "configuration", &m.Configuration)
}

// OperatorSetIdProto names one version of a set of operators.
type OperatorSetIdProto struct {
	// Domain is "" or "ai.onnx" for the standard operators.
	Domain  string
	Version int64
	Wire    wire.State
}

// Declare implements [wire.Message].
func (m *OperatorSetIdProto) Declare(l *wire.Layout) {
	l.Proto2("onnx.OperatorSetIdProto", &m.Wire)
	l.String(1, "domain", &m.Domain)
	l.Int64(2, "version", &m.Version)
}

// StringStringEntryProto is a key and a value. ONNX uses lists of them in place of maps.
type StringStringEntryProto struct {
	Key   string
	Value string
	Wire  wire.State
}

// Declare implements [wire.Message].
func (m *StringStringEntryProto) Declare(l *wire.Layout) {
	l.Proto2("onnx.StringStringEntryProto", &m.Wire)
	l.String(1, "key", &m.Key)
	l.String(2, "value", &m.Value)
}

// TrainingInfoProto says how to train a model. Each binding maps the name of
// an initializer to the graph output that replaces it.
type TrainingInfoProto struct {
	// Initialization computes starting weights.
	Initialization *GraphProto
	// Algorithm is one training step.
	Algorithm             *GraphProto
	InitializationBinding []StringStringEntryProto
	UpdateBinding         []StringStringEntryProto
	Wire                  wire.State
}

// Declare implements [wire.Message].
func (m *TrainingInfoProto) Declare(l *wire.Layout) {
	l.Proto2("onnx.TrainingInfoProto", &m.Wire)
	wire.Submessage(l, 1, "initialization", &m.Initialization)
	wire.Submessage(l, 2, "algorithm", &m.Algorithm)
	wire.Messages(l, 3, "initialization_binding", &m.InitializationBinding)
	wire.Messages(l, 4, "update_binding", &m.UpdateBinding)
}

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
