package wire

import (
	"math/bits"
	"runtime"
)

// reserveRun makes room in h for the length-delimited field in[start:next] and
// for those with the same tag that follow it, so that a list is allocated once.
func (d *decoder) reserveRun(h *list, e *element, start, next, end int) *Error {
	n := d.countRun(start, next, end)
	if h.cap == 0 {
		if data := d.cut(e, n); !data.isNil() {
			h.data, h.cap = data, n
			return nil
		}
	}
	if !d.reserve(h, e, n) {
		return d.memoryError(start)
	}
	return nil
}

// countRun counts the field in[start:next] and the whole ones with its tag
// that follow. Lists with longer tags are rare, and just grow by doubling.
func (d *decoder) countRun(start, next, end int) int {
	in, n := dataOf(d.in), 1
	tagByte := in.byteAt(start)
	for end-next >= 2 && in.byteAt(next) == tagByte && tagByte < 0x80 {
		size := uint64(in.byteAt(next + 1))
		next += 2
		if size >= 0x80 {
			var sizeLen int
			if size, sizeLen = readVarint(in.add(uintptr(next-1)).asBytes(end-next+1), maxVarint32Len); sizeLen < 0 {
				break
			}
			next += sizeLen - 1
		}
		if size > uint64(end-next) {
			break
		}
		next += int(size)
		n++
	}
	return n
}

// unpacked appends the number v, from in[start:p], and those with the same tag
// that follow. It returns where they end.
func (d *decoder) unpacked(f *FieldDescriptor, h *list, v uint64, start, p, end int) (int, *Error) {
	in, n, next := dataOf(d.in), 0, p
	if tagByte := in.byteAt(start); tagByte >= 0x80 {
		// As in countRun.
	} else if f.tag.wireType() == VarintType {
		for end-next >= 2 && in.byteAt(next) == tagByte {
			last, limit := next+1, next+min(end-next-1, maxVarintLen)
			for last < limit && in.byteAt(last) >= 0x80 {
				last++
			}
			if in.byteAt(last) >= 0x80 {
				break // the main loop reports it
			}
			next = last + 1
			n++
		}
	} else {
		for size := int(f.element.size); end-next > size && in.byteAt(next) == tagByte; n++ {
			next += 1 + size
		}
	}
	to := d.extendNumbers(h, f.element, 1+n)
	if to.isNil() {
		return 0, d.memoryError(start)
	}
	f.kind.store(to, v)
	if n > 0 {
		d.numbers(f, to.add(f.element.size), p, n, 1)
	}
	return next, nil
}

// extendNumbers is extend, with a shortcut for a new list.
func (d *decoder) extendNumbers(h *list, e *element, n int) pointer {
	if h.cap == 0 {
		if data := d.cut(e, n); !data.isNil() {
			*h = list{data, n, n}
			return data
		}
	}
	return d.extend(h, e, n)
}

// Where any address can be read as a number, aliased floats need no copy.
const unalignedOK = runtime.GOARCH == "amd64" || runtime.GOARCH == "arm64" || runtime.GOARCH == "386"

// packed appends the numbers in in[p:end].
func (d *decoder) packed(f *FieldDescriptor, h *list, start, p, end int) *Error {
	if p == end {
		return nil
	}
	b, size := d.in[p:end], int(f.element.size)
	fixed := f.tag.wireType() != VarintType
	var n int
	if fixed {
		n = len(b) >> bits.TrailingZeros(uint(size))
	} else {
		n = countVarints(b)
	}
	if fixed && n*size != len(b) || !fixed && b[len(b)-1] >= 0x80 {
		return newError(ErrMalformed, start, "packed list ends inside a number")
	}
	if fixed && littleEndian && h.len == 0 {
		if d.options.Alias && (unalignedOK || dataOf(b).address()%uintptr(size) == 0) {
			*h = list{dataOf(b), n, n}
			return nil
		}
		if len(b) >= largePayload && d.arena == nil && d.spend(int64(len(b))) {
			*h = list{cloneBytes(b), n, n} // an allocation this large is aligned
			return nil
		}
	}
	to := d.extendNumbers(h, f.element, n)
	switch {
	case to.isNil():
		return d.memoryError(start)
	case fixed && littleEndian:
		copy(to.asBytes(len(b)), b)
	default:
		if read := d.numbers(f, to, p, n, 0); read < n {
			h.len -= n - read
			return faultError(faultVarint, start)
		}
	}
	return nil
}

// countVarints counts the bytes of b that end a varint.
func countVarints(b []byte) int {
	in, n, i := dataOf(b), 0, 0
	for ; i+8 <= len(b); i += 8 {
		// The multiplication sums the eight bytes into the top one.
		n += int((^in.load64At(i) & highBits >> 7) * 0x0101010101010101 >> 56)
	}
	for ; i < len(b); i++ {
		n += int(^b[i] >> 7)
	}
	return n
}

// numbers stores n numbers from in[p:], each after a tag of tagLen bytes. The
// caller has seen where each one ends. It returns how many it stored, which is
// fewer if a varint is too long.
func (d *decoder) numbers(f *FieldDescriptor, to pointer, p, n, tagLen int) int {
	in, kind, size := dataOf(d.in), f.kind, f.element.size
	if f.tag.wireType() != VarintType {
		for i := range uintptr(n) {
			from := in.add(uintptr(p + tagLen))
			if size == SizeFixed32 {
				*to.add(i * SizeFixed32).uint32() = load32(from.asBytes(SizeFixed32))
			} else {
				*to.add(i * SizeFixed64).uint64() = from.load64At(0)
			}
			p += tagLen + int(size)
		}
		return n
	}
	for i := range uintptr(n) {
		p += tagLen + 1
		v := uint64(in.byteAt(p - 1))
		if v >= 0x80 {
			v &= 0x7f
			for shift := uint(7); ; shift += 7 {
				if shift == 7*maxVarintLen {
					return int(i)
				}
				c := in.byteAt(p)
				p++
				v |= uint64(c&0x7f) << (shift & 63)
				if c < 0x80 {
					break
				}
			}
		}
		switch kind {
		case Int64Kind:
			*to.add(i * 8).uint64() = v
		case Int32Kind, EnumKind:
			*to.add(i * 4).uint32() = uint32(v)
		default:
			kind.store(to.add(i*size), v)
		}
	}
	return n
}
