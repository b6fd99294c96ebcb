package wire

import (
	"math/bits"
	"unicode/utf8"
)

// The classes of payload.
const (
	anyBytes = iota
	utf8Text
)

const (
	// Copying the input a window at a time costs far less than copying each
	// name. Windows double while names keep coming, so a name that is kept
	// holds on to maxWindow bytes at most.
	minWindow = 128
	maxWindow = 8 << 10

	// Large payloads stay out of the windows. In a file that is mostly made of
	// them they share blocks, which halves the work of the collector.
	largePayload   = 1 << 10
	maxWeightBlock = 4 << 20
)

// prepare brings in[p:end], which must not be empty, into the window, and checks text.
func (d *decoder) prepare(class uint8, start, p, end int) *Error {
	if end > d.ready[anyBytes] {
		size := len(d.in) - p // an arena is kept whole anyway
		if d.arena == nil {
			if p-d.ready[anyBytes] > d.windowSize {
				d.windowSize = 0 // much of the last one went unused
			}
			d.windowSize = min(max(2*d.windowSize, minWindow), maxWindow)
			size = min(max(end-p, d.windowSize), size)
		}
		window := d.uncut(size)
		if window == nil {
			return d.memoryError(start)
		}
		copy(bytesAt(window, size), d.in[p:])
		d.window, d.windowStart, d.ready[anyBytes] = window, p, p+size
	}
	if class == anyBytes {
		return nil
	}
	// Looking past this string clears the next few as well.
	b, n := d.in[p:end+min(256, d.ready[anyBytes]-end)], 0
	for ; n <= len(b)-8; n += 8 {
		if high := load64(b[n:n+8]) & highBits; high != 0 {
			n += bits.TrailingZeros64(high) >> 3
			break
		}
	}
	for uint(n) < uint(len(b)) && b[n] < utf8.RuneSelf {
		n++
	}
	if d.ready[utf8Text] = p + n; p+n < end && !utf8.Valid(d.in[p:end]) {
		return newError(ErrInvalidUTF8, start, "")
	}
	return nil
}

const highBits = 0x8080808080808080

// uncut returns bytes that share no chunk, unless there is an arena, or nil.
func (d *decoder) uncut(size int) pointer {
	if d.arena != nil {
		return d.take(&byteElement, size)
	}
	if d.budget -= int64(size); d.budget < 0 {
		return nil
	}
	return mallocgc(uintptr(size), nil, false)
}

// copyLarge returns an aligned copy of in[p:end], or nil. It is not for an arena.
func (d *decoder) copyLarge(p, end int) pointer {
	const align = 16
	n, to := end-p, d.weights.data
	d.weightsSeen += n
	if n > d.weights.len {
		size := n
		if d.weightsSeen > end/2 && n < maxWeightBlock/4 {
			size = max(n, int(min(int64(len(d.in)-p), maxWeightBlock, d.budget/2)))
		}
		if to = d.uncut(size); to == nil {
			return nil
		}
		if size > n {
			d.weights = span{to, size}
		}
	}
	copy(bytesAt(to, n), d.in[p:end])
	if n = (n + align - 1) &^ (align - 1); to == d.weights.data {
		if d.weights.len -= n; d.weights.len > 0 {
			d.weights.data = add(to, uintptr(n))
		}
	}
	return to
}

// payload stores any string or bytes, from in[p:next].
func (d *decoder) payload(f *FieldDescriptor, m pointer, in string, start, p, next int) *Error {
	data, class := pointer(&emptyBytes), uint8(anyBytes)
	if f.utf8 {
		class = utf8Text
	}
	if next-p >= largePayload && f.kind == BytesKind && d.arena == nil && !d.options.Alias {
		data = d.copyLarge(p, next)
	} else if next > p {
		if next > d.ready[class] {
			if err := d.prepare(class, start, p, next); err != nil {
				return err
			}
		}
		data = add(d.window, uintptr(p-d.windowStart))
	}
	to := add(m, f.offset)
	if data == nil {
		to = nil
	} else if f.shape == listShape {
		h := (*list)(to)
		if h.len == h.cap && !d.reserveRun(h, f.element, in, start, next) {
			return d.memoryError(start)
		}
		to = f.element.at(h.data, h.len)
		h.len++
	} else if f.shape != plainShape {
		to = d.place(f, m)
	}
	if to == nil {
		return d.memoryError(start)
	}
	f.storePayload(to, data, next-p)
	return nil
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
