package tf_test

import (
	"encoding/hex"
	"errors"
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/attrwire/attrwire/messages/inspect"
	"github.com/attrwire/attrwire/messages/tf"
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

// encodes checks the way from a value to its encoding, and back.
func encodes[T tf.AttrType](t *testing.T, value T, typeName, want string) {
	t.Helper()
	a := tf.NewAttr(value)
	if got, err := wire.Marshal(&a); err != nil || hex.EncodeToString(got) != want || a.TypeName() != typeName {
		t.Errorf("%T is a %s, encoded as %x, %v; want %s", value, a.TypeName(), got, err, want)
	}
	if back, err := tf.AttrAs[T](decodeHex(t, new(tf.AttrValue), want)); err != nil || !cmp.Equal(back, value) {
		t.Errorf("%s reads as %v, %v", want, back, err)
	}
}

func TestEveryAttrType(t *testing.T) {
	encodes(t, 0, "int", "1800")
	encodes(t, int64(-1), "int", "18ffffffffffffffffff01")
	encodes(t, float32(math.Copysign(0, -1)), "float", "2500000080")
	encodes(t, false, "bool", "2800")
	encodes(t, "", "string", "1200")
	encodes(t, []byte{0xff}, "string", "1201ff")
	encodes(t, tf.DTFloat, "type", "3001")
	encodes(t, tf.NewShape(), "shape", "3a00")
	encodes(t, &tf.TensorShapeProto{UnknownRank: true}, "shape", "3a021801")
	encodes(t, &tf.TensorProto{Dtype: tf.DTFloat}, "tensor", "42020801")
	encodes(t, &tf.NameAttrList{Name: "f"}, "func", "52030a0166")
	encodes(t, tf.AttrPlaceholder("T"), "placeholder", "4a0154")
	encodes(t, []int(nil), "list", "0a00")
	encodes(t, []int{1, 2}, "list(int)", "0a041a020102")
	encodes(t, []int64{1}, "list(int)", "0a031a0101")
	encodes(t, []float32{1}, "list(float)", "0a0622040000803f")
	encodes(t, []bool{true}, "list(bool)", "0a032a0101")
	encodes(t, []string{"a"}, "list(string)", "0a03120161")
	encodes(t, [][]byte{{'a'}}, "list(string)", "0a03120161")
	encodes(t, []tf.DataType{tf.DTFloat}, "list(type)", "0a03320101")
	encodes(t, []tf.TensorShapeProto{*tf.NewShape(2)}, "list(shape)", "0a063a0412020802")
	encodes(t, []tf.TensorProto{{}}, "list(tensor)", "0a024200")
	encodes(t, []tf.NameAttrList{{}}, "list(func)", "0a024a00")
}

func fails[T tf.AttrType](t *testing.T, text string, want error) {
	t.Helper()
	n := new(tf.NodeDef)
	n.Attr.Set("a", *decodeHex(t, new(tf.AttrValue), text))
	if got, err := tf.GetAttrOr(n, "a", *new(T)); !errors.Is(err, want) {
		t.Errorf("%s as %T: got %v, want %v", text, got, err, want)
	}
	if _, err := tf.GetAttr[T](n, "b"); !errors.Is(err, inspect.ErrAbsent) {
		t.Errorf("an absent attribute gives %v", err)
	}
}

func TestWrongAttrTypes(t *testing.T) {
	fails[int](t, "2800", inspect.ErrWrongType)
	fails[bool](t, "1800", inspect.ErrWrongType)
	fails[int](t, "", inspect.ErrWrongType)
	fails[int](t, "0a00", inspect.ErrWrongType)
	fails[[]int](t, "1800", inspect.ErrWrongType)
	fails[[]bool](t, "0a031a0101", inspect.ErrWrongType)
	fails[[]int](t, "0a061a01012a0101", inspect.ErrWrongType)
	fails[[]tf.DataType](t, "4a0154", inspect.ErrReference)
	fails[[]string](t, "", nil)
}
