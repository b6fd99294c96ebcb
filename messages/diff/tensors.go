package diff

import (
	"io/fs"
	"slices"

	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/onnx/external"
	"github.com/attrwire/attrwire/messages/tensor"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire"
)

// The fields that a comparison of values covers, in each type of tensor.
var (
	onnxStorage = []string{
		"dims", "data_type", "raw_data", "float_data", "double_data", "int32_data", "int64_data", "uint64_data",
		"string_data", "external_data", "data_location",
	}
	tfStorage = []string{
		"tensor_shape", "dtype", "tensor_content", "half_val", "float_val", "double_val", "int_val", "string_val", "scomplex_val",
		"int64_val", "bool_val", "dcomplex_val", "uint32_val", "uint64_val", "float8_val",
	}
	constNodeStorage = []string{"shape", "dtype", "data"}
)

// supply returns what the caller has in place of m, if that is a tensor.
func (c *comparison) supply(whole func(wire.Message) (wire.Message, error), m wire.Message) wire.Message {
	switch m.(type) {
	case *onnx.TensorProto, *tf.TensorProto:
		if whole != nil && c.err == nil {
			m, c.err = whole(m)
		}
	}
	return m
}

// tensors compares a and b by value if they are tensors that can be read, and
// returns the fields that need no more comparing. A difference is reported as
// shown, so that supplied values are not kept.
func (c *comparison) tensors(a, b wire.Message, shown Change) (compared []string) {
	var x, y *tensor.Tensor
	switch a := a.(type) {
	case *onnx.TensorProto:
		if x = c.readONNX(c.OldFolder, a); x != nil {
			y = c.readONNX(c.NewFolder, b.(*onnx.TensorProto))
		}
		compared = onnxStorage
	case *tf.TensorProto:
		b := b.(*tf.TensorProto)
		x, _ = a.Tensor()
		y, _ = b.Tensor()
		if compared = tfStorage; hasMoreThanSizes(a.GetTensorShape()) || hasMoreThanSizes(b.GetTensorShape()) {
			compared = tfStorage[1:]
		}
	case *tf.GraphTransferConstNodeInfo:
		x, _ = a.Tensor()
		y, _ = b.(*tf.GraphTransferConstNodeInfo).Tensor()
		compared = constNodeStorage
	}
	if x == nil || y == nil {
		return nil
	}
	if d := tensor.Compare(x, y); !d.Equal() {
		shown.Path, shown.Tensor = slices.Clone(c.path), &d
		c.Changes = append(c.Changes, shown)
	}
	if c.Progress != nil {
		c.Progress(x.Stored() * int64(x.Type().Bits()) / 8)
	}
	return compared
}

func hasMoreThanSizes(s *tf.TensorShapeProto) bool {
	return s.GetUnknownRank() || len(wire.Unknown(s)) > 0 ||
		slices.ContainsFunc(s.GetDim(), func(d tf.TensorShapeProtoDim) bool { return d.Name != "" || len(wire.Unknown(&d)) > 0 })
}

// readONNX returns nil if t's values cannot be read.
func (c *comparison) readONNX(folder fs.FS, t *onnx.TensorProto) *tensor.Tensor {
	values, err := t.Tensor()
	if t.IsExternal() && folder != nil {
		values, err = external.Read(folder, t)
	}
	if t.IsExternal() && err != nil {
		c.Unread = append(c.Unread, Unread{slices.Clone(c.path), err})
	}
	return values
}
