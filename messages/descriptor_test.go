package messages_test

import "github.com/attrwire/attrwire/wire"

// These are the parts of descriptor.proto that say what a field is.

type fileSet struct {
	File []file
	Wire wire.State
}

func (m *fileSet) Declare(l *wire.Layout) {
	l.Proto2("google.protobuf.FileDescriptorSet", &m.Wire)
	wire.Messages(l, 1, "file", &m.File)
}

type file struct {
	Package, Syntax string
	Message         []message
	Enum            []enum
	Wire            wire.State
}

func (m *file) Declare(l *wire.Layout) {
	l.Proto2("google.protobuf.FileDescriptorProto", &m.Wire)
	l.String(2, "package", &m.Package)
	wire.Messages(l, 4, "message_type", &m.Message)
	wire.Messages(l, 5, "enum_type", &m.Enum)
	l.String(12, "syntax", &m.Syntax)
}

type message struct {
	Name     string
	Field    []field
	Nested   []message
	Enum     []enum
	Options  *messageOptions
	Oneof    []named
	Reserved []string
	Wire     wire.State
}

func (m *message) Declare(l *wire.Layout) {
	l.Proto2("google.protobuf.DescriptorProto", &m.Wire)
	l.String(1, "name", &m.Name)
	wire.Messages(l, 2, "field", &m.Field)
	wire.Messages(l, 3, "nested_type", &m.Nested)
	wire.Messages(l, 4, "enum_type", &m.Enum)
	wire.Submessage(l, 7, "options", &m.Options)
	wire.Messages(l, 8, "oneof_decl", &m.Oneof)
	l.Strings(10, "reserved_name", &m.Reserved)
}

type messageOptions struct {
	MapEntry bool
	Wire     wire.State
}

func (m *messageOptions) Declare(l *wire.Layout) {
	l.Proto2("google.protobuf.MessageOptions", &m.Wire)
	l.Bool(7, "map_entry", &m.MapEntry)
}

type field struct {
	Name, TypeName, Default string
	Number, Label, Type     int32
	Options                 *fieldOptions
	Oneof                   wire.Opt[int32]
	Wire                    wire.State
}

const (
	labelRequired = 2
	labelRepeated = 3
)

func (m *field) Declare(l *wire.Layout) {
	l.Proto2("google.protobuf.FieldDescriptorProto", &m.Wire)
	l.String(1, "name", &m.Name)
	l.Int32(3, "number", &m.Number)
	l.Int32(4, "label", &m.Label)
	l.Int32(5, "type", &m.Type)
	l.String(6, "type_name", &m.TypeName)
	l.String(7, "default_value", &m.Default)
	wire.Submessage(l, 8, "options", &m.Options)
	l.Int32(9, "oneof_index", wire.Optional(l, &m.Oneof))
}

type fieldOptions struct {
	Packed wire.Opt[bool]
	Wire   wire.State
}

func (m *fieldOptions) Declare(l *wire.Layout) {
	l.Proto2("google.protobuf.FieldOptions", &m.Wire)
	l.Bool(2, "packed", wire.Optional(l, &m.Packed))
}

type enum struct {
	Name  string
	Value []named
	Wire  wire.State
}

func (m *enum) Declare(l *wire.Layout) {
	l.Proto2("google.protobuf.EnumDescriptorProto", &m.Wire)
	l.String(1, "name", &m.Name)
	wire.Messages(l, 2, "value", &m.Value)
}

// named is an enum value or a oneof.
type named struct {
	Name   string
	Number int32
	Wire   wire.State
}

func (m *named) Declare(l *wire.Layout) {
	l.Proto2("google.protobuf.EnumValueDescriptorProto", &m.Wire)
	l.String(1, "name", &m.Name)
	l.Int32(2, "number", &m.Number)
}
