package wire

import "runtime"

// reserveRun makes room in h for the length-delimited field in[start:next] and
// for the whole ones with its tag that follow, so that a list is allocated
// once. Lists with longer tags are rare, and just grow by doubling.
func (d *decoder) reserveRun(h *list, e *element, in string, start, next int) bool {
	n, tagByte := 1, in[start]
	for h.len == h.cap && tagByte < 0x80 && uint(next+1) < uint(len(in)) && in[next] == tagByte {
		size, sizeLen := uint64(in[next+1]), 1
		if size >= 0x80 {
			if size, sizeLen = readVarint(d.in[next+1:len(in)], maxVarint32Len); sizeLen < 0 {
				break
			}
		}
		if next += 1 + sizeLen; size > uint64(len(in)-next) {
			break
		}
		next += int(size)
		n++
	}
	if h.cap > 0 {
		return d.reserve(h, e, n)
	}
	if h.data = d.take(e, n); h.data == nil {
		return false
	}
	h.cap = n
	return true
}

// unpacked appends the number v, from in[start:p], and those with the same tag
// that follow. It returns where they end.
func (d *decoder) unpacked(f *FieldDescriptor, h *list, v uint64, start, p, end int) (int, *Error) {
	in, n, next := d.in[:end], 0, p
	for tagByte := in[start]; tagByte < 0x80 && uint(next) < uint(len(in)) && in[next] == tagByte; n++ {
		last := next + int(f.element.size)
		if Type(tagByte&7) == VarintType {
			for last = next + 1; uint(last) < uint(len(in)) && in[last] >= 0x80; {
				last++
			}
		}
		if uint(last) >= uint(len(in)) || last-next > maxVarintLen {
			break // the main loop reports it
		}
		next = last + 1
	}
	to := d.extend(h, f.element, 1+n)
	if to == nil {
		return 0, d.memoryError(start)
	}
	if f.kind.store(to, v); n > 0 {
		f.readNumbers(add(to, f.element.size), in[p:next], 1)
	}
	return next, nil
}

// Where any address can be read as a number, aliased floats need no copy.
const unalignedOK = runtime.GOARCH == "amd64" || runtime.GOARCH == "arm64" || runtime.GOARCH == "386"

// packed appends the numbers in in[p:end].
func (d *decoder) packed(f *FieldDescriptor, h *list, start, p, end int) *Error {
	b, n := d.in[p:end], 0
	if len(b) == 0 {
		return nil
	}
	verbatim := false // the bytes are the numbers
	if size := uint32(f.element.size); Type(f.tag&7) != VarintType {
		if n, verbatim = int(uint32(len(b))/size), littleEndian; n*int(size) != len(b) {
			n = 0
		}
	} else if b[len(b)-1] < 0x80 {
		n = countVarints(b)
	}
	if n == 0 {
		return faultError(faultPacked, start)
	}
	var to pointer
	if verbatim && h.len == 0 {
		if d.options.Alias && (unalignedOK || uintptr(dataOf(b))%8 == 0) {
			to = dataOf(b)
		} else if len(b) >= largePayload && d.arena == nil {
			to = d.copyLarge(p, end)
		}
		if to != nil {
			*h = list{to, n, n}
			return nil
		}
	}
	if to = d.extend(h, f.element, n); to == nil {
		return d.memoryError(start)
	}
	if verbatim {
		copy(bytesAt(to, len(b)), b)
	} else if read := f.readNumbers(to, b, 0); read < n {
		h.len -= n - read
		return faultError(faultVarint, start)
	}
	return nil
}

// countVarints counts the bytes of b that end a varint.
func countVarints(b []byte) (n int) {
	for ; len(b) >= 8; b = b[8:] {
		// The multiplication sums the eight bytes into the top one.
		n += int((^load64(b) & highBits >> 7) * 0x0101010101010101 >> 56)
	}
	for _, c := range b {
		n += int(^c >> 7)
	}
	return n
}

// readNumbers stores the numbers in b, each after a tag of tagLen bytes. The
// caller has counted them. It returns how many it stored, which is fewer if a
// varint is too long.
func (f *FieldDescriptor) readNumbers(to pointer, b []byte, tagLen int) int {
	kind, typ, n := f.kind, Type(f.tag&7), uintptr(0)
	for p := tagLen; uint(p) < uint(len(b)); n++ {
		v, size := uint64(b[p]), 1
		if typ == Fixed32Type {
			v, size = uint64(load32(b[p:])), SizeFixed32
		} else if typ == Fixed64Type {
			v, size = load64(b[p:]), SizeFixed64
		} else if v >= 0x80 {
			if v, size = readVarint(b[p:], maxVarintLen); size < 0 {
				break
			}
		}
		p += size + tagLen
		if kind == Int64Kind {
			*(*uint64)(pointer(uintptr(to) + n*8)) = v
		} else if uint32(1)<<(kind&31)&(1<<FloatKind|1<<Int32Kind|1<<EnumKind) != 0 {
			*(*uint32)(pointer(uintptr(to) + n*4)) = uint32(v)
		} else {
			kind.store(add(to, n*f.element.size), v)
		}
	}
	return int(n)
}
