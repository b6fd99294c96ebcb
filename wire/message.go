package wire

// Message is a pointer to a struct that declares itself as a protobuf message.
// A nil pointer reads as an empty message.
type Message interface {
	// Declare tells l the message's name and fields: see [Layout]. It is called
	// at first use, and must only take the addresses of its receiver's fields.
	Declare(l *Layout)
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
