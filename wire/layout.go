package wire

// Layout receives the declaration of a message type. A Declare method first
// calls [Layout.Proto2] or [Layout.Proto3], and then has one line for each
// field, in number order:
//
//	func (m *Options) Declare(l *wire.Layout) {
//		l.Proto3("example.Options", &m.Wire)
//		l.String(1, "name", &m.Name)
//		l.Int64s(2, "shape", &m.Shape)
//		wire.Submessage(l, 3, "fallback", &m.Fallback)
//	}
//
// A message has at most 63 fields. A wrong declaration, such as one number or
// address used twice, panics at the type's first use with an [*Error] that says
// what is wrong.
type Layout struct {
	_        [0]func() // so that no code is generated for ==
	t        pointer   // to the Descriptor: see lasting
	base     pointer   // of the value being declared
	optional pointer   // what Optional last returned
	oneof    string    // the oneof being declared, which is at oneofAt
	oneofAt  pointer
}

// Proto2 starts the declaration of a proto2 message: strings may hold any
// bytes, an explicit zero is kept, and lists are not packed.
//
//go:noinline
func (l *Layout) Proto2(fullName string, state *State) {
	t := (*Descriptor)(l.t)
	first := t.name == ""
	t.name, t.state = lastingString(fullName), uintptr(pointer(state))-uintptr(l.base)
	t.require(first && t.state < t.size, misplaced)
}

// Proto3 starts the declaration of a proto3 message: strings must be UTF-8, a
// zero is not written, and lists of numbers are packed.
//
//go:noinline
func (l *Layout) Proto3(fullName string, state *State) {
	demandUTF8()
	(*Descriptor)(l.t).proto3 = true
	l.Proto2(fullName, state)
}

// Reserved declares all the field names that the schema has retired, with spaces between them.
//
//go:noinline
func (l *Layout) Reserved(names string) { (*Descriptor)(l.t).reserved = lastingString(names) }

// Packed says whether the schema packs the list of numbers that was declared
// last. Either form is always read.
//
//go:noinline
func (l *Layout) Packed(packed bool) {
	t := (*Descriptor)(l.t)
	t.require(t.last.form == formNumbers, "only a list of numbers can be packed")
	t.last.packed = packed
}

// Submessage declares a field that holds a pointer to one message.
func Submessage[P Message](l *Layout, num Number, name string, field *P) {
	var none P
	l.addTyped(spec(num)<<8|spec(MessageKind), name, pointer(field), none)
}

// Messages declares a repeated message field. A *T must be a [Message], which is
// checked at first use: a constraint would cost every program 100 bytes a type.
func Messages[T any](l *Layout, num Number, name string, field *[]T) {
	l.addTyped(spec(num)<<8|spec(MessageKind)|repeats, name, pointer(field), (*T)(nil))
}

// Optional gives the address with which to declare an [Opt] of a number, string or enum:
//
//	l.Int64(3, "i", wire.Optional(l, &m.I))
func Optional[T comparable](l *Layout, field *Opt[T]) *T {
	l.optional = pointer(field)
	return &field.value
}
