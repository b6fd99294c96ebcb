package wire

import (
	"reflect"
	"testing"
)

func TestRuntimeTypes(t *testing.T) {
	for kind, p := range map[uint8]any{
		goBool: new(bool), goInt32: new(Number), goInt64: new(int64), goUint8: new(uint8), goUint32: new(uint32),
		goUint64: new(uint64), goFloat32: new(float32), goFloat64: new(float64), goInterface: new(Message),
		goPointer: new(*Error), goSlice: new([]Error), goString: new(string), goStruct: new(Error),
	} {
		got, want := typeOf(p).elem, reflect.TypeOf(p).Elem()
		if got.size != want.Size() || got.kind&goKindMask != kind || reflect.Kind(kind) != want.Kind() {
			t.Errorf("%v: size %d, kind %d", want, got.size, got.kind)
		}
	}
	if typeOf(Entry[bool, bool]{}).ptrBytes != 0 || typeOf(Error{}).ptrBytes == 0 {
		t.Error("a type does not say whether it holds pointers")
	}
	if typeOf([]Error{}).elem != typeOf(Error{}) {
		t.Error("a slice's type does not lead to its element's")
	}
}
