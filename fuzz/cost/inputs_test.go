package cost

import (
	"fmt"
	"slices"
	"strings"

	"github.com/attrwire/attrwire/messages"
	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/pbjson"
	"github.com/attrwire/attrwire/wire/pbtext"
)

// An input can be made in any size.
type input struct {
	format, name string
	typ          string
	make         func(size int) []byte
	refusal      error // the cause for which it is refused at any size, if there is one
}

func (in input) String() string { return in.format + "/" + in.name }

// read discards unknown fields in text and JSON, where they would end the work at once.
func (in input) read(data []byte, maxMemory int64) (wire.Message, error) {
	m := messages.New(in.typ)
	switch in.format {
	case "text":
		return m, pbtext.UnmarshalOptions{DiscardUnknown: true, MaxMemory: maxMemory, Resolver: messages.New}.Unmarshal(data, m)
	case "json":
		return m, pbjson.UnmarshalOptions{DiscardUnknown: true, MaxMemory: maxMemory, Resolver: messages.New}.Unmarshal(data, m)
	}
	return m, wire.UnmarshalOptions{MaxMemory: maxMemory}.Unmarshal(data, m)
}

const (
	attribute = "onnx.AttributeProto"
	node      = "onnx.NodeProto"
	attrValue = "tensorflow.AttrValue"
	function  = "tensorflow.NameAttrList"
	fullType  = "tensorflow.FullTypeDef"
	anyType   = "google.protobuf.Any"
	anyURL    = "type.googleapis.com/" + anyType
)

// In a part that is repeated, ####### stands for a number that differs each time.
var inputs = []input{
	{"binary", "ordinary_nodes", "onnx.GraphProto", repeat("", field(1, field(1, "#######")+field(4, "Conv")+field(5, field(1, "pads")+"\x40\x01\x40\x01\xa0\x01\x07")), ""), nil},
	{"binary", "empty_submessages", node, repeat("", "\x2a\x00", ""), nil},
	{"binary", "interleaved_lists", attribute, repeat("", "\x40\x01\x4a\x01a\x3d\x00\x00\x80\x3f", ""), nil},
	{"binary", "interleaved_submessages", node, repeat("", "\x2a\x00\x0a\x00", ""), nil},
	{"binary", "packed_runs_of_one", attribute, repeat("", "\x42\x01\x01", ""), nil},
	{"binary", "one_submessage_repeated", attribute, repeat("", field(5, "\x08\x01"), ""), nil},
	{"binary", "one_submessage_with_unknown_fields", attribute, repeat("", field(5, "\x78\x01"), ""), nil},
	{"binary", "oneof_members_in_turn", attrValue, repeat("", "\x0a\x00\x42\x00", ""), nil},
	{"binary", "one_map_repeated", attrValue, repeat("", field(10, field(2, field(1, "#######"))), ""), nil},
	{"binary", "one_map_key_repeated", function, repeat("", field(2, field(1, "k")), ""), nil},
	{"binary", "distinct_map_keys", function, repeat("", field(2, field(1, "#######")), ""), nil},
	{"binary", "map_keys_alike_at_both_ends", function, repeat("", field(2, field(1, "0123456789#######0123456789")), ""), nil},
	{"binary", "unknown_fields", attrValue, repeat("", "\x78\x01", ""), nil},
	{"binary", "unknown_between_known", attrValue, repeat("", "\x78\x01\x18\x01", ""), nil},
	{"binary", "unknown_enum_values", attribute, repeat("", "\xa0\x01\x63", ""), nil},
	{"binary", "nesting_to_the_limit", fullType, repeat("", nest(2, 100), ""), nil},
	{"binary", "groups_to_the_limit", attrValue, repeat("", strings.Repeat("\x7b", 100)+strings.Repeat("\x7c", 100), ""), nil},
	{"binary", "endless_nesting", fullType, func(size int) []byte { return []byte(nest(2, size/5)) }, wire.ErrDepth},
	{"binary", "endless_groups", attrValue, repeat("", "\x7b", ""), wire.ErrDepth},

	{"text", "ordinary_nodes", "onnx.GraphProto", repeat("", `node{input:"#######" op_type:"Conv" attribute{name:"pads" ints:[1,1] type:INTS}}`, ""), nil},
	{"text", "empty_submessages", node, repeat("attribute:[", "{},", "{}]"), nil},
	{"text", "interleaved_lists", attribute, repeat("", `ints:1 strings:"a" floats:1 `, ""), nil},
	{"text", "packed_runs_of_one", "onnx.TensorProto", repeat("", "int64_data:[1] dims:[1] ", ""), nil},
	{"text", "one_submessage_repeated", attribute, repeat("", "t{dims:1}", ""), wire.ErrMalformed},
	{"text", "one_map_key_repeated", function, repeat("", `attr{key:"k"}`, ""), nil},
	{"text", "distinct_map_keys", function, repeat("", `attr{key:"#######"}`, ""), nil},
	{"text", "unknown_fields", attrValue, repeat("", "x:1 ", ""), nil},
	{"text", "joined_strings", attrValue, repeat("s:", `"\n"`, ""), nil},
	{"text", "comments", attrValue, repeat("", "#\r", ""), nil},
	{"text", "heredocs", "tensorflow.ApiDef", repeat("", "arg_order:<<E\na\nE\n", ""), nil},
	{"text", "one_long_number", attrValue, repeat("f:0.", "1", ""), nil},
	{"text", "nesting_to_the_limit", fullType, repeat("", strings.Repeat("args{", 100)+strings.Repeat("}", 100), ""), nil},
	{"text", "any_within_any", anyType, repeat(strings.Repeat("["+anyURL+"]{", 90)+`value:"`, "a", `"`+strings.Repeat("}", 90)), nil},
	{"text", "endless_nesting", fullType, repeat("", "args{", ""), wire.ErrDepth},
	{"text", "endless_skipped_nesting", fullType, repeat("", "x{", ""), wire.ErrDepth},

	{"json", "ordinary_nodes", "onnx.GraphProto", repeat(`{"node":[`, `{"input":["#######"],"attribute":[{"name":"pads","ints":["1","1"]}]},`, "{}]}"), nil},
	{"json", "empty_submessages", node, repeat(`{"attribute":[`, "{},", "{}]}"), nil},
	{"json", "interleaved_lists", attribute, repeat("{", `"ints":[1],"floats":[1],`, `"i":1}`), wire.ErrMalformed},
	{"json", "one_long_list", attribute, repeat(`{"ints":[`, "1,", "1]}"), nil},
	{"json", "one_submessage_repeated", attribute, repeat("{", `"t":{},`, `"i":1}`), wire.ErrMalformed},
	{"json", "one_map_key_repeated", function, repeat(`{"attr":{`, `"k":{},`, `"":{}}}`), wire.ErrDuplicateKey},
	{"json", "distinct_map_keys", function, repeat(`{"attr":{`, `"#######":{},`, `"":{}}}`), nil},
	{"json", "unknown_fields", attrValue, repeat("{", `"x#######":1,`, `"i":1}`), nil},
	{"json", "one_long_number", attrValue, repeat(`{"i":1.`, "0", "}"), nil},
	{"json", "nesting_to_the_limit", fullType, repeat(`{"args":[`, strings.Repeat(`{"args":[`, 100)+strings.Repeat("]}", 100)+",", "{}]}"), nil},
	{"json", "any_with_its_type_last", anyType, repeat(strings.Repeat(`{"value":`, 90)+`{"x":[`, "1,", `1],"@type":"a/`+attrValue+`"}`+strings.Repeat(`,"@type":"`+anyURL+`"}`, 90)), nil},
	{"json", "endless_nesting", fullType, repeat("", `{"args":[`, ""), wire.ErrDepth},
	{"json", "endless_skipped_nesting", fullType, repeat(`{"x":`, "[", ""), wire.ErrDepth},
}

func repeat(head, part, tail string) func(size int) []byte {
	return func(size int) []byte {
		before, after, numbered := strings.Cut(part, "#######")
		if !numbered {
			return []byte(head + strings.Repeat(part, size/len(part)) + tail)
		}
		b := append(make([]byte, 0, len(head)+size+len(tail)), head...)
		for i := range int64(size / len(part)) {
			b = fmt.Appendf(b, "%s%07d%s", before, i*6180339%9999991, after) // distinct, and out of order however few
		}
		return append(b, tail...)
	}
}

func field(num wire.Number, payload string) string {
	return string(wire.AppendBytes(wire.AppendTag(nil, num, wire.BytesType), []byte(payload)))
}

// nest returns an empty field inside others of its number.
func nest(num wire.Number, depth int) string {
	var backwards, header []byte
	for range depth {
		header = wire.AppendVarint(wire.AppendTag(header[:0], num, wire.BytesType), uint64(len(backwards)))
		slices.Reverse(header)
		backwards = append(backwards, header...)
	}
	slices.Reverse(backwards)
	return string(backwards)
}
