package wire

import "unicode/utf8"

// shortHeader is header for a number below 0x80.
func (e *encoder) shortHeader(f *FieldDescriptor, v uint64, pos int) int {
	to := pointer(uintptr(e.block) + uintptr(pos-9))
	store64(to, f.head)
	(*[9]byte)(to)[8] = byte(v)
	return pos - f.shortLen
}

// header writes the tag of f and a varint.
func (e *encoder) header(f *FieldDescriptor, v uint64, pos int) int {
	if v < 0x80 {
		return e.shortHeader(f, v, pos)
	}
	if v >= 1<<14 {
		return putLongHeader(e.block, pos, f.tag, v)
	}
	store64(pointer(uintptr(e.block)+uintptr(pos-8)), f.head>>16|(v+v&^0x7f|0x80)<<48)
	return pos - 1 - f.shortLen
}

// putLongHeader writes before pos a tag, unless it is 0, and a varint.
//
//go:noinline
func putLongHeader(out pointer, pos int, t tag, v uint64) int {
	for {
		pos -= SizeVarint(v)
		i := uintptr(pos)
		for ; v >= 0x80; v >>= 7 {
			*(*byte)(pointer(uintptr(out) + i)) = byte(v) | 0x80
			i++
		}
		if *(*byte)(pointer(uintptr(out) + i)) = byte(v); t == 0 {
			return pos
		}
		t, v = 0, uint64(t)
	}
}

// payload writes any string or bytes, and leaves headroom.
func (e *encoder) payload(f *FieldDescriptor, s *span, pos int) int {
	if f.utf8 && e.mode&checking != 0 && !utf8.ValidString(*(*string)(pointer(s))) {
		return e.fail(faultUTF8, e.index)
	}
	return e.header(f, uint64(s.len), e.bytes(s.data, s.len, pos))
}

// numbers writes the n numbers at data.
func (e *encoder) numbers(f *FieldDescriptor, data pointer, n int, packed bool, pos int) int {
	size, fixed, before := f.element.size, Type(f.tag&7) != VarintType, e.base-int64(pos)
	i, headLen := uintptr(n)*size, f.shortLen-1
	if packed {
		if headLen = 0; littleEndian && fixed {
			pos, i = e.bytes(data, int(i), pos), 0
		}
	}
	for i > 0 {
		// These loops make no call, so they stay in registers. A number that stops one is written below.
		out, head := e.block, f.head
		if uint32(1)<<(f.kind&31)&(1<<Int64Kind|1<<Int32Kind|1<<EnumKind) != 0 {
			for ; i > 0 && pos >= 2*headroom; i -= size {
				var v uint64
				if size == 8 {
					v = *(*uint64)(pointer(uintptr(data) + i - 8))
				} else {
					v = uint64(*(*int32)(pointer(uintptr(data) + i - 4)))
				}
				if to := pointer(uintptr(out) + uintptr(pos-8)); v < 0x80 {
					store64(to, head>>8|v<<56)
					pos -= headLen + 1
				} else if v < 1<<14 {
					store64(to, head>>16|(v+v&^0x7f|0x80)<<48)
					pos -= headLen + 2
				} else {
					break
				}
			}
		} else if f.kind == FloatKind && headLen <= 4 {
			for ; i > 0 && pos >= 2*headroom; i -= 4 {
				store64(pointer(uintptr(out)+uintptr(pos-8)), head>>32|uint64(*(*uint32)(pointer(uintptr(data) + i - 4)))<<32)
				pos -= headLen + 4
			}
		}
		if i == 0 {
			break
		}
		i -= size
		if v := f.kind.load(pointer(uintptr(data) + i)); fixed {
			store64(pointer(uintptr(e.block)+uintptr(pos-8)), v<<((64-8*size)&63))
			pos -= int(size)
		} else {
			pos = putLongHeader(e.block, pos, 0, v)
		}
		store64(pointer(uintptr(e.block)+uintptr(pos-8)), f.head)
		if pos -= headLen; pos < headroom {
			pos = e.nextBlock(pos)
		}
	}
	if !packed {
		return pos
	}
	pos = e.header(f, uint64(e.base-int64(pos)-before), pos)
	first := (*byte)(pointer(uintptr(e.block) + uintptr(pos)))
	*first = *first&^7 | byte(BytesType)
	return pos
}

// store64 writes a little-endian word at any address.
func store64(to pointer, v uint64) {
	if unalignedOK {
		*(*uint64)(to) = v
	} else {
		AppendFixed64((*[8]byte)(to)[:0], v)
	}
}
