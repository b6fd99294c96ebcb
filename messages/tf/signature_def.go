package tf

import "github.com/attrwire/attrwire/wire"

// SignatureDef is an entry point of a model: named inputs and outputs.
type SignatureDef struct {
	Inputs  wire.Map[string, TensorInfo]
	Outputs wire.Map[string, TensorInfo]
	// MethodName is the kind of call, such as "tensorflow/serving/predict".
	MethodName string
	// Defaults holds values for inputs that a caller may leave out.
	Defaults wire.Map[string, TensorProto]
	Wire     wire.State
}

// Declare implements [wire.Message].
func (m *SignatureDef) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.SignatureDef", &m.Wire)
	wire.MessageMap(l, 1, "inputs", &m.Inputs)
	wire.MessageMap(l, 2, "outputs", &m.Outputs)
	l.String(3, "method_name", &m.MethodName)
	wire.MessageMap(l, 4, "defaults", &m.Defaults)
}

// TensorInfo says where in a graph a value is fed or fetched.
type TensorInfo struct {
	Encoding    TensorEncoding
	Dtype       DataType
	TensorShape *TensorShapeProto
	Wire        wire.State
}

// TensorEncoding is one of [TensorName], *[TensorInfoCooSparse] and *[TensorInfoCompositeTensor].
type TensorEncoding interface{ isTensorEncoding() }

// TensorName is a dense tensor of a graph, as "node:port".
type TensorName string

func (TensorName) isTensorEncoding()                 {}
func (*TensorInfoCooSparse) isTensorEncoding()       {}
func (*TensorInfoCompositeTensor) isTensorEncoding() {}

// Declare implements [wire.Message].
func (m *TensorInfo) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.TensorInfo", &m.Wire)
	encoding := wire.Oneof(l, "encoding", &m.Encoding)
	encoding.Case(1, "name", wire.StringKind, TensorName(""))
	wire.OpenEnum(l, 2, "dtype", &m.Dtype)
	wire.Submessage(l, 3, "tensor_shape", &m.TensorShape)
	encoding.Case(4, "coo_sparse", wire.MessageKind, (*TensorInfoCooSparse)(nil))
	encoding.Case(5, "composite_tensor", wire.MessageKind, (*TensorInfoCompositeTensor)(nil))
}

// TensorInfoCooSparse names the three dense tensors that make a sparse one.
type TensorInfoCooSparse struct {
	ValuesTensorName     string
	IndicesTensorName    string
	DenseShapeTensorName string
	Wire                 wire.State
}

// Declare implements [wire.Message].
func (m *TensorInfoCooSparse) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.TensorInfo.CooSparse", &m.Wire)
	l.String(1, "values_tensor_name", &m.ValuesTensorName)
	l.String(2, "indices_tensor_name", &m.IndicesTensorName)
	l.String(3, "dense_shape_tensor_name", &m.DenseShapeTensorName)
}

// TensorInfoCompositeTensor is a value made of several tensors, such as a ragged one.
type TensorInfoCompositeTensor struct {
	TypeSpec   *TypeSpecProto
	Components []TensorInfo
	Wire       wire.State
}

// Declare implements [wire.Message].
func (m *TensorInfoCompositeTensor) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.TensorInfo.CompositeTensor", &m.Wire)
	wire.Submessage(l, 1, "type_spec", &m.TypeSpec)
	wire.Messages(l, 2, "components", &m.Components)
}
