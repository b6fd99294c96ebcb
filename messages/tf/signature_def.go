package tf

import "github.com/attrwire/attrwire/wire"

// SignatureDef is an entry point of a model: named inputs and outputs.
type SignatureDef struct {
	Inputs  wire.Map[string, TensorInfo] `wire:"1,inputs"`
	Outputs wire.Map[string, TensorInfo] `wire:"2,outputs"`
	// MethodName is the kind of call, such as "tensorflow/serving/predict".
	MethodName string `wire:"3,method_name"`
	// Defaults holds values for inputs that a caller may leave out.
	Defaults wire.Map[string, TensorProto] `wire:"4,defaults"`
	Wire     wire.State                    `wire:"proto3,tensorflow.SignatureDef"`
}

// IsMessage implements [wire.Message].
func (*SignatureDef) IsMessage() {}

// TensorInfo says where in a graph a value is fed or fetched.
type TensorInfo struct {
	Encoding    TensorEncoding    `wire:"encoding"`
	Dtype       DataType          `wire:"2,dtype,enum"`
	TensorShape *TensorShapeProto `wire:"3,tensor_shape"`
	Wire        wire.State        `wire:"proto3,tensorflow.TensorInfo"`
}

// TensorEncoding is one of [TensorName], *[TensorInfoCooSparse] and *[TensorInfoCompositeTensor].
type TensorEncoding interface{ isTensorEncoding() }

// TensorName is a dense tensor of a graph, as "node:port".
type TensorName string

func (TensorName) isTensorEncoding()                 {}
func (*TensorInfoCooSparse) isTensorEncoding()       {}
func (*TensorInfoCompositeTensor) isTensorEncoding() {}

// IsMessage implements [wire.Message].
func (*TensorInfo) IsMessage() {}

// Members implements [wire.Oneofs].
func (*TensorInfo) Members(string) any { return (*tensorInfoMembers)(nil) }

type tensorInfoMembers struct {
	_ TensorName                 `wire:"1,name"`
	_ *TensorInfoCooSparse       `wire:"4,coo_sparse"`
	_ *TensorInfoCompositeTensor `wire:"5,composite_tensor"`
}

// TensorInfoCooSparse names the three dense tensors that make a sparse one.
type TensorInfoCooSparse struct {
	ValuesTensorName     string     `wire:"1,values_tensor_name"`
	IndicesTensorName    string     `wire:"2,indices_tensor_name"`
	DenseShapeTensorName string     `wire:"3,dense_shape_tensor_name"`
	Wire                 wire.State `wire:"proto3,tensorflow.TensorInfo.CooSparse"`
}

// IsMessage implements [wire.Message].
func (*TensorInfoCooSparse) IsMessage() {}

// TensorInfoCompositeTensor is a value made of several tensors, such as a ragged one.
type TensorInfoCompositeTensor struct {
	TypeSpec   *TypeSpecProto `wire:"1,type_spec"`
	Components []TensorInfo   `wire:"2,components"`
	Wire       wire.State     `wire:"proto3,tensorflow.TensorInfo.CompositeTensor"`
}

// IsMessage implements [wire.Message].
func (*TensorInfoCompositeTensor) IsMessage() {}
