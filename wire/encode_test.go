package wire_test

import (
	"bytes"
	"errors"
	"math"
	"runtime"
	"strconv"
	"sync"
	"testing"

	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire"
)

func TestLiteralsKeepTheirZeros(t *testing.T) {
	wantBytes(t, &onnx.AttributeProto{I: wire.Some[int64](0), F: wire.Some[float32](0), S: []byte{}}, "150000000018002200")
	wantBytes(t, &onnx.TensorShapeProtoDimension{Value: onnx.DimValue(0)}, "0800")
	wantBytes(t, &tf.AttrValue{Value: tf.AttrInt(0)}, "1800")
	wantBytes(t, &tf.AttrValue{Value: tf.AttrBool(false)}, "2800")
	wantBytes(t, &tf.AttrValue{Value: tf.AttrBytes(nil)}, "1200")
	wantBytes(t, &tf.AttrValue{Value: (*tf.AttrValueListValue)(nil)}, "0a00")
	wantBytes(t, &tf.SaverDef{KeepCheckpointEveryNHours: float32(math.Copysign(0, -1))}, "3500000080")
	wantBytes(t, (*tf.AttrValue)(nil), "")
}

func TestMarshalRefusesWhatWouldBeLost(t *testing.T) {
	number := tf.AttrInt(1)
	many := &tf.NodeDef{}
	for i := range 100 {
		many.Attr = append(many.Attr, wire.Entry[string, tf.AttrValue]{Key: strconv.Itoa(i % 99)})
	}
	for _, c := range []struct {
		m     wire.Message
		cause error
		path  string
	}{
		{&tf.GraphDef{Node: []tf.NodeDef{{}, {Input: []string{"a", "\xff"}}}}, wire.ErrInvalidUTF8, "node[1].input[1]"},
		{&tf.NodeDef{Attr: wire.Map[string, tf.AttrValue]{{Key: "T"}, {Key: "N"}, {Key: "T"}}}, wire.ErrDuplicateKey, "attr[2]"},
		{&tf.NodeDef{Attr: wire.Map[string, tf.AttrValue]{{Key: "T"}, {Key: "\xff"}, {Key: "N"}}}, wire.ErrInvalidUTF8, "attr[1].key"},
		{&tf.NodeDef{Attr: wire.Map[string, tf.AttrValue]{{Key: "T"}, {Key: "N", Value: tf.AttrValue{Value: tf.AttrPlaceholder("\xff")}}}},
			wire.ErrInvalidUTF8, "attr[1].value.placeholder"},
		{many, wire.ErrDuplicateKey, "attr[99]"},
		{&tf.ApiDefAttr{DefaultValue: &tf.AttrValue{Value: &number}}, wire.ErrType, "default_value"},
	} {
		_, err := wire.Marshal(c.m)
		wantError(t, err, c.cause, c.path)
		wantError(t, wire.MarshalOptions{}.Check(c.m), c.cause, c.path)
		wantError(t, wire.MarshalOptions{Canonical: true}.Check(c.m), c.cause, c.path)
		if b, err := (wire.MarshalOptions{}).MarshalAppend([]byte("kept"), c.m); string(b) != "kept" || err == nil {
			t.Errorf("MarshalAppend = %q, %v", b, err)
		}
	}
}

func TestMarshalCountsUnknownGroupsAsNesting(t *testing.T) {
	m := &tf.ApiDefAttr{DefaultValue: decode(t, "tensorflow.AttrValue", unhex("7b7b7c7c")).(*tf.AttrValue)}
	must(t, wire.MarshalOptions{MaxDepth: 3}.Check(m))
	wantError(t, wire.MarshalOptions{MaxDepth: 2}.Check(m), wire.ErrDepth, "default_value")
}

func TestUnknownFieldsKeepTheirPlace(t *testing.T) {
	for _, c := range []struct{ typ, input, canonical string }{
		{"onnx.AttributeProto", "0a01616001a00102", "0a0161a001026001"},
		{"onnx.AttributeProto", "0a0161a001026001", "0a0161a001026001"},
		{"onnx.AttributeProto", "0a0161a00163aa010172", "0a0161aa010172a00163"},
		{"onnx.AttributeProto", "aa0101726001a00163980601", "aa0101726001a00163980601"},
		{"onnx.ModelProto", "08084801500272007803a20100980604", "08087200a20100480150027803980604"},
		{"onnx.TypeProto", "0a001001320161", "0a003201611001"}, // between the numbers of a oneof
		{"onnx.TypeProto", "10012200320161", "22003201611001"},
		{"tensorflow.TensorShapeProto", "08071801", "18010807"},
	} {
		m := decode(t, c.typ, unhex(c.input))
		wantBytes(t, m, c.input)
		wantBytes(t, wire.Clone(m), c.input)
		if !bytes.Equal(canonical(t, m), unhex(c.canonical)) {
			t.Errorf("%s: canonical bytes = %x", c.input, canonical(t, m))
		}
	}
}

func TestMarshalAppend(t *testing.T) {
	data := bytes.Repeat([]byte{7}, 300)
	b, err := wire.MarshalOptions{}.MarshalAppend([]byte{1}, &tf.GraphTransferConstNodeInfo{Name: "a", Data: data, Dtype: tf.DTFloat})
	if want := append(append(unhex("010a016122ac02"), data...), 0x28, 1); !bytes.Equal(b, want) || err != nil {
		t.Errorf("bytes = %x, %v", b, err)
	}
}

// The encoder's first block is on the stack, which may move at any call.
func TestMarshalAtEveryStackDepth(t *testing.T) {
	var descend func(depth int)
	descend = func(depth int) {
		if depth > 0 {
			descend(depth - 1)
		} else if b, err := wire.Marshal(&tf.ApiDefAttr{Name: "axis"}); string(b) != "\n\x04axis" || err != nil {
			t.Errorf("bytes = %x, %v", b, err)
		}
	}
	for depth := range 3000 {
		var group sync.WaitGroup
		group.Go(func() { descend(depth) })
		group.Wait()
	}
}

// Every kind of field must cross the end of the encoder's blocks at every offset.
func TestMarshalAtEveryLength(t *testing.T) {
	field := func(b []byte, num wire.Number, payload []byte) []byte {
		return wire.AppendBytes(wire.AppendTag(b, num, wire.BytesType), payload)
	}
	list := field(field(field(nil, 2, nil), 3, unhex("01ac02ffffffffffffffffff01")), 4, unhex("0000803f"))
	node := field(field(field(nil, 1, []byte("é")), 3, nil), 5, field(field(nil, 1, []byte("k")), 2, field(nil, 1, list)))
	for padding := 0; padding < 1200; padding += 1 + padding/len(node)*30 {
		want := bytes.Repeat(field(nil, 1, node), 150)
		want = field(want, 1, field(nil, 3, bytes.Repeat([]byte{'x'}, padding)))
		m := decode(t, "tensorflow.GraphDef", want)
		runtime.GC() // twice empties the pool, whose blocks may have grown
		runtime.GC()
		if got := marshal(t, m); !bytes.Equal(got, want) || wire.Size(m) != len(want) {
			t.Fatalf("padding of %d: wrong bytes, or a size of %d for %d", padding, wire.Size(m), len(want))
		}
	}
}

func TestMarshalRefusesTwoGiB(t *testing.T) {
	chunk, m := make([]byte, 1<<20), &tf.AttrValueListValue{}
	for range 2048 {
		m.S = append(m.S, chunk)
	}
	_, err := wire.Marshal(m)
	wantError(t, err, wire.ErrTooLarge, "")
	if m.S = m.S[:2047]; wire.Size(m) != 2047*(1<<20+4) || (wire.MarshalOptions{}).Check(m) != nil {
		t.Errorf("Size = %d", wire.Size(m))
	}
}

func TestCycles(t *testing.T) {
	m := &onnx.TypeProto{}
	m.Value = &onnx.TypeProtoSequence{ElemType: m}
	if _, err := wire.Marshal(m); !errors.Is(err, wire.ErrDepth) || wire.Size(m) != -1 {
		t.Errorf("error = %v, Size = %d", err, wire.Size(m))
	}
	wantPanic(t, wire.ErrDepth, func() { wire.Clone(m) })
	wantPanic(t, wire.ErrDepth, func() { wire.Equal(m, m) })
	wantPanic(t, wire.ErrDepth, func() { wire.Merge(new(onnx.TypeProto), m) })
	wantPanic(t, wire.ErrDepth, func() { wire.DiscardUnknown(m) })
}

func TestEqual(t *testing.T) {
	spelled := &onnx.AttributeProto{}
	must(t, wire.SetUnknown(spelled, unhex("a00163")))
	for _, c := range []struct {
		a, b wire.Message
		want bool
	}{
		{nil, nil, true},
		{nil, &tf.AttrValue{}, false},
		{(*tf.AttrValue)(nil), &tf.AttrValue{}, true},
		{&tf.NodeDef{}, &tf.AttrValue{}, false},
		{&tf.AttrValue{Value: (*tf.TensorProto)(nil)}, &tf.AttrValue{Value: &tf.TensorProto{}}, true},
		{&tf.TensorProto{TensorContent: []byte{}, IntVal: []int32{}}, &tf.TensorProto{}, true},
		{&onnx.TensorProto{RawData: []byte{}}, &onnx.TensorProto{}, false},
		{&onnx.AttributeProto{Type: 99}, spelled, true},
	} {
		if wire.Equal(c.a, c.b) != c.want || wire.Equal(c.b, c.a) != c.want {
			t.Errorf("Equal(%+v, %+v) is not %t", c.a, c.b, c.want)
		}
	}
}

func TestMergeWithItselfAndWithOthers(t *testing.T) {
	m := decode(t, "tensorflow.NodeDef", unhex("1a01612a070a015412023001980601"))
	wire.Merge(m, m)
	wantBytes(t, m, "1a01611a01612a070a015412023001980601980601")
	wantPanic(t, wire.ErrType, func() { wire.Merge(m, &tf.AttrValue{}) })
	wire.Reset(m)
	wantBytes(t, m, "")
}
