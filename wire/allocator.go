package wire

import "math"

// allocator cuts values from typed chunks. One allocation for many values is
// most of what makes decoding fast.
type allocator struct {
	slabs  []slab // by element; empty while the message may yet be small
	arena  *Arena
	budget int64 // bytes that may still be allocated
	direct int   // allocations made without a slab
	shared *extra
}

// slab is the chunk from which values of one type are being cut. Sizes are in bytes.
type slab struct {
	chunk      pointer
	used, size uintptr
	earlier    uintptr // handed out before this chunk
}

const (
	// A message with fewer parts than this is quicker without slabs.
	directAllocations = 16
	// Outside an arena, chunks double up to this size, which bounds both the
	// unused tail and what one value that is kept holds on to.
	maxChunk = 32<<10 - 8
)

func unlimitedAllocator() allocator { return allocator{budget: math.MaxInt64} }

func slabCount() int { return builtinElements + int(registry.slabs.Load()) }

// cut returns n zero elements if the slab has them, and otherwise nil. It is
// small enough to inline.
func (a *allocator) cut(e *element, n int) pointer {
	if i := uint(e.slab); i < uint(len(a.slabs)) {
		s := &a.slabs[i]
		used := s.used
		if next := uint64(used) + uint64(n)*uint64(e.size); next <= uint64(s.size) {
			s.used = uintptr(next)
			return s.chunk.add(used)
		}
	}
	return pointer{}
}

// take returns n elements, or nil if the budget is spent. n must be positive.
// They are zero, but for bytes and numbers from an arena.
func (a *allocator) take(e *element, n int) pointer {
	if p := a.cut(e, n); !p.isNil() {
		return p
	}
	return a.refill(e, n)
}

// refill is take for when cut has failed.
func (a *allocator) refill(e *element, n int) pointer {
	need := int64(n) * int64(e.size)
	if !a.spend(need) {
		return pointer{}
	}
	if e.slab >= len(a.slabs) {
		if a.direct++; a.direct == directAllocations {
			a.slabs = make([]slab, slabCount())
		}
		return e.allocate(n)
	}
	s := &a.slabs[e.slab]
	spare := min(int64(s.earlier+s.used), a.budget/4)
	if a.arena == nil {
		if spare = min(spare, maxChunk-need); need > maxChunk/4 {
			return e.allocate(n) // and the current chunk stays in use
		}
	} else if s.size == 0 {
		a.arena.inUse = append(a.arena.inUse, e)
	}
	count := n + int(uintptr(spare)/e.size)
	a.budget -= spare
	*s = slab{e.allocate(count), uintptr(need), uintptr(count) * e.size, s.earlier + s.used}
	return s.chunk
}

func (a *allocator) spend(bytes int64) bool {
	if bytes > a.budget || bytes > math.MaxInt {
		return false
	}
	a.budget -= bytes
	return true
}

// reserve gives h the capacity for n more elements. A list that is empty gets
// exactly that; one that grows again doubles, so interleaved lists stay linear.
func (a *allocator) reserve(h *list, e *element, n int) bool {
	if n <= h.cap-h.len {
		e.clear(e.at(h.data, h.len), n) // the caller of a merge may have left values there
		return true
	}
	n = h.len + max(n, h.len)
	data := a.take(e, n)
	if data.isNil() {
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
	if !a.reserve(h, e, n) {
		return pointer{}
	}
	h.len += n
	return e.at(h.data, h.len-n)
}

// place returns the address for a new value of f in m, and marks it as set: a
// list grows by one, and a submessage that is there is kept, to be merged into.
// It returns nil if the budget is spent.
func (a *allocator) place(f *FieldDescriptor, m pointer) pointer {
	p := m.add(f.offset)
	switch f.shape {
	case listShape, mapShape:
		return a.extend(p.list(), f.element, 1)
	case optionalShape:
		*p.add(f.element.size).bool() = true
	case memberShape:
		// A boxed scalar is shared by every copy of its interface, so it is never reused.
		v := p.iface()
		if v.tab != f.tab || f.kind != MessageKind || v.data.isNil() {
			data := a.take(f.element, 1)
			if data.isNil() {
				return data
			}
			*v = iface{f.tab, data}
		}
		return v.data
	case plainShape:
		if f.kind == MessageKind {
			if p.pointer().isNil() {
				*p.pointer() = a.take(f.element, 1)
			}
			return *p.pointer()
		}
	}
	return p
}

// setState replaces the State of m. Messages in a row often need the same one.
func (a *allocator) setState(t *Descriptor, m pointer, x extra) bool {
	s := m.add(t.state).state()
	if len(x.unknown) == 0 {
		if x.zeros|x.repacked == 0 {
			s.extra = nil
			return true
		}
		if last := a.shared; last != nil && last.zeros == x.zeros && last.repacked == x.repacked {
			s.extra = last
			return true
		}
	}
	p := a.take(&extraElement, 1)
	if p.isNil() {
		return false
	}
	*p.extra() = x
	if s.extra = p.extra(); len(x.unknown) == 0 {
		a.shared = s.extra
	}
	return true
}

// addUnknown appends fields, which must not be empty, to x.
func (a *allocator) addUnknown(x *extra, fields []byte) bool {
	p := a.extend(pointerTo(&x.unknown).list(), &byteElement, len(fields))
	if p.isNil() {
		return false
	}
	copy(p.asBytes(len(fields)), fields)
	return true
}

// cloneBytes allocates without first zeroing, which the compiler arranges for
// this exact form. It halves the cost of a large tensor.
func cloneBytes(b []byte) pointer {
	c := make([]byte, len(b))
	copy(c, b)
	return dataOf(c)
}
