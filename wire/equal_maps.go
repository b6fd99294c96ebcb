package wire

// equalEntries compares two maps of n entries, of any types.
func (t *Descriptor) equalEntries(a, b pointer, n, depth int) bool {
	for i := range n {
		if x, y := t.at(a, i), t.at(b, i); t.key(x, 0) != t.key(y, 0) {
			return t.equalByKey(x, y, n-i, depth)
		} else if !t.sameValue(x, y, depth) {
			return false
		}
	}
	return true
}

// sameValue reports whether the entries at a and b have equal values.
func (t *Descriptor) sameValue(a, b pointer, depth int) bool {
	f := t.last
	switch a, b = add(a, f.offset), add(b, f.offset); f.form {
	case formEmbedded:
		return f.message.equal(a, b, 1, depth-1)
	case formPayload:
		return *(*string)(a) == *(*string)(b)
	}
	return f.kind.load(a) == f.kind.load(b)
}

// equalByKey compares two maps of n entries that are in different orders.
func (t *Descriptor) equalByKey(a, b pointer, n, depth int) bool {
	orderB := t.keyOrder(list{b, n, n})
	for i, j := range t.keyOrder(list{a, n, n}) {
		if x, y := t.at(a, int(j)), t.at(b, int(orderB[i])); t.key(x, 0) != t.key(y, 0) || !t.sameValue(x, y, depth) {
			return false
		}
	}
	return true
}
