package pbtext_test

import (
	"bytes"
	"io"
	"strings"
	"testing"

	"github.com/attrwire/attrwire/messages"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/internal/formattest"
	"github.com/attrwire/attrwire/wire/pbtext"
)

const (
	graph     = "tensorflow.GraphDef"
	attrValue = "tensorflow.AttrValue"
	attribute = "onnx.AttributeProto"
	anyType   = "google.protobuf.Any"
)

var lenient = pbtext.UnmarshalOptions{DiscardUnknown: true, Resolver: messages.New}

func TestMistakes(t *testing.T) {
	formattest.Mistakes(t, withAny.Unmarshal, []formattest.Mistake{
		{Type: graph, Input: "node {}\nversions {}\nnode {\n  nmae: 'a'\n}", Cause: wire.ErrUnknownField,
			Want: `4:3: node[1]: unknown field: tensorflow.NodeDef has no field "nmae"; did you mean "name"?`},
		{Type: graph, Input: "node { attr { key: 'T' value { type: float } } }", Cause: wire.ErrType,
			Want: `1:38: node[0].attr[0].value.type: wrong type: tensorflow.DataType has no value "float"; did you mean "DT_FLOAT"?`},
		{Type: graph, Input: "node { attr { zzz: 1 } }", Cause: wire.ErrUnknownField,
			Want: `1:15: node[0].attr[0]: unknown field: a map entry has no field "zzz"; it has key, value`},
		{Type: graph, Input: "\ufeffnode { name: 'é' op 'x' }", Cause: wire.ErrMalformed,
			Want: `1:21: node[0].op: malformed: expected ":", found the string "x"`},
		{Type: graph, Input: "node {\r\n  name: 'a'\r\n", Cause: wire.ErrTruncated,
			Want: `3:1: node[0]: truncated: expected a field name or "}", found the end of the input`},
		{Type: graph, Input: "node { input: 'a' input: 'b\n' }", Cause: wire.ErrMalformed,
			Want: `1:26: node[0].input[1]: malformed: the string is not closed on its line`},
		{Type: graph, Input: "version: 2147483648", Cause: wire.ErrType,
			Want: `1:10: version: wrong type: expected an integer from -2147483648 to 2147483647, found "2147483648"`},
		{Type: graph, Input: "\xff\xfen\x00", Cause: wire.ErrInvalidUTF8,
			Want: `1:1: invalid UTF-8: the input is UTF-16: save it as UTF-8`},
		{Type: attrValue, Input: "list { i: [1, 300] f: 1 i: [3, 1.5] }", Cause: wire.ErrType,
			Want: `1:32: list.i[3]: wrong type: expected an integer from -9223372036854775808 to 9223372036854775807, found "1.5"`},
		{Type: attrValue, Input: "list { f: [1, 2, x] }", Cause: wire.ErrType,
			Want: `1:18: list.f[2]: wrong type: expected a number that suits a float, found "x"`},
		{Type: attrValue, Input: "i: 1 f: 2", Cause: wire.ErrMalformed,
			Want: `1:6: f: malformed: i is already set, and oneof value holds only one field`},
		{Type: attrValue, Input: "99: 1", Cause: wire.ErrUnknownField,
			Want: `1:1: unknown field: field "99" is given by number, which does not say its type`},
		{Type: attrValue, Input: "s: <<END\nEND", Cause: wire.ErrMalformed,
			Want: `1:4: s: malformed: expected a string in quotes: only TensorFlow's api_def files have heredocs`},
		{Type: anyType, Input: "[x%/y] {}", Cause: wire.ErrMalformed,
			Want: `1:1: malformed: "x%/y" is not a type URL`},
		{Type: anyType, Input: "[x/y] {}", Cause: wire.ErrType,
			Want: `1:1: wrong type: the Any holds "x/y", which is not a known type`},
		{Type: anyType, Input: "type_url: 'x' [x/tensorflow.NodeDef] {}", Cause: wire.ErrMalformed,
			Want: `1:15: malformed: the Any is given twice`},
	})
}

func TestKeepsWhatCameBeforeAFault(t *testing.T) {
	var m tf.GraphDef
	err := pbtext.Unmarshal([]byte(`node { name: "a" } node { name: "b" op: "c\q" }`), &m)
	formattest.Located(t, err, wire.ErrMalformed)
	if want := (&tf.GraphDef{Node: []tf.NodeDef{{Name: "a"}, {Name: "b"}}}); !wire.Equal(&m, want) {
		t.Errorf("got %+v", m)
	}
	for _, f := range testdata.Fixtures(t) {
		formattest.Prefixes(t, withAny.Unmarshal, f.Type, f.Source)
	}
}

func TestKeepsMapOrderAndCopies(t *testing.T) {
	var m tf.NodeDef
	text := []byte(`attr { key: "b" } attr { key: "a" }`)
	err := pbtext.Unmarshal(text, &m)
	clear(text)
	if err := pbtext.Unmarshal([]byte(`name: "overwrites any shared buffer"`), new(tf.NodeDef)); err != nil {
		t.Fatal(err)
	}
	if err != nil || m.Attr[0].Key != "b" || m.Attr[1].Key != "a" {
		t.Errorf("got %+v, %v", m.Attr, err)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "op {\n  graph_op_name: \"A\"\n  summary: <<END\none\n\ntwo\nEND\n}\n"
	want := []byte("\n\x0d\n\x01A\x3a\x08one\n\ntwo")
	for _, text := range []string{
		clean,
		"\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		strings.ReplaceAll(clean, " ", "\t"),
		strings.ReplaceAll(clean, "END\n", "END \n"),
		"\n\n# it's a \"comment\n" + clean + "\n# the end",
		strings.TrimSpace(clean),
		strings.ReplaceAll("# a comment\n"+clean, "\n", "\r"),
	} {
		formattest.Reads(t, pbtext.Unmarshal, "tensorflow.ApiDefs", []byte(text), want)
	}
}

func TestUnknownFields(t *testing.T) {
	m := formattest.Decode(t, graph, []byte("\n\x00\n\x0c\n\x01n\x98\x06\x01\x7a\x02\x08\x01\x12\x00"))
	formattest.Refuses(t, pbtext.MarshalOptions{RefuseUnknown: true}, m, wire.ErrUnknownField, "node[1].99")
	want := []byte("\n\x00\n\x03\n\x01n")
	discarded, _ := pbtext.MarshalOptions{RefuseUnknown: true, DiscardUnknown: true}.Marshal(m)
	formattest.Reads(t, pbtext.Unmarshal, graph, discarded, want)
	printed, _ := pbtext.Marshal(m)
	formattest.Reads(t, lenient.Unmarshal, graph, printed, want)
	formattest.Reads(t, lenient.Unmarshal, graph, []byte(`node {} new [{ a: -inf }, < [b.c]: "x" 'y' >] node { x: [0x1, E, 1e3f] name: "n" }`), want)
}

func TestLimits(t *testing.T) {
	nested := []byte("g { node { attribute {} } }")
	if err := (pbtext.UnmarshalOptions{MaxDepth: 3}).Unmarshal(nested, new(onnx.AttributeProto)); err != nil {
		t.Error(err)
	}
	formattest.Mistakes(t, pbtext.UnmarshalOptions{MaxDepth: 2}.Unmarshal, []formattest.Mistake{
		{Type: attribute, Input: string(nested), Cause: wire.ErrDepth,
			Want: "1:22: g.node[0].attribute[0]: nesting limit exceeded: more than 2 levels (MaxDepth)"},
		{Type: attribute, Input: "v { a { b {} } }", Cause: wire.ErrDepth,
			Want: "1:11: nesting limit exceeded: more than 2 levels (MaxDepth)"},
	})
	formattest.Mistakes(t, pbtext.UnmarshalOptions{MaxMemory: 10000}.Unmarshal, []formattest.Mistake{
		{Type: attribute, Input: "i: 1\n" + strings.Repeat("tensors {}\n", 1000), Cause: wire.ErrMemory,
			Want: "2:9: tensors[0]: memory limit exceeded: more than 10000 bytes (MaxMemory)"},
		{Type: attribute, Input: "i: 1\ns: '" + strings.Repeat("x", 20000) + "'", Cause: wire.ErrMemory,
			Want: "2:4: s: memory limit exceeded: more than 10000 bytes (MaxMemory)"},
	})
	formattest.RefusesInvalid(t, pbtext.MarshalOptions{})
}

func TestStreams(t *testing.T) { formattest.Streams(t, pbtext.MarshalOptions{}, pbtext.Unmarshal) }

func TestNil(t *testing.T) {
	if text, err := pbtext.Marshal((*tf.NodeDef)(nil)); len(text) > 0 || err != nil {
		t.Errorf("got %q, %v", text, err)
	}
	if pbtext.Unmarshal(nil, nil) == nil {
		t.Error("read into nil")
	}
}

func TestRareKinds(t *testing.T) {
	const want = `sint32: -2147483648 sint32: 2147483647 sfixed32: -2147483648 sfixed32: 2147483647 ` +
		`sint64: -9223372036854775808 sint64: 9223372036854775807 sfixed64: -9223372036854775808 sfixed64: 9223372036854775807 ` +
		`fixed32: 4294967295 by_bool { key: false value: 0 } by_bool { key: true value: 0.5 } ` +
		`by_int { key: -2 value: "" } by_int { key: 1 value: "a" }`
	text, err := pbtext.Marshal(formattest.Extremes())
	if got := strings.Join(strings.Fields(string(text)), " "); got != want || err != nil {
		t.Errorf("got %s, %v", got, err)
	}
	var m formattest.Kinds
	if err := pbtext.Unmarshal([]byte(want), &m); err != nil || !wire.Equal(&m, formattest.Extremes()) {
		t.Errorf("got %+v, %v", m, err)
	}
}

func TestCost(t *testing.T) {
	const openAny = "[x/google.protobuf.Any]{"
	formattest.Costs(t, lenient.Unmarshal, []formattest.Hostile{
		{Name: "empty submessages", Type: "onnx.NodeProto", Piece: "attribute{}"},
		{Name: "list of empty submessages", Type: "onnx.NodeProto", Head: "attribute[", Piece: "{},", Tail: "{}]", Cause: wire.ErrMemory},
		{Name: "interleaved lists", Type: attribute, Piece: "ints:1 floats:1 strings:'' "},
		{Name: "one-element runs", Type: "tensorflow.AttrValue.ListValue", Piece: "i:1 f:1 "},
		{Name: "long varints", Type: attribute, Head: "ints:[", Piece: "-1,", Tail: "1]"},
		{Name: "one key", Type: "tensorflow.NodeDef", Piece: "attr{}input:''"},
		{Name: "distinct keys", Type: "tensorflow.NodeDef", Piece: "attr{key:'%x'}"},
		{Name: "unknown fields", Type: graph, Piece: "x{y:1}"},
		{Name: "adjacent strings", Type: attrValue, Head: "s:", Piece: "'a'"},
		{Name: "digits", Type: attrValue, Head: "f:0.", Piece: "123"},
		{Name: "nesting", Type: "tensorflow.FullTypeDef", Piece: "args{", Cause: wire.ErrDepth},
		{Name: "skipped nesting", Type: graph, Piece: "x:[{", Cause: wire.ErrDepth},
		{Name: "nested Any", Type: anyType, Head: strings.Repeat(openAny, 99) + "value:'", Piece: "a", Tail: "'" + strings.Repeat("}", 99)},
		{Name: "many Any", Type: "tensorflow.CollectionDef.AnyList", Piece: "value{[/onnx.NodeProto]{attribute{}}}"},
	})
}

func TestPrintingUnknownFieldsAllocatesLittle(t *testing.T) {
	var err error
	binary := bytes.Repeat([]byte("\x0a\x01\xff\x0b\x08\x01\x0c"), 1<<16)
	if n := formattest.Allocated(func() { err = pbtext.MarshalRawTo(io.Discard, binary) }); n > 1<<18 || err != nil {
		t.Errorf("allocated %d bytes: %v", n, err)
	}
}

func TestNesting(t *testing.T) { formattest.Nests(t, pbtext.MarshalOptions{}, pbtext.Unmarshal) }
