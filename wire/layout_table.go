package wire

// maxFields leaves the top bit of a field mask for foreignMember.
const maxFields = 63

// add puts a field among the others, in number order. The result holds until the next call.
func (l *Layout) add(num Number, name string, at pointer, kind Kind, s shape) *FieldDescriptor {
	t := l.t
	l.require(uint32(num-1) < uint32(MaxNumber) && name != "" && len(t.fields) < maxFields, name,
		"a message has at most 63 fields, each with a name and a valid number")
	if at == l.optional {
		s = optionalShape
	}
	i, tg := len(t.fields), makeTag(num, kind.WireType())
	t.fields = append(t.fields, FieldDescriptor{})
	for i > 0 && t.fields[i-1].tag > tg {
		i--
	}
	copy(t.fields[i+1:], t.fields[i:])
	f := &t.fields[i]
	*f = FieldDescriptor{}
	f.name, f.tag, f.kind, f.shape, f.element = name, tg, kind, s, kind.element()
	f.offset = l.offsetOf(name, at)
	f.utf8 = t.proto3 && kind == StringKind
	f.packed = t.proto3 && f.packable()
	f.explicit = s < listShape && (!t.proto3 || s != plainShape || kind == MessageKind)
	return f
}

// offsetOf need not know a field's size: the compiler has checked its type.
func (l *Layout) offsetOf(name string, at pointer) uintptr {
	offset := uintptr(at) - uintptr(l.base)
	l.require(l.t.name != "", name, mustBegin)
	l.require(offset < l.t.size, name, "the address is not inside the message")
	return offset
}

const mustBegin = "Proto2 or Proto3 must come first"

func (f *FieldDescriptor) packable() bool { return f.shape == listShape && Type(f.tag&7) != BytesType }

// finish checks the fields against each other, and derives from them what the hot loops read.
func (l *Layout) finish() {
	t := l.t
	l.require(t.name != "", "", mustBegin)
	for i := range t.fields {
		f := &t.fields[i]
		for j := range i {
			g := &t.fields[j]
			clash := f.offset == g.offset
			if f.oneof != "" && f.oneof == g.oneof {
				clash = !clash || f.tab == g.tab
			}
			l.require(!clash && g.name != f.name && g.tag>>3 != f.tag>>3, f.name,
				"another field has its name, number, address or oneof type")
		}
		f.index, f.encoding = uint8(i), f.chooseEncoding()
		if f.tag < tag(len(t.actions)) {
			packed := f.tag&^7 | tag(BytesType)
			t.actions[uint8(packed)], t.actions[f.tag] = f.action(packed), f.action(f.tag)
		}
		if !t.isEntry {
			t.addPresence(f)
		}
	}
}
