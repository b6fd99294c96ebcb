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
// seeded at start-up, so no choice of keys makes it slow. The arena may be nil.
func (t *Descriptor) repeatedKey(h *list, replace bool, arena *Arena) int {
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
	var few [32]int32
	slots, kept := few[:], 0 // each 1 + the index of an entry
	if 2*h.len > len(few) {
		slots = arena.keySlots(2 * h.len)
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

// replaceRepeatedKeys leaves one entry for each key in every map of the n messages at m, down to depth levels.
func (t *Descriptor) replaceRepeatedKeys(m pointer, n, depth int) {
	for i := 0; i < n && depth > 0; i++ {
		for f, m := t.last, t.at(m, i); f != t.floor; f = f.previous() {
			if p := add(m, f.offset); f.kind == MessageKind && (f.tab == 0 || f.tab == (*iface)(p).tab) {
				if f.form == formMap {
					f.message.repeatedKey((*list)(p), true, nil)
				}
				values := f.values(m)
				f.message.replaceRepeatedKeys(values.data, values.len, depth-1)
			}
		}
	}
}
