package wire

// maxFields leaves the top bit of a field mask for foreignMember.
const maxFields = 63

// spec is a field's number, shape and kind, from bits 8, 5 and 0. As one
// constant they take 12 bytes less code for each field than as three.
type spec int64

const repeats = spec(listShape) << 5

// add appends a field. The result holds until the next call.
func (l *Layout) add(declared spec, name string, at pointer) *FieldDescriptor {
	num, s, kind := Number(declared>>8), shape(declared)>>5, Kind(declared&kindMask)
	t, previous := l.t, tag(0)
	if l.last != nil {
		previous = l.last.tag
	}
	if uintptr(at) == l.optional {
		l.require(s == plainShape && kind != MessageKind, wrongKind)
		s = optionalShape
	}
	f := t.addField()
	l.last, f.name, f.element = f, name, &elements[kinds[kind].slab%builtinElements]
	f.kind, f.shape, f.form, f.index = kind, s, formOf(kind, s), uint8(len(t.fields)-2)
	f.tag, f.offset, f.maxEnum = tag(num)<<3|tag(kinds[kind].wireType), uintptr(at)-uintptr(l.base), anyNumber
	f.utf8, f.packed = t.proto3 && kind == StringKind, t.proto3 && f.form == formNumbers
	f.explicit = s < listShape && (!t.proto3 || s != plainShape || kind == MessageKind)
	l.require(num > Number(previous>>3) && num <= MaxNumber && f.name != "" && f.index < maxFields,
		"a message has at most 63 fields, with names, in number order")
	// The field's size needs no check: the compiler has checked its type.
	l.require(t.name != "" && f.offset < min(t.size, 1<<16), misplaced)
	return f
}

// addField is append, at a tenth of the code.
//
//go:noinline
func (t *Descriptor) addField() *FieldDescriptor {
	a := unlimitedAllocator()
	return (*FieldDescriptor)(a.extend((*list)(pointer(&t.fields)), &elements[slabField], 1))
}

const misplaced = "Proto2 or Proto3 must come first and once, and each address must be in the message's first 64 KiB"

// finish checks the fields against each other, and derives from them what the hot loops read.
func (l *Layout) finish() {
	t := l.t
	l.require(t.name != "", misplaced)
	t.floor, t.last, t.fields = &t.fields[0], &t.fields[0], t.fields[1:]
	t.floor.idle = 1
	for i := range t.fields {
		f := &t.fields[i]
		f.more = t.isEntry || f.form == formPayloads
		l.last, f.bit, f.op = f, 1<<(i&63), f.decodeOp()
		l.require(!t.clashes(f), "another field has its name, address or oneof type")
		if distance := uint16(uintptr(i+1) * fieldSize); f.tag < tag(len(t.tags)) {
			if t.tags[f.tag] = distance; f.form == formNumbers {
				t.tags[f.tag&^7|tag(BytesType)] = distance
			}
		}
		f.addHead()
		t.addPresence(f)
	}
}

func (t *Descriptor) clashes(f *FieldDescriptor) bool {
	for i := range f.index {
		g := &t.fields[i]
		clash := f.offset == g.offset
		if f.tab != 0 && f.oneof == g.oneof {
			clash = !clash || f.tab == g.tab
		}
		if clash || g.name == f.name {
			return true
		}
	}
	return false
}

//go:noinline
func (l *Layout) require(ok bool, why string) {
	if !ok {
		err := newError(ErrDeclaration, noOffset, why)
		if l.last != nil {
			err.within(l.last.name, noIndex)
		}
		panic(err.within(l.t.name, noIndex))
	}
}
