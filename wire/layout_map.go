package wire

// MessageMap declares a map from strings to messages. A *T must be a [Message], as for [Messages].
func MessageMap[T any](l *Layout, num Number, name string, field *Map[string, T]) {
	l.addMessageMap(num, name, pointer(field), (*Entry[string, T])(nil), (*T)(nil))
}

func (l *Layout) addMessageMap(num Number, name string, field pointer, entry, value any) {
	entries := l.addMap(num, name, field, entry)
	entries.add(1<<8|spec(StringKind), "key", entries.base)
	entries.addTyped(2<<8|spec(MessageKind)|spec(embeddedShape)<<5, "value", add(entries.base, valueOffset), value)
	(*Descriptor)(entries.t).finish()
}

// MapField declares any map, with the kinds that its keys and values have in
// the schema. It links more code than [MessageMap].
func MapField[K MapKey, V any](l *Layout, num Number, name string, field *Map[K, V], key, value Kind) {
	demandAnyMaps()
	entries := l.addMap(num, name, pointer(field), (*Entry[K, V])(nil))
	e := (*Entry[K, V])(entries.base)
	entries.addPart(1, "key", key, &e.Key)
	entries.addPart(2, "value", value, &e.Value)
	(*Descriptor)(entries.t).finish()
}

// addMap declares a map by a nil pointer to an entry, and returns the entry's layout.
func (l *Layout) addMap(num Number, name string, field pointer, entry any) *Layout {
	demandMaps()
	entries := newLayout(typeOf(entry))
	t, owner := (*Descriptor)(entries.t), (*Descriptor)(l.t)
	t.proto3, t.isEntry = owner.proto3, true
	t.name = lastingString(join(owner.name, ".", name))
	l.add(spec(num)<<8|spec(MessageKind)|spec(mapShape)<<5, name, field).hold(t)
	return entries
}

// addPart declares the key or the value of an entry, by a pointer to it.
func (l *Layout) addPart(num Number, name string, kind Kind, part any) {
	typ, s := typeOf(part), embeddedShape
	if kind != MessageKind {
		typ, s = typ.elem, plainShape
	}
	l.addTyped(spec(num)<<8|spec(kind&kindMask)|spec(s)<<5, name, (*iface)(pointer(&part)).data, part)
	(*Descriptor)(l.t).require(kind.heldBy(typ), wrongKind)
}
