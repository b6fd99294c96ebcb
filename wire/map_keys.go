package wire

// keySorter orders the entries of a map, and finds duplicates among them. It
// sorts rather than hashes, so that no choice of keys can make it slow. A nil
// keySorter works too, but reuses no memory.
type keySorter struct {
	scratch []int32
}

// keyLess orders entries i and j of the array at data as C++ does. A key starts its entry.
func (t *Descriptor) keyLess(data pointer, i, j int32) bool {
	a, b, kind := t.at(data, int(i)), t.at(data, int(j)), t.fields[0].kind
	if kind == StringKind {
		return *(*string)(a) < *(*string)(b)
	}
	size := t.fields[0].element.size
	if size == 1 {
		return !*(*bool)(a) && *(*bool)(b)
	}
	sign := uint32(signedKinds) >> (kind & 31) & 1
	if size == 4 {
		return *(*uint32)(a)^sign<<31 < *(*uint32)(b)^sign<<31
	}
	return *(*uint64)(a)^uint64(sign)<<63 < *(*uint64)(b)^uint64(sign)<<63
}

// sameKey reports whether the entries at a and b have one key.
func (t *Descriptor) sameKey(a, b pointer) bool {
	if kind := t.fields[0].kind; kind != StringKind {
		return kind.load(a) == kind.load(b)
	}
	return *(*string)(a) == *(*string)(b)
}

// sorted returns the indexes of the entries in h by key, equal keys in their
// own order. The result holds until the next call. This merge sort is a tenth
// the size of the standard library's.
func (s *keySorter) sorted(t *Descriptor, h *list) []int32 {
	if s == nil {
		s = new(keySorter)
	}
	n := h.len
	if len(s.scratch) < 2*n {
		s.scratch = make([]int32, 2*n)
	}
	from, to := s.scratch[:n], s.scratch[n:]
	for i := range from {
		from[i] = int32(i)
	}
	for width := 1; width < n; width *= 2 {
		for k := 0; k < n; {
			i, j := k, min(k+width, n)
			for mid, end := j, min(j+width, n); k < end; k++ {
				if i == mid || j < end && t.keyLess(h.data, from[j], from[i]) {
					to[k] = from[j]
					j++
				} else {
					to[k] = from[i]
					i++
				}
			}
		}
		from, to = to, from
	}
	return from[:n]
}

// smallMap is the size up to which comparing pairs beats sorting.
const smallMap = 48

// duplicate returns the index of an entry whose key came before, or -1.
func (s *keySorter) duplicate(t *Descriptor, h *list) int {
	if h.len <= smallMap {
		// Names mostly differ in length or last letter, which one mask can remember.
		var seen uint64
		isString := t.fields[0].kind == StringKind
		for i := range h.len {
			entry := t.at(h.data, i)
			hash := int(*(*byte)(entry))
			if isString {
				key := *(*string)(entry)
				if hash = len(key); hash > 0 {
					hash = hash*11 + int(key[hash-1])
				}
			}
			bit := uint64(1) << (hash & 63)
			for j := 0; seen&bit != 0 && j < i; j++ {
				if t.sameKey(t.at(h.data, j), entry) {
					return i
				}
			}
			seen |= bit
		}
		return -1
	}
	order := s.sorted(t, h)
	for i := 1; i < len(order); i++ {
		if !t.keyLess(h.data, order[i-1], order[i]) {
			return int(order[i])
		}
	}
	return -1
}

// keepLast leaves in h only the last entry for each key.
func (s *keySorter) keepLast(t *Descriptor, h *list) {
	order := s.sorted(t, h)
	replaced := make([]bool, len(order))
	for i := 1; i < len(order); i++ {
		replaced[order[i-1]] = !t.keyLess(h.data, order[i-1], order[i])
	}
	h.len = 0
	for i, drop := range replaced {
		if !drop {
			t.copy(t.at(h.data, h.len), t.at(h.data, i), 1)
			h.len++
		}
	}
	if h.len < len(order) {
		t.clear(t.at(h.data, h.len), len(order)-h.len)
	}
}

// removeDuplicates applies keepLast to every map in m, down to depth levels.
func (s *keySorter) removeDuplicates(t *Descriptor, m pointer, depth int) {
	set, _ := t.present(m)
	for set &^= foreignMember; set != 0 && depth > 0; set &= set - 1 {
		if f := t.lowest(set); f.kind == MessageKind {
			if f.shape == mapShape {
				s.keepLast(f.message, (*list)(add(m, f.offset)))
			}
			values := f.values(m)
			for i := range values.len {
				s.removeDuplicates(f.message, f.element.at(values.data, i), depth-1)
			}
		}
	}
}
