package wire

import "hash/maphash"

// key returns the bytes of the key that starts an entry.
func (t *Descriptor) key(entry pointer) string {
	if f := t.last.below; f.kind != StringKind {
		return stringAt(entry, int(f.element.size))
	}
	return *(*string)(entry)
}

// keyBit gives keys that differ in length or last letter, as names mostly do, different bits.
func keyBit(key string) uint64 {
	hash := len(key)
	if hash > 0 {
		hash = hash*11 + int(key[hash-1])
	}
	return 1 << (hash & 63)
}

// repeatsKey reports whether a map holds one key twice. The arena may be nil.
func (t *Descriptor) repeatsKey(h *list, arena *Arena) bool {
	var seen uint64
	for i := range h.len {
		bit := keyBit(t.key(t.at(h.data, i)))
		if seen&bit != 0 {
			return t.repeatedKey(h, false, arena) >= 0
		}
		seen |= bit
	}
	return false
}

// repeatedKey returns the index of the first entry whose key came before, or -1.
// With replace, each such entry takes the earlier one's place instead. The hash
// is seeded, so no choice of keys makes it slow. The arena may be nil.
func (t *Descriptor) repeatedKey(h *list, replace bool, arena *Arena) int {
	var few [64]int32
	slots := few[:] // each 1 + the index of an entry
	if size := 2 * h.len; size > len(few) {
		if arena != nil && len(arena.keySlots) >= size {
			slots = arena.keySlots[:size]
			clear(slots)
		} else {
			made := make([]int32, size)
			if slots = made; arena != nil {
				arena.keySlots = made
			}
		}
	}
	seed, kept := maphash.MakeSeed(), 0
	for i := range h.len {
		entry := t.at(h.data, i)
		key := t.key(entry)
		j := maphash.String(seed, key) >> 32 * uint64(len(slots)) >> 32
		for slots[j] != 0 && t.key(t.at(h.data, int(slots[j]-1))) != key {
			if j++; j == uint64(len(slots)) {
				j = 0
			}
		}
		if slots[j] == 0 {
			kept++
			slots[j] = int32(kept)
		} else if !replace {
			return i
		}
		if to := int(slots[j] - 1); to != i {
			t.copy(t.at(h.data, to), entry, 1)
		}
	}
	if kept < h.len {
		t.clear(t.at(h.data, kept), h.len-kept)
		h.len = kept
	}
	return -1
}

// replaceRepeatedKeys leaves one entry for each key in every map of the n messages at m, down to depth levels.
func (t *Descriptor) replaceRepeatedKeys(m pointer, n, depth int) {
	for i := 0; i < n && depth > 0; i++ {
		for f, m := t.last, t.at(m, i); f != t.floor; f = f.previous() {
			if p := add(m, f.offset); f.kind == MessageKind && (f.tab == 0 || f.tab == (*iface)(p).tab) {
				if f.form == formMap && (*list)(p).len > 1 {
					f.message.repeatedKey((*list)(p), true, nil)
				}
				values := f.values(m)
				f.message.replaceRepeatedKeys(values.data, values.len, depth-1)
			}
		}
	}
}
