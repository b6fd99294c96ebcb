package wire

// Layout receives the declaration of a message type. A Declare method first
// calls [Proto2] or [Proto3], and then has one line for each field, in any order:
//
//	func (m *Options) Declare(l *wire.Layout) {
//		wire.Proto3(l, m, "example.Options", &m.Wire)
//		l.String(1, "name", &m.Name)
//		l.Int64s(2, "shape", &m.Shape)
//		wire.Submessage(l, 3, "fallback", &m.Fallback)
//	}
//
// A message has at most 63 fields. A wrong declaration, such as one number or
// address used twice, panics at the type's first use and says what is wrong.
type Layout struct {
	builder *builder
	t       *Descriptor
	base    pointer // of the value being declared
	goType  uintptr // of the value that Declare was called on
	next    wrapper // set by Optional and Case, for the field declared next
}

// wrapper is an Opt or a oneof around a field.
type wrapper struct {
	shape  shape
	value  pointer // what Optional or Case returned
	size   uintptr
	oneof  string
	field  pointer // the oneof's interface
	sample iface   // that interface, holding the member's zero value
}

// Proto2 starts the declaration of m as a proto2 message: strings may hold any
// bytes, an explicit zero is kept, and lists are not packed.
func Proto2[T any](l *Layout, m *T, fullName string, state *State) {
	l.begin(m, sizeOf(m), manage[T], fullName, state, false)
}

// Proto3 starts the declaration of m as a proto3 message: strings must be
// UTF-8, a zero is not written, and lists of numbers are packed.
func Proto3[T any](l *Layout, m *T, fullName string, state *State) {
	l.begin(m, sizeOf(m), manage[T], fullName, state, true)
}

func (l *Layout) begin(m any, size uintptr, manage manager, name string, state *State, proto3 bool) {
	t := l.t
	if t.manage != nil {
		l.fail("", "Proto2 or Proto3 is called twice")
	}
	t.name, t.size, t.manage, t.proto3 = name, size, manage, proto3
	if splitAny(m) != (iface{l.goType, l.base}) {
		l.fail("", "Declare must declare its own pointer receiver, not a copy or an embedded message")
	}
	t.state = l.offsetOf("", pointerTo(state), wordSize)
}

// Reserved declares field names that the schema has retired.
func (l *Layout) Reserved(names ...string) { l.t.reserved = append(l.t.reserved, names...) }

// Packed says whether the schema packs the lists with these numbers, which
// must already be declared. Either form is always read.
func (l *Layout) Packed(packed bool, nums ...Number) {
	for _, num := range nums {
		f := l.t.ByNumber(num)
		if f == nil || !f.packable() {
			l.fail(itoa(int(num)), "only a list of numbers can be packed")
		}
		f.packed = packed
	}
}

// messagePointer is a *T that is a Message.
type messagePointer[T any] interface {
	*T
	Message
}

// Submessage declares a field that holds one message.
func Submessage[T any, P messagePointer[T]](l *Layout, num Number, name string, field **T) {
	l.addMessage(num, name, pointerTo(field), plainShape, P(new(T)))
}

// Messages declares a repeated message field.
func Messages[T any, P messagePointer[T]](l *Layout, num Number, name string, field *[]T) {
	l.addMessage(num, name, pointerTo(field), listShape, P(new(T)))
}

// ScalarMap declares a map whose values are not messages. Key and value are
// the methods that would declare them as fields, such as (*Layout).String.
func ScalarMap[K MapKey, V any](l *Layout, num Number, name string, field *Map[K, V],
	key func(*Layout, Number, string, *K), value func(*Layout, Number, string, *V)) {
	e := new(Entry[K, V])
	entry := l.addMap(num, name, pointerTo(field), pointerTo(e), sizeOf(e), manage[Entry[K, V]])
	key(entry, 1, "key", &e.Key)
	value(entry, 2, "value", &e.Value)
	entry.finish()
}

// MessageMap declares a map whose values are messages. See [ScalarMap] for key.
func MessageMap[K MapKey, T any, P messagePointer[T]](l *Layout, num Number, name string, field *Map[K, T],
	key func(*Layout, Number, string, *K)) {
	ScalarMap(l, num, name, field, key, func(entry *Layout, num Number, name string, value *T) {
		entry.addMessage(num, name, pointerTo(value), embeddedShape, P(value))
	})
}

// Optional gives the address with which to declare an [Opt] field:
//
//	l.Int64(3, "i", wire.Optional(l, &m.I))
func Optional[T comparable](l *Layout, field *Opt[T]) *T {
	l.next = wrapper{shape: optionalShape, value: pointerTo(&field.value), size: sizeOf(&field.value)}
	return &field.value
}

// Case gives the address with which to declare T as a member of a oneof. The
// oneof's field has an interface type with methods, and T implements it. T is a
// named scalar type, a pointer to a message, or a struct of just that pointer.
//
//	l.Int64(3, "i", (*int64)(wire.Case[Int](l, "value", &m.Value)))
//	wire.Submessage(l, 7, "shape", wire.Case[*Shape](l, "value", &m.Value))
func Case[T, I any](l *Layout, oneof string, field *I) *T {
	value := new(T)
	sample, ok := any(*value).(I)
	l.addCase(oneof, pointerTo(field), pointerTo(&sample), ok && sizeOf(field) == 2*wordSize, pointerTo(value), sizeOf(value))
	return value
}

func (l *Layout) addCase(oneof string, field, sample pointer, implements bool, value pointer, size uintptr) {
	if !implements || oneof == "" {
		l.fail(oneof, "a oneof needs a name, and an interface that each member implements")
	}
	l.next = wrapper{memberShape, value, size, oneof, field, *sample.iface()}
}

func (l *Layout) addMessage(num Number, name string, field pointer, s shape, sample Message) {
	l.add(num, name, field, MessageKind, s, l.builder.describe(sample))
}

// addMap declares a map, and returns the layout of its entries.
func (l *Layout) addMap(num Number, name string, field, sample pointer, size uintptr, manage manager) *Layout {
	entry := l.builder.newLayout(sample)
	t := entry.t
	t.name, t.size, t.manage, t.proto3, t.isEntry = l.t.name+"."+name, size, manage, l.t.proto3, true
	l.add(num, name, field, MessageKind, mapShape, t)
	return entry
}

func (l *Layout) fail(field, why string) {
	panic("wire: wrong declaration of " + l.t.name + " " + field + ": " + why)
}
