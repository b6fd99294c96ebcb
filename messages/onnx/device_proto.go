package onnx

import "github.com/attrwire/attrwire/wire"

// DeviceConfigurationProto is a named set of devices that a model can be spread over.
type DeviceConfigurationProto struct {
	Name       string `wire:"1,name"`
	NumDevices int32  `wire:"2,num_devices"`
	// Device optionally names each one.
	Device []string   `wire:"3,device"`
	Wire   wire.State `wire:"proto2,onnx.DeviceConfigurationProto"`
}

// IsMessage implements [wire.Message].
func (*DeviceConfigurationProto) IsMessage() {}

// NodeDeviceConfigurationProto places a node within one device configuration.
type NodeDeviceConfigurationProto struct {
	// ConfigurationId is the name of a [DeviceConfigurationProto].
	ConfigurationId string              `wire:"1,configuration_id"`
	ShardingSpec    []ShardingSpecProto `wire:"2,sharding_spec"`
	PipelineStage   wire.Opt[int32]     `wire:"3,pipeline_stage"`
	Wire            wire.State          `wire:"proto2,onnx.NodeDeviceConfigurationProto"`
}

// IsMessage implements [wire.Message].
func (*NodeDeviceConfigurationProto) IsMessage() {}

// ShardingSpecProto says how one input or output of a node is split among devices.
type ShardingSpecProto struct {
	TensorName string `wire:"1,tensor_name"`
	// Device has, for each shard, a device or a key of IndexToDeviceGroupMap.
	Device                []int64                `wire:"2,device"`
	IndexToDeviceGroupMap []IntIntListEntryProto `wire:"3,index_to_device_group_map"`
	ShardedDim            []ShardedDimProto      `wire:"4,sharded_dim"`
	Wire                  wire.State             `wire:"proto2,onnx.ShardingSpecProto"`
}

// IsMessage implements [wire.Message].
func (*ShardingSpecProto) IsMessage() {}

// IntIntListEntryProto is a key and its list of integers.
type IntIntListEntryProto struct {
	Key   wire.Opt[int64] `wire:"1,key"`
	Value []int64         `wire:"2,value"`
	Wire  wire.State      `wire:"proto2,onnx.IntIntListEntryProto"`
}

// IsMessage implements [wire.Message].
func (*IntIntListEntryProto) IsMessage() {}

// ShardedDimProto says how one axis is split.
type ShardedDimProto struct {
	Axis wire.Opt[int64] `wire:"1,axis"`
	// SimpleSharding has several entries if the axis was made by fusing others.
	SimpleSharding []SimpleShardedDimProto `wire:"2,simple_sharding"`
	Wire           wire.State              `wire:"proto2,onnx.ShardedDimProto"`
}

// IsMessage implements [wire.Message].
func (*ShardedDimProto) IsMessage() {}

// SimpleShardedDimProto splits a dimension into equal shards.
type SimpleShardedDimProto struct {
	Dim       DimSize    `wire:"dim"`
	NumShards int64      `wire:"3,num_shards"`
	Wire      wire.State `wire:"proto2,onnx.SimpleShardedDimProto"`
}

// IsMessage implements [wire.Message].
func (*SimpleShardedDimProto) IsMessage() {}

// Members implements [wire.Oneofs].
func (*SimpleShardedDimProto) Members(string) any { return (*dimSizeMembers)(nil) }
