package wire

const (
	// Copying the input a window at a time costs far less than copying each
	// name. Windows double while names keep coming, so a name that is kept
	// holds on to maxWindow bytes at most.
	minWindow = 128
	maxWindow = 64 << 10

	// Large payloads stay out of the windows. In a file that is mostly made of
	// them they share blocks, which halves the work of the collector.
	largePayload    = 1 << 10
	weightsForBlock = 16 << 10
	maxWeightBlock  = 4 << 20
)

// payload stores any string or bytes, from p to the end of the field.
func (d *decoder) payload(s *frame, p int) bool {
	f, n := s.f, s.next-p
	data, to := pointer(&emptyBytes), pointer(uintptr(s.m)+f.offset)
	if n == 0 {
		s.marks |= f.bit
	} else if s.next <= d.windowEnd {
		data = pointer(uintptr(d.window) + uintptr(p-d.windowStart))
	} else if data = d.keep(p, s.next, f.kind == BytesKind); data == nil {
		return d.fail(faultMemory, s.start)
	}
	if f.utf8 && n > 0 && s.next > d.asciiEnd && !d.isText(p, s.next) {
		return d.fail(faultUTF8, s.start)
	}
	if f.shape == listShape {
		h := (*list)(to)
		if h.len == h.cap && !d.reserveRun(s) {
			return false
		}
		to = pointer(uintptr(h.data) + uintptr(h.len)*f.element.size)
		h.len++
	} else if f.shape != plainShape {
		if to = d.place(f, s.m); to == nil {
			return d.fail(faultMemory, s.start)
		}
	}
	f.storePayload(to, data, n)
	return true
}

// keep returns the address of a lasting copy of in[p:end], which must not be
// empty, or nil. Only weights may lie outside the window; they are then aligned.
func (d *decoder) keep(p, end int, weights bool) pointer {
	n, rest := end-p, len(d.in)-p
	if weights && n >= largePayload && d.arena == nil && !d.alias {
		const align = 16
		if d.weightsSeen += n; n > d.weights.len && d.weightsSeen > max(end/2, weightsForBlock) && n < maxWeightBlock/4 {
			size := int(min(int64(rest), maxWeightBlock, d.budget/2))
			if d.weights.len = 0; size > n {
				d.weights = span{d.copyOf(0, 0, size), size}
			}
		}
		if n > d.weights.len {
			return d.copyOf(p, n, n)
		}
		to := d.weights.data
		copyBytes(to, dataOf(d.in[p:]), n)
		n = (n + align - 1) &^ (align - 1)
		if d.weights.len -= n; d.weights.len > 0 {
			d.weights.data = pointer(uintptr(to) + uintptr(n))
		}
		return to
	}
	if end > d.windowEnd {
		if size := 2 * (d.windowEnd - d.windowStart); d.arena == nil && rest > largePayload { // an arena is kept whole anyway
			if p-d.windowEnd > size/4 {
				size = 0 // much of the last one went unused
			}
			rest = min(max(n, minWindow, min(size, maxWindow)), rest)
		}
		window := d.copyOf(p, rest, rest)
		if window == nil {
			return nil
		}
		d.window, d.windowStart, d.windowEnd, d.asciiEnd = window, p, p+rest, 0
	}
	return pointer(uintptr(d.window) + uintptr(p-d.windowStart))
}

// copyOf returns size bytes that start with a copy of in[p:p+n], or nil. They
// share no chunk, unless there is an arena.
func (d *decoder) copyOf(p, n, size int) (to pointer) {
	if d.arena != nil {
		to = d.take(&elements[slabByte], size)
	} else if d.budget -= int64(size); d.budget >= 0 {
		to = mallocgc(uintptr(size), nil, false)
	}
	if to != nil {
		copyBytes(to, dataOf(d.in[p:]), n)
	}
	return to
}

// emptyBytes is where an empty slice that is not nil points.
var emptyBytes byte

// storePayload makes the string or byte slice at to from n bytes at data. A
// slice has no spare capacity, since its neighbours belong to other fields.
func (f *FieldDescriptor) storePayload(to, data pointer, n int) {
	if f.kind == BytesKind {
		if (*list)(to).cap = n; n == 0 && f.shape == plainShape && !f.explicit {
			data = nil
		}
	}
	*(*span)(to) = span{data, n}
}
