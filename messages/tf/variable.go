package tf

import "github.com/attrwire/attrwire/wire"

// SavedVariable describes a variable. Its value is in the checkpoint.
type SavedVariable struct {
	Dtype           DataType                `wire:"1,dtype,enum"`
	Trainable       bool                    `wire:"3,trainable"`
	Synchronization VariableSynchronization `wire:"4,synchronization,enum"`
	Aggregation     VariableAggregation     `wire:"5,aggregation,enum"`
	Shape           *TensorShapeProto       `wire:"2,shape"`
	Name            string                  `wire:"6,name"`
	Device          string                  `wire:"7,device"`
	// ExperimentalDistributedVariableComponents has one entry for each replica.
	ExperimentalDistributedVariableComponents []SavedVariable `wire:"8,experimental_distributed_variable_components"`
	Wire                                      wire.State      `wire:"proto3,tensorflow.SavedVariable"`
}

// IsMessage implements [wire.Message].
func (*SavedVariable) IsMessage() {}

// VariableSynchronization says when the replicas of a variable are brought into step.
type VariableSynchronization int32

// The times of synchronization.
const (
	SynchronizationAuto    VariableSynchronization = 0
	SynchronizationNone    VariableSynchronization = 1
	SynchronizationOnWrite VariableSynchronization = 2
	SynchronizationOnRead  VariableSynchronization = 3
)

// Enum implements [wire.Enum].
func (v VariableSynchronization) Enum() (*wire.EnumDescriptor, int32) {
	return &synchronizations, int32(v)
}

var synchronizations = wire.EnumDescriptor{FullName: "tensorflow.VariableSynchronization", Values: []wire.EnumValue{
	{Name: "VARIABLE_SYNCHRONIZATION_AUTO", Number: int32(SynchronizationAuto)},
	{Name: "VARIABLE_SYNCHRONIZATION_NONE", Number: int32(SynchronizationNone)},
	{Name: "VARIABLE_SYNCHRONIZATION_ON_WRITE", Number: int32(SynchronizationOnWrite)},
	{Name: "VARIABLE_SYNCHRONIZATION_ON_READ", Number: int32(SynchronizationOnRead)},
}}

// VariableAggregation says how the replicas of a variable are combined.
type VariableAggregation int32

// The ways to aggregate.
const (
	AggregationNone             VariableAggregation = 0
	AggregationSum              VariableAggregation = 1
	AggregationMean             VariableAggregation = 2
	AggregationOnlyFirstReplica VariableAggregation = 3
)

// Enum implements [wire.Enum].
func (v VariableAggregation) Enum() (*wire.EnumDescriptor, int32) { return &aggregations, int32(v) }

var aggregations = wire.EnumDescriptor{FullName: "tensorflow.VariableAggregation", Values: []wire.EnumValue{
	{Name: "VARIABLE_AGGREGATION_NONE", Number: int32(AggregationNone)},
	{Name: "VARIABLE_AGGREGATION_SUM", Number: int32(AggregationSum)},
	{Name: "VARIABLE_AGGREGATION_MEAN", Number: int32(AggregationMean)},
	{Name: "VARIABLE_AGGREGATION_ONLY_FIRST_REPLICA", Number: int32(AggregationOnlyFirstReplica)},
}}
