package tf

import "github.com/attrwire/attrwire/wire"

// SavedFunction is a tf.function, with the names of its traces.
type SavedFunction struct {
	ConcreteFunctions []string      `wire:"1,concrete_functions"`
	FunctionSpec      *FunctionSpec `wire:"2,function_spec"`
	Wire              wire.State    `wire:"proto3,tensorflow.SavedFunction"`
}

// IsMessage implements [wire.Message].
func (*SavedFunction) IsMessage() {}

// SavedConcreteFunction describes one trace of a function.
type SavedConcreteFunction struct {
	// BoundInputs are the positions of the objects that it captures.
	BoundInputs                 []int32          `wire:"2,bound_inputs"`
	CanonicalizedInputSignature *StructuredValue `wire:"3,canonicalized_input_signature"`
	OutputSignature             *StructuredValue `wire:"4,output_signature"`
	Wire                        wire.State       `wire:"proto3,tensorflow.SavedConcreteFunction"`
}

// IsMessage implements [wire.Message].
func (*SavedConcreteFunction) IsMessage() {}

// SavedBareConcreteFunction is a trace that was saved on its own, as signatures are.
type SavedBareConcreteFunction struct {
	ConcreteFunctionName string `wire:"1,concrete_function_name"`
	// ArgumentKeywords names each tensor argument.
	ArgumentKeywords           []string      `wire:"2,argument_keywords"`
	AllowedPositionalArguments int64         `wire:"3,allowed_positional_arguments"`
	FunctionSpec               *FunctionSpec `wire:"4,function_spec"`
	Wire                       wire.State    `wire:"proto3,tensorflow.SavedBareConcreteFunction"`
}

// IsMessage implements [wire.Message].
func (*SavedBareConcreteFunction) IsMessage() {}

// CapturedTensor is a tensor that one function takes from inside another.
type CapturedTensor struct {
	Name             string     `wire:"1,name"`
	ConcreteFunction string     `wire:"2,concrete_function"`
	Wire             wire.State `wire:"proto3,tensorflow.CapturedTensor"`
}

// IsMessage implements [wire.Message].
func (*CapturedTensor) IsMessage() {}

// FunctionSpec is the Python signature of a tf.function.
type FunctionSpec struct {
	// Fullargspec is what inspect.getfullargspec returned.
	Fullargspec    *StructuredValue `wire:"1,fullargspec"`
	IsMethod       bool             `wire:"2,is_method"`
	JitCompile     JitCompile       `wire:"6,jit_compile,enum"`
	InputSignature *StructuredValue `wire:"5,input_signature"`
	Wire           wire.State       `wire:"proto3,tensorflow.FunctionSpec"`
}

// IsMessage implements [wire.Message].
func (*FunctionSpec) IsMessage() {}

// JitCompile says whether XLA compiles a function.
type JitCompile int32

// The choices of compilation.
const (
	JitDefault JitCompile = 0
	JitOn      JitCompile = 1
	JitOff     JitCompile = 2
)

// Enum implements [wire.Enum].
func (v JitCompile) Enum() (*wire.EnumDescriptor, int32) { return &jitCompiles, int32(v) }

var jitCompiles = wire.EnumDescriptor{FullName: "tensorflow.FunctionSpec.JitCompile", Values: []wire.EnumValue{
	{Name: "DEFAULT", Number: int32(JitDefault)},
	{Name: "ON", Number: int32(JitOn)},
	{Name: "OFF", Number: int32(JitOff)},
}}
