package wire

// maxFields leaves the top bit of a field mask free.
const maxFields = 63

// spec is a field's number, shape and kind, from bits 8, 5 and 0. As one
// constant they take 12 bytes less code for each field than as three.
type spec int64

const repeats = spec(listShape) << 5

const (
	misplaced = "Proto2 or Proto3 must come first and once, and each address must be in the message's first 64 KiB"
	wrongKind = "the Go type does not suit the kind"
)

// add appends a field. The result holds until the next call.
func (l *Layout) add(declared spec, name string, at pointer) *FieldDescriptor {
	t := (*Descriptor)(l.t)
	previous := spec(t.last.tag >> 3)
	f := t.addField()
	f.name = lastingString(name)
	f.kind, f.shape, f.offset = Kind(declared&kindMask), shape(declared)>>5, uintptr(at)-uintptr(l.base)
	f.tag, f.maxEnum = tag(declared>>8<<3)|tag(kinds[f.kind&kindMask].wireType), anyNumber
	t.require(declared>>8 > previous && declared>>8 <= spec(MaxNumber) && f.name != "" && t.count <= maxFields,
		"a message has at most 63 fields, with names, in number order")
	// The field's size needs no check: the compiler has checked its type.
	t.require(t.name != "" && f.offset < t.size && f.offset < 1<<16, misplaced)
	if f.offset+uintptr(l.base) == uintptr(l.optional) {
		t.require(f.shape == plainShape && f.kind != MessageKind, wrongKind)
		f.shape = optionalShape
	}
	kind := kinds[f.kind&kindMask]
	c := cases[f.shape][kind.class]
	f.form, f.op, f.element = c.form, c.op, &elements[kind.slab]
	if f.explicit = f.shape < listShape; t.proto3 {
		f.explicit = f.explicit && (f.shape != plainShape || f.kind == MessageKind)
		f.utf8, f.packed = f.kind == StringKind, f.form == formNumbers
		if f.op == opString {
			f.op = opText
		}
	}
	return f
}

// addField returns a blank field after the last. The array doubles when it is full.
func (t *Descriptor) addField() *FieldDescriptor {
	t.count++
	size := uintptr(t.count) * fieldSize
	if t.count&(t.count-1) == 0 {
		fields := lasting(2 * size)
		copyBytes(fields, pointer(t.floor), int(size))
		t.floor = (*FieldDescriptor)(fields)
	}
	t.last = (*FieldDescriptor)(pointer(uintptr(pointer(t.floor)) + size))
	return t.last
}

// addTyped declares a field by a nil pointer to its message or enum.
func (l *Layout) addTyped(s spec, name string, at pointer, sample any) *FieldDescriptor {
	f := l.add(s, name, at)
	if f.goType = typeOf(sample); f.kind == MessageKind {
		message, ok := sample.(Message)
		(*Descriptor)(l.t).require(ok, wrongKind)
		f.hold(describe(message))
	}
	return f
}

func (f *FieldDescriptor) hold(t *Descriptor) { f.message, f.element = t, &t.element }

//go:noinline
func (t *Descriptor) require(ok bool, why string) {
	if !ok {
		panic(newError(ErrDeclaration, noOffset, why).within(join(t.name, ".", t.last.name), noIndex))
	}
}
