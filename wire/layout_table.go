package wire

// maxFields leaves the top bit of a field mask for foreignMember.
const maxFields = 63

// add puts a field among the others, in number order. The result holds until the next call.
func (l *Layout) add(num Number, name string, at pointer, kind Kind, s shape) *FieldDescriptor {
	t := l.t
	if at == l.optional {
		s = optionalShape
	}
	f := FieldDescriptor{name: name, kind: kind, shape: s, offset: uintptr(at) - uintptr(l.base), maxEnum: 1<<32 - 1}
	f.tag, f.form, f.element = makeTag(num, kind.WireType()), formOf(kind, s), kind.element()
	f.utf8, f.packed = t.proto3 && kind == StringKind, t.proto3 && f.form == formNumbers
	f.explicit = s < listShape && (!t.proto3 || s != plainShape || kind == MessageKind)
	l.field = f.name
	l.require(uint32(num-1) < uint32(MaxNumber) && f.name != "" && len(t.fields) < maxFields,
		"a message has at most 63 fields, each with a name and a valid number")
	// The field's size needs no check: the compiler has checked its type.
	l.require(t.name != "" && f.offset < min(t.size, 1<<16), misplaced)

	t.fields = append(t.fields, f)
	i := len(t.fields) - 1
	for ; i > 0 && t.fields[i-1].tag > f.tag; i-- {
		t.fields[i] = t.fields[i-1]
	}
	t.fields[i] = f
	return &t.fields[i]
}

const misplaced = "Proto2 or Proto3 must come first and once, and each address must be in the message's first 64 KiB"

// finish checks the fields against each other, and derives from them what the hot loops read.
func (l *Layout) finish() {
	t := l.t
	l.require(t.name != "", misplaced)
	for i := range t.fields {
		f := &t.fields[i]
		for j := range i {
			g := &t.fields[j]
			clash := f.offset == g.offset
			if f.tab != 0 && f.oneof == g.oneof {
				clash = !clash || f.tab == g.tab
			}
			l.field = f.name
			l.require(!clash && g.name != f.name && g.tag>>3 != f.tag>>3, "another field has its name, number, address or oneof type")
		}
		f.index = uint8(i)
		for tg := f.tag &^ 7; tg <= f.tag|7 && tg < tag(len(t.actions)); tg++ {
			t.actions[tg] = t.actionFor(tg)
		}
		if !t.isEntry {
			t.addPresence(f)
		} else if f.form == formEmbedded {
			t.namesMessages = t.fields[0].kind == StringKind
		}
	}
}
