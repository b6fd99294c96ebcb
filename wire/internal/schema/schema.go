// Package schema adds to wire's descriptors what text and JSON need of them:
// JSON names, and quick ways from a name to a field or an enum value.
package schema

import (
	"strconv"
	"sync"

	"github.com/attrwire/attrwire/wire"
)

// Type is a message type or a map entry. It never changes once built.
type Type struct {
	*wire.Descriptor
	Fields []Field // by wire.FieldDescriptor.Index
	IsAny  bool
	// slots is a hash table of both names of every field. It holds index + 1.
	slots [256]uint8
}

// The indexes of the fields of a map entry and of google.protobuf.Any.
const (
	EntryKey, EntryValue = 0, 1
	AnyURL, AnyValue     = 0, 1
)

// Field is one field of a Type.
type Field struct {
	Name, JSONName string
	// Label, Opener and Key start the field in print: `a_b: `, "a_b {\n" and `"aB":`.
	Label, Opener, Key string
	Message            *Type
	Enum               *Enum
	Bit                uint64 // stands for the field in a set of fields
	Rivals             uint64 // the members of its oneof
	Tag                uint64 // of one value, or of a run if the field is packed
	Kind               wire.Kind
	WireType           wire.Type // of one value
	Repeated           bool      // a list or a map
	IsMap              bool
	Packed             bool
	HasPresence        bool
	RequiresUTF8       bool
}

var (
	types    sync.Map // from *wire.Descriptor to *Type
	building sync.Mutex
)

// Of returns the type of m, or nil if m is nil.
func Of(m wire.Message) *Type {
	d := wire.Describe(m)
	if d == nil {
		return nil
	}
	if t, ok := types.Load(d); ok {
		return t.(*Type)
	}
	building.Lock()
	defer building.Unlock()
	// A type is published only when all those it links to are complete.
	b := builder{map[*wire.Descriptor]*Type{}, map[*wire.EnumDescriptor]*Enum{}}
	t := b.message(d)
	for d, t := range b.types {
		types.Store(d, t)
	}
	return t
}

type builder struct {
	types map[*wire.Descriptor]*Type
	enums map[*wire.EnumDescriptor]*Enum
}

func (b builder) message(d *wire.Descriptor) *Type {
	if t, ok := types.Load(d); ok {
		return t.(*Type)
	}
	if t := b.types[d]; t != nil {
		return t
	}
	t := &Type{Descriptor: d}
	b.types[d] = t
	for f := range d.Fields() {
		t.Fields = append(t.Fields, b.field(d, f))
	}
	for i := range t.Fields {
		t.index(t.Fields[i].Name, i)
		t.index(t.Fields[i].JSONName, i)
	}
	t.IsAny = d.FullName() == "google.protobuf.Any" && len(t.Fields) == 2 &&
		t.Fields[AnyURL].Kind == wire.StringKind && t.Fields[AnyValue].Kind == wire.BytesKind
	return t
}

func (b builder) field(owner *wire.Descriptor, d *wire.FieldDescriptor) Field {
	name, jsonName := d.Name(), camelCase(d.Name())
	f := Field{
		Name: name, JSONName: jsonName,
		Label: name + ": ", Opener: name + " {\n", Key: `"` + jsonName + `":`,
		Bit: 1 << d.Index(), Kind: d.Kind(), WireType: d.Kind().WireType(),
		Repeated: d.IsList() || d.IsMap(), IsMap: d.IsMap(),
		HasPresence: d.HasPresence(), RequiresUTF8: d.RequiresUTF8(),
	}
	f.Packed = d.IsList() && d.IsPacked() && f.WireType != wire.BytesType
	f.Tag = uint64(d.Number())<<3 | uint64(f.WireType)
	if f.Packed {
		f.Tag = f.Tag&^7 | uint64(wire.BytesType)
	}
	for other := range owner.Fields() {
		if d.Oneof() != "" && other.Oneof() == d.Oneof() {
			f.Rivals |= 1 << other.Index()
		}
	}
	if d.Message() != nil {
		f.Message = b.message(d.Message())
	}
	if e := d.Enum(); e != nil {
		if b.enums[e] == nil {
			b.enums[e] = newEnum(e, d.IsClosedEnum())
		}
		f.Enum = b.enums[e]
	}
	return f
}

// camelCase drops each underscore and capitalizes the letter after it, as protoc does.
func camelCase(name string) string {
	var out []byte
	for i, c := range []byte(name) {
		if i > 0 && name[i-1] == '_' && 'a' <= c && c <= 'z' {
			c -= 'a' - 'A'
		}
		if c != '_' {
			out = append(out, c)
		}
	}
	return string(out)
}

func hash(name []byte) uint8 {
	if len(name) == 0 {
		return 0
	}
	return uint8(len(name))*29 + name[0]*7 + name[len(name)-1]
}

func (t *Type) index(name string, i int) {
	slot := hash([]byte(name))
	for t.slots[slot] != 0 {
		slot++
	}
	t.slots[slot] = uint8(i + 1)
}

// Find returns the field with that name in the schema or, if json is set, in JSON; or nil.
func (t *Type) Find(name []byte, json bool) *Field {
	for slot := hash(name); t.slots[slot] != 0; slot++ {
		f := &t.Fields[t.slots[slot]-1]
		if json && f.JSONName == string(name) || f.Name == string(name) {
			return f
		}
	}
	return nil
}

// Enum is an enum type.
type Enum struct {
	*wire.EnumDescriptor
	Numbers map[string]int32
	Closed  bool // it holds only its named values
}

func newEnum(d *wire.EnumDescriptor, closed bool) *Enum {
	e := &Enum{d, make(map[string]int32, len(d.Values)), closed}
	for _, v := range d.Values {
		e.Numbers[v.Name] = v.Number
	}
	return e
}

// NoIndex stands for the index of a field that is not a list.
const NoIndex = -1

// Within puts a field before the path of err, and returns err.
func Within(err *wire.Error, field string, index int) *wire.Error {
	if index != NoIndex {
		field += "[" + strconv.Itoa(index) + "]"
	}
	if err.Path != "" {
		field += "." + err.Path
	}
	err.Path = field
	return err
}

// DepthError reports nesting beyond limit.
func DepthError(offset, limit int) *wire.Error {
	return &wire.Error{Offset: offset, Err: wire.ErrDepth, Detail: "more than " + strconv.Itoa(limit) + " levels (MaxDepth)"}
}
