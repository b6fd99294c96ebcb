package wire

// addToTables checks f against the fields before it, and derives what the hot loops read.
func (t *Descriptor) addToTables(f *FieldDescriptor) {
	for g := f.below; g != t.floor; g = g.previous() {
		t.require(f.name != g.name && (f.tab != g.tab || f.offset != g.offset), "another field has its name or oneof type")
	}
	kind := kinds[f.kind]
	element := &elements[kind.slab]
	if f.message != nil {
		element = &f.message.element
	}
	f.element = element
	f.tag, f.bit = tag(f.bit)<<3|tag(kind.wireType), 1<<(f.index&63)

	c := cases[f.shape][kind.class]
	f.form, f.op, f.more = c.form, c.op, t.isEntry || c.form == formPayloads
	if f.explicit = f.shape < listShape; t.proto3 {
		f.explicit = f.explicit && (f.shape != plainShape || f.kind == MessageKind)
		if f.utf8 = f.kind == StringKind; f.op == opString {
			f.op = opText
		}
	}

	if distance := uint16(uintptr(f.index+1) * fieldSize); f.tag < tag(len(t.tags)) {
		if t.tags[uint8(f.tag)] = distance; f.form == formNumbers {
			t.tags[uint8(f.tag&^7|tag(BytesType))] = distance
		}
	}

	head, shortLen := uint64(0), 1
	for rest := uint64(f.tag); rest != 0; rest >>= 7 {
		head, shortLen = head>>8|(rest|0x80)<<56, shortLen+1
	}
	f.head, f.shortLen = head&^(0x80<<56), shortLen
	t.addPresence(f)
}
