package tf

import "github.com/attrwire/attrwire/wire"

// OpList is a set of op definitions, such as all that a TensorFlow build has.
type OpList struct {
	Op   []OpDef    `wire:"1,op"`
	Wire wire.State `wire:"proto3,tensorflow.OpList"`
}

// IsMessage implements [wire.Message].
func (*OpList) IsMessage() {}

// OpDef is the signature of an op or a function.
type OpDef struct {
	Name      string        `wire:"1,name"`
	InputArg  []OpDefArgDef `wire:"2,input_arg"`
	OutputArg []OpDefArgDef `wire:"3,output_arg"`
	// ControlOutput names the side effects of a function.
	ControlOutput []string       `wire:"20,control_output"`
	Attr          []OpDefAttrDef `wire:"4,attr"`
	Deprecation   *OpDeprecation `wire:"8,deprecation"`
	Summary       string         `wire:"5,summary"`
	Description   string         `wire:"6,description"`
	IsCommutative bool           `wire:"18,is_commutative"`
	// IsAggregate means that the op combines any number of like inputs, in any grouping.
	IsAggregate bool `wire:"16,is_aggregate"`
	// IsStateful means that the op depends on more than its inputs, or has effects.
	IsStateful                 bool       `wire:"17,is_stateful"`
	AllowsUninitializedInput   bool       `wire:"19,allows_uninitialized_input"`
	IsDistributedCommunication bool       `wire:"21,is_distributed_communication"`
	Wire                       wire.State `wire:"proto3,tensorflow.OpDef"`
}

// IsMessage implements [wire.Message].
func (*OpDef) IsMessage() {}

// OpDefArgDef is an input or an output of an op. One of Type, TypeAttr and
// TypeListAttr gives its type.
type OpDefArgDef struct {
	Name        string   `wire:"1,name"`
	Description string   `wire:"2,description"`
	Type        DataType `wire:"3,type,enum"`
	// IsRef means that the argument is a mutable TensorFlow 1 variable.
	IsRef bool `wire:"16,is_ref"`
	// TypeAttr names the attribute that holds the type.
	TypeAttr string `wire:"4,type_attr"`
	// NumberAttr names the attribute that says how many tensors the argument is.
	NumberAttr string `wire:"5,number_attr"`
	// TypeListAttr names the attribute that holds a type for each tensor.
	TypeListAttr string `wire:"6,type_list_attr"`
	// HandleData describes what a resource argument refers to.
	HandleData           []ResourceHandleProtoDtypeAndShape `wire:"7,handle_data"`
	ExperimentalFullType *FullTypeDef                       `wire:"17,experimental_full_type"`
	Wire                 wire.State                         `wire:"proto3,tensorflow.OpDef.ArgDef"`
}

// IsMessage implements [wire.Message].
func (*OpDefArgDef) IsMessage() {}

// OpDefAttrDef is an attribute that an op takes.
type OpDefAttrDef struct {
	Name string `wire:"1,name"`
	// Type is spelled as in "int" or "list(type)".
	Type string `wire:"2,type"`
	// DefaultValue is nil if nodes must give a value.
	DefaultValue *AttrValue `wire:"3,default_value"`
	Description  string     `wire:"4,description"`
	HasMinimum   bool       `wire:"5,has_minimum"`
	// Minimum bounds an int, or the length of a list, if HasMinimum is set.
	Minimum int64 `wire:"6,minimum"`
	// AllowedValues is a list of the types or strings that nodes may give.
	AllowedValues *AttrValue `wire:"7,allowed_values"`
	Wire          wire.State `wire:"proto3,tensorflow.OpDef.AttrDef"`
}

// IsMessage implements [wire.Message].
func (*OpDefAttrDef) IsMessage() {}

// OpDeprecation says from which graph version an op is refused, and what to use instead.
type OpDeprecation struct {
	Version     int32      `wire:"1,version"`
	Explanation string     `wire:"2,explanation"`
	Wire        wire.State `wire:"proto3,tensorflow.OpDeprecation"`
}

// IsMessage implements [wire.Message].
func (*OpDeprecation) IsMessage() {}
