package tf

import "github.com/attrwire/attrwire/wire"

// SaverDef names the nodes that save and restore a graph's variables.
type SaverDef struct {
	FilenameTensorName string
	SaveTensorName     string
	RestoreOpName      string
	// MaxToKeep is how many checkpoints stay on disk; 0 keeps all.
	MaxToKeep int32
	// Sharded means one file for each device.
	Sharded                   bool
	KeepCheckpointEveryNHours float32
	Version                   CheckpointFormatVersion
	Wire                      wire.State
}

// Declare implements [wire.Message].
func (m *SaverDef) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.SaverDef", &m.Wire)
	l.String(1, "filename_tensor_name", &m.FilenameTensorName)
	l.String(2, "save_tensor_name", &m.SaveTensorName)
	l.String(3, "restore_op_name", &m.RestoreOpName)
	l.Int32(4, "max_to_keep", &m.MaxToKeep)
	l.Bool(5, "sharded", &m.Sharded)
	l.Float(6, "keep_checkpoint_every_n_hours", &m.KeepCheckpointEveryNHours)
	wire.OpenEnum(l, 7, "version", &m.Version)
}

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
