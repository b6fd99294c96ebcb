package tf

import "github.com/attrwire/attrwire/wire"

// FunctionDefLibrary holds a graph's functions.
type FunctionDefLibrary struct {
	Function            []FunctionDef        `wire:"1,function"`
	Gradient            []GradientDef        `wire:"2,gradient"`
	RegisteredGradients []RegisteredGradient `wire:"3,registered_gradients"`
	Wire                wire.State           `wire:"proto3,tensorflow.FunctionDefLibrary"`
}

// IsMessage implements [wire.Message].
func (*FunctionDefLibrary) IsMessage() {}

// FunctionDef is a graph that nodes can call like an op.
type FunctionDef struct {
	// Signature gives the function's name, arguments and attributes.
	Signature *OpDef                      `wire:"1,signature"`
	Attr      wire.Map[string, AttrValue] `wire:"5,attr"`
	// ArgAttr holds the attributes of arguments, by position.
	ArgAttr wire.Map[uint32, FunctionDefArgAttrs] `wire:"7,arg_attr"`
	// ResourceArgUniqueId gives one id to the arguments that are the same resource.
	ResourceArgUniqueId wire.Map[uint32, uint32] `wire:"8,resource_arg_unique_id"`
	NodeDef             []NodeDef                `wire:"3,node_def"`
	// Ret maps each output of the signature to the node output that it returns.
	Ret wire.Map[string, string] `wire:"4,ret"`
	// ControlRet maps each control output to a node that must run.
	ControlRet wire.Map[string, string] `wire:"6,control_ret"`
	Wire       wire.State               `wire:"proto3,tensorflow.FunctionDef"`
}

// IsMessage implements [wire.Message].
func (*FunctionDef) IsMessage() {}

// FunctionDefArgAttrs holds the attributes of one argument of a function.
type FunctionDefArgAttrs struct {
	Attr wire.Map[string, AttrValue] `wire:"1,attr"`
	Wire wire.State                  `wire:"proto3,tensorflow.FunctionDef.ArgAttrs"`
}

// IsMessage implements [wire.Message].
func (*FunctionDefArgAttrs) IsMessage() {}

// GradientDef names the function that computes another's gradient.
type GradientDef struct {
	FunctionName string     `wire:"1,function_name"`
	GradientFunc string     `wire:"2,gradient_func"`
	Wire         wire.State `wire:"proto3,tensorflow.GradientDef"`
}

// IsMessage implements [wire.Message].
func (*GradientDef) IsMessage() {}

// RegisteredGradient names the function that computes a custom gradient.
type RegisteredGradient struct {
	GradientFunc     string     `wire:"1,gradient_func"`
	RegisteredOpType string     `wire:"2,registered_op_type"`
	Wire             wire.State `wire:"proto3,tensorflow.RegisteredGradient"`
}

// IsMessage implements [wire.Message].
func (*RegisteredGradient) IsMessage() {}
