package wire_test

import (
	"fmt"

	"github.com/attrwire/attrwire/wire"
)

// ConfigProto has the session options that programs most often give to TF_SetConfig.
type ConfigProto struct {
	DeviceCount               wire.Map[string, int32] `wire:"1,device_count"`
	IntraOpParallelismThreads int32                   `wire:"2,intra_op_parallelism_threads"`
	InterOpParallelismThreads int32                   `wire:"5,inter_op_parallelism_threads"`
	GPUOptions                *GPUOptions             `wire:"6,gpu_options"`
	AllowSoftPlacement        bool                    `wire:"7,allow_soft_placement"`
	Wire                      wire.State              `wire:"proto3,tensorflow.ConfigProto"`
}

func (*ConfigProto) IsMessage() {}

type GPUOptions struct {
	PerProcessGPUMemoryFraction float64    `wire:"1,per_process_gpu_memory_fraction"`
	AllowGrowth                 bool       `wire:"4,allow_growth"`
	VisibleDeviceList           string     `wire:"5,visible_device_list"`
	Wire                        wire.State `wire:"proto3,tensorflow.GPUOptions"`
}

func (*GPUOptions) IsMessage() {}

// The output is what TensorFlow's own ConfigProto gives for these values.
func ExampleMessage() {
	config := &ConfigProto{
		DeviceCount:               wire.Map[string, int32]{{Key: "GPU", Value: 1}},
		IntraOpParallelismThreads: 4,
		GPUOptions:                &GPUOptions{PerProcessGPUMemoryFraction: 0.5, AllowGrowth: true},
		AllowSoftPlacement:        true,
	}
	data, err := wire.Marshal(config)
	fmt.Printf("%x %v\n", data, err)
	// Output: 0a070a0347505510011004320b09000000000000e03f20013801 <nil>
}
