package consts

import (
	"cmp"
	"errors"
	"io/fs"
	"iter"
	"math"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/attr"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/nodes"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/skim"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/term"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/onnx/external"
	"github.com/attrwire/attrwire/messages/tensor"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire"
)

const histogramBins = 12

// A constant is a tensor of either framework, and what has been learnt of it.
type constant struct {
	scope, name string
	dtype       wire.Enum
	element     string
	shape       []int64
	size        int64             // of all the elements, in bytes
	external    string            // the file that the model says its values are in
	opaque      bool              // its type has no values to read, as a resource's has not
	dense       *onnx.TensorProto // if it is one
	read        func() (*tensor.Tensor, error)

	stats     tensor.Stats
	histogram []int64
	file      string // the .npy file that was written
	err       error
}

func (k *constant) fullName() string {
	if k.scope == "" {
		return k.name
	}
	return k.scope + "/" + k.name
}

func (k *constant) matches(pattern string) bool {
	return nodes.Glob(pattern, k.name) || nodes.Glob(pattern, k.fullName()) || nodes.Glob(pattern, term.Escape(k.fullName()))
}

// summarize fills in the statistics, and returns the values if there are any.
func (k *constant) summarize() *tensor.Tensor {
	values, err := k.read()
	if err != nil {
		if !k.opaque || !errors.Is(err, tensor.ErrType) {
			k.err = err
		}
		return nil
	}
	k.size, k.stats = values.Size(), values.Stats()
	if k.stats.Low < k.stats.High {
		k.histogram = values.Histogram(histogramBins, k.stats.Low, k.stats.High)
	}
	return values
}

// cameWithoutValues reports whether the fault is only that the model was saved or shipped without its weights.
func (k *constant) cameWithoutValues() bool {
	return errors.Is(k.err, fs.ErrNotExist) || errors.Is(k.err, onnx.ErrExternal) ||
		errors.Is(k.err, tensor.ErrData) && k.dense != nil && !k.dense.IsExternal() && skim.Kept(k.dense) == 0
}

func totalSize(constants []*constant) (total int64) {
	for _, k := range constants {
		total += min(k.size, math.MaxInt64-total)
	}
	return total
}

// collect returns the constants of a model, or of any part of one that a file may hold.
func collect(m wire.Message, folder fs.FS) (all []*constant) {
	switch m := m.(type) {
	case interface {
		Constants() iter.Seq[onnx.Constant]
	}:
		for c := range m.Constants() {
			all = append(all, fromONNX(c, c.Scope.Name(), folder))
		}
	case interface{ Constants() iter.Seq[tf.Constant] }:
		for c := range m.Constants() {
			all = append(all, fromTF(c, c.Scope.Name()))
		}
	case *onnx.TensorProto:
		return []*constant{fromONNX(onnx.Constant{Name: m.Name, Dense: m}, "", folder)}
	case *onnx.SparseTensorProto:
		return []*constant{fromONNX(onnx.Constant{Name: m.Values.GetName(), Sparse: m}, "", folder)}
	case *onnx.FunctionProto:
		return collect(&onnx.ModelProto{Functions: []onnx.FunctionProto{*m}}, folder)
	case *onnx.NodeProto:
		return collect(&onnx.GraphProto{Node: []onnx.NodeProto{*m}}, folder)
	case *onnx.AttributeProto:
		return collect(&onnx.NodeProto{Name: "attribute", Attribute: []onnx.AttributeProto{*m}}, folder)
	case *tf.TensorProto:
		return []*constant{fromTF(tf.Constant{Proto: m}, "")}
	case *tf.GraphTransferConstNodeInfo:
		return []*constant{fromTF(tf.Constant{Name: m.Name, Info: m}, "")}
	case *tf.FunctionDef:
		return collect(&tf.FunctionDefLibrary{Function: []tf.FunctionDef{*m}}, folder)
	case *tf.FunctionDefLibrary:
		return collect(&tf.GraphDef{Library: m}, folder)
	case *tf.NodeDef:
		return collect(&tf.GraphDef{Node: []tf.NodeDef{*m}}, folder)
	case *tf.AttrValue:
		return collectValue("value", m)
	case *tf.ApiDefAttr:
		return collectValue(m.Name, wire.OrEmpty(m.DefaultValue))
	}
	return all
}

func collectValue(name string, value *tf.AttrValue) []*constant {
	return collect(&tf.NodeDef{Name: name, Op: "Const", Attr: wire.Map[string, tf.AttrValue]{{Key: "value", Value: *value}}}, nil)
}

func fromONNX(c onnx.Constant, scope string, folder fs.FS) *constant {
	dtype := c.DataType()
	k := &constant{
		scope: scope, name: c.Name, dtype: dtype, element: attr.ONNXElement(dtype), shape: c.Shape(),
		external: cmp.Or(attr.ExternalFile(c.Dense), attr.ExternalFile(wire.OrEmpty(c.Sparse).Values)),
		opaque:   dtype > onnx.DataUndefined && dtype.ElementType() == tensor.Invalid,
		dense:    c.Dense,
		read:     c.Tensor,
	}
	if folder != nil {
		k.read = func() (*tensor.Tensor, error) { return external.ReadConstant(folder, c) }
	}
	k.size, _ = tensor.PackedSize(dtype.ElementType(), k.shape)
	return k
}

func fromTF(c tf.Constant, scope string) *constant {
	dtype := c.DataType()
	k := &constant{
		scope: scope, name: c.Name, dtype: dtype, element: attr.TFElement(dtype), shape: c.Shape(),
		opaque: dtype.ElementType() == tensor.Invalid && (dtype != tf.DTInvalid || c.Info != nil),
		read:   c.Tensor,
	}
	if k.size, _ = tensor.PackedSize(dtype.ElementType(), k.shape); k.opaque && c.Info != nil {
		k.size = int64(len(c.Info.Data))
	}
	if dtype == tf.DTInvalid {
		k.element = "untyped"
	}
	return k
}
