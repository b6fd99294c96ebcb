package wire

// Arena is memory that decoding reuses. Once it has held a message as large,
// decoding into it allocates nothing. It keeps that memory until it is itself
// unreachable. The zero Arena is ready; it serves one goroutine at a time.
type Arena struct {
	slabs []slab
	first int     // 1 + the index of the first slab that has a chunk
	slots []int32 // for repeatedKey
}

// Reset makes all the arena's memory available again. A message that was
// decoded into it, and every string and slice taken from one, may then hold
// wrong values, but cannot corrupt memory. Use [Clone] to keep a message.
func (a *Arena) Reset() {
	for i := a.first; i != 0; {
		s := &a.slabs[i-1]
		if e := (*element)(s.element); s.earlier > 0 {
			// One chunk that holds it all, so that the next round needs no other.
			s.size, s.earlier = s.earlier+s.used, 0
			s.chunk = e.chunk(int(s.size / e.size))
		} else if s.used > 0 && e.typ != nil { // numbers and bytes are always overwritten
			e.clear(s.chunk, int(s.used/e.size))
		}
		s.used, i = 0, s.next
	}
}
