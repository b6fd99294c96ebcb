package compare

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/attr"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/term"
	"github.com/attrwire/attrwire/messages/diff"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tensor"
	"github.com/attrwire/attrwire/messages/tf"
)

func (p printer) tensorChange(c diff.Change) string {
	d := c.Tensor
	text, new := spell(c.Old, p.all), spell(c.New, p.all)
	if text != new {
		text += " → " + new
	}
	shape := shapeOf(c.Old)
	n, _ := tensor.Count(tensor.Uint8, shape)
	switch {
	case !d.Compared:
		return text
	case d.Count == 0:
		return text + ", with the same values"
	}
	differ, by, at := "differ", ", by at most ", ", first at "
	if d.Count == 1 {
		differ, by, at = "differs", ", by ", ", at "
	}
	text += fmt.Sprintf(": %s of %s %s", term.Count(d.Count), term.Plural(n, "element"), differ)
	if d.Max > 0 {
		text += by + string(attr.AppendFloat(nil, rounded(d.Max)))
	}
	if d.NaNs > 0 {
		text += ", " + term.Count(d.NaNs) + " with a NaN"
	}
	if n > 1 {
		text += at + spell(coordinates(shape, d.First), true)
	}
	return text
}

// rounded drops the digits of a fraction that are only noise.
func rounded(v float64) float64 {
	if v < 1e5 {
		v, _ = strconv.ParseFloat(strconv.FormatFloat(v, 'g', 6, 64), 64)
	}
	return v
}

func shapeOf(tensor any) []int64 {
	switch t := tensor.(type) {
	case *onnx.TensorProto:
		return t.Dims
	case *tf.TensorProto:
		return t.TensorShape.Sizes()
	}
	return tensor.(*tf.GraphTransferConstNodeInfo).Shape
}

func coordinates(shape []int64, index int64) []any {
	at := make([]any, len(shape))
	for i, size := range slices.Backward(shape) {
		at[i], index = index%size, index/size
	}
	return at
}
