package main

import (
	"os"
	"strings"
	"testing"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/e2e"
	"github.com/attrwire/attrwire/testdata"
)

func TestConvertThereAndBack(t *testing.T) {
	for _, model := range []string{sampleONNX, sampleGraph, sampleSavedModel, "testdata/generated/small.transferinfo.pb"} {
		want := e2e.Run(t, "convert", "--to=binary", "--canonical", model).Stdout
		listing := e2e.Run(t, "--json", model).Stdout
		for _, format := range []string{"text", "json"} {
			written := e2e.Run(t, "convert", "--to", format, model).Stdout
			asSaved := "\ufeff" + strings.ReplaceAll(strings.TrimSpace(written), "\n", "\r\n")
			for _, content := range []string{written, asSaved} {
				path := e2e.Write(t, "x.pb", []byte(content))
				if r := e2e.Run(t, "convert", "--to=binary", "--canonical", path); r.Stdout != want || want == "" {
					t.Errorf("%s does not come back from %s: %s", model, format, r.Stderr)
				}
				if r := e2e.Run(t, "--json", path); r.Stdout != listing {
					t.Errorf("%s lists differently as %s: %v", model, format, r)
				}
			}
		}
	}
}

func TestConvertLosesNothingSilently(t *testing.T) {
	const known, unknown = "0a016140014002a00107", "c03e01"
	out := e2e.Write(t, "out", []byte("old"))
	for _, format := range []string{"text", "json"} {
		args := []string{"convert", "--to", format, "--hex", known + unknown}
		e2e.Run(t, append(args, "-o", out)...).Want(t, 2, "1000", "--discard-unknown")
		e2e.Run(t, append(args, "--discard-unknown")...).Want(t, 0, "INTS")
	}
	if content, _ := os.ReadFile(out); string(content) != "old" {
		t.Errorf("a failure left %q", content)
	}
	e2e.Run(t, "convert", "--to=hex", "--hex", known+unknown).Want(t, 0, known+unknown+"\n")
	e2e.Run(t, "convert", "--to=hex", "--discard-unknown", "--hex", known+unknown).Want(t, 0, known+"\n")
	e2e.Run(t, "convert", "--to=hex", "--canonical", "--hex", "0a016142020102a00107").Want(t, 0, known+"\n")
}

func TestBinaryNeverReachesATerminal(t *testing.T) {
	terminal := e2e.Cmd{Terminal: true, Stdin: []byte("i: 1")}
	terminal.Run(t, "convert", "--to=binary", sampleONNX).Want(t, 2, "garble the terminal")
	terminal.Run(t, "convert", "--to=binary", "-o", "/dev/stdout", sampleONNX).Want(t, 2, "garble the terminal")
	terminal.Run(t, "--encode=tensorflow.AttrValue").Want(t, 1, "garble the terminal")
	terminal.Run(t, "convert", "--to=binary", "-o", os.DevNull, sampleONNX).Want(t, 0)
}

func TestProtocFlagsGiveProtocsOutput(t *testing.T) {
	for _, f := range testdata.Fixtures(t) {
		if r := (e2e.Cmd{Stdin: f.Binary}).Run(t, "-I.", "--decode="+f.Type, "--proto_path", "include", "a/b.proto"); r.Stdout != string(f.Decoded) || r.Code != 0 {
			t.Errorf("%s: %v", f.Name, r)
		}
		if r := (e2e.Cmd{Stdin: f.Source}).Run(t, "-I", ".", "b.proto", "--deterministic_output", "--encode", f.Type); r.Stdout != string(f.Binary) || r.Code != 0 {
			t.Errorf("%s: %q", f.Name, r)
		}
	}
	e2e.Cmd{Stdin: []byte("\x08\x96\x01\x12\x02\x08\x07")}.Run(t, "--decode_raw").Want(t, 0, "1: 150\n2 {\n  1: 7\n}\n")
	e2e.Cmd{Stdin: []byte{}}.Run(t, "--decode=onnx.ModelProto").Want(t, 0)
}

func TestProtocFlagsFailWithStatusOne(t *testing.T) {
	bad := e2e.Cmd{Stdin: []byte("\x0a\x05a")}
	bad.Run(t, "--decode=onnx.NodeProto").Want(t, 1, "truncated")
	bad.Run(t, "--decode_raw").Want(t, 1, "truncated")
	bad.Run(t, "--encode=onnx.NodeProto").Want(t, 1, "standard input:2:1")
	bad.Run(t, "--decode=onnx.Nothing").Want(t, 1, "no such message type")
	bad.Run(t, "--decode=onnx.NodeProto", "--decode_raw").Want(t, 1, "give one of")
	bad.Run(t, "--decode=onnx.ModelProto", sampleONNX).Want(t, 1, "write < "+sampleONNX)
}
