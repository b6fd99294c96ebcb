package check

import (
	"github.com/attrwire/attrwire/cmd/pbdump/internal/input"
	"github.com/attrwire/attrwire/messages/inspect"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tf"
)

// settleTensors reads each deferred tensor in turn. A faulty one gets its values
// back, to be reported with its path; a sound one gives way to an empty tensor.
func settleTensors(m *input.Model) error {
	for _, light := range m.Deferred.Tensors {
		whole, err := m.Whole(light)
		if err != nil {
			return err
		}
		switch t := whole.(type) {
		case *onnx.TensorProto:
			if isSound(t.Validate()) && !t.IsExternal() {
				t = &onnx.TensorProto{Name: t.Name, DataType: t.DataType, Dims: []int64{0}}
			}
			*light.(*onnx.TensorProto) = *t
		case *tf.TensorProto:
			if isSound(t.Validate()) {
				t = &tf.TensorProto{Dtype: t.Dtype, TensorShape: t.TensorShape}
			}
			*light.(*tf.TensorProto) = *t
		}
	}
	return nil
}

func isSound(r inspect.Report) bool { return len(r.Faults)+len(r.Unchecked) == 0 }
