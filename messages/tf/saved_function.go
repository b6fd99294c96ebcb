package tf

import "github.com/attrwire/attrwire/wire"

// SavedFunction is a tf.function, with the names of its traces.
type SavedFunction struct {
	ConcreteFunctions []string
	FunctionSpec      *FunctionSpec
	Wire              wire.State
}

// Declare implements [wire.Message].
func (m *SavedFunction) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.SavedFunction", &m.Wire)
	l.Strings(1, "concrete_functions", &m.ConcreteFunctions)
	wire.Submessage(l, 2, "function_spec", &m.FunctionSpec)
}

// SavedConcreteFunction describes one trace of a function.
type SavedConcreteFunction struct {
	// BoundInputs are the positions of the objects that it captures.
	BoundInputs                 []int32
	CanonicalizedInputSignature *StructuredValue
	OutputSignature             *StructuredValue
	Wire                        wire.State
}

// Declare implements [wire.Message].
func (m *SavedConcreteFunction) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.SavedConcreteFunction", &m.Wire)
	l.Int32s(2, "bound_inputs", &m.BoundInputs)
	wire.Submessage(l, 3, "canonicalized_input_signature", &m.CanonicalizedInputSignature)
	wire.Submessage(l, 4, "output_signature", &m.OutputSignature)
}

// SavedBareConcreteFunction is a trace that was saved on its own, as signatures are.
type SavedBareConcreteFunction struct {
	ConcreteFunctionName string
	// ArgumentKeywords names each tensor argument.
	ArgumentKeywords           []string
	AllowedPositionalArguments int64
	FunctionSpec               *FunctionSpec
	Wire                       wire.State
}

// Declare implements [wire.Message].
func (m *SavedBareConcreteFunction) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.SavedBareConcreteFunction", &m.Wire)
	l.String(1, "concrete_function_name", &m.ConcreteFunctionName)
	l.Strings(2, "argument_keywords", &m.ArgumentKeywords)
	l.Int64(3, "allowed_positional_arguments", &m.AllowedPositionalArguments)
	wire.Submessage(l, 4, "function_spec", &m.FunctionSpec)
}

// CapturedTensor is a tensor that one function takes from inside another.
type CapturedTensor struct {
	Name             string
	ConcreteFunction string
	Wire             wire.State
}

// Declare implements [wire.Message].
func (m *CapturedTensor) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.CapturedTensor", &m.Wire)
	l.String(1, "name", &m.Name)
	l.String(2, "concrete_function", &m.ConcreteFunction)
}

// FunctionSpec is the Python signature of a tf.function.
type FunctionSpec struct {
	// Fullargspec is what inspect.getfullargspec returned.
	Fullargspec    *StructuredValue
	IsMethod       bool
	JitCompile     JitCompile
	InputSignature *StructuredValue
	Wire           wire.State
}

// Declare implements [wire.Message].
func (m *FunctionSpec) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.FunctionSpec", &m.Wire)
	wire.Submessage(l, 1, "fullargspec", &m.Fullargspec)
	l.Bool(2, "is_method", &m.IsMethod)
	wire.Submessage(l, 5, "input_signature", &m.InputSignature)
	wire.OpenEnum(l, 6, "jit_compile", &m.JitCompile)
}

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
