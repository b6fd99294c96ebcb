package wire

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
	if x.data == nil {
		a = b
	}
	t := Describe(a)
	return t == nil || t.equal(x.data, y.data, deepest)
}

func (t *Descriptor) equal(a, b pointer, depth int) bool {
	if a == nil || b == nil {
		return (a == nil || t.isEmpty(a)) && (b == nil || t.isEmpty(b))
	}
	if depth < 0 {
		panic(limitError(faultDepth, noOffset, deepest))
	}
	// One pass over the probes compares every plain number and every length.
	var set uint64
	var differ uintptr
	probes := t.probes
	for i := range probes {
		p := &probes[i]
		x, y := *(*uintptr)(add(a, p.offset)), *(*uintptr)(add(b, p.offset))
		if (x|y)&p.mask != 0 {
			set, differ = set|p.bit, differ|(x^y)&p.same
		}
	}
	if t.isEntry {
		set = 0b11
	} else if x, y := *(*State)(add(a, t.state)), *(*State)(add(b, t.state)); x.extra != y.extra {
		if string(x.get().unknown) != string(y.get().unknown) {
			// Unknown fields can spell what the other message holds in known ones.
			return string(t.canonical(a)) == string(t.canonical(b))
		}
		if t.keepZeros(a, x.get().zeros^y.get().zeros) != 0 {
			return false
		}
	}
	if differ != 0 {
		return false
	}
	for i := range t.oneofs {
		offset := t.oneofs[i].offset
		tab := *(*uintptr)(add(a, offset))
		if tab != *(*uintptr)(add(b, offset)) {
			return false
		}
		if tab != 0 {
			set |= t.memberBit(tab, offset)
		}
	}
	if set&foreignMember != 0 {
		panic(faultError(faultMember, noOffset))
	}
	for set &^= t.numbers; set != 0; set &= set - 1 {
		f := t.lowest(set)
		x, y := add(a, f.offset), add(b, f.offset)
		var same bool
		switch f.form {
		case formBoxed64, formBoxedInt32, formBoxedNumber:
			x, y = (*iface)(x).data, (*iface)(y).data
			fallthrough
		case form64, formInt32, formNumber:
			same = x == y || f.kind.load(x) == f.kind.load(y)
		case formBoxedPayload:
			same = *(*string)((*iface)(x).data) == *(*string)((*iface)(y).data)
		case formPayload:
			s, u := (*span)(x), (*span)(y)
			same = *(*string)(x) == *(*string)(y) &&
				(s.len > 0 || f.kind != BytesKind || t.isEntry || (s.data == nil) == (u.data == nil))
		case formBoxedMessage:
			same = f.message.equal((*iface)(x).data, (*iface)(y).data, depth-1)
		case formMessage:
			x, y = *(*pointer)(x), *(*pointer)(y)
			same = x != nil && y != nil && f.message.equal(x, y, depth-1)
		case formEmbedded:
			same = f.message.equal(x, y, depth-1)
		case formNumbers:
			size := (*span)(x).len * int(f.element.size)
			same = stringAt((*span)(x).data, size) == stringAt((*span)(y).data, size)
		default:
			same = f.equalLists(*(*span)(x), *(*span)(y), depth-1)
		}
		if !same {
			return false
		}
	}
	return true
}

// equalLists compares two lists of one length, of strings, messages or map entries.
func (f *FieldDescriptor) equalLists(a, b span, depth int) bool {
	t := f.message
	for i := range a.len {
		x, y := f.element.at(a.data, i), f.element.at(b.data, i)
		var same bool
		switch {
		case t == nil:
			same = *(*string)(x) == *(*string)(y)
		case t.isEntry && !t.sameKey(x, y):
			return t.equalByKey(&list{x, a.len - i, 0}, &list{y, a.len - i, 0}, depth)
		case t.isEntry && t.fields[1].message != nil:
			value := &t.fields[1]
			same = value.message.equal(add(x, value.offset), add(y, value.offset), depth-1)
		default:
			same = t.equal(x, y, depth)
		}
		if !same {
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
	b, err := MarshalOptions{Canonical: true, MaxDepth: deepest}.encode(t, m, keeping)
	if err != nil {
		panic(err)
	}
	return b
}
