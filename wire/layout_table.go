package wire

// finish checks the fields against each other, and derives from them what the hot loops read.
func (t *Descriptor) finish() {
	t.require(t.name != "", misplaced)
	t.last, t.floor.idle = t.floor, 1
	for i := range t.count {
		distance := uintptr(i+1) * fieldSize
		f := (*FieldDescriptor)(pointer(uintptr(pointer(t.floor)) + distance))
		f.index, f.bit, f.more = uint8(i), 1<<(i&63), t.isEntry || f.form == formPayloads
		if f.tag < tag(len(t.tags)) {
			if t.tags[uint8(f.tag)] = uint16(distance); f.form == formNumbers {
				t.tags[uint8(f.tag&^7|tag(BytesType))] = uint16(distance)
			}
		}
		head, shortLen := uint64(0), 1
		for rest := uint64(f.tag); rest != 0; rest >>= 7 {
			head, shortLen = head>>8|(rest|0x80)<<56, shortLen+1
		}
		f.head, f.shortLen = head&^(0x80<<56), shortLen
		t.addPresence(f)
		for g := f.previous(); g != t.floor; g = g.previous() {
			t.require(!f.clashes(g), "another field has its name, address or oneof type")
		}
	}
}

//go:noinline
func (f *FieldDescriptor) clashes(g *FieldDescriptor) bool {
	if f.name == g.name {
		return true
	}
	if f.tab != 0 && f.oneof == g.oneof {
		return f.offset != g.offset || f.tab == g.tab
	}
	return f.offset == g.offset
}
