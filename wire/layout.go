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
func (l *Layout) Proto3(fullName string, state *State) { l.begin(fullName, state, true) }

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

// MapField declares a map, with the kinds that its keys and values have in the schema.
func MapField[K MapKey, V any](l *Layout, num Number, name string, field *Map[K, V], key, value Kind) {
	e := new(Entry[K, V])
	entry := l.addMap(num, name, pointer(field), e)
	entry.addByKind(1, "key", pointer(&e.Key), plainShape, key, &e.Key)
	entry.addByKind(2, "value", pointer(&e.Value), embeddedShape, value, &e.Value)
	entry.finish()
}

// addMap declares a map whose entries are like the one given, and returns their layout.
func (l *Layout) addMap(num Number, name string, field pointer, entry any) *Layout {
	entries := newLayout(typeOf(entry).elem, l.built)
	t := entries.t
	entries.base, t.proto3, t.isEntry = (*iface)(pointer(&entry)).data, l.t.proto3, true
	l.add(num, name, field, MessageKind, mapShape).hold(t)
	t.name = join(l.t.name, ".", l.last.name)
	return entries
}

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

// OneofLayout receives the members of a oneof, whose field has the interface type I.
type OneofLayout[I any] struct{ l *Layout }

// Oneof declares a oneof: a field whose interface type, which must have a
// method, is implemented by a different Go type for each member.
//
//	value := wire.Oneof(l, "value", &m.Value)
//	value.Case(3, "i", wire.Int64Kind, Int(0))
//	value.Case(7, "shape", wire.MessageKind, (*Shape)(nil))
func Oneof[I any](l *Layout, name string, field *I) OneofLayout[I] {
	l.beginOneof(name, field)
	return OneofLayout[I]{l}
}

func (l *Layout) beginOneof(name string, field any) {
	l.oneof, l.oneofAt = name, (*iface)(pointer(&field)).data
	l.require(name != "" && typeOf(field).elem.kind&goKindMask == goInterface, wrongKind)
}

// Case declares a member by a value of its Go type: a named form of a basic
// type or of []byte, an enum, or a pointer to a message.
func (o OneofLayout[I]) Case(num Number, name string, kind Kind, member I) {
	o.l.addCase(num, name, kind, member, (*iface)(pointer(&member)).tab)
}

func (l *Layout) addCase(num Number, name string, kind Kind, member any, tab uintptr) {
	f := l.addByKind(num, name, l.oneofAt, memberShape, kind, member)
	f.oneof, f.tab = l.oneof, tab
}

//go:noinline
func (l *Layout) require(ok bool, why string) {
	if !ok {
		err := Error{Offset: noOffset, Err: ErrDeclaration, Detail: why}
		if l.last != nil {
			err.Path = l.last.name
		}
		panic(err.within(l.t.name, noIndex))
	}
}
