package main

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/e2e"
	"github.com/attrwire/attrwire/testdata"
)

func TestMistakenFilesAreNamed(t *testing.T) {
	padding := strings.Repeat("\x00\x01\x02\x03", 100)
	for content, want := range map[string]string{
		"version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n": "git lfs pull",
		"\n\n<!DOCTYPE html>\n<html><body>Not found</body></html>":                  "HTML page, probably from a failed download",
		"<?xml version=\"1.0\"?><Error>AccessDenied</Error>":                        "XML",
		"\x1f\x8b\x08\x00" + padding:                                                "gzip",
		"PK\x03\x04\x14\x00" + padding:                                              "zip",
		"\x89HDF\r\n\x1a\n" + padding:                                               "HDF5",
		"\x1c\x00\x00\x00TFL3" + padding:                                            "TFLite",
		"\x14\x00\x00\x00ORTM" + padding:                                            "ORT",
		"\x08\x01\x00\x00\x00\x00\x00\x00{\"w\":{\"dtype\":\"F32\"}}" + padding:     "safetensors",
		"<\n   ir_version: 10,\n   opset_import: [\"\" : 21]\n>\n":                  "own text syntax",
		"GGUF\x03\x00\x00\x00" + padding:                                            "GGUF",
		"\xff\xfen\x00o\x00d\x00e\x00 \x00{\x00}\x00":                               "UTF-16",
		"\x00n\x00o\x00d\x00e\x00 \x00{\x00}":                                       "UTF-16",
		strings.Repeat("\x00", 100):                                                 "only zeros from offset 0",
	} {
		path := e2e.Write(t, "model.onnx", []byte(content))
		for _, args := range [][]string{{}, {"type"}, {"raw"}, {"--type", "onnx.ModelProto"}, {"convert", "--to=text"}} {
			e2e.Run(t, append(args, path)...).Want(t, 2, want)
		}
	}
	for content, want := range map[string]string{
		"Not Found\n":                                        "it is text, but not",
		`{"hidden_size": 768}`:                               "it is JSON, but not",
		"shape\tnode_id\tsize\n3\t1\t12\n":                   "it is text, but not",
		"dtype,count\nfloat,3\n":                             "it is text, but not",
		"node is the word for a step\n":                      "it is text, but not",
		"Error: not found\n":                                 "it is text, but not",
		"name: \"resnet\"\nplatform: \"onnxruntime_onnx\"\n": "it is text, but not",
		`{"name": "package", "main": "index.js"}`:            "it is JSON, but not",
		"# nothing yet\n\n":                                  "empty but for",
		"0a016140014002a00107\n":                             "--from hex",
	} {
		e2e.Run(t, e2e.Write(t, "model.onnx", []byte(content))).Want(t, 2, want)
	}
}

func TestFolderPointsToItsModel(t *testing.T) {
	e2e.Run(t, "testdata/models").Want(t, 2, "not a SavedModel", "convnet.onnx?")
}

func TestEmptyFile(t *testing.T) {
	path := e2e.Write(t, "model.onnx", nil)
	e2e.Run(t, path).Want(t, 2, "the file is empty")
	e2e.Run(t, "raw", path).Want(t, 2, "the file is empty")
	e2e.Run(t, "--type", "onnx.ModelProto", path).Want(t, 0, "nodes      0")
}

func TestModelCutShort(t *testing.T) {
	model := testdata.Read(t, "models/convnet.onnx")
	cut := bytes.Index(model, []byte("Flatten")) + len("Flatten") + 2
	path := e2e.Write(t, "model.onnx", model[:cut])
	r := e2e.Run(t, path)
	if r.Want(t, 2, "conv1", "relu2", "truncated", fmt.Sprint("offset ", cut-2), "graph.node[5].attribute[0]"); strings.Contains(r.Stdout, "Flatten") {
		t.Errorf("half a node is shown as if whole\n%v", r)
	}
	// The graph is followed by six bytes, which nothing declares.
	r.Want(t, 2, fmt.Sprintf("%d of its declared bytes missing", len(model)-6-cut))
	e2e.Run(t, "type", path).Want(t, 2, "onnx.ModelProto\n", "truncated")
	e2e.Run(t, "raw", path).Want(t, 2, `"Flatten"`, "cut short", "^^ offset", "truncated")
}

func TestModelWithZeroTail(t *testing.T) {
	for _, name := range []string{"convnet.onnx", "convnet.graph.pb", "convnet.savedmodel/saved_model.pb"} {
		model := testdata.Read(t, "models/"+name)
		for _, start := range []int{len(model) - 40, len(model) / 2, 300} {
			clear(model[start:])
			want := fmt.Sprint("only zeros from offset ", len(bytes.TrimRight(model, "\x00")), " ")
			e2e.Run(t, e2e.Write(t, "x.pb", model)).Want(t, 2, want)
		}
	}
}

func TestNameDoesNotDecideType(t *testing.T) {
	for source, want := range map[string]string{
		"models/convnet.savedmodel/saved_model.pb": "tensorflow.SavedModel  binary",
		"models/convnet.graph.pb":                  "tensorflow.GraphDef  binary",
		"protoc/tensorflow.GraphDef/graph.txtpb":   "tensorflow.GraphDef  text",
	} {
		e2e.Run(t, e2e.Write(t, "model.onnx", testdata.Read(t, source))).Want(t, 0, want)
	}
	e2e.Run(t, "--type", "onnx.ModelProto", sampleGraph).Want(t, 0, "fields that this type lacks")
	tensor := []byte("\x08\x02\x10\x07\x4a\x10\x01\x00\x00\x00\x00\x00\x00\x00\x02\x00\x00\x00\x00\x00\x00\x00")
	e2e.Run(t, e2e.Write(t, "model.onnx", tensor)).Want(t, 0, "onnx.TensorProto", "int64[2]{1,2}")
}

func TestAmbiguousBytesListCandidates(t *testing.T) {
	r := e2e.Run(t, "type", "--hex", "0a0161")
	if r.Want(t, 2, "onnx.AttributeProto", "tensorflow.ApiDef.Attr", "tensorflow.GraphTransferConstNodeInfo", "--type"); r.Stdout != "" {
		t.Error(r)
	}
	// An onnx.SequenceProto, which is not a const node.
	e2e.Run(t, "--hex", "0a03736571 1001 1a0e 080210014a080000803f0000803f").Want(t, 2, "--type")
	e2e.Run(t, "--hex", "1801").Want(t, 2, "tensorflow.AttrValue", "--type")
	e2e.Cmd{Stdin: []byte(`name: "a"`)}.Run(t, "-").Want(t, 2, "tensorflow.ApiDef.Attr", "--type")
}

func TestMistakesInTextAreLocated(t *testing.T) {
	for text, want := range map[string][]string{
		"node {\n  name: \"a\"\n  opp: \"Relu\"\n}\n":                        {"graph.pbtxt:3:3: node[0]", `did you mean "op"`},
		"ir_version 8\ngraph {\n}\n":                                         {"graph.pbtxt:1:12: "},
		`{"irVerson": 8}`:                                                    {"graph.pbtxt:1:2: ", "did you mean"},
		"nodes {\n  name: \"a\"\n}\n":                                        {"graph.pbtxt:1:1: ", `did you mean "node"`},
		"node { op: 'A' attr { key: 'T' value { type: DT_FLAOT } } }":        {"graph.pbtxt:1:46: ", `"DT_FLOAT"`},
		"{\n\"irVersion\": 8,\n\"graph\": {\"node\": [{\"opTyp\": \"A\"}]}}": {"graph.pbtxt:3:21: graph.node[0]", "did you mean"},
	} {
		e2e.Run(t, e2e.Write(t, "graph.pbtxt", []byte(text))).Want(t, 2, want...)
	}
}

func TestFilePastTheLimitIsRefused(t *testing.T) {
	path := e2e.Write(t, "x.pb", nil)
	if err := os.Truncate(path, 1<<31); err != nil {
		t.Skip(err)
	}
	e2e.Run(t, path).Want(t, 2, "2,147,483,648 bytes is past the 2 GiB limit")
}

func TestRaw(t *testing.T) {
	// No known type has these fields: a varint, a message, a string, a float and a group.
	r := e2e.Run(t, "raw", "--hex", "c03e9601 ca3e020807 d23e026869 dd3e0000c03f e33e0801e43e")
	var got []string
	for line := range strings.Lines(r.Stdout) {
		got = append(got, strings.Join(strings.Fields(line), " "))
	}
	const want = `offset field wire length value|0 1000 varint 150|4 1001 len 2|7 1 varint 7|9 1002 len 2 "hi"|14 1003 i32 0x3fc00000 (1.5)|20 1004 group 2|22 1 varint 1`
	if strings.Join(got, "|") != want || r.Code != 0 {
		t.Error(r)
	}
	e2e.Run(t, "raw", "--hex", "0a016142020102a00107").Want(t, 0, "1 name", "8 ints", "[1,2]", "7 (INTS)")
	e2e.Run(t, "raw", "--hex", "0801 0f 4142").Want(t, 2, "08 01 0f 41 42", "^^ offset 2", "wire type does not exist")
	e2e.Run(t, "raw", "--hex", strings.Repeat("0b", 101)+strings.Repeat("0c", 101)).Want(t, 2, "nesting limit")
	e2e.Run(t, "raw", "--hex", strings.Repeat("c03e01", 50)).Want(t, 0, "and 38 more")
	e2e.Run(t, "raw", "testdata/generated/small.transferinfo.pbtxt").Want(t, 2, "it is text, not binary")
}
