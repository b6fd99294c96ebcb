package wire

// key returns the bytes of the key of entry i in the array at data. A key starts its entry.
//
//go:noinline
func (t *Descriptor) key(data pointer, i int) string {
	entry := pointer(uintptr(data) + uintptr(i)*t.size)
	if f := t.last.below; f.kind != StringKind {
		return stringAt(entry, int(f.element.size))
	}
	return *(*string)(entry)
}

// keyBit nearly always gives the attribute names of one TensorFlow node different bits.
func keyBit(key string) uint64 {
	hash := len(key)
	if hash > 0 {
		hash = hash*4 + int(key[0]) + int(key[hash-1])
	}
	return 1 << (hash & 63)
}

// repeatedKey returns the index of the first entry whose key came before, or -1.
// With replace, each such entry takes the earlier one's place instead. The hash is
// seeded at start-up, so no choice of keys makes it slow. Spare, unless nil, is memory to reuse.
func (t *Descriptor) repeatedKey(h *list, replace bool, spare *[]int32) int {
	if h.len < 2 {
		return -1
	}
	if t.last.below.kind == StringKind {
		left, seen := h.len, uint64(0)
		for ; left > 0; left-- {
			bit := keyBit(*(*string)(pointer(uintptr(h.data) + uintptr(left-1)*t.size)))
			if seen&bit != 0 {
				break
			}
			seen |= bit
		}
		if left == 0 {
			return -1
		}
	}
	var few [128]int32
	slots, kept := few[:], 0 // each 1 + the index of an entry
	if n := 2 * h.len; n > len(few) && spare != nil && n <= len(*spare) {
		slots = (*spare)[:n]
		clear(slots)
	} else if n > len(few) {
		made := make([]int32, n)
		if slots = made; spare != nil {
			*spare = made
		}
	}
	for i := 0; i < h.len; i++ {
		key, place := t.key(h.data, i), -1
		for j := strhash(pointer(&key), 0); place < 0 || t.key(h.data, place) != key; j++ {
			slot := &slots[j%uintptr(len(slots))]
			if place = int(*slot) - 1; place < 0 {
				place, kept, *slot = kept, kept+1, int32(kept+1)
				break
			}
		}
		if place == i {
			continue
		}
		if !replace {
			return i
		}
		t.copy(pointer(uintptr(h.data)+uintptr(place)*t.size), pointer(uintptr(h.data)+uintptr(i)*t.size), 1)
	}
	if n := h.len - kept; n > 0 {
		h.len = kept
		t.clear(pointer(uintptr(h.data)+uintptr(kept)*t.size), n)
	}
	return -1
}

// replaceRepeatedKeys leaves one entry for each key in every map in m, down to depth levels.
// It finds submessages itself, since calling values would cost each program with a map 400 bytes.
func (t *Descriptor) replaceRepeatedKeys(m pointer, depth int) {
	for f := t.last; f != t.floor && depth > 0; f = f.previous() {
		p, n := pointer(uintptr(m)+f.offset), 1
		switch f.form {
		case formMap:
			f.message.repeatedKey((*list)(p), true, nil)
			fallthrough
		case formMessages:
			p, n = (*list)(p).data, (*list)(p).len
		case formBoxedMessage:
			if (*iface)(p).tab != f.tab {
				continue
			}
			p = (*iface)(p).data
		case formMessage:
			p = *(*pointer)(p)
		case formEmbedded:
		default:
			continue
		}
		for i := 0; i < n && p != nil; i++ {
			f.message.replaceRepeatedKeys(pointer(uintptr(p)+uintptr(i)*f.element.size), depth-1)
		}
	}
}
