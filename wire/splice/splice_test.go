package splice_test

import (
	"bytes"
	"encoding/hex"
	"errors"
	"strings"
	"testing"

	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/splice"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func unhex(s string) []byte { return must(hex.DecodeString(strings.ReplaceAll(s, " ", ""))) }

func written(m *splice.Message) []byte {
	var b bytes.Buffer
	must(m.WriteTo(&b))
	return b.Bytes()
}

func withAttr(name string, value int) *tf.NodeDef {
	n := new(tf.NodeDef)
	tf.SetAttr(n, name, value)
	return n
}

func TestEdits(t *testing.T) {
	rename := func(i int, name string) func(*splice.Message) error {
		return func(m *splice.Message) error {
			return must(must(m.Submessage("graph")).Element("node", i)).Set(&onnx.NodeProto{Name: name}, "name")
		}
	}
	put := func(m *splice.Message) error { return m.Add(withAttr("k", 9), "attr") }
	model, node := new(onnx.ModelProto), new(tf.NodeDef)
	for _, c := range []struct {
		name     string
		like     wire.Message
		in, want string
		edit     func(*splice.Message) error
	}{
		{"graph in pieces", model, "3a05 0a031a0161 0807 3a05 0a031a0162", "3a05 0a031a0161 0807 3a06 0a041a026363", rename(1, "cc")},
		{"empty node", model, "3a02 0a00", "3a05 0a031a0163", rename(0, "c")},
		{"number order", model, "3a08 0a06 0a0161 220162", "3a0b 0a09 0a0161 1a0163 220162", rename(0, "c")},
		{"field twice", model, "3a0b 0a09 1a0161 220162 1a0162", "3a08 0a06 220162 1a0163", rename(0, "c")},
		{"wrong wire type", model, "3a06 0801 0a02 1801", "3a09 0801 0a05 1801 1a0163", rename(0, "c")},
		{"padded tag and length", model, "ba00 858000 0a031a0161", "ba00 828000 0a00", rename(0, "")},
		{"lengths grow", model, "3a02 0a00", "3a8301 0a8001 1a7e" + strings.Repeat("61", 126), rename(0, strings.Repeat("a", 126))},
		{"lengths shrink", model, "3a8301 0a8001 1a7e" + strings.Repeat("61", 126), "3a02 0a00", rename(0, "")},
		{"key twice", node, "2a07 0a016b 12021801 2a07 0a016b 12021802", "2a07 0a016b 12021801 2a07 0a016b 12021809", put},
		{"value before key, in pieces", node, "2a09 12021801 1200 0a016b", "2a07 12021809 0a016b", put},
		{"no value", node, "2a03 0a016b", "2a07 0a016b 12021809", put},
		{"new key", node, "2a03 0a0161 0a016e", "2a03 0a0161 2a07 0a016b 12021809 0a016e", put},
		{"delete a key twice", node, "2a03 0a016b 0a016e 2a03 0a016b 2a00", "0a016e 2a00",
			func(m *splice.Message) error { return m.Delete("attr", "k") }},
		{"append", node, "1a0161 120162", "1a0161 1a0163 120162",
			func(m *splice.Message) error { return m.Add(&tf.NodeDef{Input: []string{"c"}}, "input") }},
		{"remove pieces", model, "3a00 0807 3a00", "0807",
			func(m *splice.Message) error { must(m.Submessage("graph")).Remove(); return nil }},
		{"set a member", new(tf.AttrValue), "1801 2801", "1802",
			func(m *splice.Message) error { return m.Set(&tf.AttrValue{Value: tf.AttrInt(2)}, "i") }},
		{"clear a member", new(tf.AttrValue), "2801 1801", "",
			func(m *splice.Message) error { return m.Set(new(tf.AttrValue), "i") }},
		{"member that was replaced", new(tf.AttrValue), "52030a0161 1801 5200", "52030a0161 1801 52030a0162",
			func(m *splice.Message) error {
				return must(m.Submessage("func")).Set(&tf.NameAttrList{Name: "b"}, "name")
			}},
	} {
		in := unhex(c.in)
		m := splice.New(in, c.like)
		if err := c.edit(m); err != nil {
			t.Errorf("%s: %v", c.name, err)
		} else if got := written(m); !bytes.Equal(got, unhex(c.want)) || !bytes.Equal(in, unhex(c.in)) {
			t.Errorf("%s: got %x, want %s", c.name, got, c.want)
		}
	}
}

func TestErrors(t *testing.T) {
	m := splice.New(unhex("0a04 0a056161"), new(tf.GraphDef))
	second := func(_ *splice.Message, err error) error { return err }
	truncated := must(m.Element("node", 0)).Delete("attr", "k")
	for i, c := range []struct{ got, want error }{
		{second(m.Element("nodes", 0)), wire.ErrUnknownField},
		{second(m.Element("node", 1)), wire.ErrIndex},
		{second(m.Element("library", 0)), wire.ErrType},
		{second(m.Submessage("library")), wire.ErrIndex},
		{second(m.Submessage("node")), wire.ErrType},
		{m.Set(new(tf.NodeDef), "node"), wire.ErrType},
		{m.Add(new(tf.GraphDef), "version"), wire.ErrType},
		{m.Delete("node", "k"), wire.ErrType},
		{truncated, wire.ErrTruncated},
	} {
		if !errors.Is(c.got, c.want) {
			t.Errorf("case %d: got %v, want %v", i, c.got, c.want)
		}
	}
	if offset := truncated.(*wire.Error).Offset; offset != 2 {
		t.Errorf("the fault is at %d, want 2", offset)
	}
}

// FuzzSplice checks that editing the bytes agrees with editing the decoded message.
func FuzzSplice(f *testing.F) {
	f.Add(testdata.Read(f, "protoc/tensorflow.GraphDef/graph.binpb"), "T", "value")
	f.Add(unhex("0a12 2a07 0a016b 12021801 2a07 0a016b 12021802"), "k", "")
	f.Fuzz(func(t *testing.T, b []byte, put, deleted string) {
		var want, got tf.GraphDef
		if wire.Unmarshal(b, &want) != nil || len(want.Node) == 0 {
			return
		}
		last := &want.Node[len(want.Node)-1]
		last.DeleteAttr(deleted)
		tf.SetAttr(last, put, 1)
		last.Device = deleted
		if _, err := wire.Marshal(&want); err != nil {
			return
		}
		graph := splice.New(b, &want)
		node := must(graph.Element("node", len(want.Node)-1))
		must(0, errors.Join(node.Delete("attr", deleted), node.Add(withAttr(put, 1), "attr"), node.Set(last, "device")))
		if must(0, wire.Unmarshal(written(graph), &got)); !wire.Equal(&got, &want) {
			t.Errorf("%x became %x", b, written(graph))
		}
	})
}
