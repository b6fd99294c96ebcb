package wire

import "math/bits"

// A probe tests whether a field is set, by one aligned word of its struct.
// Probing every field in one tight loop, then visiting only the set ones, is
// far quicker than switching on each field's form: most are absent.
//
// A member of a oneof has a probe too, whose mask is the word that identifies its type.
type probe struct {
	offset uintptr
	mask   uintptr
	bit    uint64
	same   uintptr // the part of mask that equal messages agree in: all but an address
}

// foreignMember is set in a field mask when a oneof holds a type that was not
// declared, such as a pointer to one of its scalar members.
const foreignMember = 1 << maxFields

// addPresence records how to tell that f is set, and what a State keeps for it.
func (t *Descriptor) addPresence(f *FieldDescriptor) {
	start, size, bit, same := f.offset, wordSize, uint64(1)<<(f.index&63), ^uintptr(0)
	switch {
	case t.isEntry:
		t.namesMessages = f.form == formEmbedded && t.fields[0].kind == StringKind
		return
	case f.shape == memberShape:
		addProbe(&t.members, start, f.tab, bit, 0)
		for i := range t.oneofs {
			if t.oneofs[i].offset == start {
				return
			}
		}
		addProbe(&t.oneofs, start, 0, 0, 0)
		return
	case f.shape == optionalShape:
		start, size = start+f.element.size, 1 // its flag
	case f.shape == mapShape:
		t.maps |= bit
		fallthrough
	case f.shape == listShape:
		if start += wordSize; f.form == formNumbers { // its length
			t.lists |= bit
		}
	case f.kind == MessageKind || f.kind == BytesKind && f.explicit:
		same = 0 // its pointer
	default:
		if f.explicit {
			t.zeroable |= bit
		}
		if Type(f.tag&7) == BytesType {
			start += wordSize // its length
		} else {
			size = f.element.size
			t.numbers |= bit
		}
	}
	for end := start + size; start < end; start += wordSize {
		skip, width := start%wordSize, min(size, wordSize)
		shift := skip
		if !littleEndian {
			shift = wordSize - width - skip
		}
		mask := ^uintptr(0) >> (8 * (wordSize - width) & 63) << (8 * shift & 63)
		addProbe(&t.probes, start-skip, mask, bit, mask&same)
	}
}

//go:noinline
func addProbe(probes *[]probe, offset, mask uintptr, bit uint64, same uintptr) {
	*(*probe)(push(pointer(probes), &probeElement)) = probe{offset, mask, bit, same}
}

// present returns the mask of the fields that are set in m, and its State.
func (t *Descriptor) present(m pointer) (set uint64, x *extra) {
	if t.isEntry {
		return 0b11, nil // key and value are always written
	}
	probes := t.probes
	for i := range probes {
		p := &probes[i]
		if *(*uintptr)(pointer(uintptr(m) + p.offset))&p.mask != 0 {
			set |= p.bit
		}
	}
	for i := range t.oneofs {
		offset := t.oneofs[i].offset
		if tab := *(*uintptr)(pointer(uintptr(m) + offset)); tab != 0 {
			set |= t.memberBit(tab, offset)
		}
	}
	if x = *(**extra)(pointer(uintptr(m) + t.state)); x != nil {
		// Masked, because a State can be copied from a message of another type.
		set |= x.zeros & t.zeroable
	}
	return set, x
}

func (t *Descriptor) memberBit(tab, offset uintptr) uint64 {
	for i := range t.members {
		if c := &t.members[i]; c.mask == tab && c.offset == offset {
			return c.bit
		}
	}
	return foreignMember
}

// value returns the address of the value of a singular field that is set in m.
// For a submessage that is the message, and nil if a oneof holds a nil pointer.
func (f *FieldDescriptor) value(m pointer) pointer {
	p := add(m, f.offset)
	switch {
	case f.shape == memberShape:
		return (*iface)(p).data
	case f.shape == plainShape && f.kind == MessageKind:
		return *(*pointer)(p)
	}
	return p
}

// isZero reports whether the scalar at p is its kind's zero. Minus zero is not.
func (k Kind) isZero(p pointer) bool {
	if k == StringKind || k == BytesKind {
		return (*span)(p).len == 0
	}
	return k.load(p) == 0
}

// keepZeros returns those of the fields in mask that may be explicit zeros and are zero in m.
func (t *Descriptor) keepZeros(m pointer, mask uint64) uint64 {
	mask &= t.zeroable
	for rest := mask; rest != 0; rest &= rest - 1 {
		if f := t.lowest(rest); !f.kind.isZero(add(m, f.offset)) {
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
		return *(*span)(add(m, f.offset))
	}
	if p := f.value(m); p != nil {
		return span{p, 1}
	}
	return span{}
}
