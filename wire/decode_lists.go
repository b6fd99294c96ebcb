package wire

// reserveRun makes room in h for the current field, which is length-delimited,
// and for the whole ones with its tag that follow, so that a list is allocated
// once. Lists with longer tags are rare, and just grow by doubling.
func (d *decoder) reserveRun(s *frame, h *list) bool {
	in, next, n, f := d.in[:s.end], uint(s.next), 1, s.f
	if tagByte := byte(f.tag); f.tag < 0x80 && h.len == h.cap {
	run:
		for ; next+1 < uint(len(in)) && in[next] == tagByte; n++ {
			size := uint(in[next+1])
			next += 2
			for shift, c := uint(7), size; c >= 0x80; shift += 7 {
				if next >= uint(len(in)) || shift > 28 {
					break run
				}
				c, next = uint(in[next]), next+1
				size += (c - 1) << (shift & 31) // the 1 cancels the continuation bit before
			}
			if size > uint(len(in))-next {
				break
			}
			next += size
		}
	}
	if bit := uint64(1) << (f.index & 63); f.form == formMap {
		// Checking the keys of a map that comes in many pieces would be quadratic.
		inRun := h.len < h.cap && s.marks&bit != 0
		if d.uncheckedMaps = d.uncheckedMaps || h.len > 0 && !inRun; n > 1 {
			s.marks |= bit
		}
	}
	if h.cap > 0 {
		return d.reserve(h, f.element, n) || d.fail(faultMemory, s.start)
	}
	data := d.cut(f.element, n)
	if data == nil {
		if data = d.refill(f.element, n); data == nil {
			return d.fail(faultMemory, s.start)
		}
	}
	h.data, h.cap = data, n
	return true
}

// numbers appends the numbers of a packed field, from p on. Otherwise it
// appends v, and the fields with the same tag that follow.
func (d *decoder) numbers(s *frame, v uint64, p int) bool {
	f := s.f
	h, tagByte, n, tagLen := (*list)(add(s.m, f.offset)), d.in[s.start], 0, 0
	if Type(tagByte&7) != BytesType {
		n, s.next = countUnpacked(d.in[:s.end], p, tagByte)
		tagLen = 1
	} else if p == s.next {
		return true
	} else if n = countPacked(d.in[p:s.next], Type(f.tag&7)); n == 0 {
		return d.fail(faultPacked, s.start)
	}
	if f.packed != (tagLen == 0) {
		s.marks |= 1 << (f.index & 63)
	}

	var to pointer
	if littleEndian && tagLen == 0 && Type(f.tag&7) != VarintType && h.len == 0 && d.canKeepAligned(p, s.next) {
		// The bytes are the numbers.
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
	if unread := f.readNumbers(to, v, d.in[p:s.next], n+tagLen, tagLen); unread > 0 {
		h.len -= unread
		return d.fail(faultVarint, s.start)
	}
	return true
}

// canKeepAligned reports whether keep gives for in[p:end] an address that suits numbers.
func (d *decoder) canKeepAligned(p, end int) bool {
	if d.alias {
		return unalignedOK || (uintptr(d.window)+uintptr(p))%8 == 0
	}
	return d.arena == nil && end-p >= largePayload
}

// countUnpacked counts the whole numbers from in[p] on that have one short tag,
// and returns where they end.
func countUnpacked(in []byte, p int, tagByte byte) (n, end int) {
	next, size := uint(p), uint(0)
	switch Type(tagByte & 7) {
	case Fixed32Type:
		size = SizeFixed32
	case Fixed64Type:
		size = SizeFixed64
	}
	for ; tagByte < 0x80 && next < uint(len(in)) && in[next] == tagByte; n++ {
		last := next + size
		if size == 0 {
			// Four numbers of one byte each.
			if next+8 <= uint(len(in)) &&
				load64(in[next:next+8])&0x80ff80ff80ff80ff == uint64(tagByte)*0x0001000100010001 {
				next, n = next+8, n+3
				continue
			}
			for last++; last < uint(len(in)) && in[last] >= 0x80; {
				last++
			}
		}
		if last >= uint(len(in)) || last-next > maxVarintLen {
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

// readNumbers stores n numbers at to. Packed ones, with no tag, all come from
// b. Otherwise the first is v, and the rest follow their tags in b. The caller
// has counted them. It returns how many are left unread at a varint that is too long.
func (f *FieldDescriptor) readNumbers(to pointer, v uint64, b []byte, n, tagLen int) int {
	in, p, size, fixed := dataOf(b), uintptr(0), f.element.size, Type(f.tag&7) != VarintType
	plainSize := size
	if f.kind >= Sint32Kind {
		plainSize = 0
	}
	for i, haveValue := uintptr(0), tagLen > 0; n > 0; n, i, haveValue = n-1, i+size, false {
		if !haveValue {
			at := pointer(uintptr(in) + p + uintptr(tagLen))
			p += uintptr(tagLen)
			if fixed {
				if v, p = uint64(load32((*[4]byte)(at)[:])), p+size; size == SizeFixed64 {
					v = load64((*[8]byte)(at)[:])
				}
			} else if v, p = uint64(*(*byte)(at)), p+1; v >= 0x80 {
				// Subtracting 1 from each later byte cancels the continuation bit before it.
				for shift, c := uint(7), uint64(0x80); c >= 0x80; shift += 7 {
					if shift == 7*maxVarintLen {
						return n
					}
					c, p = uint64(*(*byte)(pointer(uintptr(in) + p))), p+1
					v += (c - 1) << (shift & 63)
				}
			}
		}
		if at := pointer(uintptr(to) + i); plainSize == 8 {
			*(*uint64)(at) = v
		} else if plainSize == 4 {
			*(*uint32)(at) = uint32(v)
		} else if size == 1 {
			*(*bool)(at) = v != 0
		} else if size == 8 {
			*(*int64)(at) = DecodeZigZag(v)
		} else {
			*(*uint32)(at) = uint32(v)>>1 ^ -(uint32(v) & 1)
		}
	}
	return 0
}

// store writes at to the number whose value on the wire is v.
func (f *FieldDescriptor) store(to pointer, v uint64) { f.readNumbers(to, v, nil, 1, 1) }
