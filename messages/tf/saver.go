package tf

import "github.com/attrwire/attrwire/wire"

// SaverDef names the nodes that save and restore a graph's variables.
type SaverDef struct {
	FilenameTensorName string `wire:"1,filename_tensor_name"`
	SaveTensorName     string `wire:"2,save_tensor_name"`
	RestoreOpName      string `wire:"3,restore_op_name"`
	// MaxToKeep is how many checkpoints stay on disk; 0 keeps all.
	MaxToKeep int32 `wire:"4,max_to_keep"`
	// Sharded means one file for each device.
	Sharded                   bool                    `wire:"5,sharded"`
	KeepCheckpointEveryNHours float32                 `wire:"6,keep_checkpoint_every_n_hours"`
	Version                   CheckpointFormatVersion `wire:"7,version,enum"`
	Wire                      wire.State              `wire:"proto3,tensorflow.SaverDef"`
}

// IsMessage implements [wire.Message].
func (*SaverDef) IsMessage() {}

// CheckpointFormatVersion is the format in which a saver writes variables.
type CheckpointFormatVersion int32

// The checkpoint formats.
const (
	CheckpointLegacy CheckpointFormatVersion = 0
	CheckpointV1     CheckpointFormatVersion = 1
	CheckpointV2     CheckpointFormatVersion = 2
)

// Enum implements [wire.Enum].
func (v CheckpointFormatVersion) Enum() (*wire.EnumDescriptor, int32) {
	return &checkpointFormats, int32(v)
}

var checkpointFormats = wire.EnumDescriptor{FullName: "tensorflow.SaverDef.CheckpointFormatVersion", Values: []wire.EnumValue{
	{Name: "LEGACY", Number: int32(CheckpointLegacy)},
	{Name: "V1", Number: int32(CheckpointV1)},
	{Name: "V2", Number: int32(CheckpointV2)},
}}
