package wire_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire"
)

// otherKinds has the kinds and shapes that neither ONNX nor TensorFlow uses.
type otherKinds struct {
	Sint32    int32
	Flag      bool
	Fixed32   uint32
	Sfixed32s []int32
	Sfixed64  int64
	Sint32s   []int32
	Sint64s   []int64
	Note      wire.Opt[string]
	Types     wire.Map[int32, tf.DataType]
	Blobs     wire.Map[bool, []byte]
	Far       []string
	Wire      wire.State
}

func (m *otherKinds) Declare(l *wire.Layout) {
	l.Proto3("test.OtherKinds", &m.Wire)
	l.Sint32(1, "sint32", &m.Sint32)
	l.Bool(2, "flag", &m.Flag)
	l.Fixed32(3, "fixed32", &m.Fixed32)
	l.Sfixed32s(4, "sfixed32s", &m.Sfixed32s)
	l.Sfixed64(5, "sfixed64", &m.Sfixed64)
	l.Sint32s(6, "sint32s", &m.Sint32s)
	l.Sint64s(7, "sint64s", &m.Sint64s)
	l.Packed(false)
	l.String(8, "note", wire.Optional(l, &m.Note))
	wire.MapField(l, 9, "types", &m.Types, wire.Sint32Kind, wire.EnumKind)
	wire.MapField(l, 10, "blobs", &m.Blobs, wire.BoolKind, wire.BytesKind)
	l.Strings(wire.MaxNumber, "far", &m.Far)
}

func TestOtherKinds(t *testing.T) {
	m := &otherKinds{
		Sint32: -2, Flag: true, Fixed32: 1 << 31, Sfixed32s: []int32{-1}, Sfixed64: -2,
		Sint32s: []int32{-1 << 31, 1}, Sint64s: []int64{-1, 64}, Note: wire.Some(""),
		Types: wire.Map[int32, tf.DataType]{{Key: -1, Value: tf.DTFloat}, {Key: 0}},
		Blobs: wire.Map[bool, []byte]{{Key: false, Value: []byte("a")}, {Key: true}},
		Far:   []string{"x", "y"},
	}
	// From protoc --encode, with the schema that Declare spells out.
	const want = "080310011d000000802204ffffffff29feffffffffffffff3206ffffffff0f02380138800142004a04080110014a040800100052050800120161520408011200faffffff0f0178faffffff0f0179"
	wantBytes(t, m, want)
	var got otherKinds
	must(t, wire.Unmarshal(unhex(want), &got))
	if diff := cmp.Diff(m, wire.Clone(&got)); diff != "" {
		t.Error(diff)
	}
	got.Types[0], got.Types[1], got.Blobs[0], got.Blobs[1] = got.Types[1], got.Types[0], got.Blobs[1], got.Blobs[0]
	if string(canonical(t, &got)) != string(unhex(want)) || !wire.Equal(m, &got) {
		t.Error("map order counts")
	}
	if name := field(t, m, "types").At(0).Descriptor().Enum().FullName; name != "tensorflow.DataType" {
		t.Errorf("the map's values are %s", name)
	}
}

// flags has map entries that hold no pointer, and are not aligned as words.
type flags struct {
	Map  wire.Map[bool, bool]
	Wire wire.State
}

func (m *flags) Declare(l *wire.Layout) {
	l.Proto3("test.Flags", &m.Wire)
	wire.MapField(l, 1, "map", &m.Map, wire.BoolKind, wire.BoolKind)
}

func TestEntriesWithoutPointers(t *testing.T) {
	for _, options := range decodeModes() {
		var m flags
		must(t, options().Unmarshal(unhex("0a0408011001"+"0a0408001001"+"0a0408011000"), &m))
		wantBytes(t, &m, "0a0408011000"+"0a0408001001") // the last value, in the first one's place
		wire.Merge(&m, &m)
		must(t, field(t, &m, "map").RemoveAt(0))
		wantBytes(t, &m, "0a0408001001")
		must(t, options().Unmarshal(unhex("0a00"), &m))
		wantBytes(t, &m, "0a0408001000")
	}
}

// scripted declares itself as the test says. No type is registered unless that succeeds.
type scripted struct {
	A, B      int64
	Value     tf.AttrKind
	Any       wire.Message
	Boxed     []*tf.AttrValue
	MaybeKind wire.Opt[tf.AttrKind]
	Maybe     wire.Opt[*tf.AttrValue]
	Map       wire.Map[string, int64]
	Wire      wire.State
}

var script func(*scripted, *wire.Layout)

func (m *scripted) Declare(l *wire.Layout) { script(m, l) }

type valueReceiver struct {
	A    int64
	Wire wire.State
}

func (m valueReceiver) Declare(l *wire.Layout) { l.Proto3("test.Value", &m.Wire) }

func TestWrongDeclarations(t *testing.T) {
	var outside int64
	oneof := func(m *scripted, l *wire.Layout) wire.OneofLayout[tf.AttrKind] {
		return wire.Oneof(l, "value", &m.Value)
	}
	for _, c := range []struct {
		want    string
		declare func(*scripted, *wire.Layout)
	}{
		{"test.Wrong.b: wrong declaration: a message has", func(m *scripted, l *wire.Layout) { l.Int64(1, "a", &m.A); l.Int64(1, "b", &m.B) }},
		{"number order", func(m *scripted, l *wire.Layout) { l.Int64(2, "a", &m.A); l.Int64(1, "b", &m.B) }},
		{"number order", func(m *scripted, l *wire.Layout) { l.Int64(0, "a", &m.A) }},
		{"number order", func(m *scripted, l *wire.Layout) { l.Int64(wire.MaxNumber+1, "a", &m.A) }},
		{"another field", func(m *scripted, l *wire.Layout) { l.Int64(1, "a", &m.A); l.Int64(2, "a", &m.B) }},
		{"another field", func(m *scripted, l *wire.Layout) { l.Int64(1, "a", &m.A); l.Int64(2, "b", &m.A) }},
		{"address", func(m *scripted, l *wire.Layout) { l.Int64(1, "a", &outside) }},
		{"once", func(m *scripted, l *wire.Layout) { l.Proto2("test.Again", &m.Wire) }},
		{"packed", func(m *scripted, l *wire.Layout) { l.Int64(1, "a", &m.A); l.Packed(true) }},
		{"kind", func(m *scripted, l *wire.Layout) { wire.Messages(l, 1, "boxed", &m.Boxed) }},
		{"kind", func(m *scripted, l *wire.Layout) { wire.Submessage(l, 1, "maybe", wire.Optional(l, &m.Maybe)) }},
		{"kind", func(m *scripted, l *wire.Layout) {
			wire.Oneof(l, "o", wire.Optional(l, &m.MaybeKind)).Case(1, "i", wire.Int64Kind, tf.AttrInt(0))
		}},
		{"kind", func(m *scripted, l *wire.Layout) { wire.Submessage(l, 1, "any", &m.Any) }},
		{"kind", func(m *scripted, l *wire.Layout) { wire.MapField(l, 1, "m", &m.Map, wire.StringKind, wire.BytesKind) }},
		{"kind", func(m *scripted, l *wire.Layout) { wire.MapField(l, 1, "m", &m.Map, wire.StringKind, wire.MessageKind) }},
		{"kind", func(m *scripted, l *wire.Layout) { wire.MapField(l, 1, "m", &m.Map, wire.Int64Kind, wire.Int64Kind) }},
		{"kind", func(m *scripted, l *wire.Layout) { oneof(m, l).Case(1, "s", wire.StringKind, tf.AttrInt(0)) }},
		{"kind", func(m *scripted, l *wire.Layout) { oneof(m, l).Case(1, "i", wire.MessageKind, new(tf.AttrInt)) }},
		{"kind", func(m *scripted, l *wire.Layout) { oneof(m, l).Case(1, "i", wire.Int64Kind, nil) }},
		{"kind", func(m *scripted, l *wire.Layout) { wire.Oneof(l, "a", &m.A) }},
		{"oneof type", func(m *scripted, l *wire.Layout) {
			oneof(m, l).Case(1, "i", wire.Int64Kind, tf.AttrInt(0))
			oneof(m, l).Case(2, "j", wire.Int64Kind, tf.AttrInt(0))
		}},
	} {
		script = func(m *scripted, l *wire.Layout) {
			l.Proto3("test.Wrong", &m.Wire)
			c.declare(m, l)
		}
		if err := wantPanic(t, wire.ErrDeclaration, func() { wire.Size(new(scripted)) }); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("panic = %v, want %q in it", err, c.want)
		}
	}
	script = func(*scripted, *wire.Layout) {}
	for _, m := range []wire.Message{new(scripted), valueReceiver{}, &valueReceiver{}} {
		wantPanic(t, wire.ErrDeclaration, func() { wire.Size(m) })
	}
}
