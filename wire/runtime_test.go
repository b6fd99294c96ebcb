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

func TestRuntimeStructs(t *testing.T) {
	type tagged struct {
		State
		_       int32  `note:"a" wire:"1,a"`
		private string `wire:"2,b" note:"b c"`
		Plain   *Error `json:"wire"`
		// Lengths from 128 on take two bytes.
		Long []byte `note:"0123456789012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789" wire:"3,c"`
	}
	v := tagged{private: "used"}
	want, fields := reflect.TypeOf(v), typeOf(v).fields()
	if len(fields) != want.NumField() {
		t.Fatalf("%d fields, want %d", len(fields), want.NumField())
	}
	for i, f := range fields {
		want := want.Field(i)
		tag, name, flags := f.tag()
		embedded, exported := flags&goEmbedded != 0, flags&goExported != 0
		if name != want.Name || tag != want.Tag.Get("wire") || embedded != want.Anonymous || exported != want.IsExported() ||
			f.offset != want.Offset || f.typ.size != want.Type.Size() {
			t.Errorf("%s: tag %q, flags %b, offset %d, size %d", want.Name, tag, flags, f.offset, f.typ.size)
		}
	}
}

func TestRuntimeInterfaces(t *testing.T) {
	message, ptr := typeOf(new(Message)).elem, typeOf(blank{}).pointer()
	if len(message.fields()) != 1 || len(typeOf(new(any)).elem.fields()) != 0 {
		t.Error("an interface type does not count its methods")
	}
	if ptr != typeOf(new(blank)) {
		t.Fatal("a type does not lead to its pointer's")
	}
	if ptr.itab(message) != splitMessage(new(blank)).tab || ptr.elem.itab(message) != 0 {
		t.Error("itab differs from what a conversion gives")
	}
}
