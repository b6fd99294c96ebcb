// Package attr prints ONNX and TensorFlow attribute values on one line or as
// JSON, and parses that line back.
//
//	7  1.5  true  "SAME"  [7,7]    numbers, bools, strings and lists
//	DT_HALF                        a TensorFlow type
//	(?,28,28)  ()  unknown_rank    TensorFlow shapes
//	float32[2]{1.0,2.0}            a tensor, with its values if they are few
//	float32[64,64]{all 0.0}        a tensor that repeats one value
//	@relu(T=DT_HALF)               a TensorFlow function
//	$alpha                         an attribute of the enclosing function
//	type(float32[N,3])             an ONNX type
package attr

import (
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire"
)

// Value is an attribute value of either framework.
type Value struct {
	onnx      *onnx.AttributeProto
	tf        *tf.AttrValue
	tensor    *onnx.TensorProto
	constNode *tf.GraphTransferConstNodeInfo
}

// ONNX returns the value of a.
func ONNX(a *onnx.AttributeProto) Value { return Value{onnx: wire.OrEmpty(a)} }

// TF returns the value of a.
func TF(a *tf.AttrValue) Value { return Value{tf: wire.OrEmpty(a)} }

// ONNXTensor returns a value that holds t.
func ONNXTensor(t *onnx.TensorProto) Value { return Value{tensor: wire.OrEmpty(t)} }

// TFTensor returns a value that holds t.
func TFTensor(t *tf.TensorProto) Value { return TF(&tf.AttrValue{Value: t}) }

// ConstNode returns a value that holds the tensor of c, or its shape if it is only that.
func ConstNode(c *tf.GraphTransferConstNodeInfo) Value {
	if c.ShapeOnly() {
		return TF(&tf.AttrValue{Value: tf.NewShape(c.Shape...)})
	}
	return Value{constNode: c}
}

// Type returns the type as its framework spells it, such as INTS or list(int).
func (v Value) Type() string {
	switch {
	case v.onnx != nil:
		return wire.EnumName(heldType(v.onnx))
	case v.tensor != nil:
		return wire.EnumName(onnx.AttributeTensor)
	case v.constNode != nil:
		return "tensor"
	}
	return v.tf.TypeName()
}

// AppendText appends the value as one line with no control characters. Unless
// all is set, long lists and strings are shortened.
func (v Value) AppendText(b []byte, all bool) []byte { return v.print(printer{b: b, all: all}) }

// Text returns what [Value.AppendText] appends.
func (v Value) Text(all bool) string { return string(v.AppendText(nil, all)) }

// AppendJSON appends the whole value as JSON, but for the values of large tensors.
func (v Value) AppendJSON(b []byte) []byte { return v.print(printer{b: b, all: true, json: true}) }

func (v Value) print(p printer) []byte {
	switch {
	case v.onnx != nil:
		p.onnxValue(v.onnx)
	case v.tensor != nil:
		p.onnxTensor(v.tensor)
	case v.constNode != nil:
		p.tensor(tfTensor(v.constNode.Dtype, v.constNode.Shape, v.constNode))
	default:
		p.tfValue(v.tf)
	}
	return p.b
}
