package pbjson_test

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/attrwire/attrwire/messages"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/internal/formattest"
	"github.com/attrwire/attrwire/wire/pbjson"
)

const (
	graph     = "tensorflow.GraphDef"
	attrValue = "tensorflow.AttrValue"
	attribute = "onnx.AttributeProto"
	anyType   = "google.protobuf.Any"
)

var (
	printer    = pbjson.MarshalOptions{Resolver: messages.New}
	discarding = pbjson.MarshalOptions{Resolver: messages.New, DiscardUnknown: true}
	strict     = pbjson.UnmarshalOptions{Resolver: messages.New}
	lenient    = pbjson.UnmarshalOptions{Resolver: messages.New, DiscardUnknown: true}
)

func checkPrints(t *testing.T, o pbjson.MarshalOptions, m wire.Message, want string) {
	t.Helper()
	if got, err := o.Marshal(m); string(got) != want || err != nil {
		t.Errorf("%v\n got %s\nwant %s", err, got, want)
	}
}

func TestFixtures(t *testing.T) {
	for _, f := range testdata.Fixtures(t) {
		t.Run(f.Name, func(t *testing.T) {
			m := formattest.Decode(t, f.Type, f.Binary)
			compact, err := printer.Marshal(m)
			var indented bytes.Buffer
			if err := errors.Join(err, json.Indent(&indented, compact, "", "\t")); err != nil {
				t.Fatal(err)
			}
			checkPrints(t, pbjson.MarshalOptions{Indent: "\t", Resolver: messages.New}, m, indented.String())
			formattest.Reads(t, strict.Unmarshal, f.Type, compact, f.Binary)
			saved := "\ufeff" + strings.ReplaceAll(indented.String(), "\n", " \r\n") + "\r\n\r\n"
			formattest.Reads(t, strict.Unmarshal, f.Type, []byte(saved), f.Binary)
			formattest.Prefixes(t, strict.Unmarshal, f.Type, compact)
		})
	}
}

func TestCorpus(t *testing.T) {
	unknown := 0
	for _, f := range testdata.Corpus(t) {
		t.Run(f.Name, func(t *testing.T) {
			m := formattest.Decode(t, f.Type, f.Read(t))
			printed, err := printer.Marshal(m)
			if strings.HasSuffix(f.Name, "serving_half_plus_two.meta") {
				if !errors.Is(err, wire.ErrType) {
					t.Errorf("got %v, want its foreign Any refused", err)
				}
				return
			}
			if errors.Is(err, wire.ErrUnknownField) {
				unknown++
				printed, err = discarding.Marshal(m)
				wire.DiscardUnknown(m)
			}
			if err != nil || !json.Valid(printed) {
				t.Fatalf("no valid JSON: %v", err)
			}
			formattest.Reads(t, strict.Unmarshal, f.Type, printed, formattest.Canonical(t, m))
		})
	}
	if unknown > 2 {
		t.Errorf("%d files were refused for unknown fields, which only 2 have", unknown)
	}
}

func TestMistakes(t *testing.T) {
	formattest.Mistakes(t, strict.Unmarshal, []formattest.Mistake{
		{Type: graph, Input: "{\"node\": [{},\n {\"experimentalTyp\": {}}]}", Cause: wire.ErrUnknownField,
			Want: `2:3: node[1]: unknown field: tensorflow.NodeDef has no field "experimentalTyp"; did you mean "experimentalType"?`},
		{Type: graph, Input: `{"node": [{"attr": {"T": {"type": "DT_FLAOT"}}}]}`, Cause: wire.ErrType,
			Want: `1:35: node[0].attr[0].value.type: wrong type: tensorflow.DataType has no value "DT_FLAOT"; did you mean "DT_FLOAT"?`},
		{Type: graph, Input: `{"node": [{"attr": {"T": {}, "\u0055": {}, "\u0054": {}}}]}`, Cause: wire.ErrDuplicateKey,
			Want: `1:44: node[0].attr[2]: duplicate map key: "T"`},
		{Type: graph, Input: `{"node": [{"name": "a",}]}`, Cause: wire.ErrMalformed,
			Want: `1:24: node[0]: malformed: expected a name in double quotes, found "}"`},
		{Type: graph, Input: `{"node": [{}`, Cause: wire.ErrTruncated,
			Want: `1:13: node: truncated: expected "," or "]", found the end of the input`},
		{Type: attribute, Input: `{"floats": [1, NaN]}`, Cause: wire.ErrType,
			Want: `1:16: floats[1]: wrong type: expected a number that suits a float, found "NaN"`},
		{Type: attribute, Input: `{"s": "SAME PAD"}`, Cause: wire.ErrType,
			Want: `1:7: s: wrong type: expected bytes in base64, found "SAME PAD"`},
		{Type: attribute, Input: "{\"s\": \"YWJj\n\n\n\nYWJj\"}", Cause: wire.ErrMalformed,
			Want: `1:12: s: malformed: expected the closing quote, or an escape for this character, found "\n"`},
		{Type: anyType, Input: `{"name": "a"}`, Cause: wire.ErrMalformed,
			Want: `1:1: malformed: an Any needs "@type"`},
		{Type: anyType, Input: `{"a": 1, "@type": "x/y"}`, Cause: wire.ErrType,
			Want: `1:10: wrong type: the Any holds "x/y", which is not a known type`},
		{Type: anyType, Input: `{"@type": "/onnx.NodeProto", "@type": "/onnx.NodeProto"}`, Cause: wire.ErrMalformed,
			Want: `1:30: value: malformed: "@type" is given twice`},
	})
}

func TestKeepsWhatCameBeforeAFault(t *testing.T) {
	var m tf.GraphDef
	err := pbjson.Unmarshal([]byte(`{"node": [{"name": "a"}, {"name": "b", "attr": {"T": 1}}]}`), &m)
	formattest.Located(t, err, wire.ErrType)
	if want := (&tf.GraphDef{Node: []tf.NodeDef{{Name: "a"}, {Name: "b"}}}); !wire.Equal(&m, want) {
		t.Errorf("got %+v", m)
	}
}

func TestRefusesWhatJSONCannotHold(t *testing.T) {
	unknown := formattest.Decode(t, graph, []byte("\n\x00\n\x0a*\x08\n\x01k\x12\x03\x98\x06\x01"))
	formattest.Refuses(t, printer, unknown, wire.ErrUnknownField, "node[1].attr[0].value.99")
	checkPrints(t, discarding, unknown, `{"node":[{},{"attr":{"k":{}}}]}`)

	foreign := &tf.CollectionDefAnyList{Value: []tf.Any{{}, {TypeUrl: "x/y", Value: []byte{8, 1}}}}
	formattest.Refuses(t, printer, foreign, wire.ErrType, "value[1]")
	checkPrints(t, discarding, foreign, `{"value":[{},{}]}`)

	const url = "x/onnx.NodeProto"
	formattest.Refuses(t, pbjson.MarshalOptions{}, &tf.Any{TypeUrl: url}, wire.ErrType, "")
	formattest.Refuses(t, printer, &tf.Any{Value: []byte{8, 1}}, wire.ErrType, "")
	formattest.Refuses(t, printer, &tf.Any{TypeUrl: url, Value: []byte{0x78, 1}}, wire.ErrUnknownField, "value.15")
	formattest.Refuses(t, discarding, &tf.Any{TypeUrl: url, Value: []byte("\x1a\x05")}, wire.ErrTruncated, "value.name")
	formattest.Refuses(t, discarding, &onnx.NodeProto{Input: []string{"a", "\xff"}}, wire.ErrInvalidUTF8, "input[1]")
	formattest.Refuses(t, pbjson.MarshalOptions{Indent: "x"}, &tf.Any{}, wire.ErrMalformed, "")
	formattest.RefusesInvalid(t, printer)
}

func TestAny(t *testing.T) {
	node := &tf.Any{TypeUrl: "x/tensorflow.NodeDef", Value: []byte("\n\x01n*\x05\n\x01b\x12\x00*\x05\n\x01a\x12\x00")}
	wrapped := &tf.Any{TypeUrl: "x/" + anyType, Value: formattest.Canonical(t, node)}
	const want = `{"@type":"x/google.protobuf.Any","value":{"@type":"x/tensorflow.NodeDef","name":"n","attr":{"b":{},"a":{}}}}`
	const typeLast = `{"value":{"attr":{"b":{},"a":{}},"op":"","name":"n","@type":"x/tensorflow.NodeDef"},"@type":"x/google.protobuf.Any"}`
	checkPrints(t, printer, wrapped, want)
	for _, input := range []string{want, typeLast} {
		formattest.Reads(t, strict.Unmarshal, anyType, []byte(input), formattest.Canonical(t, wrapped))
		formattest.Prefixes(t, strict.Unmarshal, anyType, []byte(input))
	}

	// Two Anys, an entry and its value: the message inside an Any is a level.
	checkPrints(t, pbjson.MarshalOptions{MaxDepth: 4, Resolver: messages.New}, wrapped, want)
	formattest.Reads(t, pbjson.UnmarshalOptions{MaxDepth: 4, Resolver: messages.New}.Unmarshal, anyType, []byte(want), formattest.Canonical(t, wrapped))
	for maxDepth, path := range map[int]string{1: "value.value", 2: "value.value.attr[0].value", 3: "value.value.attr[0].value"} {
		formattest.Refuses(t, pbjson.MarshalOptions{MaxDepth: maxDepth, Resolver: messages.New}, wrapped, wire.ErrDepth, path)
		formattest.Located(t, pbjson.UnmarshalOptions{MaxDepth: maxDepth, Resolver: messages.New}.Unmarshal([]byte(want), new(tf.Any)), wire.ErrDepth)
	}
}

func TestDiscardUnknown(t *testing.T) {
	const input = `{"new": [1e3, {"a": [[null], true]}, "\n"], "list": {"type": ["DT_NEW", "DT_FLOAT"]}}`
	formattest.Reads(t, lenient.Unmarshal, attrValue, []byte(input), []byte("\n\x032\x01\x01"))
	formattest.Prefixes(t, lenient.Unmarshal, attrValue, []byte(input))
	formattest.Reads(t, lenient.Unmarshal, anyType, []byte(`{"@type": "x/y", "a": 1}`), nil)
	for _, broken := range []string{`{"new": [1,]}`, `{"new": [1 2]}`, `{"new": {"a"}}`, `{"new": 01}`, `{"new": nul}`} {
		formattest.Located(t, lenient.Unmarshal([]byte(broken), new(tf.AttrValue)), wire.ErrMalformed)
	}
}

func TestBase64OfEveryLength(t *testing.T) {
	var data []byte
	for i := range 300 {
		m := &tf.GraphTransferConstNodeInfo{Data: data}
		for _, e := range []*base64.Encoding{base64.StdEncoding, base64.URLEncoding, base64.RawStdEncoding, base64.RawURLEncoding} {
			spelled := `{"data":"` + e.EncodeToString(data) + `"}`
			if e == base64.StdEncoding && i > 0 {
				checkPrints(t, printer, m, spelled)
			}
			for _, input := range []string{spelled, strings.ReplaceAll(spelled, "/", `\/`)} {
				formattest.Reads(t, pbjson.Unmarshal, "tensorflow.GraphTransferConstNodeInfo", []byte(input), formattest.Canonical(t, m))
			}
		}
		data = append(data, byte(i*151+255))
	}
}

func TestLimits(t *testing.T) {
	formattest.Mistakes(t, pbjson.UnmarshalOptions{MaxDepth: 1, MaxMemory: 10000}.Unmarshal, []formattest.Mistake{
		{Type: "tensorflow.NodeDef", Input: `{"attr": {"a": {}}}`, Cause: wire.ErrDepth,
			Want: "1:16: attr[0].value: nesting limit exceeded: more than 1 levels (MaxDepth)"},
		{Type: attribute, Input: "{\"i\": 1,\n\"tensors\": [" + strings.Repeat("{},", 1000) + "{}]}", Cause: wire.ErrMemory,
			Want: "2:13: tensors[0]: memory limit exceeded: more than 10000 bytes (MaxMemory)"},
	})
}

func TestStreams(t *testing.T) {
	formattest.Streams(t, printer, pbjson.Unmarshal)
	formattest.Streams(t, pbjson.MarshalOptions{Indent: "  "}, pbjson.Unmarshal)
}

func TestNil(t *testing.T) {
	checkPrints(t, printer, (*tf.NodeDef)(nil), "{}")
	if pbjson.Unmarshal([]byte("{}"), nil) == nil {
		t.Error("read into nil")
	}
}

func TestRareKinds(t *testing.T) {
	const want = `{"sint32":[-2147483648,2147483647],"sfixed32":[-2147483648,2147483647],` +
		`"sint64":["-9223372036854775808","9223372036854775807"],"sfixed64":["-9223372036854775808","9223372036854775807"],` +
		`"fixed32":[4294967295],"byBool":{"true":0.5,"false":0},"byInt":{"1":"YQ==","-2":""}}`
	checkPrints(t, printer, formattest.Extremes(), want)
	var m formattest.Kinds
	if err := pbjson.Unmarshal([]byte(want), &m); err != nil || !wire.Equal(&m, formattest.Extremes()) {
		t.Errorf("got %+v, %v", m, err)
	}
}

func TestCost(t *testing.T) {
	formattest.Costs(t, lenient.Unmarshal, []formattest.Hostile{
		{Name: "empty submessages", Type: "onnx.NodeProto", Head: `{"attribute":[`, Piece: "{},", Tail: "{}]}", Cause: wire.ErrMemory},
		{Name: "empty nodes", Type: "onnx.GraphProto", Head: `{"node":[`, Piece: `{"attribute":[{},{},{}]},`, Tail: "{}]}"},
		{Name: "long varints", Type: attribute, Head: `{"ints":[`, Piece: "-1,", Tail: "1]}"},
		{Name: "empty bytes", Type: attribute, Head: `{"strings":[`, Piece: `"",`, Tail: `""]}`},
		{Name: "one key", Type: "tensorflow.NodeDef", Head: `{"attr":{`, Piece: `"a":{},`, Cause: wire.ErrDuplicateKey},
		{Name: "distinct keys", Type: "tensorflow.NodeDef", Head: `{"attr":{`, Piece: `"%x":{},`, Tail: `"":{}}}`},
		{Name: "unknown fields", Type: graph, Head: "{", Piece: `"x":{"":1,"@type":1},`, Tail: `"x":1}`},
		{Name: "escapes", Type: attribute, Head: `{"name":"`, Piece: `\n`, Tail: `"}`},
		{Name: "digits", Type: attrValue, Head: `{"i":1.`, Piece: "000", Tail: "}"},
		{Name: "nesting", Type: "tensorflow.FullTypeDef", Piece: `{"args":[`, Cause: wire.ErrDepth},
		{Name: "skipped nesting", Type: graph, Head: `{"x":`, Piece: "[", Cause: wire.ErrDepth},
		{Name: "nested Any with its type last", Type: anyType, Head: strings.Repeat(`{"value":`, 98) + `{"ints":[`, Piece: "1,",
			Tail: `1],"@type":"/onnx.AttributeProto"}` + strings.Repeat(`,"@type":"/google.protobuf.Any"}`, 98)},
	})
}

func TestNesting(t *testing.T) { formattest.Nests(t, pbjson.MarshalOptions{}, pbjson.Unmarshal) }
