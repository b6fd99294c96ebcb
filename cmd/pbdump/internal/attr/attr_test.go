package attr

import (
	"encoding/hex"
	"encoding/json"
	"strconv"
	"strings"
	"testing"

	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
)

func TestPrintEncodedValues(t *testing.T) {
	for _, c := range []struct{ framework, hex, typ, text, json string }{
		{"onnx", "0a016140014002a00107", "INTS", "[1,2]", "[1,2]"},
		{"onnx", "0a01611801", "INT", "1", "1"},
		{"onnx", "0a0161a00102", "INT", "0", "0"},
		{"onnx", "0a0161a00107", "INTS", "[]", "[]"},
		{"onnx", "150000803fa00102", "FLOAT", "1.0", "1.0"}, // tagged INT
		{"onnx", "15000000001805a00102", "INT", "5", "5"},
		{"onnx", "2202ff1b", "STRING", `"\xff\x1b"`, `{"hex":"ff1b"}`},
		{"onnx", "2203c29b7f", "STRING", `"\u009b\x7f"`, `"\u009b\u007f"`},
		{"tf", "", "unset", "unset", "null"},
		{"tf", "0a00", "list", "[]", "[]"},
		{"tf", "1800", "int", "0", "0"},
		{"tf", "2800", "bool", "false", "false"},
		{"tf", "2500000080", "float", "-0.0", "-0.0"},
		{"tf", "250100c07f", "float", "nan", `"nan"`},
		{"tf", "3a00", "shape", "()", "[]"},
		{"tf", "3a021801", "shape", "unknown_rank", "null"},
		{"tf", "4208081312006a02807c", "tensor", "float16[]{1.5}", `{"dtype":"DT_HALF","shape":[],"values":["1.5"]}`},
		{"tf", "42080803120412020864", "tensor", "int32[100]{all 0}", `{"dtype":"DT_INT32","shape":[100],"all":"0"}`},
	} {
		b, _ := hex.DecodeString(c.hex)
		var o onnx.AttributeProto
		var a tf.AttrValue
		m, v := wire.Message(&o), ONNX(&o)
		if c.framework == "tf" {
			m, v = &a, TF(&a)
		}
		if err := wire.Unmarshal(b, m); err != nil {
			t.Fatal(err)
		}
		if got := string(v.AppendJSON(nil)); v.Type() != c.typ || v.Text(false) != c.text || got != c.json {
			t.Errorf("%s: got %s %s %s, want %s %s %s", c.hex, v.Type(), v.Text(false), got, c.typ, c.text, c.json)
		}
	}
}

// parse reads text for either framework. An ONNX type is in capitals, and "ONNX" is none.
func parse(text, typ string) (Value, error) {
	if typ != strings.ToLower(typ) {
		onnxType, _ := ONNXTypeNamed(typ)
		a, err := ParseONNX("a", text, onnxType)
		return ONNX(&a), err
	}
	a, err := ParseTF(text, typ)
	return TF(&a), err
}

var parseCases = []struct{ text, typ, wantType, want string }{
	{"[7, 7]", "ONNX", "INTS", "[7,7]"},
	{"[1,2.5]", "ONNX", "FLOATS", "[1.0,2.5]"},
	{"1", "FLOAT", "FLOAT", "1.0"},
	{"1e-5", "ONNX", "FLOAT", "1e-05"},
	{"0.0001", "ONNX", "FLOAT", "0.0001"},
	{"12", "STRING", "STRING", `"12"`},
	{"ij,jk->ik", "ONNX", "STRING", `"ij,jk->ik"`},
	{"...ij->...ji", "STRING", "STRING", `"...ij->...ji"`},
	{"", "STRING", "STRING", `""`},
	{`[Relu,"a,b"]`, "ONNX", "STRINGS", `["Relu","a,b"]`},
	{"[]", "INTS", "INTS", "[]"},
	{"$alpha", "FLOAT", "FLOAT", "$alpha"},
	{"int4[3]{-8,0,7}", "ONNX", "TENSOR", "int4[3]{-8,0,7}"},
	{"float16[2]{all 1}", "ONNX", "TENSOR", "float16[2]{1.0,1.0}"},
	{"complex64[2]{1-2i,nan+nani}", "ONNX", "TENSOR", "complex64[2]{1.0-2.0i,nan+nani}"},
	{"type(map(int64,sequence(float32[N,?,3])))", "ONNX", "TYPE_PROTO", "type(map(int64,sequence(float32[N,?,3])))"},
	{"[type(optional(bool[*]))]", "ONNX", "TYPE_PROTOS", "[type(optional(bool[*]))]"},
	{"SAME", "", "string", `"SAME"`},
	{`"\x00é"`, "", "string", `"\x00é"`},
	{"unset", "string", "string", `"unset"`},
	{"DT_HALF", "", "type", "DT_HALF"},
	{"float16", "type", "type", "DT_HALF"},
	{"[DT_77]", "", "list(type)", "[DT_77]"},
	{"true", "", "bool", "true"},
	{"[-1,3]", "shape", "shape", "(?,3)"},
	{"[(),unknown_rank,(batch=?,3)]", "list", "list(shape)", "[(),unknown_rank,(batch=?,3)]"},
	{"float32[1000000,1000000]{all 2}", "", "tensor", "float32[1000000,1000000]{all 2.0}"},
	{`string[2]{a,"}"}`, "", "tensor", `string[2]{"a","}"}`},
	{"@f(g=@h(N=[1]),T=$T,u=unset)", "", "func", "@f(T=$T,g=@h(N=[1]),u=unset)"},
	{"[0,1,2,3,4,5,6,7,8,9,10,11,12]", "", "list(int)", "[0,1,2,3,4,5,6,7,...+5]"},
	{strings.Repeat("é", 50), "", "string", `"` + strings.Repeat("é", 20) + `"...+60`},
}

func TestParse(t *testing.T) {
	for _, c := range parseCases {
		if v, err := parse(c.text, c.typ); err != nil || v.Type() != c.wantType || v.Text(false) != c.want {
			t.Errorf("%s as %q: got %s %s, %v; want %s %s", c.text, c.typ, v.Type(), v.Text(false), err, c.wantType, c.want)
		}
	}
}

func TestParseErrors(t *testing.T) {
	for _, c := range []struct{ text, typ, want string }{
		{"1.5", "INT", "not an integer"},
		{"2", "INTS", "a list in brackets"},
		{"[1,2", "INTS", "at the end"},
		{"[1,2]]", "ONNX", "nothing more"},
		{"99999999999999999999", "ONNX", "out of range"},
		{"1e39", "float", "out of range"},
		{"[]", "ONNX", "does not show its type"},
		{"true", "ONNX", "no attributes of type bool"},
		{"graph(body, 3 nodes)", "ONNX", "convert"},
		{"[a,...+5]", "STRINGS", "shortened"},
		{`"abc"...+60`, "string", "shortened"},
		{"float32[64,3]", "", "needs its values"},
		{"float32[3]{1,2}", "", "needs 3 values"},
		{"int8[]{200}", "", "out of range"},
		{"float32[1000000,1000000]{all 2}", "ONNX", "limit"},
		{"DT_FLOT", "", "not a type"},
		{"3", "list", "a list in brackets"},
		{strings.Repeat("@f(g=", 30), "", "nested"},
	} {
		if _, err := parse(c.text, c.typ); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s as %q: got %v, want %q", c.text, c.typ, err, c.want)
		}
	}
}

func checkPrintable(t *testing.T, v Value) {
	encoded := v.AppendJSON(nil)
	if !json.Valid(encoded) {
		t.Errorf("invalid JSON: %s", encoded)
	}
	for _, text := range []string{v.Text(false), v.Text(true), string(encoded)} {
		if strings.ContainsFunc(text, func(r rune) bool { return !strconv.IsPrint(r) }) {
			t.Errorf("%q is not printable", text)
		}
	}
}

// checkReadsBack passes over the values that a line does not show in full.
func checkReadsBack(t *testing.T, v Value) {
	text := v.Text(true)
	again, err := parse(text, v.Type())
	if err != nil && (strings.Contains(err.Error(), "needs its values") || strings.Contains(err.Error(), "convert")) {
		return
	}
	if err != nil || again.Text(true) != text || again.Type() != v.Type() {
		t.Errorf("%s %s reads back as %s %s, %v", v.Type(), text, again.Type(), again.Text(true), err)
	}
}

func TestCorpusValuesReadBack(t *testing.T) {
	for _, file := range testdata.Corpus(t) {
		var model onnx.ModelProto
		var graph tf.GraphDef
		var values []Value
		switch {
		case file.Type == "onnx.ModelProto" && wire.Unmarshal(file.Read(t), &model) == nil:
			for n := range model.Nodes() {
				for i := range n.Attribute {
					values = append(values, ONNX(&n.Attribute[i]))
				}
			}
		case file.Type == "tensorflow.GraphDef" && wire.Unmarshal(file.Read(t), &graph) == nil:
			for n := range graph.Nodes() {
				for i := range n.Attr {
					values = append(values, TF(&n.Attr[i].Value))
				}
			}
		}
		for _, v := range values {
			checkPrintable(t, v)
			checkReadsBack(t, v)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range parseCases {
		f.Add(c.text, c.typ)
	}
	f.Fuzz(func(t *testing.T, text, typ string) {
		if v, err := parse(text, typ); err == nil {
			checkPrintable(t, v)
			checkReadsBack(t, v)
		}
	})
}

func FuzzPrint(f *testing.F) {
	for _, fixture := range testdata.Fixtures(f) {
		f.Add(fixture.Binary)
	}
	f.Fuzz(func(t *testing.T, b []byte) {
		if a := new(onnx.AttributeProto); wire.Unmarshal(b, a) == nil {
			checkPrintable(t, ONNX(a))
		}
		if a := new(tf.AttrValue); wire.Unmarshal(b, a) == nil {
			checkPrintable(t, TF(a))
		}
	})
}
