package wire

import "math/bits"

// A probe tests whether a field is set, by one aligned word of its struct.
// Probing every field without a branch, then visiting only the set ones, is
// far quicker than asking each field: most are absent.
type probe struct {
	offset uintptr
	mask   uintptr
	bit    uint64
}

// foreignMember is set in a field mask when a oneof holds a type that was not
// declared, such as a pointer to one of its scalar members.
const foreignMember = 1 << maxFields

func foreignMemberError() *Error {
	return newError(ErrType, noOffset, "a oneof holds a Go type that is not one of its members")
}

func (t *Descriptor) addProbes(f *FieldDescriptor) {
	start, size := f.offset, f.element.size
	switch {
	case f.shape == memberShape:
		t.addMember(f)
		return
	case f.shape == optionalShape:
		start, size = start+size, 1 // its flag
	case f.shape == plainShape && (f.kind == MessageKind || f.kind == BytesKind && f.explicit):
		size = wordSize // its pointer
	case f.repeated() || f.tag.wireType() == BytesType:
		start, size = start+wordSize, wordSize // its length
	}
	for end := start + size; start < end; start += wordSize {
		skip, width := start%wordSize, min(size, wordSize)
		shift := skip
		if !littleEndian {
			shift = wordSize - width - skip
		}
		mask := ^uintptr(0) >> (8 * (wordSize - width)) << (8 * shift)
		t.probes = append(t.probes, probe{start - skip, mask, f.bit()})
	}
}

func (t *Descriptor) addMember(f *FieldDescriptor) {
	i := 0
	for i < len(t.oneofs) && t.oneofs[i].offset != f.offset {
		i++
	}
	if i == len(t.oneofs) {
		t.oneofs = append(t.oneofs, oneof{offset: f.offset})
	}
	t.oneofs[i].members = append(t.oneofs[i].members, member{f.tab, f.bit()})
}

// present returns the mask of the fields that are set in m, and its State.
func (t *Descriptor) present(m pointer) (set uint64, x *extra) {
	if t.isEntry {
		return 0b11, nil // key and value are always written
	}
	for _, p := range t.probes {
		bit := p.bit
		if m.wordAt(p.offset)&p.mask == 0 {
			bit = 0
		}
		set |= bit
	}
	for i := range t.oneofs {
		o := &t.oneofs[i]
		if tab := m.wordAt(o.offset); tab != 0 {
			set |= o.memberBit(tab)
		}
	}
	if x = m.add(t.state).state().extra; x != nil {
		// Masked, because a State can be copied from a message of another type.
		set |= x.zeros & t.zeroable
	}
	return set, x
}

func (o *oneof) memberBit(tab uintptr) uint64 {
	for _, m := range o.members {
		if m.tab == tab {
			return m.bit
		}
	}
	return foreignMember
}

// value returns the address of the value of a singular field that is set in m.
// For a submessage that is the message, and nil if a oneof holds a nil pointer.
func (f *FieldDescriptor) value(m pointer) pointer {
	p := m.add(f.offset)
	switch {
	case f.shape == memberShape:
		return p.iface().data
	case f.shape == plainShape && f.kind == MessageKind:
		return *p.pointer()
	}
	return p
}

// isZero reports whether the scalar at p is its kind's zero. Minus zero is not.
func (k Kind) isZero(p pointer) bool {
	if k == StringKind || k == BytesKind {
		return p.span().len == 0
	}
	return k.load(p) == 0
}

// keepZeros returns those of the fields in mask that may be explicit zeros and are zero in m.
func (t *Descriptor) keepZeros(m pointer, mask uint64) uint64 {
	mask &= t.zeroable
	for rest := mask; rest != 0; rest &= rest - 1 {
		if f := t.lowest(rest); !f.kind.isZero(m.add(f.offset)) {
			mask &^= f.bit()
		}
	}
	return mask
}

// lowest returns the first of the fields in mask.
func (t *Descriptor) lowest(mask uint64) *FieldDescriptor {
	return &t.fields[bits.TrailingZeros64(mask)]
}

// values returns the elements of a list, or the one value of a singular field
// that is set in m. A nil pointer in a oneof has none.
func (f *FieldDescriptor) values(m pointer) span {
	if f.repeated() {
		return *m.add(f.offset).span()
	}
	if p := f.value(m); !p.isNil() {
		return span{p, 1}
	}
	return span{}
}
