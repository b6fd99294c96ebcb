package tf

import (
	"slices"

	"github.com/attrwire/attrwire/messages/inspect"
	"github.com/attrwire/attrwire/messages/internal/cause"
	"github.com/attrwire/attrwire/messages/internal/findings"
	"github.com/attrwire/attrwire/messages/tensor"
	"github.com/attrwire/attrwire/wire"
)

// NewConst returns a Const node that holds a copy of v.
func NewConst(name string, v *tensor.Tensor) (*NodeDef, error) {
	t, err := NewTensor(v)
	if err != nil {
		return nil, err
	}
	n := &NodeDef{Name: name, Op: "Const"}
	SetAttr(n, "dtype", t.Dtype)
	SetAttr(n, "value", t)
	return n, nil
}

func (n *NodeDef) isConst() bool {
	return wire.OrEmpty(n).Op == "Const" || wire.OrEmpty(n).Op == "HostConst"
}

// checkConstType returns an error if a Const node's dtype is not that of its value.
func (n *NodeDef) checkConstType() error {
	declared, value := n.FindAttr("dtype").GetType(), n.FindAttr("value").GetTensor()
	if declared == 0 || value == nil || declared == value.Dtype {
		return nil
	}
	return cause.New(inspect.ErrWrongType, "dtype is "+wire.EnumName(declared)+", but the value is "+wire.EnumName(value.Dtype))
}

// NewConstNodeInfo converts a Const node, copying its value and writing out any
// that repeats. The shape keeps its rank: see [GraphTransferConstNodeInfo.PadShape].
func NewConstNodeInfo(n *NodeDef, nodeID int32) (*GraphTransferConstNodeInfo, error) {
	if !n.isConst() {
		return nil, cause.New(inspect.ErrWrongType, "the op is "+cause.Quote(wire.OrEmpty(n).Op)+", not Const")
	}
	t, err := GetAttr[*TensorProto](n, "value")
	if err != nil {
		return nil, err
	}
	if err := n.checkConstType(); err != nil {
		return nil, err
	}
	v, err := t.Tensor()
	if err != nil {
		return nil, err
	}
	data, err := content(v)
	if err != nil {
		return nil, err
	}
	return &GraphTransferConstNodeInfo{Name: n.Name, NodeId: nodeID, Shape: v.Shape(), Data: data, Dtype: t.Dtype}, nil
}

// PadShape puts ones before a shape of fewer than four dimensions, as
// TensorFlow's own writer does.
func (c *GraphTransferConstNodeInfo) PadShape() {
	if len(c.Shape) < 4 {
		c.Shape = slices.Concat([]int64{1, 1, 1, 1}[len(c.Shape):], c.Shape)
	}
}

// NodeDef converts c to a Const node of the same shape, copying its data. It
// fails where [GraphTransferConstNodeInfo.Tensor] does.
func (c *GraphTransferConstNodeInfo) NodeDef() (*NodeDef, error) {
	v, err := c.Tensor()
	if err != nil {
		return nil, err
	}
	return NewConst(c.Name, v)
}

// ShapeOnly reports whether c has neither dtype nor data. TensorFlow passes
// strides and window sizes as the shapes of such nodes.
func (c *GraphTransferConstNodeInfo) ShapeOnly() bool {
	return wire.OrEmpty(c).Dtype == 0 && len(wire.OrEmpty(c).Data) == 0
}

// Tensor returns a view of the data, once it has checked that it fits the type
// and shape. Without a dtype there are no values, and the error wraps tensor.ErrType.
func (c *GraphTransferConstNodeInfo) Tensor() (*tensor.Tensor, error) {
	typ, err := wire.OrEmpty(c).Dtype.elementType()
	if err != nil {
		return nil, err
	}
	return contentView(typ, c.Shape, c.Data)
}

// Validate checks the data against the shape and dtype. TensorFlow writes two
// kinds of node that have no dtype, and both pass: those that are only a shape,
// and single numbers, which are reported as unchecked.
func (c *GraphTransferConstNodeInfo) Validate() inspect.Report {
	var l findings.List
	c.validate(&l, findings.Place{Name: wire.OrEmpty(c).Name})
	return l.Report
}

func (c *GraphTransferConstNodeInfo) validate(l *findings.List, at findings.Place) {
	n, err := tensor.Count(tensor.Uint8, wire.OrEmpty(c).Shape)
	switch {
	case err != nil || c.ShapeOnly():
	case c.Dtype == 0 && n == 1 && slices.Contains([]int{1, 2, 4, 8}, len(c.Data)),
		c.Dtype.ofValues() && c.Dtype.ElementType() == tensor.Invalid:
		l.Skip(at, inspect.OpaqueValues, wire.EnumName(c.Dtype))
	default:
		_, err = c.Tensor()
	}
	l.Fault(at, err)
}

// Validate checks each const node.
func (g *GraphTransferInfo) Validate() inspect.Report {
	var l findings.List
	for c := range g.Constants() {
		c.Info.validate(&l, findings.Place{Name: c.Name, Path: c.Path})
	}
	return l.Report
}
