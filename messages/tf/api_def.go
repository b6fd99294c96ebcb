package tf

import "github.com/attrwire/attrwire/wire"

// ApiDefs is the content of an api_def file.
type ApiDefs struct {
	Op   []ApiDef
	Wire wire.State
}

// Declare implements [wire.Message].
func (m *ApiDefs) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.ApiDefs", &m.Wire)
	wire.Messages(l, 1, "op", &m.Op)
}

// ApiDef says how client libraries name and document an op. Several may
// describe one op, each overriding parts of the one before.
type ApiDef struct {
	// GraphOpName is the name in the op's [OpDef].
	GraphOpName        string
	DeprecationMessage string
	DeprecationVersion int32
	Visibility         Visibility
	// Endpoint lists the op's names in the library, the main one first.
	Endpoint []ApiDefEndpoint
	InArg    []ApiDefArg
	OutArg   []ApiDefArg
	// ArgOrder lists the original names of the inputs, in the library's order.
	ArgOrder    []string
	Attr        []ApiDefAttr
	Summary     string
	Description string
	// DescriptionPrefix and DescriptionSuffix add to the description that is overridden.
	DescriptionPrefix string
	DescriptionSuffix string
	Wire              wire.State
}

// Declare implements [wire.Message].
func (m *ApiDef) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.ApiDef", &m.Wire)
	l.String(1, "graph_op_name", &m.GraphOpName)
	wire.OpenEnum(l, 2, "visibility", &m.Visibility)
	wire.Messages(l, 3, "endpoint", &m.Endpoint)
	wire.Messages(l, 4, "in_arg", &m.InArg)
	wire.Messages(l, 5, "out_arg", &m.OutArg)
	wire.Messages(l, 6, "attr", &m.Attr)
	l.String(7, "summary", &m.Summary)
	l.String(8, "description", &m.Description)
	l.String(9, "description_prefix", &m.DescriptionPrefix)
	l.String(10, "description_suffix", &m.DescriptionSuffix)
	l.Strings(11, "arg_order", &m.ArgOrder)
	l.String(12, "deprecation_message", &m.DeprecationMessage)
	l.Int32(13, "deprecation_version", &m.DeprecationVersion)
}

// ApiDefEndpoint is one name under which a library offers an op.
type ApiDefEndpoint struct {
	Name               string
	Deprecated         bool
	DeprecationVersion int32
	Wire               wire.State
}

// Declare implements [wire.Message].
func (m *ApiDefEndpoint) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.ApiDef.Endpoint", &m.Wire)
	l.String(1, "name", &m.Name)
	l.Bool(3, "deprecated", &m.Deprecated)
	l.Int32(4, "deprecation_version", &m.DeprecationVersion)
}

// ApiDefArg renames or documents an input or an output.
type ApiDefArg struct {
	Name        string
	RenameTo    string
	Description string
	Wire        wire.State
}

// Declare implements [wire.Message].
func (m *ApiDefArg) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.ApiDef.Arg", &m.Wire)
	l.String(1, "name", &m.Name)
	l.String(2, "rename_to", &m.RenameTo)
	l.String(3, "description", &m.Description)
}

// ApiDefAttr renames or documents an attribute, or changes its default.
type ApiDefAttr struct {
	// Name is the attribute's name in graphs.
	Name string
	// RenameTo is its name in the library.
	RenameTo string
	// DefaultValue applies to new nodes only: graphs still fall back on the OpDef's.
	DefaultValue *AttrValue
	Description  string
	Wire         wire.State
}

// Declare implements [wire.Message].
func (m *ApiDefAttr) Declare(l *wire.Layout) {
	l.Proto3("tensorflow.ApiDef.Attr", &m.Wire)
	l.String(1, "name", &m.Name)
	l.String(2, "rename_to", &m.RenameTo)
	wire.Submessage(l, 3, "default_value", &m.DefaultValue)
	l.String(4, "description", &m.Description)
}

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
