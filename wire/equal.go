package wire

import "bytes"

// Equal reports whether a and b have one type and the same canonical bytes.
// So map order and packing do not count, and the bits of floats do: a NaN
// equals itself, and 0 differs from -0. A nil pointer equals an empty message.
//
// It panics with an [*Error] on reaching a oneof that holds a type that is not
// a member, or 10,000 levels down, as in a cycle.
func Equal(a, b Message) bool {
	x, y := splitMessage(a), splitMessage(b)
	if x.tab != y.tab {
		return false
	}
	if x.data.isNil() {
		a = b
	}
	t := Describe(a)
	return t == nil || t.equal(x.data, y.data, deepest)
}

func (t *Descriptor) equal(a, b pointer, depth int) bool {
	if a.isNil() || b.isNil() {
		return (a.isNil() || t.isEmpty(a)) && (b.isNil() || t.isEmpty(b))
	}
	set, x := t.mustBePresent(a, depth)
	other, y := t.mustBePresent(b, depth)
	if x != y && !bytes.Equal(State{extra: x}.get().unknown, State{extra: y}.get().unknown) {
		// Unknown fields can spell what the other message holds in known ones.
		return bytes.Equal(t.canonical(a), t.canonical(b))
	}
	if set != other {
		return false
	}
	for ; set != 0; set &= set - 1 {
		f := t.lowest(set)
		var same bool
		switch {
		case f.repeated():
			same = f.equalLists(a.add(f.offset).list(), b.add(f.offset).list(), depth)
		case f.kind == MessageKind:
			same = f.message.equal(f.value(a), f.value(b), depth-1)
		case f.tag.wireType() == BytesType:
			same = f.value(a).payload() == f.value(b).payload()
		default:
			same = f.kind.load(f.value(a)) == f.kind.load(f.value(b))
		}
		if !same {
			return false
		}
	}
	return true
}

func (f *FieldDescriptor) equalLists(a, b *list, depth int) bool {
	e := f.element
	if a.len != b.len {
		return false
	}
	if f.packable() {
		return a.data.asString(a.len*int(e.size)) == b.data.asString(a.len*int(e.size))
	}
	for i := range a.len {
		x, y := e.at(a.data, i), e.at(b.data, i)
		if f.shape == mapShape && compareKeys(f.message.fields[0].kind, x, y) != 0 {
			return f.message.equalByKey(&list{x, a.len - i, 0}, &list{y, a.len - i, 0}, depth-1)
		}
		if f.kind == MessageKind && !f.message.equal(x, y, depth-1) ||
			f.kind != MessageKind && x.payload() != y.payload() {
			return false
		}
	}
	return true
}

// equalByKey compares two maps of one length whose entries are in different orders.
func (t *Descriptor) equalByKey(a, b *list, depth int) bool {
	orderB := new(keySorter).sorted(t, b)
	for i, j := range new(keySorter).sorted(t, a) {
		if !t.equal(t.at(a.data, int(j)), t.at(b.data, int(orderB[i])), depth) {
			return false
		}
	}
	return true
}

func (t *Descriptor) canonical(m pointer) []byte {
	e := newEncoder(MarshalOptions{Canonical: true, MaxDepth: deepest}, comparing)
	defer e.release()
	if _, err := e.runAt(t, m); err != nil {
		panic(err)
	}
	return bytes.Join(e.pieces, nil)
}
