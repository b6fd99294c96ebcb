// Package schema adds to wire's descriptors what text and JSON need of them:
// JSON names, and quick ways from a name to a field or an enum value.
package schema

import (
	"maps"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/attrwire/attrwire/wire"
)

// Type is a message type or a map entry. It never changes once built.
type Type struct {
	*wire.Descriptor
	Fields []Field // by wire.FieldDescriptor.Index
	IsAny  bool
	Oneofs []uint64 // the bits of each one's members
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
	Label, Opener, Key Padded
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

// Padded is text that can be copied in whole blocks, which takes no call.
type Padded struct {
	Blocks string // the text, then filling up to a multiple of BlockSize
	Len    int    // of the text
}

// BlockSize is the most that the compiler copies with one move.
const BlockSize = 16

// Pad returns text as a Padded.
func Pad(text string) Padded {
	return Padded{text + strings.Repeat(" ", -len(text)&(BlockSize-1)), len(text)}
}

// known holds every type in use. A map is never changed once it is stored, so readers take no lock.
var known atomic.Pointer[map[*wire.Descriptor]*Type]

// Of returns the type of m, or nil if m is nil.
func Of(m wire.Message) *Type {
	d := wire.Describe(m)
	if d == nil {
		return nil
	}
	if types := known.Load(); types != nil {
		if t := (*types)[d]; t != nil {
			return t
		}
	}
	return build(d)
}

func build(d *wire.Descriptor) *Type {
	for {
		old, b := known.Load(), builder{map[*wire.Descriptor]*Type{}, map[*wire.EnumDescriptor]*Enum{}}
		if old != nil {
			maps.Copy(b.types, *old)
		}
		if t := b.message(d); known.CompareAndSwap(old, &b.types) {
			return t
		}
	}
}

type builder struct {
	types map[*wire.Descriptor]*Type
	enums map[*wire.EnumDescriptor]*Enum
}

func (b builder) message(d *wire.Descriptor) *Type {
	if t := b.types[d]; t != nil {
		return t
	}
	t := &Type{Descriptor: d}
	b.types[d] = t
	for f := range d.Fields() {
		t.Fields = append(t.Fields, b.field(d, f))
	}
	for i := range t.Fields {
		f := &t.Fields[i]
		t.index(f.Name, i)
		t.index(f.JSONName, i)
		if f.Rivals != 0 && f.Rivals&(f.Bit-1) == 0 {
			t.Oneofs = append(t.Oneofs, f.Rivals)
		}
	}
	t.IsAny = d.FullName() == "google.protobuf.Any" && len(t.Fields) == 2 &&
		t.Fields[AnyURL].Kind == wire.StringKind && t.Fields[AnyValue].Kind == wire.BytesKind
	return t
}

func (b builder) field(owner *wire.Descriptor, d *wire.FieldDescriptor) Field {
	name, jsonName := d.Name(), camelCase(d.Name())
	f := Field{
		Name: name, JSONName: jsonName,
		Label: Pad(name + ": "), Opener: Pad(name + " {\n"), Key: Pad(`"` + jsonName + `":`),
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
