package messages_test

import "github.com/attrwire/attrwire/wire"

// These are the parts of descriptor.proto that say what a field is.

type fileSet struct {
	File []file     `wire:"1,file"`
	Wire wire.State `wire:"proto2,google.protobuf.FileDescriptorSet"`
}

func (*fileSet) IsMessage() {}

type file struct {
	Package string     `wire:"2,package"`
	Syntax  string     `wire:"12,syntax"`
	Message []message  `wire:"4,message_type"`
	Enum    []enum     `wire:"5,enum_type"`
	Wire    wire.State `wire:"proto2,google.protobuf.FileDescriptorProto"`
}

func (*file) IsMessage() {}

type message struct {
	Name     string          `wire:"1,name"`
	Field    []field         `wire:"2,field"`
	Nested   []message       `wire:"3,nested_type"`
	Enum     []enum          `wire:"4,enum_type"`
	Options  *messageOptions `wire:"7,options"`
	Oneof    []named         `wire:"8,oneof_decl"`
	Reserved []string        `wire:"10,reserved_name"`
	Wire     wire.State      `wire:"proto2,google.protobuf.DescriptorProto"`
}

func (*message) IsMessage() {}

type messageOptions struct {
	MapEntry bool       `wire:"7,map_entry"`
	Wire     wire.State `wire:"proto2,google.protobuf.MessageOptions"`
}

func (*messageOptions) IsMessage() {}

type field struct {
	Name     string          `wire:"1,name"`
	TypeName string          `wire:"6,type_name"`
	Default  string          `wire:"7,default_value"`
	Number   int32           `wire:"3,number"`
	Label    int32           `wire:"4,label"`
	Type     int32           `wire:"5,type"`
	Options  *fieldOptions   `wire:"8,options"`
	Oneof    wire.Opt[int32] `wire:"9,oneof_index"`
	Wire     wire.State      `wire:"proto2,google.protobuf.FieldDescriptorProto"`
}

const (
	labelRequired = 2
	labelRepeated = 3
)

func (*field) IsMessage() {}

type fieldOptions struct {
	Packed wire.Opt[bool] `wire:"2,packed"`
	Wire   wire.State     `wire:"proto2,google.protobuf.FieldOptions"`
}

func (*fieldOptions) IsMessage() {}

type enum struct {
	Name  string     `wire:"1,name"`
	Value []named    `wire:"2,value"`
	Wire  wire.State `wire:"proto2,google.protobuf.EnumDescriptorProto"`
}

func (*enum) IsMessage() {}

// named is an enum value or a oneof.
type named struct {
	Name   string     `wire:"1,name"`
	Number int32      `wire:"2,number"`
	Wire   wire.State `wire:"proto2,google.protobuf.EnumValueDescriptorProto"`
}

func (*named) IsMessage() {}
