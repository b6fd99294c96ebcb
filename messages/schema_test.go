package messages_test

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/attrwire/attrwire/messages"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
)

// facts is what a schema says of one field.
type facts struct {
	Name, TypeName, Oneof                      string
	Kind                                       wire.Kind
	List, Packed, Presence, UTF8, Closed, Rare bool // Rare: required, or with a default
	Entry                                      map[wire.Number]facts
}

// schema holds messages and enums by their full names.
type schema struct {
	Messages map[string]map[wire.Number]facts
	Enums    map[string]map[string]int32
}

func newSchema() schema {
	return schema{map[string]map[wire.Number]facts{}, map[string]map[string]int32{}}
}

// upstream reads the descriptor sets.
type upstream struct {
	messages map[string]*message
	enums    map[string]*enum
	proto3   map[string]bool
}

func readUpstream(t *testing.T) upstream {
	u := upstream{map[string]*message{}, map[string]*enum{}, map[string]bool{}}
	for _, name := range []string{"schemas/onnx.binpb", "schemas/tensorflow.binpb"} {
		var set fileSet
		if err := wire.Unmarshal(testdata.Read(t, name), &set); err != nil {
			t.Fatal(err)
		}
		for _, f := range set.File {
			u.index(f.Package, f.Message, f.Enum, f.Syntax == "proto3")
		}
	}
	return u
}

func (u upstream) index(scope string, nested []message, enums []enum, proto3 bool) {
	for i := range enums {
		name := scope + "." + enums[i].Name
		u.enums[name], u.proto3[name] = &enums[i], proto3
	}
	for i := range nested {
		m := &nested[i]
		name := scope + "." + m.Name
		u.messages[name], u.proto3[name] = m, proto3
		u.index(name, m.Nested, m.Enum, proto3)
	}
}

// add puts a message or an enum in s, with all that it reaches.
func (u upstream) add(s schema, name string) {
	if e := u.enums[name]; e != nil {
		s.Enums[name] = map[string]int32{}
		for _, v := range e.Value {
			s.Enums[name][v.Name] = v.Number
		}
	} else if _, seen := s.Messages[name]; !seen {
		s.Messages[name] = nil
		s.Messages[name] = u.fields(s, name)
	}
}

func (u upstream) fields(s schema, name string) map[wire.Number]facts {
	m, proto3 := u.messages[name], u.proto3[name]
	fields := map[wire.Number]facts{}
	for _, f := range m.Field {
		x := facts{Name: f.Name, Kind: wire.Kind(f.Type), TypeName: strings.TrimPrefix(f.TypeName, "."), List: f.Label == labelRepeated}
		if i, ok := f.Oneof.Get(); ok {
			x.Oneof = m.Oneof[i].Name
		}
		if packed, ok := wire.OrEmpty(f.Options).Packed.Get(); x.List && x.Kind.WireType() != wire.BytesType {
			x.Packed = packed || !ok && proto3
		}
		x.Presence = !x.List && (!proto3 || x.Oneof != "" || x.Kind == wire.MessageKind)
		x.UTF8 = proto3 && x.Kind == wire.StringKind
		x.Closed = x.Kind == wire.EnumKind && !u.proto3[x.TypeName]
		x.Rare = f.Label == labelRequired || f.Default != ""
		if sub := u.messages[x.TypeName]; sub != nil && wire.OrEmpty(sub.Options).MapEntry {
			x.Entry, x.TypeName, x.List = u.fields(s, x.TypeName), "", false
		} else if x.TypeName != "" {
			u.add(s, x.TypeName)
		}
		fields[wire.Number(f.Number)] = x
	}
	return fields
}

func declaredFields(s schema, d *wire.Descriptor) map[wire.Number]facts {
	fields := map[wire.Number]facts{}
	for f := range d.Fields() {
		x := facts{Name: f.Name(), Kind: f.Kind(), Oneof: f.Oneof(), List: f.IsList(), Packed: f.IsPacked(),
			Presence: f.HasPresence(), UTF8: f.RequiresUTF8(), Closed: f.IsClosedEnum()}
		switch {
		case f.IsMap():
			x.Entry = declaredFields(s, f.Message())
		case f.Message() != nil:
			x.TypeName = f.Message().FullName()
		case f.Enum() != nil:
			x.TypeName = f.Enum().FullName
			addEnum(s, f.Enum())
		}
		fields[f.Number()] = x
	}
	return fields
}

func addEnum(s schema, e *wire.EnumDescriptor) {
	s.Enums[e.FullName] = map[string]int32{}
	for _, v := range e.Values {
		s.Enums[e.FullName][v.Name] = v.Number
	}
}

func TestDeclarationsMatchUpstream(t *testing.T) {
	u, want, got := readUpstream(t), newSchema(), newSchema()
	for _, root := range []string{"GraphDef", "SavedModel", "OpList", "ApiDefs", "GraphTransferInfo"} {
		u.add(want, "tensorflow."+root)
	}
	for name := range u.proto3 {
		if strings.HasPrefix(name, "onnx.") {
			u.add(want, name)
		}
	}
	for name := range messages.Names() {
		d := wire.Describe(messages.New(name))
		got.Messages[d.FullName()] = declaredFields(got, d)
		for _, reserved := range wire.OrEmpty(u.messages[name]).Reserved {
			if !d.IsReserved(reserved) {
				t.Errorf("%s does not reserve %q", name, reserved)
			}
		}
	}
	// No field has these types.
	for _, v := range []wire.Enum{onnx.DataFloat, onnx.IRVersion, onnx.OperatorStable} {
		e, _ := v.Enum()
		addEnum(got, e)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("declarations differ (-upstream +ours):\n%s", diff)
	}
	if names := slices.Collect(messages.Names()); !slices.Equal(names, slices.Sorted(maps.Keys(want.Messages))) {
		t.Errorf("Names = %q", names)
	}
}

// A line that took the wrong field's address would still match the schema.
func TestEachNameIsDeclaredWithItsOwnField(t *testing.T) {
	for name := range messages.Names() {
		d := wire.Describe(messages.New(name))
		unused := map[string]bool{}
		for _, f := range reflect.VisibleFields(reflect.TypeOf(d.New()).Elem()) {
			unused[f.Name] = f.Name != "Wire"
		}
		for f := range d.Fields() {
			m, goName := d.New(), f.Name()
			if f.Oneof() != "" {
				goName = f.Oneof()
			}
			goName = strings.ReplaceAll(goName, "_", "")
			if err := wire.Unmarshal(sample(f), m); err != nil {
				t.Fatal(err)
			}
			v := reflect.ValueOf(m).Elem().FieldByNameFunc(func(s string) bool {
				if strings.EqualFold(s, goName) {
					unused[s] = false
				}
				return strings.EqualFold(s, goName)
			})
			if !v.IsValid() || v.IsZero() {
				t.Errorf("%s.%s is not stored in the Go field of that name", name, f.Name())
			}
		}
		for goName, is := range unused {
			if is {
				t.Errorf("%s: Go field %s is not declared", name, goName)
			}
		}
	}
}

// sample encodes f with a value that is not zero.
func sample(f *wire.FieldDescriptor) []byte {
	b := wire.AppendTag(nil, f.Number(), f.Kind().WireType())
	switch f.Kind().WireType() {
	case wire.Fixed32Type:
		return wire.AppendFixed32(b, 1)
	case wire.Fixed64Type:
		return wire.AppendFixed64(b, 1)
	case wire.VarintType:
		return wire.AppendVarint(b, 1)
	}
	if f.Kind() == wire.MessageKind {
		return wire.AppendBytes(b, nil)
	}
	return wire.AppendBytes(b, []byte("x"))
}

func TestClosedEnumsKeepExactlyTheirValues(t *testing.T) {
	for name := range messages.Names() {
		for f := range wire.Describe(messages.New(name)).Fields() {
			for number := int32(-1); f.IsClosedEnum() && number < 40; number++ {
				m := messages.New(name)
				err := wire.Unmarshal(wire.AppendVarint(wire.AppendTag(nil, f.Number(), wire.VarintType), uint64(number)), m)
				if _, named := f.Enum().NameOf(number); err != nil || named != (len(wire.Unknown(m)) == 0) {
					t.Errorf("%s.%s = %d: error %v, unknown fields %x", name, f.Name(), number, err, wire.Unknown(m))
				}
			}
		}
	}
}

func TestNewReturnsNilForOtherNames(t *testing.T) {
	for _, name := range []string{"", "AttrValue", "tensorflow.NodeDef.AttrEntry", "zzz"} {
		if m := messages.New(name); m != nil {
			t.Errorf("New(%q) = %T", name, m)
		}
	}
}
