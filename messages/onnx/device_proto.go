package onnx

import "github.com/attrwire/attrwire/wire"

// DeviceConfigurationProto is a named set of devices that a model can be spread over.
type DeviceConfigurationProto struct {
	Name       string
	NumDevices int32
	// Device optionally names each one.
	Device []string
	Wire   wire.State
}

// Declare implements [wire.Message].
func (m *DeviceConfigurationProto) Declare(l *wire.Layout) {
	l.Proto2("onnx.DeviceConfigurationProto", &m.Wire)
	l.String(1, "name", &m.Name)
	l.Int32(2, "num_devices", &m.NumDevices)
	l.Strings(3, "device", &m.Device)
}

// NodeDeviceConfigurationProto places a node within one device configuration.
type NodeDeviceConfigurationProto struct {
	// ConfigurationId is the name of a [DeviceConfigurationProto].
	ConfigurationId string
	ShardingSpec    []ShardingSpecProto
	PipelineStage   wire.Opt[int32]
	Wire            wire.State
}

// Declare implements [wire.Message].
func (m *NodeDeviceConfigurationProto) Declare(l *wire.Layout) {
	l.Proto2("onnx.NodeDeviceConfigurationProto", &m.Wire)
	l.String(1, "configuration_id", &m.ConfigurationId)
	wire.Messages(l, 2, "sharding_spec", &m.ShardingSpec)
	l.Int32(3, "pipeline_stage", wire.Optional(l, &m.PipelineStage))
}

// ShardingSpecProto says how one input or output of a node is split among devices.
type ShardingSpecProto struct {
	TensorName string
	// Device has, for each shard, a device or a key of IndexToDeviceGroupMap.
	Device                []int64
	IndexToDeviceGroupMap []IntIntListEntryProto
	ShardedDim            []ShardedDimProto
	Wire                  wire.State
}

// Declare implements [wire.Message].
func (m *ShardingSpecProto) Declare(l *wire.Layout) {
	l.Proto2("onnx.ShardingSpecProto", &m.Wire)
	l.String(1, "tensor_name", &m.TensorName)
	l.Int64s(2, "device", &m.Device)
	wire.Messages(l, 3, "index_to_device_group_map", &m.IndexToDeviceGroupMap)
	wire.Messages(l, 4, "sharded_dim", &m.ShardedDim)
}

// IntIntListEntryProto is a key and its list of integers.
type IntIntListEntryProto struct {
	Key   wire.Opt[int64]
	Value []int64
	Wire  wire.State
}

// Declare implements [wire.Message].
func (m *IntIntListEntryProto) Declare(l *wire.Layout) {
	l.Proto2("onnx.IntIntListEntryProto", &m.Wire)
	l.Int64(1, "key", wire.Optional(l, &m.Key))
	l.Int64s(2, "value", &m.Value)
}

// ShardedDimProto says how one axis is split.
type ShardedDimProto struct {
	Axis wire.Opt[int64]
	// SimpleSharding has several entries if the axis was made by fusing others.
	SimpleSharding []SimpleShardedDimProto
	Wire           wire.State
}

// Declare implements [wire.Message].
func (m *ShardedDimProto) Declare(l *wire.Layout) {
	l.Proto2("onnx.ShardedDimProto", &m.Wire)
	l.Int64(1, "axis", wire.Optional(l, &m.Axis))
	wire.Messages(l, 2, "simple_sharding", &m.SimpleSharding)
}

// SimpleShardedDimProto splits a dimension into equal shards.
type SimpleShardedDimProto struct {
	Dim       DimSize
	NumShards int64
	Wire      wire.State
}

// Declare implements [wire.Message].
func (m *SimpleShardedDimProto) Declare(l *wire.Layout) {
	l.Proto2("onnx.SimpleShardedDimProto", &m.Wire)
	declareDimSize(l, "dim", &m.Dim)
	l.Int64(3, "num_shards", &m.NumShards)
}
