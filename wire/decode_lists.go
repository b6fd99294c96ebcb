package wire

// reserveRun makes room for the current field, which is length-delimited, and
// for the whole ones with its tag that follow, so that a list is allocated
// once. Lists with longer tags are rare, and just grow by doubling.
func (d *decoder) reserveRun(s *frame) bool {
	in, next, end, n, f := *(*pointer)(pointer(&d.in)), uintptr(s.next), uintptr(s.end), 1, s.f
	h := (*list)(pointer(uintptr(s.m) + f.offset))
	if f.tag < 0x80 && h.len == h.cap {
	run:
		for ; next+1 < end && *(*byte)(pointer(uintptr(in) + next)) == byte(f.tag); n++ {
			size := uintptr(*(*byte)(pointer(uintptr(in) + next + 1)))
			next += 2
			for shift, c := uint(7), size; c >= 0x80; shift += 7 {
				if next >= end || shift > 28 {
					break run
				}
				c, next = uintptr(*(*byte)(pointer(uintptr(in) + next))), next+1
				size += (c - 1) << (shift & 31) // the 1 cancels the continuation bit before
			}
			if size > end-next {
				break
			}
			next += size
		}
	}
	if f.form == formMap {
		// Checking the keys of a map that comes in many pieces would be quadratic.
		if h.len > 0 && (h.len == h.cap || s.marks&f.bit == 0) {
			d.uncheckedMaps = true
		}
		if n > 1 {
			s.marks |= f.bit
		}
	}
	if h.cap == 0 {
		if data := d.cut(f.element, n); data != nil {
			h.data, h.cap = data, n
			return true
		}
	}
	return d.reserve(h, f.element, n) || d.fail(faultMemory, s.start)
}

// numbers appends the numbers of a packed field, from p on. Otherwise it
// appends v, and the fields with the same tag that follow.
func (d *decoder) numbers(s *frame, v uint64, p int) bool {
	f, in := s.f, *(*pointer)(pointer(&d.in))
	h, tagByte := (*list)(pointer(uintptr(s.m)+f.offset)), *(*byte)(pointer(uintptr(in) + uintptr(s.start)))
	n, tagLen := 0, 1
	if Type(tagByte&7) != BytesType {
		n, s.next = countUnpacked(in, uintptr(p), uintptr(s.end), tagByte)
	} else if s.next, tagLen = p+int(v), 0; v == 0 {
		return true
	} else if n = countPacked(bytesAt(pointer(uintptr(in)+uintptr(p)), int(v)), Type(f.tag&7)); n == 0 {
		return d.fail(faultPacked, s.start)
	}
	if f.packed != (tagLen == 0) {
		s.marks |= f.bit
	}

	var to pointer
	if littleEndian && tagLen == 0 && Type(f.tag&7) != VarintType && h.len == 0 &&
		(d.alias && (unalignedOK || (uintptr(d.window)+uintptr(p))%8 == 0) || !d.alias && d.arena == nil && s.next-p >= largePayload) {
		// The bytes are the numbers, and keep gives an address that suits them.
		if to = d.keep(p, s.next, true); to != nil {
			h.data, h.len, h.cap = to, n, n
			return true
		}
	} else {
		to = d.extend(h, f.element, n+tagLen)
	}
	if to == nil {
		return d.fail(faultMemory, s.start)
	}
	if tagLen != 0 {
		if f.store(to, v); n == 0 {
			return true
		}
		to = pointer(uintptr(to) + f.element.size)
	}
	if unread := f.readNumbers(to, pointer(uintptr(in)+uintptr(p)), n, uintptr(tagLen)); unread > 0 {
		h.len -= unread
		return d.fail(faultVarint, s.start)
	}
	return true
}

// countUnpacked counts the whole numbers in in[next:end] that follow one short
// tag each, and returns where they end.
func countUnpacked(in pointer, next, end uintptr, tagByte byte) (n, _ int) {
	size := uintptr(0)
	switch Type(tagByte & 7) {
	case Fixed32Type:
		size = SizeFixed32
	case Fixed64Type:
		size = SizeFixed64
	}
	for ; tagByte < 0x80 && next+1 < end && *(*byte)(pointer(uintptr(in) + next)) == tagByte; n++ {
		last := next + size
		if size == 0 {
			// Four numbers of one byte each.
			if next+8 <= end &&
				load64((*[8]byte)(pointer(uintptr(in) + next))[:])&0x80ff80ff80ff80ff == uint64(tagByte)*0x0001000100010001 {
				next, n = next+8, n+3
				continue
			}
			for last++; last < end && *(*byte)(pointer(uintptr(in) + last)) >= 0x80; {
				last++
			}
		}
		if last >= end || last-next > maxVarintLen {
			break // the main loop reports it
		}
		next = last + 1
	}
	return n, int(next)
}

// countPacked counts the numbers in b, or returns 0 if it ends inside one.
func countPacked(b []byte, typ Type) (n int) {
	switch size := uint(len(b)); {
	case typ == Fixed32Type && size%SizeFixed32 == 0:
		return int(size / SizeFixed32)
	case typ == Fixed64Type && size%SizeFixed64 == 0:
		return int(size / SizeFixed64)
	case typ != VarintType || size == 0 || b[size-1] >= 0x80:
		return 0
	}
	for ; len(b) > 8; b = b[8:] {
		// The multiplication sums the eight bytes into the top one.
		n += int((^load64(b) & highBits >> 7) * 0x0101010101010101 >> 56)
	}
	for _, c := range b {
		n += int(^c >> 7)
	}
	return n
}

// readNumbers stores n numbers at to, each of which follows tagLen bytes in the
// input. The caller has counted them. It returns how many are left unread at a
// varint that is too long.
func (f *FieldDescriptor) readNumbers(to, in pointer, n int, tagLen uintptr) int {
	p, size := tagLen, f.element.size
	end := uintptr(n) * size
	if Type(f.tag&7) != VarintType {
		for i := uintptr(0); i < end; i, p = i+size, p+size+tagLen {
			if at := pointer(uintptr(in) + p); size == SizeFixed32 {
				*(*uint32)(pointer(uintptr(to) + i)) = load32((*[4]byte)(at)[:])
			} else {
				*(*uint64)(pointer(uintptr(to) + i)) = load64((*[8]byte)(at)[:])
			}
		}
		return 0
	}
	plain64 := f.kind == Int64Kind
	for i := uintptr(0); i < end; i, p = i+size, p+1+tagLen {
		v := uint64(*(*byte)(pointer(uintptr(in) + p)))
		// Subtracting 1 from each later byte cancels the continuation bit before it.
		for shift, c := uint(7), v; c >= 0x80; shift += 7 {
			if p++; shift == 7*maxVarintLen {
				return int((end - i) / size)
			}
			c = uint64(*(*byte)(pointer(uintptr(in) + p)))
			v += (c - 1) << (shift & 63)
		}
		if at := pointer(uintptr(to) + i); plain64 {
			*(*uint64)(at) = v
		} else {
			f.store(at, v)
		}
	}
	return 0
}

// store writes at to the number whose value on the wire is v.
func (f *FieldDescriptor) store(to pointer, v uint64) {
	if f.kind >= Sint32Kind {
		if f.kind == Sint32Kind {
			v &= 1<<32 - 1
		}
		v = uint64(DecodeZigZag(v))
	}
	if f.element.size == 4 {
		*(*uint32)(to) = uint32(v)
	} else if f.kind == BoolKind {
		*(*bool)(to) = v != 0
	} else {
		*(*uint64)(to) = v
	}
}
