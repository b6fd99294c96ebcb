package main

import (
	"bytes"
	"encoding/hex"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/e2e"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/nodes"
	"github.com/attrwire/attrwire/messages"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
)

// edit returns what set makes of a file's bytes.
func edit(t *testing.T, input []byte, args ...string) []byte {
	t.Helper()
	r := e2e.Cmd{Stdin: input}.Run(t, append([]string{"set", "-o", "-", "-"}, args...)...)
	r.Want(t, 0)
	return []byte(r.Stdout)
}

func TestSetChangesOnlyItsBytes(t *testing.T) {
	before := testdata.Read(t, "models/convnet.savedmodel/saved_model.pb")
	after := edit(t, before, "conv1", "strides=[1,3,2,1]")
	if want := bytes.Replace(before, []byte("\x1a\x04\x01\x02\x02\x01"), []byte("\x1a\x04\x01\x03\x02\x01"), 1); !bytes.Equal(after, want) {
		t.Error("other bytes changed")
	}
}

func TestSetAgreesWithTheLibrary(t *testing.T) {
	input := testdata.Read(t, "models/convnet.onnx")
	model := decoded(t, input, new(onnx.ModelProto))
	conv := &model.Graph.Node[0]
	onnx.SetAttr(conv, "strides", []int{300, -1})
	onnx.SetAttr(conv, "auto_pad", "SAME_UPPER")
	onnx.SetAttr(conv, "group", 0)
	onnx.SetAttr(conv, "epsilon", float32(1))
	onnx.SetAttr(conv, "mine", []float32{})
	conv.DeleteAttr("pads")
	got := edit(t, input, "conv1", "strides=[300,-1]", "auto_pad=SAME_UPPER", "group=0", "epsilon=1", "mine:FLOATS=[]", "--delete=pads")
	if !bytes.Equal(got, encoded(t, model)) {
		t.Error("the ONNX model is not as wanted")
	}

	input = testdata.Read(t, "models/convnet.graph.pb")
	graph := decoded(t, input, new(tf.GraphDef))
	node := &graph.Node[4]
	tf.SetAttr(node, "padding", "EXPLICIT")
	tf.SetAttr(node, "T", tf.DTHalf)
	tf.SetAttr(node, "explicit_paddings", []int{1, 2})
	node.DeleteAttr("dilations")
	tf.SetAttr(node, "dilations", true)
	got = edit(t, input, "conv1", `padding="EXPLICIT"`, "T=DT_HALF", "explicit_paddings=[1,2]", "--delete=dilations", "dilations=true")
	if !bytes.Equal(got, encoded(t, graph)) {
		t.Error("the graph is not as wanted")
	}
}

func TestSetOnOddEncodings(t *testing.T) {
	for _, c := range []struct{ name, typ, in, args, want string }{
		{"a graph in pieces", "ModelProto", "3a050a031a0161 0807 3a0f0a0d1a0162 2a080a016b1801a00102", "b k=300", "3a050a031a0161 0807 3a100a0e1a0162 2a090a016b18ac02a00102"},
		{"packed, with a doc string first", "NodeProto", "1a0161 2a0d 6a0164 0a016b 42020102 a00107", "a k=[3]", "1a0161 2a0c 6a0164 0a016b 420103 a00107"},
		{"no type tag", "NodeProto", "1a0161 2a05 0a016b 1801", "a k=0", "1a0161 2a05 0a016b 1800"},
		{"no type tag, emptied", "NodeProto", "1a0161 2a05 0a016b 4001", "a k=[]", "1a0161 2a06 0a016b a00107"},
		{"a name twice", "NodeProto", "1a0161 2a05 0a016b 1801 2a05 0a016b 1802", "a k=1", "1a0161 2a05 0a016b 1801 2a05 0a016b 1801"},
		{"a key twice", "NodeDef", "2a07 0a016b 12021801 2a07 0a016b 12021802 0a0161", "a k=3", "2a07 0a016b 12021801 2a07 0a016b 12021803 0a0161"},
		{"a key twice, deleted", "NodeDef", "2a07 0a016b 12021801 0a0161 2a07 0a016b 12021802", "a --delete=k", "0a0161"},
		{"a padded length", "GraphDef", "0a8c00 0a0161 2a07 0a016b 12021801", "a k=2", "0a8c00 0a0161 2a07 0a016b 12021802"},
		{"the same tensor", "NodeDef", "0a0161 2a0c 0a016b 1207 4205 0803 3a0107", "a k=int32[]{7}", "0a0161 2a0c 0a016b 1207 4205 0803 3a0107"},
	} {
		input, _ := hex.DecodeString(strings.ReplaceAll(c.in, " ", ""))
		if got := hex.EncodeToString(edit(t, input, strings.Fields(c.args+" --from=binary --type="+c.typ)...)); got != strings.ReplaceAll(c.want, " ", "") {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestSetRefusalsLeaveTheFile(t *testing.T) {
	for _, c := range []struct{ file, args, want string }{
		{"models/convnet.onnx", "conv1 strides=2", "INTS"},
		{"models/convnet.onnx", "conv1 group=1 strides=[1.5]", "not an integer"},
		{"models/convnet.onnx", "conv1 strides:FLOATS=[1]", "--delete strides"},
		{"models/convnet.onnx", "conv1 strides=$s", "function"},
		{"models/convnet.onnx", "conv* group=1", "2 nodes match"},
		{"models/convnet.onnx", "nothing group=1", "no node matches"},
		{"models/convnet.onnx", "conv1 --delete=pad", "it has kernel_shape, pads"},
		{"models/convnet.onnx", "conv1 group", "not ATTR=VALUE"},
		{"models/convnet.onnx", "conv1 group=1 group=2", "twice"},
		{"models/convnet.graph.pb", "conv1 T=7", "not a type"},
		{"models/convnet.graph.pb", "conv1 explicit_paddings=1", "a list"},
		{"models/convnet.graph.pb", "conv1 \xff=1", "UTF-8"},
		{"models/convnet.savedmodel/saved_model.pb", "conv1 use_cudnn_on_gpu=[1]", "bool"},
		{"generated/all_attr_types.onnx.txtpb", "y i=1", "pbdump convert"},
	} {
		before := testdata.Read(t, c.file)
		path := e2e.Write(t, "x.pb", before)
		e2e.Run(t, append([]string{"set", path, "-o", path}, strings.Fields(c.args)...)...).Want(t, 2, c.want)
		if files, _ := os.ReadDir(filepath.Dir(path)); len(files) != 1 || !bytes.Equal(readFile(t, path), before) {
			t.Errorf("%s changed the file or its folder", c.args)
		}
	}
	e2e.Run(t, "set", sampleONNX, "conv1", "group=1").Want(t, 2, "-o is missing")
}

func TestSetInPlace(t *testing.T) {
	dir := filepath.Dir(e2e.Write(t, "saved_model.pb", testdata.Read(t, "models/convnet.savedmodel/saved_model.pb")))
	e2e.Run(t, "set", dir, "conv1", "padding=FULL", "-o", dir).Want(t, 0, `"SAME" → "FULL"`, "warning: the node now has a fault: padding")
	e2e.Run(t, "--op=Conv2D", dir).Want(t, 0, `padding="FULL"`)
}

func TestSetSaysThatExternalDataStays(t *testing.T) {
	path := e2e.Write(t, "x.pb", encoded(t, modelWith(externalByte("w.bin"))))
	e2e.Run(t, "set", path, "y", "k=1", "-o", filepath.Join(t.TempDir(), "x.pb")).Want(t, 0, "was not copied")
	if r := e2e.Run(t, "set", path, "y", "k=1", "-o", path); r.Code != 0 || r.Stderr != "" {
		t.Error(r)
	}
}

func TestSetInSubgraphsAndFunctions(t *testing.T) {
	input := testdata.Read(t, "generated/all_attr_types.onnx")
	output := edit(t, edit(t, input, "y/graphs[1]/c", "value=float32[2]{1.5,0}"), "example.Leaky/z", "alpha=0.5")
	e2e.Cmd{Stdin: output}.Run(t, "diff", "testdata/generated/all_attr_types.onnx", "-").
		Want(t, 1, "node y/graphs[1]/c", "{1.5,-2.0} → float32[2]{1.5,0.0}", "$slope → 0.5")
}

// Adding an attribute and deleting it again gives back every byte, whatever order the fields are in.
func TestSetOnTheCorpus(t *testing.T) {
	for _, file := range testdata.Corpus(t) {
		input := file.Read(t)
		want := decoded(t, input, messages.New(file.Type))
		var last nodes.Node
		for last = range nodes.All(want) {
		}
		long := strings.Repeat("x", 20000) // so that lengths need more bytes
		switch {
		case last.ONNX.NodeProto != nil:
			onnx.SetAttr(last.ONNX.NodeProto, "_note", long)
		case last.TF.NodeDef != nil:
			tf.SetAttr(last.TF.NodeDef, "_note", long)
		default:
			continue
		}
		output := edit(t, input, last.Path().String(), "_note="+long)
		if !wire.Equal(decoded(t, output, messages.New(file.Type)), want) {
			t.Errorf("%s is not as wanted", file.Name)
		}
		if !bytes.Equal(edit(t, output, last.Path().String(), "--delete=_note"), input) {
			t.Errorf("%s does not come back", file.Name)
		}
	}
}

// TensorFlow refuses to load a node whose attribute has another type than its op gives it.
func TestSetKnowsTypesWithoutAnOpDef(t *testing.T) {
	graph := e2e.Write(t, "x.pb", encoded(t, &tf.GraphDef{Node: []tf.NodeDef{{Name: "n", Op: "LeakyRelu", Input: []string{"x"}}}}))
	for assignment, want := range map[string]string{
		"alpha=1": "1.0  (float)", "boundaries=[0,10]": "(list(float))", "shape=[2,3]": "(2,3)  (shape)",
		"T=float16": "DT_HALF  (type)", "out_type=int64": "DT_INT64  (type)", "output_types=[int64]": "(list(type))",
		"alpha=high": "(string)", "alpha:int=1": "(int)", "loss_type=hinge": "(string)", "axis=1": "(int)",
	} {
		e2e.Run(t, "set", graph, "n", assignment, "-o", graph+".new").Want(t, 0, want)
	}
}
