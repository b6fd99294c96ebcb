package testdata

import (
	"bytes"
	"testing"
)

func TestTypeOf(t *testing.T) {
	for _, c := range []struct {
		name, fullName string
		text           bool
	}{
		{"onnx/v1.2.onnx", "onnx.ModelProto", false},
		{"a.onnx.txtpb", "onnx.ModelProto", true},
		{"a.onnxtensor.pb", "onnx.TensorProto", false},
		{"a.graph.pbtxt", "tensorflow.GraphDef", true},
		{"a.meta", "tensorflow.MetaGraphDef", false},
		{"a.pb", "", false},
		{"a.expected.json", "", false},
	} {
		if fullName, text := TypeOf(c.name); fullName != c.fullName || text != c.text {
			t.Errorf("TypeOf(%q) = %q, %v; want %q, %v", c.name, fullName, text, c.fullName, c.text)
		}
	}
}

func TestEveryVectorIsRead(t *testing.T) {
	for _, format := range []string{"binary", "text", "json"} {
		file := Read(t, "vectors/"+format+".jsonl")
		vectors := Vectors(t, format)
		refused := 0
		for _, v := range vectors {
			if v.Refuse {
				refused++
			}
		}
		if len(vectors) != bytes.Count(file, []byte("\n")) || refused != bytes.Count(file, []byte(`"want": null`)) {
			t.Errorf("%s: read %d vectors, %d refused; the file disagrees", format, len(vectors), refused)
		}
	}
}
