package wire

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
	l.oneof, l.oneofAt = lastingString(name), (*iface)(pointer(&field)).data
	(*Descriptor)(l.t).require(name != "" && typeOf(field).elem.kind&goKindMask == goInterface, wrongKind)
}

// Case declares a member by a value of its Go type: a named form of a basic
// type or of []byte, an enum, or a pointer to a message.
func (o OneofLayout[I]) Case(num Number, name string, kind Kind, member I) {
	o.l.addCase(num, name, kind, member, (*iface)(pointer(&member)).tab)
}

func (l *Layout) addCase(num Number, name string, kind Kind, member any, tab uintptr) {
	f := l.addTyped(spec(num)<<8|spec(kind&kindMask)|spec(memberShape)<<5, name, l.oneofAt, member)
	(*Descriptor)(l.t).require(kind.heldBy(f.goType), wrongKind)
	f.oneof, f.tab = l.oneof, tab
}
