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

// Copying the input a window at a time costs far less than copying each name.
// Windows double while names keep coming, and a large payload gets one of its
// own, so a name that is kept holds on to maxWindow bytes at most.
const (
	minWindow    = 128
	maxWindow    = 8 << 10
	largePayload = 1 << 10
)

// kept returns the address of the lasting copy of in[p], which must be in the window.
func (d *decoder) kept(p int) pointer { return d.window.add(uintptr(p - d.windowStart)) }

// prepare brings in[p:end], which must not be empty, into the window, and checks text.
func (d *decoder) prepare(class uint8, start, p, end int) *Error {
	if end > d.ready[anyBytes] && !d.moveWindow(p, end) {
		return d.memoryError(start)
	}
	if class == anyBytes {
		return nil
	}
	// Looking past this string clears the next few as well.
	limit := end + min(256, d.ready[anyBytes]-end)
	d.ready[utf8Text] = p + asciiPrefix(d.in[p:limit])
	if d.ready[utf8Text] < end && !utf8.Valid(d.in[p:end]) {
		return newError(ErrInvalidUTF8, start, "")
	}
	return nil
}

func (d *decoder) moveWindow(p, end int) bool {
	size := end - p
	switch {
	case d.arena != nil:
		size = len(d.in) - p // an arena is kept whole anyway
	case size >= largePayload:
		d.windowSize = 0
	default:
		if p-d.ready[anyBytes] > d.windowSize {
			d.windowSize = 0 // much of the last one went unused
		}
		d.windowSize = min(max(2*d.windowSize, minWindow), maxWindow)
		size = min(max(size, d.windowSize), len(d.in)-p)
	}
	src := d.in[p : p+size]
	if d.arena != nil {
		if d.window = d.take(&byteElement, size); d.window.isNil() {
			return false
		}
		copy(d.window.asBytes(size), src)
	} else if d.spend(int64(size)) {
		d.window = cloneBytes(src)
	} else {
		return false
	}
	d.windowStart, d.ready[anyBytes] = p, p+size
	return true
}

const highBits = 0x8080808080808080

// asciiPrefix returns how many bytes at the start of b are ASCII.
func asciiPrefix(b []byte) int {
	in, i := dataOf(b), 0
	for ; i+8 <= len(b); i += 8 {
		if high := in.load64At(i) & highBits; high != 0 {
			return i + bits.TrailingZeros64(high)>>3
		}
	}
	for i < len(b) && b[i] < utf8.RuneSelf {
		i++
	}
	return i
}

// payload stores any string or bytes, from in[p:next], and returns next.
func (d *decoder) payload(f *FieldDescriptor, m pointer, class uint8, start, p, next, end int) (int, *Error) {
	data := pointerTo(&emptyBytes)
	if next > p {
		if next > d.ready[class&1] {
			if err := d.prepare(class, start, p, next); err != nil {
				return 0, err
			}
		}
		data = d.kept(p)
	}
	var to pointer
	if f.shape == listShape {
		h := m.add(f.offset).list()
		if h.len == h.cap {
			if err := d.reserveRun(h, f.element, start, next, end); err != nil {
				return 0, err
			}
		}
		to = f.element.at(h.data, h.len)
		h.len++
	} else if to = d.place(f, m); to.isNil() {
		return 0, d.memoryError(start)
	}
	f.storePayload(to, data, next-p)
	return next, nil
}

// emptyBytes is where an empty slice that is not nil points.
var emptyBytes byte

// storePayload makes the string or byte slice at to from n bytes at data. A
// slice has no spare capacity, since its neighbours belong to other fields.
func (f *FieldDescriptor) storePayload(to, data pointer, n int) {
	switch {
	case f.kind == StringKind:
		*to.span() = span{data, n}
	case n == 0 && f.shape == plainShape && !f.explicit:
		*to.list() = list{}
	default:
		*to.list() = list{data, n, n}
	}
}
