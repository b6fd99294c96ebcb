package tf

import "github.com/attrwire/attrwire/wire"

// FunctionDefLibrary holds a graph's functions.
type FunctionDefLibrary struct {
	Function            []FunctionDef
	Gradient            []GradientDef
	RegisteredGradients []RegisteredGradient
	Wire                wire.State
}

// Declare implements [wire.Message].
func (m *FunctionDefLibrary) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.FunctionDefLibrary", &m.Wire)
	wire.Messages(l, 1, "function", &m.Function)
	wire.Messages(l, 2, "gradient", &m.Gradient)
	wire.Messages(l, 3, "registered_gradients", &m.RegisteredGradients)
}

// FunctionDef is a graph that nodes can call like an op.
type FunctionDef struct {
	// Signature gives the function's name, arguments and attributes.
	Signature *OpDef
	Attr      wire.Map[string, AttrValue]
	// ArgAttr holds the attributes of arguments, by position.
	ArgAttr wire.Map[uint32, FunctionDefArgAttrs]
	// ResourceArgUniqueId gives one id to the arguments that are the same resource.
	ResourceArgUniqueId wire.Map[uint32, uint32]
	NodeDef             []NodeDef
	// Ret maps each output of the signature to the node output that it returns.
	Ret wire.Map[string, string]
	// ControlRet maps each control output to a node that must run.
	ControlRet wire.Map[string, string]
	Wire       wire.State
}

// Declare implements [wire.Message].
func (m *FunctionDef) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.FunctionDef", &m.Wire)
	wire.Submessage(l, 1, "signature", &m.Signature)
	wire.Messages(l, 3, "node_def", &m.NodeDef)
	wire.MapField(l, 4, "ret", &m.Ret, wire.StringKind, wire.StringKind)
	wire.MessageMap(l, 5, "attr", &m.Attr)
	wire.MapField(l, 6, "control_ret", &m.ControlRet, wire.StringKind, wire.StringKind)
	wire.MapField(l, 7, "arg_attr", &m.ArgAttr, wire.Uint32Kind, wire.MessageKind)
	wire.MapField(l, 8, "resource_arg_unique_id", &m.ResourceArgUniqueId, wire.Uint32Kind, wire.Uint32Kind)
}

// FunctionDefArgAttrs holds the attributes of one argument of a function.
type FunctionDefArgAttrs struct {
	Attr wire.Map[string, AttrValue]
	Wire wire.State
}

// Declare implements [wire.Message].
func (m *FunctionDefArgAttrs) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.FunctionDef.ArgAttrs", &m.Wire)
	wire.MessageMap(l, 1, "attr", &m.Attr)
}

// GradientDef names the function that computes another's gradient.
type GradientDef struct {
	FunctionName string
	GradientFunc string
	Wire         wire.State
}

// Declare implements [wire.Message].
func (m *GradientDef) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.GradientDef", &m.Wire)
	l.String(1, "function_name", &m.FunctionName)
	l.String(2, "gradient_func", &m.GradientFunc)
}

// RegisteredGradient names the function that computes a custom gradient.
type RegisteredGradient struct {
	GradientFunc     string
	RegisteredOpType string
	Wire             wire.State
}

// Declare implements [wire.Message].
func (m *RegisteredGradient) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.RegisteredGradient", &m.Wire)
	l.String(1, "gradient_func", &m.GradientFunc)
	l.String(2, "registered_op_type", &m.RegisteredOpType)
}
