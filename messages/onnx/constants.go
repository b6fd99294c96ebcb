package onnx

import (
	"iter"

	"github.com/attrwire/attrwire/messages/inspect"
	"github.com/attrwire/attrwire/messages/internal/cause"
	"github.com/attrwire/attrwire/messages/tensor"
	"github.com/attrwire/attrwire/wire"
)

// Constant is a tensor that a model holds, and where it is. One of Dense and
// Sparse is set.
type Constant struct {
	// Name is that of an initializer, or of a Constant node's output. For a
	// tensor in any other attribute, it is the node's label and the attribute's
	// name, as in fill:value. Parts of such a name are cut short at 1 KiB.
	Name string
	// Dense points into the model, except for a Constant node's value_int,
	// value_floats and the like, for which a TensorProto is made up.
	Dense  *TensorProto
	Sparse *SparseTensorProto

	Scope     *Scope
	Node      Node            // the node that holds it; Node.NodeProto is nil if none does
	Attribute *AttributeProto // nil for an initializer
	Path      inspect.Path    // to the tensor, or to the attribute of one that is made up
}

// DataType returns the type of the elements, without looking at them.
func (c Constant) DataType() DataType {
	if c.Sparse != nil {
		return c.Sparse.Values.GetDataType()
	}
	return c.Dense.GetDataType()
}

// Shape returns the dimensions, without checking them.
func (c Constant) Shape() []int64 {
	if c.Sparse != nil {
		return c.Sparse.Dims
	}
	return c.Dense.GetDims()
}

// Tensor returns a view of the values, as [TensorProto.Tensor] does.
func (c Constant) Tensor() (*tensor.Tensor, error) {
	if c.Sparse != nil {
		return c.Sparse.Tensor()
	}
	return c.Dense.Tensor()
}

// Constants yields the initializers, the values of Constant nodes and the
// tensors in other attributes, of every scope.
func (m *ModelProto) Constants() iter.Seq[Constant] { return constants(m) }

// Constants yields those of the graph and its subgraphs, as [ModelProto.Constants] does.
func (g *GraphProto) Constants() iter.Seq[Constant] { return constants(g) }

func constants(r root) iter.Seq[Constant] {
	return func(yield func(Constant) bool) {
		r.walk(&walker{
			onScope: func(s *Scope) bool { return s.initializers(yield) },
			onAttr:  func(a attrSite) bool { return a.constants(yield) },
		})
	}
}

func (s *Scope) initializers(yield func(Constant) bool) bool {
	dense, sparse := s.Graph.GetInitializer(), wire.OrEmpty(s.Graph).SparseInitializer
	for i := range dense {
		if !yield(Constant{Name: dense[i].Name, Dense: &dense[i], Scope: s, Path: s.Path.Index("initializer", 5, i)}) {
			return false
		}
	}
	for i := range sparse {
		if !yield(Constant{Name: sparse[i].Values.GetName(), Sparse: &sparse[i], Scope: s, Path: s.Path.Index("sparse_initializer", 15, i)}) {
			return false
		}
	}
	return true
}

func (a attrSite) constants(yield func(Constant) bool) bool {
	n := a.node
	isConstant := n.NodeProto != nil && n.OpType == "Constant" && (n.Domain == "" || n.Domain == "ai.onnx") && len(n.Output) > 0
	if !isConstant && !a.holdsTensors() {
		return true
	}
	c := Constant{Name: a.Name, Scope: a.scope, Node: n, Attribute: a.AttributeProto, Path: a.path()}
	if isConstant {
		c.Name = n.Output[0]
		if c.Dense = a.literal(); c.Dense != nil {
			return yield(c)
		}
	} else if n.NodeProto != nil {
		c.Name = cause.Brief(a.label) + ":" + a.Name
	}
	return a.tensors(c, yield)
}

func (a *AttributeProto) holdsTensors() bool {
	return a.T != nil || a.SparseTensor != nil || len(a.Tensors) > 0 || len(a.SparseTensors) > 0
}

// tensors yields each tensor of a as a variant of base, whose path leads to a.
func (a *AttributeProto) tensors(base Constant, yield func(Constant) bool) bool {
	one := func(dense *TensorProto, sparse *SparseTensorProto, field string, number int32, i int) bool {
		c := base
		c.Name, c.Dense, c.Sparse, c.Path = indexed(c.Name, i), dense, sparse, c.Path.Index(field, number, i)
		return yield(c)
	}
	if a.T != nil && !one(a.T, nil, "t", 5, -1) || a.SparseTensor != nil && !one(nil, a.SparseTensor, "sparse_tensor", 22, -1) {
		return false
	}
	for i := range a.Tensors {
		if !one(&a.Tensors[i], nil, "tensors", 10, i) {
			return false
		}
	}
	for i := range a.SparseTensors {
		if !one(nil, &a.SparseTensors[i], "sparse_tensors", 23, i) {
			return false
		}
	}
	return true
}

// literal returns the tensor that a Constant node's value_int or the like stands for, or nil.
func (a *AttributeProto) literal() *TensorProto {
	if a.RefAttrName != "" || a.checkValue() != nil {
		return nil
	}
	switch typ := a.ValueType(); {
	case a.Name == "value_int" && typ == AttributeInt:
		return &TensorProto{DataType: DataInt64, Int64Data: []int64{a.I.Value()}}
	case a.Name == "value_float" && typ == AttributeFloat:
		return &TensorProto{DataType: DataFloat, FloatData: []float32{a.F.Value()}}
	case a.Name == "value_string" && typ == AttributeString:
		return &TensorProto{DataType: DataString, StringData: [][]byte{a.S}}
	case a.Name == "value_ints" && typ == AttributeInts:
		return &TensorProto{DataType: DataInt64, Int64Data: a.Ints, Dims: []int64{int64(len(a.Ints))}}
	case a.Name == "value_floats" && typ == AttributeFloats:
		return &TensorProto{DataType: DataFloat, FloatData: a.Floats, Dims: []int64{int64(len(a.Floats))}}
	case a.Name == "value_strings" && typ == AttributeStrings:
		return &TensorProto{DataType: DataString, StringData: a.Strings, Dims: []int64{int64(len(a.Strings))}}
	}
	return nil
}
