package tf

import "github.com/attrwire/attrwire/wire"

// OpList is a set of op definitions, such as all that a TensorFlow build has.
type OpList struct {
	Op   []OpDef
	Wire wire.State
}

// Declare implements [wire.Message].
func (m *OpList) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.OpList", &m.Wire)
	wire.Messages(l, 1, "op", &m.Op)
}

// OpDef is the signature of an op or a function.
type OpDef struct {
	Name      string
	InputArg  []OpDefArgDef
	OutputArg []OpDefArgDef
	// ControlOutput names the side effects of a function.
	ControlOutput []string
	Attr          []OpDefAttrDef
	Deprecation   *OpDeprecation
	Summary       string
	Description   string
	IsCommutative bool
	// IsAggregate means that the op combines any number of like inputs, in any grouping.
	IsAggregate bool
	// IsStateful means that the op depends on more than its inputs, or has effects.
	IsStateful                 bool
	AllowsUninitializedInput   bool
	IsDistributedCommunication bool
	Wire                       wire.State
}

// Declare implements [wire.Message].
func (m *OpDef) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.OpDef", &m.Wire)
	l.String(1, "name", &m.Name)
	wire.Messages(l, 2, "input_arg", &m.InputArg)
	wire.Messages(l, 3, "output_arg", &m.OutputArg)
	wire.Messages(l, 4, "attr", &m.Attr)
	l.String(5, "summary", &m.Summary)
	l.String(6, "description", &m.Description)
	wire.Submessage(l, 8, "deprecation", &m.Deprecation)
	l.Bool(16, "is_aggregate", &m.IsAggregate)
	l.Bool(17, "is_stateful", &m.IsStateful)
	l.Bool(18, "is_commutative", &m.IsCommutative)
	l.Bool(19, "allows_uninitialized_input", &m.AllowsUninitializedInput)
	l.Strings(20, "control_output", &m.ControlOutput)
	l.Bool(21, "is_distributed_communication", &m.IsDistributedCommunication)
}

// OpDefArgDef is an input or an output of an op. One of Type, TypeAttr and
// TypeListAttr gives its type.
type OpDefArgDef struct {
	Name        string
	Description string
	Type        DataType
	// IsRef means that the argument is a mutable TensorFlow 1 variable.
	IsRef bool
	// TypeAttr names the attribute that holds the type.
	TypeAttr string
	// NumberAttr names the attribute that says how many tensors the argument is.
	NumberAttr string
	// TypeListAttr names the attribute that holds a type for each tensor.
	TypeListAttr string
	// HandleData describes what a resource argument refers to.
	HandleData           []ResourceHandleProtoDtypeAndShape
	ExperimentalFullType *FullTypeDef
	Wire                 wire.State
}

// Declare implements [wire.Message].
func (m *OpDefArgDef) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.OpDef.ArgDef", &m.Wire)
	l.String(1, "name", &m.Name)
	l.String(2, "description", &m.Description)
	wire.OpenEnum(l, 3, "type", &m.Type)
	l.String(4, "type_attr", &m.TypeAttr)
	l.String(5, "number_attr", &m.NumberAttr)
	l.String(6, "type_list_attr", &m.TypeListAttr)
	wire.Messages(l, 7, "handle_data", &m.HandleData)
	l.Bool(16, "is_ref", &m.IsRef)
	wire.Submessage(l, 17, "experimental_full_type", &m.ExperimentalFullType)
}

// OpDefAttrDef is an attribute that an op takes.
type OpDefAttrDef struct {
	Name string
	// Type is spelled as in "int" or "list(type)".
	Type string
	// DefaultValue is nil if nodes must give a value.
	DefaultValue *AttrValue
	Description  string
	HasMinimum   bool
	// Minimum bounds an int, or the length of a list, if HasMinimum is set.
	Minimum int64
	// AllowedValues is a list of the types or strings that nodes may give.
	AllowedValues *AttrValue
	Wire          wire.State
}

// Declare implements [wire.Message].
func (m *OpDefAttrDef) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.OpDef.AttrDef", &m.Wire)
	l.String(1, "name", &m.Name)
	l.String(2, "type", &m.Type)
	wire.Submessage(l, 3, "default_value", &m.DefaultValue)
	l.String(4, "description", &m.Description)
	l.Bool(5, "has_minimum", &m.HasMinimum)
	l.Int64(6, "minimum", &m.Minimum)
	wire.Submessage(l, 7, "allowed_values", &m.AllowedValues)
}

// OpDeprecation says from which graph version an op is refused, and what to use instead.
type OpDeprecation struct {
	Version     int32
	Explanation string
	Wire        wire.State
}

// Declare implements [wire.Message].
func (m *OpDeprecation) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.OpDeprecation", &m.Wire)
	l.Int32(1, "version", &m.Version)
	l.String(2, "explanation", &m.Explanation)
}
