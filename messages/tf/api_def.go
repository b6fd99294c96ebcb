package tf

import "github.com/attrwire/attrwire/wire"

// ApiDefs is the content of an api_def file.
type ApiDefs struct {
	Op   []ApiDef   `wire:"1,op"`
	Wire wire.State `wire:"proto3,tensorflow.ApiDefs"`
}

// IsMessage implements [wire.Message].
func (*ApiDefs) IsMessage() {}

// ApiDef says how client libraries name and document an op. Several may
// describe one op, each overriding parts of the one before.
type ApiDef struct {
	// GraphOpName is the name in the op's [OpDef].
	GraphOpName        string     `wire:"1,graph_op_name"`
	DeprecationMessage string     `wire:"12,deprecation_message"`
	DeprecationVersion int32      `wire:"13,deprecation_version"`
	Visibility         Visibility `wire:"2,visibility,enum"`
	// Endpoint lists the op's names in the library, the main one first.
	Endpoint []ApiDefEndpoint `wire:"3,endpoint"`
	InArg    []ApiDefArg      `wire:"4,in_arg"`
	OutArg   []ApiDefArg      `wire:"5,out_arg"`
	// ArgOrder lists the original names of the inputs, in the library's order.
	ArgOrder    []string     `wire:"11,arg_order"`
	Attr        []ApiDefAttr `wire:"6,attr"`
	Summary     string       `wire:"7,summary"`
	Description string       `wire:"8,description"`
	// DescriptionPrefix and DescriptionSuffix add to the description that is overridden.
	DescriptionPrefix string     `wire:"9,description_prefix"`
	DescriptionSuffix string     `wire:"10,description_suffix"`
	Wire              wire.State `wire:"proto3,tensorflow.ApiDef"`
}

// IsMessage implements [wire.Message].
func (*ApiDef) IsMessage() {}

// ApiDefEndpoint is one name under which a library offers an op.
type ApiDefEndpoint struct {
	Name               string     `wire:"1,name"`
	Deprecated         bool       `wire:"3,deprecated"`
	DeprecationVersion int32      `wire:"4,deprecation_version"`
	Wire               wire.State `wire:"proto3,tensorflow.ApiDef.Endpoint"`
}

// IsMessage implements [wire.Message].
func (*ApiDefEndpoint) IsMessage() {}

// ApiDefArg renames or documents an input or an output.
type ApiDefArg struct {
	Name        string     `wire:"1,name"`
	RenameTo    string     `wire:"2,rename_to"`
	Description string     `wire:"3,description"`
	Wire        wire.State `wire:"proto3,tensorflow.ApiDef.Arg"`
}

// IsMessage implements [wire.Message].
func (*ApiDefArg) IsMessage() {}

// ApiDefAttr renames or documents an attribute, or changes its default.
type ApiDefAttr struct {
	// Name is the attribute's name in graphs.
	Name string `wire:"1,name"`
	// RenameTo is its name in the library.
	RenameTo string `wire:"2,rename_to"`
	// DefaultValue applies to new nodes only: graphs still fall back on the OpDef's.
	DefaultValue *AttrValue `wire:"3,default_value"`
	Description  string     `wire:"4,description"`
	Wire         wire.State `wire:"proto3,tensorflow.ApiDef.Attr"`
}

// IsMessage implements [wire.Message].
func (*ApiDefAttr) IsMessage() {}

// Visibility says whether client libraries offer an op.
type Visibility int32

// The visibilities. VisibilityDefault leaves an earlier choice alone, and otherwise means visible.
const (
	VisibilityDefault Visibility = 0
	VisibilityVisible Visibility = 1
	VisibilitySkip    Visibility = 2
	VisibilityHidden  Visibility = 3
)

// Enum implements [wire.Enum].
func (v Visibility) Enum() (*wire.EnumDescriptor, int32) { return &visibilities, int32(v) }

var visibilities = wire.EnumDescriptor{FullName: "tensorflow.ApiDef.Visibility", Values: []wire.EnumValue{
	{Name: "DEFAULT_VISIBILITY", Number: int32(VisibilityDefault)},
	{Name: "VISIBLE", Number: int32(VisibilityVisible)},
	{Name: "SKIP", Number: int32(VisibilitySkip)},
	{Name: "HIDDEN", Number: int32(VisibilityHidden)},
}}
