package wire_test

import (
	"fmt"

	"github.com/attrwire/attrwire/wire"
)

// ConfigProto has the session options that programs most often give to TF_SetConfig.
type ConfigProto struct {
	DeviceCount               wire.Map[string, int32]
	IntraOpParallelismThreads int32
	InterOpParallelismThreads int32
	GPUOptions                *GPUOptions
	AllowSoftPlacement        bool
	Wire                      wire.State
}

func (m *ConfigProto) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.ConfigProto", &m.Wire)
	wire.MapField(l, 1, "device_count", &m.DeviceCount, wire.StringKind, wire.Int32Kind)
	l.Int32(2, "intra_op_parallelism_threads", &m.IntraOpParallelismThreads)
	l.Int32(5, "inter_op_parallelism_threads", &m.InterOpParallelismThreads)
	wire.Submessage(l, 6, "gpu_options", &m.GPUOptions)
	l.Bool(7, "allow_soft_placement", &m.AllowSoftPlacement)
}

type GPUOptions struct {
	PerProcessGPUMemoryFraction float64
	AllowGrowth                 bool
	VisibleDeviceList           string
	Wire                        wire.State
}

func (m *GPUOptions) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.GPUOptions", &m.Wire)
	l.Double(1, "per_process_gpu_memory_fraction", &m.PerProcessGPUMemoryFraction)
	l.Bool(4, "allow_growth", &m.AllowGrowth)
	l.String(5, "visible_device_list", &m.VisibleDeviceList)
}

// The output is what TensorFlow's own ConfigProto gives for these values.
func ExampleLayout() {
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
