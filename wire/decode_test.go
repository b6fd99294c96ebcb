package wire_test

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/attrwire/attrwire/messages"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
)

func TestErrorsLocateTheFault(t *testing.T) {
	for _, c := range []struct {
		typ, input string
		cause      error
		want       string
	}{
		{"onnx.ModelProto", "3a0a0a000a062a0042004201", wire.ErrTruncated,
			"offset 10: graph.node[1].overload: truncated: the input ends at offset 12, with 1 of its declared bytes missing"},
		{"onnx.ModelProto", "3a0b0a000a072a002a03420180", wire.ErrMalformed,
			"offset 10: graph.node[1].attribute[1].ints: malformed: packed list ends inside a number"},
		{"onnx.ModelProto", "3a7f0a000a101a", wire.ErrTruncated,
			"offset 6: graph.node[1].name: truncated: the input ends at offset 7, with 122 of its declared bytes missing"},
		{"tensorflow.NodeDef", "1a01611a01ff", wire.ErrInvalidUTF8, "offset 3: input[1]: invalid UTF-8"},
		{"tensorflow.NodeDef", "0a016e2a080a016112034a01ff", wire.ErrInvalidUTF8, "offset 10: attr[0].value.placeholder: invalid UTF-8"},
		{"tensorflow.ApiDef.Attr", "1a0312036122027878", wire.ErrMalformed,
			"offset 2: default_value.s: malformed: field runs past the end of its message"},
		{"tensorflow.AttrValue", "18019b060f", wire.ErrMalformed, "offset 4: 99: malformed: wire type does not exist"},
		{"tensorflow.AttrValue", "180100", wire.ErrMalformed, "offset 2: malformed: field number is zero or too large"},
		{"tensorflow.AttrValue", strings.Repeat("0b", 101) + strings.Repeat("0c", 101), wire.ErrDepth,
			"offset 100: 1: nesting limit exceeded: more than 100 levels (MaxDepth)"},
	} {
		err := wire.Unmarshal(unhex(c.input), messages.New(c.typ))
		if !errors.Is(err, c.cause) || err.Error() != c.want {
			t.Errorf("%s:\n got %v\nwant %s", c.input, err, c.want)
		}
		if errors.Is(err, io.ErrUnexpectedEOF) != (c.cause == wire.ErrTruncated) {
			t.Errorf("%s: only truncation is an unexpected end", c.input)
		}
	}
}

func TestATruncatedModelKeepsItsIntactNodes(t *testing.T) {
	input := testdata.Read(t, "models/convnet.onnx")
	var whole, cut onnx.ModelProto
	must(t, wire.Unmarshal(input, &whole))
	third := marshal(t, &whole.Graph.Node[2])
	err := wire.Unmarshal(input[:bytes.Index(input, third)+len(third)-1], &cut)
	if !errors.Is(err, wire.ErrTruncated) || !strings.Contains(err.Error(), "graph.node[2].") {
		t.Errorf("error = %v", err)
	}
	if diff := cmp.Diff(whole.Graph.Node[:2], cut.Graph.Node[:2]); diff != "" || cut.IrVersion != whole.IrVersion {
		t.Errorf("lost what came before the fault:\n%s", diff)
	}
}

func TestOptions(t *testing.T) {
	input := unhex("0a0161" + "2201ff" + "9806" + "01")
	m := &tf.GraphTransferConstNodeInfo{NodeId: 7}
	must(t, wire.UnmarshalOptions{Merge: true, DiscardUnknown: true}.Unmarshal(input, m))
	wantBytes(t, m, "0a016110072201ff")

	var aliased tf.GraphTransferConstNodeInfo
	must(t, wire.UnmarshalOptions{Alias: true}.Unmarshal(input, &aliased))
	must(t, wire.Unmarshal(input, m))
	input[5] = 0xee
	wantBytes(t, m, "0a01612201ff980601")
	wantBytes(t, &aliased, "0a01612201ee980601")

	nested := unhex("120412021200")
	must(t, wire.UnmarshalOptions{MaxDepth: 3}.Unmarshal(nested, new(tf.FullTypeDef)))
	wantError(t, wire.UnmarshalOptions{MaxDepth: 2}.Unmarshal(nested, new(tf.FullTypeDef)), wire.ErrDepth, "args[0].args[0].args[0]")
	err := wire.UnmarshalOptions{MaxMemory: 1000}.Unmarshal(bytes.Repeat(unhex("2a00"), 100), new(onnx.NodeProto))
	if wantError(t, err, wire.ErrMemory, "attribute[0]").Detail != "more than 1000 bytes (MaxMemory)" {
		t.Errorf("error = %v", err)
	}
	wantError(t, wire.Unmarshal(nil, (*tf.AttrValue)(nil)), wire.ErrType, "")
}

func TestAWarmArenaAllocatesNothing(t *testing.T) {
	files := []testdata.File{
		{Name: "onnx", Path: testdata.Path("models/convnet.onnx"), Type: "onnx.ModelProto"},
		{Name: "tf", Path: testdata.Path("models/convnet.savedmodel/saved_model.pb"), Type: "tensorflow.SavedModel"},
	}
	if testdata.CorpusDir() != "" && !testing.Short() {
		files = append(files, testdata.Corpus(t)...)
	}
	for _, f := range files {
		for _, alias := range []bool{false, true} {
			input, m := f.Read(t), messages.New(f.Type)
			o := wire.UnmarshalOptions{Alias: alias, Arena: new(wire.Arena)}
			if n := testing.AllocsPerRun(2, func() {
				must(t, o.Unmarshal(input, m))
				o.Arena.Reset()
			}); n != 0 {
				t.Errorf("%s, alias %t: %v allocations", f.Name, alias, n)
			}
		}
	}
}

// Looking through all maps for duplicates would allocate for each of them.
func TestMergingDoesNotRevisitTheWholeMessage(t *testing.T) {
	var graph tf.GraphDef
	node := unhex("0a0e2a050a016112002a050a01621200")
	must(t, wire.Unmarshal(bytes.Repeat(node, 1000), &graph))
	if n := testing.AllocsPerRun(10, func() { must(t, wire.UnmarshalOptions{Merge: true}.Unmarshal(node, &graph)) }); n > 5 {
		t.Errorf("%v allocations", n)
	}
}

func TestDecodedEqualsItsLiteral(t *testing.T) {
	want := &onnx.AttributeProto{Name: "a", Type: onnx.AttributeInts, Ints: []int64{1, 2}}
	for _, input := range []string{"0a016140014002a00107", "0a016142020102a00107"} {
		m := decode(t, "onnx.AttributeProto", unhex(input))
		if diff := cmp.Diff(wire.Message(want), m); diff != "" {
			t.Error(diff)
		}
		wantBytes(t, m, input)
	}
}
