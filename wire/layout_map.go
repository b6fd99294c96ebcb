package wire

// MapField declares a map, with the kinds that its keys and values have in the schema.
func MapField[K MapKey, V any](l *Layout, num Number, name string, field *Map[K, V], key, value Kind) {
	entry := l.addMap(num, name, pointer(field), (*Entry[K, V])(nil))
	e := (*Entry[K, V])(entry.base)
	entry.addByKind(1, "key", pointer(&e.Key), plainShape, key, &e.Key)
	entry.addByKind(2, "value", pointer(&e.Value), embeddedShape, value, &e.Value)
	(*Descriptor)(entry.t).finish()
}

// addMap declares a map by a nil pointer to an entry, and returns the entry's layout.
func (l *Layout) addMap(num Number, name string, field pointer, entry any) *Layout {
	demandMaps()
	f := l.add(spec(num)<<8|spec(MessageKind)|spec(mapShape)<<5, name, field)
	entries := newLayout(typeOf(entry))
	t, owner := (*Descriptor)(entries.t), (*Descriptor)(l.t)
	f.hold(t)
	t.proto3, t.isEntry = owner.proto3, true
	t.name = lastingString(join(owner.name, ".", f.name))
	return entries
}
