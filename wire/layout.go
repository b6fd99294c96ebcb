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
	optional pointer // what Optional last returned
	built    **Descriptor
	last     *FieldDescriptor // declared, or being checked
	oneof    string           // the oneof being declared, which is at oneofAt
	oneofAt  pointer
}

// Proto2 starts the declaration of a proto2 message: strings may hold any
// bytes, an explicit zero is kept, and lists are not packed.
func (l *Layout) Proto2(fullName string, state *State) { l.begin(fullName, state, false) }

// Proto3 starts the declaration of a proto3 message: strings must be UTF-8, a
// zero is not written, and lists of numbers are packed.
//
//go:noinline
func (l *Layout) Proto3(fullName string, state *State) {
	demandUTF8()
	l.begin(fullName, state, true)
}

func (l *Layout) begin(name string, state *State, proto3 bool) {
	t := l.t
	first := t.name == ""
	t.name, t.proto3, t.state = name, proto3, uintptr(pointer(state))-uintptr(l.base)
	l.require(first && t.state < t.size, misplaced)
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
	l.addMessage(num, name, pointer(field), plainShape, none)
}

// Messages declares a repeated message field.
func Messages[T any, P interface {
	*T
	Message
}](l *Layout, num Number, name string, field *[]T) {
	l.addMessage(num, name, pointer(field), listShape, P(nil))
}

//go:noinline
func (l *Layout) addMessage(num Number, name string, field pointer, s shape, none Message) {
	l.add(num, name, field, MessageKind, s)
	l.hold(none)
}

// hold gives the last field the type of sample, which must be a Message.
func (l *Layout) hold(sample Message) {
	l.require(sample != nil, wrongKind)
	l.last.hold(describe(sample, l.built))
}

func (f *FieldDescriptor) hold(t *Descriptor) { f.message, f.element = t, &t.element }

// addByKind declares a field whose Go type the compiler has not checked. Sample
// is a member of a oneof, or points to the key or value of an entry.
func (l *Layout) addByKind(num Number, name string, at pointer, s shape, kind Kind, sample any) *FieldDescriptor {
	typ := typeOf(sample)
	if s != memberShape && kind != MessageKind {
		typ, s = typ.elem, plainShape
	}
	f := l.add(num, name, at, kind, s)
	l.require(kind.heldBy(typ), wrongKind)
	if f.enum = sample; kind == MessageKind {
		message, _ := sample.(Message)
		l.hold(message)
	}
	return f
}

const wrongKind = "the Go type does not suit the kind"

// Optional gives the address with which to declare an [Opt] field:
//
//	l.Int64(3, "i", wire.Optional(l, &m.I))
func Optional[T comparable](l *Layout, field *Opt[T]) *T {
	return (*T)(l.nextIsOptional(pointer(field)))
}

//go:noinline
func (l *Layout) nextIsOptional(value pointer) pointer {
	l.optional = value
	return value
}
