package wire

// Layout receives the declaration of a message type. A Declare method first
// calls [Layout.Proto2] or [Layout.Proto3], and then has one line for each
// field, in any order:
//
//	func (m *Options) Declare(l *wire.Layout) {
//		l.Proto3("example.Options", &m.Wire)
//		l.String(1, "name", &m.Name)
//		l.Int64s(2, "shape", &m.Shape)
//		wire.Submessage(l, 3, "fallback", &m.Fallback)
//	}
//
// A message has at most 63 fields. A wrong declaration, such as one number or
// address used twice, panics at the type's first use and says what is wrong.
type Layout struct {
	_        [0]func() // so that no code is generated for ==
	t        *Descriptor
	base     pointer // of the value being declared
	optional pointer // what Optional last returned
	built    **Descriptor
}

// Proto2 starts the declaration of a proto2 message: strings may hold any
// bytes, an explicit zero is kept, and lists are not packed.
func (l *Layout) Proto2(fullName string, state *State) { l.begin(fullName, state, false) }

// Proto3 starts the declaration of a proto3 message: strings must be UTF-8, a
// zero is not written, and lists of numbers are packed.
func (l *Layout) Proto3(fullName string, state *State) { l.begin(fullName, state, true) }

func (l *Layout) begin(name string, state *State, proto3 bool) {
	l.require(l.t.name == "", name, "Proto2 or Proto3 is called twice")
	l.t.name, l.t.proto3 = name, proto3
	l.t.state = l.offsetOf("state", pointer(state))
}

// Reserved declares all the field names that the schema has retired, with spaces between them.
func (l *Layout) Reserved(names string) { l.t.reserved = names }

// Packed says whether the schema packs the lists with these numbers, which
// must already be declared. Either form is always read.
func (l *Layout) Packed(packed bool, nums ...Number) {
	for _, num := range nums {
		f := l.t.ByNumber(num)
		l.require(f != nil && f.packable(), "", "only a list of numbers can be packed")
		f.packed = packed
	}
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
	l.require(none != nil, name, "the field must have a message's own type")
	l.add(num, name, field, MessageKind, s).hold(describe(none, l.built))
}

func (f *FieldDescriptor) hold(t *Descriptor) { f.message, f.element = t, &t.element }

// MapField declares a map, with the kinds that its keys and values have in the schema.
func MapField[K MapKey, V any](l *Layout, num Number, name string, field *Map[K, V], key, value Kind) {
	var e Entry[K, V]
	l.addMap(num, name, field, key, value, e.Key, (*V)(nil))
}

func (l *Layout) addMap(num Number, name string, field any, key, value Kind, zeroKey, valuePointer any) {
	entry := newLayout(typeOf(field).elem.elem, l.built)
	t, valueType := entry.t, typeOf(valuePointer).elem
	t.name, t.proto3, t.isEntry = join(l.t.name, ".", name), l.t.proto3, true
	align := uintptr(valueType.align)
	valueAt := add(entry.base, (typeOf(zeroKey).size+align-1)&-align)

	message, isMessage := valuePointer.(Message)
	_, isEnum := valuePointer.(Enum)
	l.require(key != EnumKind && key.heldBy(typeOf(zeroKey)) && (isEnum || value != EnumKind) &&
		(value == MessageKind) == isMessage && (isMessage || value.heldBy(valueType)), name, wrongKind)
	entry.add(1, "key", entry.base, key, plainShape)
	if isMessage {
		entry.addMessage(2, "value", valueAt, embeddedShape, message)
	} else {
		// An enum's methods are also its pointer's, which must then point somewhere.
		(*iface)(pointer(&valuePointer)).data = valueAt
		entry.add(2, "value", valueAt, value, plainShape).enum = valuePointer
	}
	entry.finish()
	l.add(num, name, boxOf(field), MessageKind, mapShape).hold(t)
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
type OneofLayout[I any] struct{ o *oneofLayout }

type oneofLayout struct {
	_     [0]func() // so that no code is generated for ==
	l     *Layout
	name  string
	field any
}

// Oneof declares a oneof: a field whose interface type, which must have a
// method, is implemented by a different Go type for each member.
//
//	value := wire.Oneof(l, "value", &m.Value)
//	value.Case(3, "i", wire.Int64Kind, Int(0))
//	value.Case(7, "shape", wire.MessageKind, (*Shape)(nil))
func Oneof[I any](l *Layout, name string, field *I) OneofLayout[I] {
	return OneofLayout[I]{&oneofLayout{l: l, name: name, field: field}}
}

// Case declares a member by a value of its Go type: a named form of a basic
// type or of []byte, an enum, or a pointer to a message.
func (o OneofLayout[I]) Case(num Number, name string, kind Kind, member I) {
	o.o.add(num, name, kind, member, pointer(&member))
}

func (o *oneofLayout) add(num Number, name string, kind Kind, member any, asField pointer) {
	message, isMessage := member.(Message)
	_, isEnum := member.(Enum)
	o.l.require(o.name != "" && typeOf(o.field).elem.kind&goKindMask == goInterface && kind.heldBy(typeOf(member)) &&
		(isMessage || kind != MessageKind) && (isEnum || kind != EnumKind), name, wrongKind)
	f := o.l.add(num, name, boxOf(o.field), kind, memberShape)
	f.oneof, f.tab, f.enum = o.name, (*iface)(asField).tab, member
	if kind == MessageKind {
		f.hold(describe(message, o.l.built))
	}
}

//go:noinline
func (l *Layout) require(ok bool, field, why string) {
	if !ok {
		panic(join(join(join("wire: wrong declaration", " of ", l.t.name), ".", field), ": ", why))
	}
}
