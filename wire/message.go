package wire

// Message is a pointer to a struct whose tags declare a protobuf message. A nil
// pointer reads as an empty message.
//
//	type Options struct {
//		Name     string     `wire:"1,name"`
//		Shape    []int64    `wire:"2,shape,sint64"`
//		Fallback *Options   `wire:"3,fallback"`
//		Wire     wire.State `wire:"proto3,example.Options"`
//	}
//
//	func (*Options) IsMessage() {}
//
// The tag of the one [State] has proto2 or proto3, the message's full name, and
// any field names that the schema reserves. In proto2, strings may hold any
// bytes, an explicit zero is kept, and lists are not packed. In proto3, strings
// must be UTF-8, a zero is not written, and lists of numbers are packed.
//
// The tag of a field has its number, its name and any options. An exported
// field that is not part of the message must be tagged "-", so that none is lost by
// oversight. Unmarshal and Reset clear such fields too, and Clone leaves them out.
// The fields of an embedded struct count. The Go type gives the rest:
//
//	bool, int32, int64, uint32, uint64, string   the kind of that name
//	float32, float64, []byte                     float, double, bytes
//	*T                                           a message
//	[]T                                          a list of any of these; messages are held by value
//	Opt[T]                                       a number or string whose zero differs from its absence
//	Map[K, V]                                    a map; messages are held by value
//	an interface                                 a oneof: see [Oneofs]
//
// Named forms of the basic types work too. A tag has no spaces. The options are:
//
//	sint32, fixed64, enum, ...   another kind that suits the Go type; for a map, the key's and then the value's
//	enum,max=14                  a closed enum from 0 to 14, not in a list, map or oneof: other numbers become unknown fields
//	packed, unpacked             how a list of numbers is written; either form is read
//
// A message has at most 63 fields. A wrong declaration panics at the type's
// first use, with an [*Error] that says what is wrong.
type Message interface {
	// IsMessage marks the type, and is never called.
	IsMessage()
}

// Oneofs is a message that has a oneof: a field whose tag is the oneof's name,
// and whose interface type has a method and a different Go type for each member.
//
//	type Size struct {
//		Value SizeValue  `wire:"value"`
//		Wire  wire.State `wire:"proto3,example.Size"`
//	}
//
//	type sizeMembers struct {
//		_ Count  `wire:"1,count"`
//		_ *Range `wire:"2,range"`
//	}
//
//	func (*Size) Members(string) any { return (*sizeMembers)(nil) }
type Oneofs interface {
	// Members returns a nil pointer to a struct with a tagged field for each member
	// of the named oneof. It is called at first use, and must not use this package.
	Members(oneof string) any
}

// State is what a message must remember beyond its fields in order to be
// written back as it was read: unknown fields, proto2 fields that spelled out
// their zero, and lists whose packing differed from the schema's. Every message
// has one, called Wire. The zero State is right for a struct literal. A copy
// shares its unknown fields as a copied slice would: merge only into a [Clone].
type State struct {
	_     [0]func() // == would compare addresses
	extra *extra
}

// extra never changes once a State points to it, so messages can share one.
// The masks have a bit for each field, by index; repacked also has interleaved.
type extra struct {
	unknown  []byte
	zeros    uint64
	repacked uint64
}

// interleaved says that a known field came after an unknown one, as when a newer
// schema has filled a gap. Marshal then puts unknown fields in by number, not last.
const interleaved = 1 << maxFields

func (s State) get() extra {
	if s.extra == nil {
		return extra{}
	}
	return *s.extra
}

func (s *State) set(unknown []byte, zeros, repacked uint64) {
	if s.extra = nil; len(unknown) > 0 || zeros|repacked != 0 {
		s.extra = &extra{unknown, zeros, repacked}
	}
}

// Equal reports whether s and o hold the same unknown fields and explicit
// zeros. It lets go-cmp compare messages. A zero stays on record if its field is
// later assigned to, which go-cmp shows and the function [Equal] ignores.
func (s State) Equal(o State) bool {
	a, b := s.get(), o.get()
	return a.zeros == b.zeros && string(a.unknown) == string(b.unknown)
}

// Reset makes m empty.
func Reset(m Message) {
	if t, p := resolve(m); t != nil {
		t.clear(p, 1)
	}
}

// OrEmpty returns p, or a new empty value if p is nil. It reaches into
// optional submessages where no getter does: OrEmpty(meta.SaverDef).Sharded.
func OrEmpty[T any](p *T) *T {
	if p == nil {
		return new(T)
	}
	return p
}
