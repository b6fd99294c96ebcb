package consts

import (
	"cmp"
	"io/fs"
	"iter"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/attr"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/input"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/onnx/external"
	"github.com/attrwire/attrwire/messages/tensor"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire"
)

// A source is where the values of constants are.
type source struct {
	model  *input.Model
	folder fs.FS // of external data, or nil
}

// collect returns the constants of a model, or of any part of one that a file may hold.
func (s source) collect(m wire.Message) (all []*constant) {
	switch m := m.(type) {
	case interface {
		Constants() iter.Seq[onnx.Constant]
	}:
		for c := range m.Constants() {
			all = append(all, s.fromONNX(c, c.Scope.Name()))
		}
	case interface{ Constants() iter.Seq[tf.Constant] }:
		for c := range m.Constants() {
			all = append(all, s.fromTF(c, c.Scope.Name()))
		}
	case *onnx.TensorProto:
		return []*constant{s.fromONNX(onnx.Constant{Name: m.Name, Dense: m}, "")}
	case *onnx.SparseTensorProto:
		return []*constant{s.fromONNX(onnx.Constant{Name: m.Values.GetName(), Sparse: m}, "")}
	case *onnx.FunctionProto:
		return s.collect(&onnx.ModelProto{Functions: []onnx.FunctionProto{*m}})
	case *onnx.NodeProto:
		return s.collect(&onnx.GraphProto{Node: []onnx.NodeProto{*m}})
	case *onnx.AttributeProto:
		return s.collect(&onnx.NodeProto{Name: "attribute", Attribute: []onnx.AttributeProto{*m}})
	case *tf.TensorProto:
		return []*constant{s.fromTF(tf.Constant{Proto: m}, "")}
	case *tf.GraphTransferConstNodeInfo:
		return []*constant{s.fromTF(tf.Constant{Name: m.Name, Info: m}, "")}
	case *tf.FunctionDef:
		return s.collect(&tf.FunctionDefLibrary{Function: []tf.FunctionDef{*m}})
	case *tf.FunctionDefLibrary:
		return s.collect(&tf.GraphDef{Library: m})
	case *tf.NodeDef:
		return s.collect(&tf.GraphDef{Node: []tf.NodeDef{*m}})
	case *tf.AttrValue:
		return s.collectValue("value", m)
	case *tf.ApiDefAttr:
		return s.collectValue(m.Name, wire.OrEmpty(m.DefaultValue))
	}
	return all
}

func (s source) collectValue(name string, value *tf.AttrValue) []*constant {
	return s.collect(&tf.NodeDef{Name: name, Op: "Const", Attr: wire.Map[string, tf.AttrValue]{{Key: "value", Value: *value}}})
}

func (s source) fromONNX(c onnx.Constant, scope string) *constant {
	dtype := c.DataType()
	k := &constant{
		scope: scope, name: c.Name, dtype: dtype, element: attr.ONNXElement(dtype), shape: c.Shape(),
		external: cmp.Or(attr.ExternalFile(c.Dense), attr.ExternalFile(wire.OrEmpty(c.Sparse).Values)),
		opaque:   dtype > onnx.DataUndefined && dtype.ElementType() == tensor.Invalid,
		dense:    c.Dense,
		read: func() (*tensor.Tensor, error) {
			whole, err := s.model.Whole(c.Dense)
			if err != nil {
				return nil, err
			}
			c := c
			if c.Dense = whole.(*onnx.TensorProto); s.folder == nil {
				return c.Tensor()
			}
			return external.ReadConstant(s.folder, c)
		},
	}
	k.size, _ = tensor.PackedSize(dtype.ElementType(), k.shape)
	return k
}

func (s source) fromTF(c tf.Constant, scope string) *constant {
	dtype := c.DataType()
	k := &constant{
		scope: scope, name: c.Name, dtype: dtype, element: attr.TFElement(dtype), shape: c.Shape(),
		opaque: dtype.ElementType() == tensor.Invalid && (dtype != tf.DTInvalid || c.Info != nil),
		read: func() (*tensor.Tensor, error) {
			whole, err := s.model.Whole(c.Proto)
			if err != nil {
				return nil, err
			}
			c := c
			c.Proto = whole.(*tf.TensorProto)
			return c.Tensor()
		},
	}
	if k.size, _ = tensor.PackedSize(dtype.ElementType(), k.shape); k.opaque && c.Info != nil {
		k.size = int64(len(c.Info.Data))
	}
	if dtype == tf.DTInvalid {
		k.element = "untyped"
	}
	return k
}
