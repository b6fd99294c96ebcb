package wire

// Arena is memory that decoding reuses. Once it has held a message as large,
// decoding into it allocates nothing. It keeps that memory until it is itself
// unreachable. The zero Arena is ready; it serves one goroutine at a time.
type Arena struct {
	slabs   []slab
	inUse   []*element // those whose slab has a chunk
	scratch []int32    // for sorting map keys
}

// Reset makes all the arena's memory available again. A message that was
// decoded into it, and every string and slice taken from one, may then hold
// wrong values, but cannot corrupt memory. Use [Clone] to keep a message.
func (a *Arena) Reset() {
	for _, e := range a.inUse {
		s := &a.slabs[e.slab]
		if s.earlier > 0 {
			// One chunk that holds it all, so that the next round needs no other.
			size := s.earlier + s.used
			*s = slab{chunk: e.allocate(int(size / e.size)), size: size}
		} else if s.used > 0 {
			if e.slab >= stringElement.slab { // numbers and bytes are always overwritten
				e.clear(s.chunk, int(s.used/e.size))
			}
			s.used = 0
		}
	}
}

// fit gives the arena a slab for every type in use.
func (a *Arena) fit() []slab {
	if n := slabCount(); n > len(a.slabs) {
		a.slabs = append(a.slabs, make([]slab, n-len(a.slabs))...)
	}
	return a.slabs
}
