package wire

import "sync/atomic"

// allocator cuts values from typed chunks. One allocation for many values is
// most of what makes decoding fast.
type allocator struct {
	slabs  []slab // by element; empty while the message may yet be small
	arena  *Arena
	budget int64  // bytes that may still be allocated
	direct int    // allocations made without a slab
	shared *extra // the last State made that has no unknown fields
}

// slab is the chunk from which values of one type are being cut. Sizes are in bytes.
type slab struct {
	chunk      pointer
	used, size uintptr
	earlier    uintptr // handed out before this chunk
	element    pointer // to the element, in an arena
	next       int     // in an arena, as Arena.first
}

const (
	// A message with fewer parts than this is quicker without slabs.
	directAllocations = 16
	// Outside an arena, chunks double up to this size, which bounds both the
	// unused tail and what one value that is kept holds on to.
	maxChunk = 16<<10 - 8

	maxInt = int64(^uint(0) >> 1)
)

func unlimitedAllocator() allocator { return allocator{budget: 1<<63 - 1} }

// take returns n elements, or nil if the budget is spent. n must be positive.
// They are zero, unless they are numbers or bytes.
func (a *allocator) take(e *element, n int) pointer {
	if p := a.cut(e, n); p != nil {
		return p
	}
	return a.refill(e, n)
}

// cut is the part of take that is small enough to inline: it returns nil where the slab has too few.
func (a *allocator) cut(e *element, n int) pointer {
	if i := uint(e.slab); i < uint(len(a.slabs)) {
		s := &a.slabs[i]
		used := s.used
		if next := uint64(used) + uint64(n)*uint64(e.size); next <= uint64(s.size) {
			s.used = uintptr(next)
			return pointer(uintptr(s.chunk) + used)
		}
	}
	return nil
}

func (a *allocator) refill(e *element, n int) pointer {
	need := int64(n) * int64(e.size)
	if a.budget -= need; a.budget < 0 || uint64(need) > uint64(maxInt) { // n may have overflowed
		return nil
	}
	if a.direct++; e.slab >= len(a.slabs) && (a.arena != nil || a.direct > directAllocations) {
		slabs := make([]slab, builtinElements+atomic.LoadInt32(&registry.slabs))
		copy(slabs, a.slabs)
		if a.slabs = slabs; a.arena != nil {
			a.arena.slabs = slabs
		}
	}
	if need > maxChunk/2 && a.arena == nil {
		return e.chunk(n) // and any current chunk stays in use
	}
	if e.slab >= len(a.slabs) {
		return e.allocate(n)
	}
	s := &a.slabs[e.slab]
	s.earlier += s.used
	spare := min(int64(s.earlier), a.budget/4)
	if a.arena == nil {
		spare = min(spare, maxChunk-need)
	} else if s.element == nil {
		s.element, s.next, a.arena.first = pointer(e), a.arena.first, e.slab+1
	}
	a.budget -= spare
	n += int(uintptr(spare) / e.size)
	s.chunk, s.used, s.size = e.chunk(n), uintptr(need), uintptr(n)*e.size
	return s.chunk
}

// reserve gives h the capacity for n more elements. A list that is empty gets
// exactly that; one that grows again doubles, so interleaved lists stay linear.
func (a *allocator) reserve(h *list, e *element, n int) bool {
	if n <= h.cap-h.len {
		e.clear(pointer(uintptr(h.data)+uintptr(h.len)*e.size), n) // the caller of a merge may have left values there
		return true
	}
	n = h.len + max(n, h.len)
	data := a.take(e, n)
	if data == nil {
		return false
	}
	if h.len > 0 {
		e.copy(data, h.data, h.len)
	}
	h.data, h.cap = data, n
	return true
}

// extend adds n elements to h and returns the first, or nil if the budget is spent.
func (a *allocator) extend(h *list, e *element, n int) pointer {
	if h.cap == 0 {
		data := a.take(e, n)
		if data != nil {
			h.data, h.len, h.cap = data, n, n
		}
		return data
	}
	if !a.reserve(h, e, n) {
		return nil
	}
	h.len += n
	return pointer(uintptr(h.data) + uintptr(h.len-n)*e.size)
}

// place returns the address for a new value of f in m, and marks it as set: a
// list grows by one, and a submessage that is there is kept, to be merged into.
// It returns nil if the budget is spent.
func (a *allocator) place(f *FieldDescriptor, m pointer) pointer {
	p := pointer(uintptr(m) + f.offset)
	switch {
	case f.shape == memberShape:
		// A boxed scalar is shared by every copy of its interface, so it is never reused.
		v := (*iface)(p)
		if v.tab != f.tab || f.kind != MessageKind || v.data == nil {
			if p = a.take(f.element, 1); p == nil {
				return nil
			}
			v.tab, v.data = f.tab, p
		}
		return v.data
	case f.shape >= listShape:
		return a.extend((*list)(p), f.element, 1)
	case f.shape == optionalShape:
		*(*bool)(pointer(uintptr(p) + f.element.size)) = true
	case f.shape == plainShape && f.kind == MessageKind:
		if *(*pointer)(p) == nil {
			*(*pointer)(p) = a.take(f.element, 1)
		}
		return *(*pointer)(p)
	}
	return p
}

// amend adds to the State of m: unknown fields, and marks for the fields that
// are explicit zeros or repacked lists. It forgets zeros that have since got a value.
func (a *allocator) amend(t *Descriptor, m pointer, unknown []byte, marks uint64) bool {
	s := (*State)(pointer(uintptr(m) + t.state))
	var next extra
	if s.extra != nil {
		next = *s.extra
	}
	zeros, repacked := t.keepZeros(m, next.zeros|marks), next.repacked|marks&(t.lists|interleaved)
	if len(unknown) > 0 {
		p := a.extend((*list)(pointer(&next.unknown)), &elements[slabByte], len(unknown))
		if p == nil {
			return false
		}
		copyBytes(p, dataOf(unknown), len(unknown))
	} else if zeros == next.zeros && repacked == next.repacked {
		return true
	}
	x := a.shared // messages in a row often need the same
	if len(next.unknown) == 0 && zeros|repacked == 0 {
		x = nil
	} else if len(next.unknown) > 0 || x == nil || x.zeros != zeros || x.repacked != repacked {
		if x = (*extra)(a.take(&elements[slabExtra], 1)); x == nil {
			return false
		}
		if x.unknown, x.zeros, x.repacked = next.unknown, zeros, repacked; len(x.unknown) == 0 {
			a.shared = x
		}
	}
	s.extra = x
	return true
}
