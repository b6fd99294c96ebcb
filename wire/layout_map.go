package wire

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
	demandMaps()
	entries := newLayout(typeOf(entry).elem, l.built)
	t := entries.t
	entries.base, t.proto3, t.isEntry = (*iface)(pointer(&entry)).data, l.t.proto3, true
	l.add(spec(num)<<8|spec(MessageKind)|spec(mapShape)<<5, name, field).hold(t)
	t.name = join(l.t.name, ".", l.last.name)
	return entries
}
