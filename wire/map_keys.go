package wire

import "strings"

// keySorter orders the entries of a map, and finds duplicates among them. It
// sorts rather than hashes, so that no choice of keys can make it slow.
type keySorter struct {
	scratch []int32
}

// compareKeys orders the keys of two entries as C++ does. A key starts its entry.
func compareKeys(kind Kind, a, b pointer) int {
	if kind == StringKind {
		return strings.Compare(a.payload(), b.payload())
	}
	x, y := kind.sortValue(a), kind.sortValue(b)
	switch {
	case x < y:
		return -1
	case x > y:
		return 1
	}
	return 0
}

func (k Kind) sortValue(p pointer) uint64 {
	switch k {
	case Int32Kind, Sint32Kind, Sfixed32Kind:
		return uint64(*p.uint32() ^ 1<<31)
	case Int64Kind, Sint64Kind, Sfixed64Kind:
		return *p.uint64() ^ 1<<63
	}
	return k.load(p)
}

// sorted returns the indexes of the entries in h by key, equal keys in their
// own order. The result holds until the next call. This merge sort is a tenth
// the size of the standard library's.
func (s *keySorter) sorted(t *Descriptor, h *list) []int32 {
	n, kind := h.len, t.fields[0].kind
	if cap(s.scratch) < 2*n {
		s.scratch = make([]int32, 2*n)
	}
	from, to := s.scratch[:n], s.scratch[n:2*n]
	for i := range from {
		from[i] = int32(i)
	}
	for width := 1; width < n; width *= 2 {
		for k := 0; k < n; {
			i, j := k, min(k+width, n)
			for mid, end := j, min(j+width, n); k < end; k++ {
				if j == end || i < mid && compareKeys(kind, t.at(h.data, int(from[i])), t.at(h.data, int(from[j]))) <= 0 {
					to[k] = from[i]
					i++
				} else {
					to[k] = from[j]
					j++
				}
			}
		}
		from, to = to, from
	}
	return from
}

// smallMap is the size up to which comparing every pair beats sorting.
const smallMap = 32

// duplicate returns the index of an entry whose key came before, or -1.
func (s *keySorter) duplicate(t *Descriptor, h *list) int {
	kind := t.fields[0].kind
	if h.len <= smallMap && kind == StringKind {
		// Names mostly differ in length or last letter, which one mask can remember.
		var seen uint64
		for i := range h.len {
			key := t.at(h.data, i).payload()
			hash := len(key)
			if hash > 0 {
				hash = hash*11 + int(key[hash-1])
			}
			bit := uint64(1) << (hash & 63)
			for j := 0; seen&bit != 0 && j < i; j++ {
				if t.at(h.data, j).payload() == key {
					return i
				}
			}
			seen |= bit
		}
		return -1
	}
	ascending := 1
	for ascending < h.len && compareKeys(kind, t.at(h.data, ascending-1), t.at(h.data, ascending)) < 0 {
		ascending++
	}
	if ascending >= h.len {
		return -1
	}
	order := s.sorted(t, h)
	for i := 1; i < len(order); i++ {
		if compareKeys(kind, t.at(h.data, int(order[i-1])), t.at(h.data, int(order[i]))) == 0 {
			return int(order[i])
		}
	}
	return -1
}

// removeDuplicates leaves one entry for each key: the last value, in the first place.
func (s *keySorter) removeDuplicates(t *Descriptor, h *list) {
	if s.duplicate(t, h) < 0 {
		return
	}
	order, kind := s.sorted(t, h), t.fields[0].kind
	dropped := make([]bool, h.len)
	first := t.at(h.data, int(order[0]))
	for _, i := range order[1:] {
		entry := t.at(h.data, int(i))
		if dropped[i] = compareKeys(kind, first, entry) == 0; dropped[i] {
			t.copy(first, entry, 1)
		} else {
			first = entry
		}
	}
	kept := 0
	for i, drop := range dropped {
		if !drop {
			t.copy(t.at(h.data, kept), t.at(h.data, i), 1)
			kept++
		}
	}
	t.clear(t.at(h.data, kept), h.len-kept)
	h.len = kept
}

// removeDuplicatesBelow does so for every map in m, down to depth levels.
func (s *keySorter) removeDuplicatesBelow(t *Descriptor, m pointer, depth int) {
	set, _ := t.present(m)
	for set &^= foreignMember; set != 0 && depth > 0; set &= set - 1 {
		f := t.lowest(set)
		if f.kind != MessageKind {
			continue
		}
		if f.shape == mapShape {
			s.removeDuplicates(f.message, m.add(f.offset).list())
		}
		values := f.values(m)
		for i := range values.len {
			s.removeDuplicatesBelow(f.message, f.element.at(values.data, i), depth-1)
		}
	}
}
