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
	t        *Descriptor
	base     pointer // of the value being declared
	optional uintptr // what Optional last returned
	built    **Descriptor
	last     *FieldDescriptor // declared, or being checked
	oneof    string           // the oneof being declared, which is at oneofAt
	oneofAt  pointer
}

// Proto2 starts the declaration of a proto2 message: strings may hold any
// bytes, an explicit zero is kept, and lists are not packed.
//
//go:noinline
func (l *Layout) Proto2(fullName string, state *State) {
	t := l.t
	first := t.name == ""
	t.name, t.state = fullName, uintptr(pointer(state))-uintptr(l.base)
	l.require(first && t.state < t.size, misplaced)
}

// Proto3 starts the declaration of a proto3 message: strings must be UTF-8, a
// zero is not written, and lists of numbers are packed.
//
//go:noinline
func (l *Layout) Proto3(fullName string, state *State) {
	demandUTF8()
	l.t.proto3 = true
	l.Proto2(fullName, state)
}

// Reserved declares all the field names that the schema has retired, with spaces between them.
func (l *Layout) Reserved(names string) { l.t.reserved = names }

// Packed says whether the schema packs the list of numbers that was declared
// last. Either form is always read.
//
//go:noinline
func (l *Layout) Packed(packed bool) {
	l.require(l.last != nil && l.last.form == formNumbers, "only a list of numbers can be packed")
	l.last.packed = packed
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

// addTyped declares a field by a sample of its Go type, which for a message is a pointer.
func (l *Layout) addTyped(s spec, name string, at pointer, sample any) *FieldDescriptor {
	f := l.add(s, name, at)
	if f.enum = sample; f.kind == MessageKind {
		message, ok := sample.(Message)
		l.require(ok, wrongKind)
		f.hold(describe(message, l.built))
	}
	return f
}

func (f *FieldDescriptor) hold(t *Descriptor) { f.message, f.element = t, &t.element }

// addByKind declares a field whose Go type the compiler has not checked. Sample
// is a member of a oneof, or points to the key or value of an entry.
func (l *Layout) addByKind(num Number, name string, at pointer, s shape, kind Kind, sample any) *FieldDescriptor {
	typ := typeOf(sample)
	if s != memberShape && kind != MessageKind {
		typ, s = typ.elem, plainShape
	}
	f := l.addTyped(spec(num)<<8|spec(kind&kindMask)|spec(s)<<5, name, at, sample)
	l.require(kind.heldBy(typ), wrongKind)
	return f
}

const wrongKind = "the Go type does not suit the kind"

// Optional gives the address with which to declare an [Opt] of a number, string or enum:
//
//	l.Int64(3, "i", wire.Optional(l, &m.I))
func Optional[T comparable](l *Layout, field *Opt[T]) *T {
	l.optional = uintptr(pointer(field))
	return &field.value
}
