package wire_test

import (
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/attrwire/attrwire/messages"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
)

func field(t *testing.T, m wire.Message, name string) wire.Field {
	t.Helper()
	f, err := wire.FieldByName(m, name)
	must(t, err)
	return f
}

func TestGetAndSetRebuildEveryFixture(t *testing.T) {
	for _, fixture := range testdata.Fixtures(t) {
		src, dst := decode(t, fixture.Type, fixture.Binary), messages.New(fixture.Type)
		for from := range wire.Fields(src) {
			to, err := wire.FieldByNumber(dst, from.Number())
			must(t, err)
			if must(t, to.Set(from.Get())); !to.Has() || to.Len() != from.Len() {
				t.Errorf("%s: %s is not set", fixture.Name, to.Name())
			}
		}
		if scribble(src); !slices.Equal(marshal(t, dst), fixture.Binary) {
			t.Errorf("%s: not protoc's bytes", fixture.Name)
		}
		for f := range wire.Fields(dst) {
			f.Clear()
		}
		if diff := cmp.Diff(messages.New(fixture.Type), dst); diff != "" {
			t.Errorf("%s: not empty after clearing:\n%s", fixture.Name, diff)
		}
	}
}

func TestSetConverts(t *testing.T) {
	for _, c := range []struct {
		typ, name string
		value     any
		want      string // or "" if the value must be refused
	}{
		{"onnx.AttributeProto", "i", 0, "1800"},
		{"onnx.AttributeProto", "name", "", "0a00"},
		{"onnx.AttributeProto", "f", 2, "1500000040"},
		{"onnx.AttributeProto", "s", "a", "220161"},
		{"onnx.AttributeProto", "type", "INTS", "a00107"},
		{"onnx.AttributeProto", "type", onnx.AttributeUndefined, "a00100"},
		{"onnx.AttributeProto", "ints", []int{1, 2}, "40014002"},
		{"onnx.TensorProto", "data_type", onnx.DataFloat, "1001"},
		{"tensorflow.AttrValue", "type", 9999, "308f4e"},
		{"tensorflow.AttrValue", "shape", (*tf.TensorShapeProto)(nil), "3a00"},
		{"tensorflow.AttrValue.ListValue", "type", []string{"DT_FLOAT"}, "320101"},
		{"tensorflow.StructuredValue", "int64_value", -1, "6001"},
		{"tensorflow.FunctionDef", "resource_arg_unique_id", map[any]any{10: 0, 2: 1}, "4204080210014204080a1000"},

		{"onnx.AttributeProto", "i", 1.0, ""},
		{"onnx.AttributeProto", "i", uint64(math.MaxUint64), ""},
		{"onnx.AttributeProto", "i", nil, ""},
		{"onnx.AttributeProto", "f", 1e300, ""},
		{"onnx.AttributeProto", "type", 99, ""},
		{"onnx.AttributeProto", "type", "NOPE", ""},
		{"onnx.AttributeProto", "type", tf.DTFloat, ""},
		{"onnx.AttributeProto", "t", &tf.TensorProto{}, ""},
		{"onnx.AttributeProto", "ints", 1, ""},
		{"onnx.AttributeProto", "ints", []any{1, "2"}, ""},
		{"tensorflow.TensorProto", "version_number", int64(1 << 31), ""},
		{"tensorflow.TensorProto", "uint32_val", []int{-1}, ""},
		{"tensorflow.NodeDef", "name", "\xff", ""},
		{"tensorflow.FunctionDef", "resource_arg_unique_id", map[any]any{1: 0, uint32(1): 1}, ""},
	} {
		m := messages.New(c.typ)
		if err := field(t, m, c.name).Set(c.value); (err != nil) != (c.want == "") {
			t.Errorf("%s = %v: error %v", c.name, c.value, err)
		}
		wantBytes(t, m, c.want)
	}
}

func TestListsAndMapsByName(t *testing.T) {
	node := &tf.NodeDef{}
	input, attr := field(t, node, "input"), field(t, node, "attr")
	must(t, input.Append("a", "b", "c"))
	must(t, input.SetAt(1, "B"))
	must(t, input.InsertAt(0, "first"))
	must(t, input.InsertAt(4, "last"))
	must(t, input.RemoveAt(1))
	for i, key := range []string{"b", "a", "b"} {
		must(t, attr.Put(key, &tf.AttrValue{Value: tf.AttrInt(i)}))
	}
	want := &tf.NodeDef{Input: []string{"first", "B", "c", "last"}}
	want.Attr.Set("b", tf.AttrValue{Value: tf.AttrInt(2)})
	want.Attr.Set("a", tf.AttrValue{Value: tf.AttrInt(1)})
	if diff := cmp.Diff(want, node); diff != "" || attr.KeyAt(1).Text() != "a" || !slices.Equal(attr.KeyOrder(), []int32{1, 0}) {
		t.Errorf("node differs:\n%s", diff)
	}

	wantError(t, input.SetAt(4, "x"), wire.ErrIndex, "input")
	wantError(t, input.RemoveAt(-1), wire.ErrIndex, "input")
	wantError(t, input.Append("x", 1), wire.ErrType, "input[5]")
	wantError(t, input.Put("k", "v"), wire.ErrType, "input")
	wantError(t, attr.Put("k", "v"), wire.ErrType, "attr.value")
	wantError(t, attr.Append("x"), wire.ErrType, "attr")
	wantError(t, field(t, node, "name").SetAt(0, "x"), wire.ErrType, "name")
	if diff := cmp.Diff(want, node); diff != "" || input.At(4).Kind() != 0 {
		t.Errorf("an error changed the node:\n%s", diff)
	}
}

func TestSubmessagesAndOneofsByName(t *testing.T) {
	m := &tf.AttrValue{Value: tf.AttrInt(1)}
	shape, err := field(t, m, "shape").Mutable()
	must(t, err)
	dim, err := field(t, shape, "dim").AppendMessage()
	must(t, err)
	must(t, field(t, dim, "size").Set(3))
	field(t, m, "i").Clear()
	wantBytes(t, m, "3a0412020803")
	if again, _ := field(t, m, "shape").Mutable(); again != shape || field(t, m, "i").Get() != int64(0) {
		t.Error("the oneof does not hold just the shape")
	}
	if name, err := wire.WhichOneof(m, "value"); name != "shape" || err != nil {
		t.Errorf("WhichOneof = %q, %v", name, err)
	}
	must(t, wire.ClearOneof(m, "value"))
	if name, _ := wire.WhichOneof(m, "value"); name != "" || m.Value != nil {
		t.Errorf("after clearing, WhichOneof = %q", name)
	}

	_, err = field(t, m, "i").Mutable()
	wantError(t, err, wire.ErrType, "i")
	_, err = wire.FieldByName(m, "nope")
	wantError(t, err, wire.ErrUnknownField, "nope")
	_, err = wire.FieldByNumber(m, 99)
	wantError(t, err, wire.ErrUnknownField, "99")
	wantError(t, wire.ClearOneof(m, "i"), wire.ErrUnknownField, "i")
}

func TestUnknownFields(t *testing.T) {
	m := decode(t, "tensorflow.NameAttrList", unhex("120a0a016112051801980601"+"900602"))
	before := *m.(*tf.NameAttrList)
	wantError(t, wire.SetUnknown(m, unhex("9806")), wire.ErrTruncated, "99")
	must(t, wire.SetUnknown(m, append(wire.Unknown(m), unhex("980603")...)))
	wantBytes(t, m, "120a0a016112051801980601900602980603")
	wantBytes(t, &before, "120a0a016112051801980601900602")
	wire.DiscardUnknown(m)
	wantBytes(t, m, "12070a016112021801")
}

func TestMap(t *testing.T) {
	var m wire.Map[string, int]
	m.Set("b", 1)
	m.Set("a", 2)
	m.Set("b", 3)
	if v, ok := m.Get("b"); v != 3 || !ok || m[0].Key != "b" || m.Find("c") != nil {
		t.Errorf("map = %v", m)
	}
	if !m.Delete("b") || m.Delete("b") || !m.Delete("a") || m != nil {
		t.Errorf("after deleting, map = %v", m)
	}
}
