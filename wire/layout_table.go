package wire

// maxFields leaves the top bit of a field mask for foreignMember.
const maxFields = 63

// add checks a field and puts it among the others, in number order.
func (l *Layout) add(num Number, name string, at pointer, kind Kind, s shape, message *Descriptor) *FieldDescriptor {
	t := l.t
	f := FieldDescriptor{
		name: name, kind: kind, shape: s, message: message, element: kind.element(),
		tag: makeTag(num, kind.WireType()), utf8: t.proto3 && kind == StringKind,
	}
	if message != nil {
		f.element = &message.element
	}
	if w := l.next; w.shape != plainShape {
		l.next = wrapper{}
		// An interface holds a pointer directly, and any other value in a box.
		boxed := w.shape == optionalShape || !w.sample.data.isNil()
		if at != w.value || s != plainShape || w.size != f.size() || boxed == (kind == MessageKind) {
			l.fail(name, "Optional and Case must wrap exactly the one value that is declared next")
		}
		f.shape, f.oneof, f.tab = w.shape, w.oneof, w.sample.tab
		if w.shape == memberShape {
			at = w.field
		}
	}
	f.offset = l.offsetOf(name, at, f.size())
	f.packed = t.proto3 && f.packable()
	f.explicit = !f.repeated() && (!t.proto3 || f.shape != plainShape || kind == MessageKind)
	l.checkNew(&f, num)

	i := len(t.fields)
	for t.fields = append(t.fields, f); i > 0 && t.fields[i-1].tag > f.tag; i-- {
		t.fields[i] = t.fields[i-1]
	}
	t.fields[i] = f
	return &t.fields[i]
}

func (l *Layout) offsetOf(name string, at pointer, size uintptr) uintptr {
	if l.t.manage == nil {
		l.fail(name, "Proto2 or Proto3 must come first")
	}
	offset := at.address() - l.base.address()
	if offset > l.t.size || size > l.t.size-offset {
		l.fail(name, "the address is not inside the message")
	}
	return offset
}

func (l *Layout) checkNew(f *FieldDescriptor, num Number) {
	if num < 1 || num > MaxNumber || f.name == "" || len(l.t.fields) == maxFields {
		l.fail(f.name, "a message has at most 63 fields, each with a name and a valid number")
	}
	for i := range l.t.fields {
		g := &l.t.fields[i]
		clash := f.offset == g.offset
		if f.oneof != "" && f.oneof == g.oneof {
			clash = !clash || f.tab == g.tab
		}
		if clash || g.name == f.name || g.Number() == num {
			l.fail(f.name, "its name, number, address or oneof type clashes with "+g.name)
		}
	}
}

// size is the room that the field takes in its struct, but for an Opt's flag.
func (f *FieldDescriptor) size() uintptr {
	switch {
	case f.repeated():
		return 3 * wordSize
	case f.shape == memberShape:
		return 2 * wordSize
	case f.shape == plainShape && f.kind == MessageKind:
		return wordSize
	}
	return f.element.size
}

func (f *FieldDescriptor) packable() bool {
	return f.shape == listShape && f.tag.wireType() != BytesType
}

// finish derives from the fields what the hot loops read.
func (l *Layout) finish() {
	t := l.t
	if t.manage == nil || l.next.shape != plainShape || t.isEntry && len(t.fields) != 2 {
		l.fail("", "the declaration is incomplete")
	}
	for i := range t.fields {
		f := &t.fields[i]
		f.index = uint8(i)
		f.encoding = f.chooseEncoding()
		t.addActions(f)
		if t.isEntry {
			continue
		}
		t.addProbes(f)
		if f.packable() {
			t.lists |= f.bit()
		} else if f.explicit && f.shape == plainShape && f.kind != MessageKind && f.kind != BytesKind {
			t.zeroable |= f.bit()
		}
	}
}
