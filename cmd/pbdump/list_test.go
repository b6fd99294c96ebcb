package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/e2e"
	"github.com/attrwire/attrwire/messages"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
)

func TestOverview(t *testing.T) {
	// The weights are 4*7*7 + 4 + 8*4*3*3 + 8 + 10*72 + 10 floats.
	e2e.Run(t, sampleONNX).Want(t, 0, "onnx.ModelProto", "onnx 1.22.0", "ai.onnx 21", "float32[batch,1,28,28]",
		"Conv 2, Relu 2", "4.8 KiB in 6 tensors", "83%  ████", "\nConv    conv1    kernel_shape=[7,7] pads=[3,3,3,3] strides=[2,2]")
	e2e.Run(t, sampleSavedModel).Want(t, 0, "TensorFlow 2.19.1", "serving_default", "float32[?,28,28,1]", "in variables/")
	e2e.Run(t, sampleGraph).Want(t, 0, "inputs     image", "outputs    scores", "value=int32[2]{-1,98}", "value=float32[98,10]\n")
	e2e.Run(t, "testdata/generated/small.transferinfo.pb").Want(t, 0, "HEXAGON", "input:0  float32[1,96,96,3]", "Conv2D ", "{0.001}")
}

func TestFilters(t *testing.T) {
	for args, want := range map[string]string{
		"--op Conv --attr strides":            "Conv conv1  strides=[2,2]\nConv conv2  strides=[2,2]\n",
		"--op Flatten,Softmax --attr axis":    "Flatten flatten  axis=1\n\ngraph choose/then_branch\n  Softmax softmax  axis=-1\n",
		"--name relu? --name none":            "Relu relu1  (c1) -> r1\nRelu relu2  (c2) -> r2\n",
		"--name r2":                           "Relu relu2  (c2) -> r2\n",
		"--name choose/*/softmax --json":      `{"scope":"choose/then_branch","node":"softmax","op":"Softmax","attr":"axis","type":"INT","value":-1}` + "\n",
		"--op *Pool --attr kernel* --attr no": "MaxPool pool1  kernel_shape=[2,2]\n",
	} {
		if r := e2e.Run(t, append(strings.Fields(args), sampleONNX)...); r.Stdout != want || r.Code != 0 {
			t.Errorf("%v\nwant:\n%s", r, want)
		}
	}
	e2e.Run(t, "--op", "Conv2D", sampleSavedModel).Want(t, 0, "function __inference_", "strides=[1,2,2,1]")
	e2e.Run(t, "--op", "LeakyRelu", "testdata/generated/all_attr_types.onnx").Want(t, 0, "function example.Leaky  slope=0.25", "alpha=$slope")
}

func TestNoNodeMatches(t *testing.T) {
	e2e.Run(t, "--op", "pool", sampleONNX).Want(t, 0, "no node matches --op pool; the ops are MaxPool, Conv, Relu")
	e2e.Run(t, "--name", "relu", sampleONNX).Want(t, 0, "no node matches --name relu; the names are relu1, relu2, conv1")
	r := e2e.Run(t, "--json", "--op", "Gemm", "--attr", "beta", sampleONNX)
	if r.Want(t, 0, "the attributes are alpha, transB"); r.Stdout != "" {
		t.Error(r)
	}
}

func TestUnnamedAndCustomNodes(t *testing.T) {
	path := e2e.Write(t, "x.pb", encoded(t, modelOf(
		onnx.NodeProto{OpType: "Warp", Domain: "com.example", Input: []string{"a", "", "b"}, Output: []string{"c", "d"}, Attribute: []onnx.AttributeProto{onnx.NewAttr("mode", "fast")}},
		onnx.NodeProto{OpType: "Log", Input: []string{"c"}},
	)))
	const warp = `com.example.Warp c  mode="fast"  (a, "", b) -> c, d`
	e2e.Run(t, "--op", "Warp", path).Want(t, 0, warp)
	e2e.Run(t, "--name", "d", path).Want(t, 0, warp)
	e2e.Run(t, "--name", "Warp#0", path).Want(t, 0, warp)
	e2e.Run(t, "--name", "Log#1", path).Want(t, 0, "Log Log#1  (c)")
}

func TestExternalReferencesShow(t *testing.T) {
	model := modelOf(onnx.NodeProto{OpType: "Relu", Input: []string{"../x"}})
	for _, location := range []string{"../x", "/absent/x", "missing.bin"} {
		model.Graph.Initializer = append(model.Graph.Initializer, onnx.TensorProto{
			Name: location, DataType: onnx.DataFloat, Dims: []int64{256}, DataLocation: onnx.LocationExternal,
			ExternalData: []onnx.StringStringEntryProto{{Key: "location", Value: location}},
		})
	}
	e2e.Run(t, e2e.Write(t, "x.pb", encoded(t, model))).Want(t, 0, "external   ../x ", "/absent/x", "missing.bin  1.0 KiB", `float32[256]{in "../x"}`)
}

func TestLongListsAreShortened(t *testing.T) {
	node := onnx.NodeProto{OpType: "Concat"}
	var ints []int64
	for i := range 100 {
		ints, node.Input = append(ints, int64(1000+i)), append(node.Input, fmt.Sprint("in", i))
	}
	onnx.SetAttr(&node, "ids", ints)
	path := e2e.Write(t, "x.pb", encoded(t, modelOf(node)))
	if r := e2e.Run(t, path); strings.Contains(r.Stdout, "1099") || strings.Contains(r.Stdout, "in99") || !strings.Contains(r.Stdout, "...+92") {
		t.Error(r)
	}
	e2e.Run(t, "--all", path).Want(t, 0, ",1099]", ", in99)")
	e2e.Run(t, "--json", path).Want(t, 0, ",1099]")
}

func TestLoneMessages(t *testing.T) {
	e2e.Run(t, "--hex", "0a016140014002a00107").Want(t, 0, "onnx.AttributeProto", "INTS", "a=[1,2]")
	e2e.Run(t, "--hex", "4208081312006a02807c").Want(t, 0, "tensorflow.AttrValue", "float16[]{1.5}")
	e2e.Run(t, "--hex", "08031204120208043a020102").Want(t, 0, "tensorflow.TensorProto", "int32[4]{1,2,2,2}")
	e2e.Run(t, "--type", "onnx.AttributeProto", "--hex", "0a01ff").Want(t, 0, `\xff=`)
	e2e.Run(t, "--type", "tensorflow.NodeDef", "--hex", "0a01ff").Want(t, 2, "invalid UTF-8")
	e2e.Run(t, "--type", "tensorflow.VersionDef", "--hex", "0807").Want(t, 0, "producer: 7")
	for text, want := range map[string][]string{
		`name: "T" rename_to: "dtype" default_value { type: DT_HALF } description: "The type."`:                                                  {"T as dtype", "DT_HALF", "The type."},
		`name: "k" node_id: 3 shape: 2 data: "\001\002" dtype: DT_UINT8`:                                                                         {"node id    3", "uint8[2]{1,2}"},
		`op { graph_op_name: "Abs" visibility: HIDDEN attr { name: "n" default_value { i: 3 } } }`:                                               {"Abs  HIDDEN\n  n  = 3\n"},
		`op { name: "Sum" input_arg { name: "x" type: DT_INT32 number_attr: "N" } attr { name: "N" type: "int" has_minimum: true minimum: 1 } }`: {"Sum  (x: N * int32) -> ()\n  N  int  >= 1\n"},
	} {
		e2e.Cmd{Stdin: []byte(text)}.Run(t, "-").Want(t, 0, want...)
	}
}

func TestEveryTypeCanBeListedEmpty(t *testing.T) {
	for name := range messages.Names() {
		e2e.Run(t, "--type", name, "--hex", "").Want(t, 0, name)
	}
}

// attributeNames finds node/attribute pairs by field name alone, without the library's walks.
func attributeNames(m wire.Message, found map[string]int) {
	for f := range wire.Fields(m) {
		for i := 0; f.Kind() == wire.MessageKind && i < f.Len(); i++ {
			v := f.Value()
			if f.IsList() || f.IsMap() {
				v = f.At(i)
			}
			switch wire.Describe(m).FullName() + "." + f.Name() {
			case "tensorflow.NodeDef.attr":
				found[f.KeyAt(i).Text()]++
			case "onnx.NodeProto.attribute":
				found[v.Message().(*onnx.AttributeProto).Name]++
			}
			if v.Kind() == wire.MessageKind {
				attributeNames(v.Message(), found)
			}
		}
	}
}

func TestCorpusHasEveryAttributeListed(t *testing.T) {
	for _, file := range testdata.Corpus(t) {
		m, want, got := messages.New(file.Type), map[string]int{}, map[string]int{}
		if err := wire.Unmarshal(file.Read(t), m); err != nil {
			t.Fatal(err)
		}
		attributeNames(m, want)
		e2e.Run(t, file.Path).Want(t, 0, file.Type)
		r := e2e.Run(t, "--json", file.Path)
		for line := range strings.Lines(r.Stdout) {
			var object struct {
				Scope, Node, Op, Attr, Type *string
				Value                       json.RawMessage
			}
			if err := json.Unmarshal([]byte(line), &object); err != nil || object.Value == nil ||
				object.Scope == nil || object.Node == nil || object.Op == nil || object.Attr == nil || object.Type == nil {
				t.Fatalf("%s: %.200s: %v", file.Name, line, err)
			}
			got[*object.Attr]++
		}
		if diff := cmp.Diff(want, got); r.Code != 0 || len(want) > 0 && diff != "" {
			t.Errorf("%s: %s%s", file.Name, r.Stderr, diff)
		}
	}
}
