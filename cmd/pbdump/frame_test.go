package main

import (
	"bytes"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/e2e"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
)

const (
	sampleONNX       = "testdata/models/convnet.onnx"
	sampleGraph      = "testdata/models/convnet.graph.pb"
	sampleSavedModel = "testdata/models/convnet.savedmodel"
)

func encoded(t *testing.T, m wire.Message) []byte {
	t.Helper()
	b, err := wire.Marshal(m)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func modelOf(nodes ...onnx.NodeProto) *onnx.ModelProto {
	return &onnx.ModelProto{IrVersion: 10, Graph: &onnx.GraphProto{Node: nodes}}
}

func TestEveryCommandHasHelpWithExamples(t *testing.T) {
	overall := e2e.Run(t, "--help")
	overall.Want(t, 0, "Usage: pbdump [--op OP]", "Examples:")
	_, section, _ := strings.Cut(overall.Stdout, "Commands:\n")
	section, _, _ = strings.Cut(section, "\n\n")
	for line := range strings.Lines(section) {
		name := strings.Fields(line)[0]
		e2e.Run(t, name, "--help").Want(t, 0, "Usage: pbdump "+name, "Examples:", "\n  pbdump "+name)
	}
	e2e.Run(t, "help", "raw").Want(t, 0, "Usage: pbdump raw")
	e2e.Run(t).Want(t, 2, "Usage: pbdump")
	e2e.Cmd{Stdin: []byte{}}.Run(t).Want(t, 2, "a file is missing", "usage: pbdump")
	if r := e2e.Run(t, "--version"); r.Code != 0 || !regexp.MustCompile(`^pbdump \S+ \(go`).MatchString(r.Stdout) {
		t.Error(r)
	}
}

func TestFlagsGoAnywhere(t *testing.T) {
	want := e2e.Run(t, "convert", "--to", "hex", sampleONNX).Stdout
	for _, args := range [][]string{
		{"convert", sampleONNX, "--to=hex"},
		{"--to", "hex", "convert", sampleONNX},
		{"convert", "-to", "HEX", "--type", "ModelProto", "--", sampleONNX},
	} {
		if r := e2e.Run(t, args...); r.Stdout != want || want == "" {
			t.Error(r)
		}
	}
	e2e.Run(t, "--attr", "type", sampleONNX).Want(t, 0, "no node matches --attr type")
}

func TestMisuseIsExplained(t *testing.T) {
	for want, args := range map[string][]string{
		"there is no flag --opp":                   {"--opp", "Conv", sampleONNX},
		"--op needs a value":                       {sampleONNX, "--op"},
		"a file is missing":                        {"type"},
		"cnvert is neither a command nor a file":   {"cnvert", sampleONNX},
		"one argument too many":                    {sampleONNX, sampleGraph},
		"absent.pb: ":                              {"absent.pb"},
		"not a SavedModel":                         {"testdata"},
		"onnx.TensorProto or tensorflow.TensorPro": {"--type", "TensorProto", sampleONNX},
		"similar ones are onnx.ModelProto":         {"--type", "onnx.Model", sampleONNX},
		"odd number of hex digits":                 {"--hex", "0a0"},
		"not a hex digit":                          {"--hex", "0g"},
		"say which format":                         {"convert", sampleONNX},
	} {
		e2e.Run(t, args...).Want(t, 2, want)
	}
}

func TestWaysToGiveInput(t *testing.T) {
	model := testdata.Read(t, "models/convnet.onnx")
	want := e2e.Run(t, "--json", sampleONNX).Stdout
	hex := e2e.Run(t, "convert", "--to", "hex", sampleONNX).Stdout
	for _, r := range []e2e.Result{
		e2e.Cmd{Stdin: model}.Run(t, "--json", "-"),
		e2e.Cmd{Stdin: model}.Run(t, "--json"),
		e2e.Run(t, "--json", "--hex", hex),
		e2e.Cmd{Stdin: []byte(hex)}.Run(t, "--json", "--from", "hex", "-"),
	} {
		if r.Stdout != want || want == "" {
			t.Error(r)
		}
	}
	e2e.Run(t, "type", sampleSavedModel).Want(t, 0, "tensorflow.SavedModel\n")
	e2e.Run(t, "--type", "tf.AttrValue", "--hex", "0x18, 0x07").Want(t, 0, " 7\n")
}

func TestLongPipeArrivesWhole(t *testing.T) {
	model := modelOf(onnx.NodeProto{OpType: "Relu"})
	model.Graph.Initializer = []onnx.TensorProto{{DataType: onnx.DataUint8, RawData: bytes.Repeat([]byte("0123456789a"), 1<<20)}}
	in := encoded(t, model)
	for _, env := range []string{"TMPDIR=" + t.TempDir(), "TMPDIR=" + t.TempDir() + "/absent"} {
		if r := (e2e.Cmd{Stdin: in, Env: []string{env}}).Run(t, "convert", "--to", "binary", "-"); r.Stdout != string(in) {
			t.Errorf("with %s, %d bytes came back as %d: %s", env, len(in), len(r.Stdout), r.Stderr)
		}
	}
}

func TestClosedPipeEndsQuietly(t *testing.T) {
	nodes := make([]onnx.NodeProto, 50000)
	for i := range nodes {
		nodes[i] = onnx.NodeProto{OpType: "Concat", Attribute: []onnx.AttributeProto{onnx.NewAttr("axis", int64(i))}}
	}
	path := e2e.Write(t, "x.pb", encoded(t, modelOf(nodes...)))
	for _, args := range [][]string{{}, {"--json"}, {"raw"}, {"convert", "--to=text"}, {"convert", "--to=json"}, {"convert", "--to=binary"}} {
		cmd := e2e.Cmd{}.Command(t, append(args, path)...)
		var stderr strings.Builder
		cmd.Stderr = &stderr
		out, _ := cmd.StdoutPipe()
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		io.ReadFull(out, make([]byte, 10))
		out.Close()
		if err := cmd.Wait(); err != nil || stderr.Len() > 0 {
			t.Errorf("%v: %v, %s", args, err, &stderr)
		}
	}
}

func TestColourOnlyOnATerminal(t *testing.T) {
	plain := e2e.Run(t, sampleONNX).Stdout
	coloured := e2e.Cmd{Terminal: true}.Run(t, sampleONNX).Stdout
	if strings.Contains(plain, "\x1b") || coloured == plain || regexp.MustCompile("\x1b\\[[0-9]+m").ReplaceAllString(coloured, "") != plain {
		t.Errorf("plain:\n%s\ncoloured:\n%q", plain, coloured)
	}
	if r := (e2e.Cmd{Terminal: true, Env: []string{"NO_COLOR=1"}}).Run(t, sampleONNX); r.Stdout != plain {
		t.Error(r)
	}
}

func TestControlCharactersStayText(t *testing.T) {
	const evil = "a\x1b]0;b\x07\r\x7f\u009b\u202ez"
	model := modelOf(onnx.NodeProto{
		Name: evil, OpType: evil, Domain: evil, Input: []string{evil}, Output: []string{evil},
		Attribute: []onnx.AttributeProto{onnx.NewAttr(evil, evil), onnx.NewAttr(evil, &onnx.GraphProto{Name: evil, Node: []onnx.NodeProto{{OpType: evil}}})},
	})
	model.ProducerName, model.DocString = evil, evil
	model.MetadataProps = []onnx.StringStringEntryProto{{Key: evil, Value: evil}}
	model.Graph.Input = []onnx.ValueInfoProto{{Name: evil}}
	graph := &tf.GraphDef{Node: []tf.NodeDef{{Name: evil, Op: "Placeholder", Device: evil, Input: []string{evil}}}}
	tf.SetAttr(&graph.Node[0], evil, evil)
	defs := &tf.ApiDefs{Op: []tf.ApiDef{{GraphOpName: "A" + evil, Visibility: 1, Summary: evil, Attr: []tf.ApiDefAttr{{Name: evil, RenameTo: evil, Description: evil}}}}}
	check := func(code int, args ...string) {
		r := e2e.Cmd{Terminal: true, Env: []string{"NO_COLOR=1"}}.Run(t, args...)
		if r.Want(t, code); strings.ContainsAny(r.Stdout, "\x1b\x07\r\x7f\u009b\u202e") || r.Stdout == "" {
			t.Errorf("%q", r)
		}
	}
	for _, m := range []wire.Message{model, graph, defs} {
		path := e2e.Write(t, "x.pb", encoded(t, m))
		for _, args := range [][]string{{}, {"--all"}, {"--json"}, {"--op", "None"}, {"--name", "none"}, {"--attr", "none"}, {"raw"}, {"convert", "--to=text"}, {"convert", "--to=json"}} {
			check(0, append(args, path)...)
		}
	}
	check(2, evil)
	check(2, e2e.Write(t, "x.json", []byte(`{"irVersion":1,"graph":{"\u001b[2J":1}}`)))
}
