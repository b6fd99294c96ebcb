package onnx_test

import (
	"encoding/hex"
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/attrwire/attrwire/messages/inspect"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
)

func decodeHex[M wire.Message](t *testing.T, m M, text string) M {
	t.Helper()
	b, err := hex.DecodeString(text)
	if err = errors.Join(err, wire.Unmarshal(b, m)); err != nil {
		t.Fatal(err)
	}
	return m
}

func everyAttrType(t *testing.T) *onnx.ModelProto {
	return decodeHex(t, new(onnx.ModelProto), hex.EncodeToString(testdata.Read(t, "generated/all_attr_types.onnx")))
}

// rebuilds checks that exactly the named attributes read as a T, and that
// NewAttr makes of each value what onnx made.
func rebuilds[T onnx.Value](t *testing.T, n *onnx.NodeProto, names ...string) {
	t.Helper()
	var read []string
	for _, a := range n.Attribute {
		value, err := onnx.GetAttr[T](n, a.Name)
		if errors.Is(err, inspect.ErrWrongType) {
			continue
		}
		read = append(read, a.Name)
		built := onnx.NewAttr(a.Name, value)
		if built.DocString = a.DocString; err != nil || !wire.Equal(&built, &a) {
			t.Errorf("%s as %T: %v\n%s", a.Name, value, err, cmp.Diff(a, built))
		}
	}
	if diff := cmp.Diff(names, read); diff != "" {
		t.Errorf("%T: %s", *new(T), diff)
	}
}

func TestEveryAttrType(t *testing.T) {
	n := &everyAttrType(t).Graph.Node[0]
	rebuilds[int](t, n, "i", "i_zero")
	rebuilds[int64](t, n, "i", "i_zero")
	rebuilds[float32](t, n, "f", "f_zero")
	rebuilds[string](t, n, "s", "s_binary", "s_empty")
	rebuilds[[]byte](t, n, "s", "s_binary", "s_empty")
	rebuilds[*onnx.TensorProto](t, n, "t")
	rebuilds[*onnx.SparseTensorProto](t, n, "sparse")
	rebuilds[*onnx.GraphProto](t, n, "g")
	rebuilds[*onnx.TypeProto](t, n, "tp")
	rebuilds[[]int64](t, n, "ints", "ints_empty")
	rebuilds[[]float32](t, n, "floats")
	rebuilds[[]string](t, n, "strings")
	rebuilds[[][]byte](t, n, "strings")
	rebuilds[[]onnx.TensorProto](t, n, "tensors")
	rebuilds[[]onnx.SparseTensorProto](t, n, "sparses")
	rebuilds[[]onnx.GraphProto](t, n, "graphs")
	rebuilds[[]onnx.TypeProto](t, n, "tps")
}

func readsAs[T onnx.Value](t *testing.T, text string, want T, wantErr error) {
	t.Helper()
	got, err := onnx.AttrAs[T](decodeHex(t, new(onnx.AttributeProto), text))
	if !errors.Is(err, wantErr) || !cmp.Equal(got, want) {
		t.Errorf("%s: got %v, %v; want %v, %v", text, got, err, want, wantErr)
	}
}

func TestAttrEncodings(t *testing.T) {
	readsAs(t, "0a016140014002a00107", []int{1, 2}, nil)
	readsAs(t, "0a016142020102a00107", []int64{1, 2}, nil)
	readsAs(t, "0a01611801", 1, nil)                                    // no tag
	readsAs(t, "0a01611801", float32(0), inspect.ErrWrongType)          // no tag
	readsAs(t, "0a0161a00102", 0, nil)                                  // no value
	readsAs(t, "0a0161a00107", []int64(nil), nil)                       // an empty list
	readsAs(t, "0a0161", []int64(nil), nil)                             // neither
	readsAs(t, "0a0161", (*onnx.GraphProto)(nil), inspect.ErrWrongType) // neither
	readsAs(t, "0a01611801a00101", float32(0), inspect.ErrWrongType)    // tagged FLOAT, holds 1
	readsAs(t, "0a0161a00104", (*onnx.TensorProto)(nil), inspect.ErrMalformed)
	readsAs(t, "0a0161a00102aa010162", 0, inspect.ErrReference)

	for want, a := range map[string]onnx.AttributeProto{
		"0a0161a00107":         onnx.NewAttr("a", []int64{}),
		"0a01611800a00102":     onnx.NewAttr("a", 0),
		"0a01612200a00103":     onnx.NewAttr("a", []byte(nil)),
		"0a0161a00102aa010162": onnx.NewAttrRef("a", "b", onnx.AttributeInt),
	} {
		if got, err := wire.Marshal(&a); err != nil || hex.EncodeToString(got) != want {
			t.Errorf("got %x, %v; want %s", got, err, want)
		}
	}
}

func TestSetAndDeleteAttr(t *testing.T) {
	n := &onnx.NodeProto{Attribute: []onnx.AttributeProto{{Name: "a", DocString: "kept", Ints: []int64{1}}, onnx.NewAttr("b", 1)}}
	onnx.SetAttr(n, "a", "x")
	onnx.SetAttr(n, "c", 0)
	if !n.DeleteAttr("b") || n.DeleteAttr("b") {
		t.Error("DeleteAttr reports wrongly")
	}
	want := []onnx.AttributeProto{onnx.NewAttr("a", "x"), onnx.NewAttr("c", 0)}
	want[0].DocString = "kept"
	if diff := cmp.Diff(want, n.Attribute); diff != "" {
		t.Error(diff)
	}
	if _, err := onnx.GetAttr[int](nil, "a"); !errors.Is(err, inspect.ErrAbsent) {
		t.Errorf("a nil node gives %v", err)
	}
}
