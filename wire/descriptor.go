package wire

import "iter"

// Descriptor describes a message type. It is also the table that drives every
// operation on that type, and never changes once built.
type Descriptor struct {
	element
	count int              // of fields, which follow floor in number order
	last  *FieldDescriptor // or floor, if there are no fields
	floor *FieldDescriptor // a blank that lies before the first field
	state uintptr          // the offset of the State

	zeroable uint64 // the fields whose explicit zero the State records
	lists    uint64 // the fields whose packing the State records
	maps     uint64

	isEntry       bool // of a map: it has no State, and is not a Message
	namesMessages bool // an entry from a string to a message
	proto3        bool
	name          string
	reserved      string
	tab           uintptr     // identifies the Go type
	next          *Descriptor // in the registry's bucket; for an entry, the message with its map

	// These find a field by its distance from floor.
	members [memberSlots]uint16 // by a hash of its type, if it is in a oneof
	tags    [256]uint16         // by its tag, which covers fields 1 to 31
}

// shape is how a struct holds a field.
type shape uint8

const (
	plainShape    shape = iota // absent when zero or nil
	optionalShape              // an Opt
	memberShape                // of a oneof, behind an interface
	embeddedShape              // a message that is the value in a map entry
	listShape
	mapShape
)

// FieldDescriptor describes one field of a message type.
type FieldDescriptor struct {
	_ [0]func() // so that no code is generated for ==

	word      uintptr          // the offset of the eight bytes that say whether it is set
	bit       uint64           // in a mask of fields
	mask      uint64           // its part of those bytes
	idle      uint64           // what that part is when it is not set: 0, but 1 for a floor
	head      uint64           // its tag as written, at the end of a little-endian word
	shortLen  int              // of its tag and one byte more
	below     *FieldDescriptor // the next step of a walk
	offset    uintptr
	element   *element    // of one value
	message   *Descriptor // of a submessage or a map entry
	tab       uintptr     // identifies a oneof member's Go type
	tag       tag         // of one value
	maxEnum   uint32      // a closed enum's values run from 0 to this; otherwise anyNumber
	kind      Kind
	shape     shape
	form      form
	op        op
	index     uint8
	packed    bool
	more      bool    // its string is a key or one of a list, so it does not end the field
	utf8      bool    // checked on reading and writing
	explicit  bool    // zero differs from absence
	inWord    bool    // its word holds its whole value
	byAddress bool    // its word is a pointer
	goType    *goType // of one value
	name      string
	oneof     string
}

const anyNumber = 1<<32 - 1

// Describe returns the descriptor of m's type, or nil if m is nil.
func Describe(m Message) *Descriptor {
	t, _ := resolve(m)
	return t
}

// FullName returns the type's name in its schema, such as "tensorflow.ApiDef.Attr".
func (t *Descriptor) FullName() string {
	if t.isEntry {
		return join(t.next.name, ".", t.name)
	}
	return t.name
}

// New returns an empty message of the type. A map entry is not a Message: for
// that, New returns nil.
func (t *Descriptor) New() Message {
	if t.isEntry {
		return nil
	}
	return joinMessage(t.tab, t.allocate(1))
}

// field returns the field whose index, and whose bit in every mask, is i.
func (t *Descriptor) field(i int) *FieldDescriptor { return t.above(uintptr(i+1) * fieldSize) }

// Fields returns the fields in number order.
func (t *Descriptor) Fields() iter.Seq[*FieldDescriptor] {
	return func(yield func(*FieldDescriptor) bool) {
		for i := range t.count {
			if !yield(t.field(i)) {
				return
			}
		}
	}
}

// ByName returns the field with that name in the schema, or nil.
func (t *Descriptor) ByName(name string) *FieldDescriptor {
	for i := range t.count {
		if t.field(i).name == name {
			return t.field(i)
		}
	}
	return nil
}

// ByNumber returns the field with that number, or nil.
func (t *Descriptor) ByNumber(num Number) *FieldDescriptor {
	for i := range t.count {
		if Number(t.field(i).tag>>3) == num {
			return t.field(i)
		}
	}
	return nil
}

// IsReserved reports whether the schema reserves a field name. The text format skips such fields.
func (t *Descriptor) IsReserved(name string) bool {
	for rest := t.reserved; rest != ""; {
		var reserved string
		if reserved, rest = cut(rest, ','); reserved == name {
			return true
		}
	}
	return false
}

// Name returns the field's name in the schema.
func (f *FieldDescriptor) Name() string { return f.name }

// Number returns the field's number.
func (f *FieldDescriptor) Number() Number { return f.tag.number() }

// Index returns the field's place among its message's fields. It is below 64.
func (f *FieldDescriptor) Index() int { return int(f.index) }

// Kind returns the type of the field or its elements. For a map it is MessageKind.
func (f *FieldDescriptor) Kind() Kind { return f.kind }

// IsList reports whether the field is repeated, and not a map.
func (f *FieldDescriptor) IsList() bool { return f.shape == listShape }

// IsMap reports whether the field is a map.
func (f *FieldDescriptor) IsMap() bool { return f.shape == mapShape }

// IsPacked reports whether the schema packs the list.
func (f *FieldDescriptor) IsPacked() bool { return f.packed }

// HasPresence reports whether the field can be set to zero, as distinct from absent.
func (f *FieldDescriptor) HasPresence() bool { return f.explicit }

// RequiresUTF8 reports whether the field is a proto3 string.
func (f *FieldDescriptor) RequiresUTF8() bool { return f.utf8 }

// Oneof returns the name of the oneof that the field belongs to, or "".
func (f *FieldDescriptor) Oneof() string { return f.oneof }

// Message returns the type of a submessage, or nil. For a map it describes an
// entry, whose fields are key (1) and value (2).
func (f *FieldDescriptor) Message() *Descriptor { return f.message }

// Enum returns the type of an enum field, or nil.
func (f *FieldDescriptor) Enum() *EnumDescriptor {
	if f.kind != EnumKind {
		return nil
	}
	if enum, ok := f.goType.zero().(Enum); ok {
		d, _ := enum.Enum()
		return d
	}
	return &unnamedEnum
}

// IsClosedEnum reports whether the field is a proto2 enum, which holds only its named values.
func (f *FieldDescriptor) IsClosedEnum() bool { return f.kind == EnumKind && f.maxEnum != anyNumber }

func (f *FieldDescriptor) repeated() bool { return f.shape >= listShape }
