package wire

import "math/bits"

// Most fields are absent, and one word of the struct says so. Every walk over a
// message therefore steps from t.last down to t.floor, testing that word. The
// members of a oneof that are numbered in a row are one step.

// foreignMember is set in a field mask when a oneof holds a type that was not
// declared, such as a pointer to one of its scalar members.
const foreignMember = 1 << maxFields

// addPresence records how to tell that f is set, and what a State keeps for it.
// The fields must come in order.
func (t *Descriptor) addPresence(f *FieldDescriptor) {
	if f.tab != 0 && f.below.tab != 0 && f.below.offset == f.offset {
		f.below = f.below.below
	}
	start, size := f.offset, wordSize
	switch {
	case t.isEntry:
		t.namesMessages = f.form == formEmbedded && f.below.kind == StringKind
		return
	case f.shape == memberShape:
		t.members[f.tab>>5%memberSlots] = uint16(uintptr(f.index+1) * fieldSize)
	case f.shape == optionalShape:
		start, size = start+f.element.size, 1 // its flag
	case f.shape == mapShape:
		t.maps |= f.bit
		fallthrough
	case f.shape == listShape:
		if start += wordSize; f.form == formNumbers { // its length
			t.lists |= f.bit
		}
	case f.kind == MessageKind || f.kind == BytesKind && f.explicit:
		f.byAddress = true
	default:
		if f.explicit {
			t.zeroable |= f.bit
		}
		if Type(f.tag&7) == BytesType {
			start += wordSize // its length
		} else {
			size, f.inWord = f.element.size, true
		}
	}
	f.word = min(start&^(wordSize-1), t.size-8)
	skip := start - f.word
	if !littleEndian {
		skip = 8 - size - skip
	}
	f.mask = ^uint64(0) >> (8 * (8 - size) & 63) << (8 * skip & 63)
}

// previous returns the field before f, or the floor.
func (f *FieldDescriptor) previous() *FieldDescriptor {
	return (*FieldDescriptor)(pointer(uintptr(pointer(f)) - fieldSize))
}

const memberSlots = 32

// likelyMember nearly always returns the member whose Go type is tab.
func (t *Descriptor) likelyMember(tab uintptr) *FieldDescriptor {
	return t.above(uintptr(t.members[tab>>5%memberSlots]))
}

// above returns the field at a distance from the floor.
func (t *Descriptor) above(distance uintptr) *FieldDescriptor {
	return (*FieldDescriptor)(pointer(uintptr(pointer(t.floor)) + distance))
}

// member returns the member of f's oneof whose Go type is tab, or nil.
//
//go:noinline
func (t *Descriptor) member(f *FieldDescriptor, tab uintptr) *FieldDescriptor {
	g := t.likelyMember(tab)
	for next := t.last; g.tab != tab || g.offset != f.offset; g, next = next, next.previous() {
		if next == t.floor {
			return nil
		}
	}
	return g
}

// present returns the mask of the fields that are set in m, and its State.
func (t *Descriptor) present(m pointer) (set uint64, x *extra) {
	if t.isEntry {
		return 0b11, nil // key and value are always written
	}
	for f := t.last; f != t.floor; f = f.below {
		if *(*uint64)(pointer(uintptr(m) + f.word))&f.mask == 0 {
			continue
		}
		if f.tab == 0 {
			set |= f.bit
		} else if member := t.member(f, *(*uintptr)(pointer(uintptr(m) + f.offset))); member != nil {
			set |= member.bit
		} else {
			set |= foreignMember
		}
	}
	if x = *(**extra)(pointer(uintptr(m) + t.state)); x != nil {
		// Masked, because a State can be copied from a message of another type.
		set |= x.zeros & t.zeroable
	}
	return set, x
}

func (t *Descriptor) isEmpty(m pointer) bool {
	set, x := t.present(m)
	return set == 0 && (x == nil || len(x.unknown) == 0)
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

// keepZeros returns those of the fields in mask that may be explicit zeros and are zero in m.
func (t *Descriptor) keepZeros(m pointer, mask uint64) uint64 {
	mask &= t.zeroable
	for rest := mask; rest != 0; rest &= rest - 1 {
		if f := t.lowest(rest); *(*uint64)(pointer(uintptr(m) + f.word))&f.mask != 0 {
			mask &^= f.bit
		}
	}
	return mask
}

// lowest returns the first of the fields in mask.
func (t *Descriptor) lowest(mask uint64) *FieldDescriptor {
	return t.above(uintptr(bits.TrailingZeros64(mask)+1) * fieldSize)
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
