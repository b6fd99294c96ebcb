package wire

import "math/bits"

// message writes the fields of m, and leaves headroom. It is the one loop that encodes every type.
func (e *encoder) message(t *Descriptor, m pointer, pos, depth int) int {
	if depth < 0 {
		return e.fail(faultDepth)
	}
	set, x := t.present(m)
	if set&foreignMember != 0 {
		return e.fail(faultMember)
	}
	unknown := 0 // the bytes of unknown fields that are left to write
	if x != nil {
		unknown = len(x.unknown)
	}
	for set != 0 || unknown > 0 {
		i := bits.Len64(set) - 1
		if unknown > 0 {
			from := tag(0)
			if set != 0 && x.repacked&interleaved != 0 && !e.canonical {
				from = t.fields[i].tag &^ 7
			}
			if unknown, pos = e.unknown(x.unknown[:unknown], from, pos, depth); pos == failed || set == 0 {
				return pos
			}
		}
		set &^= 1 << (i & 63)
		f := &t.fields[i]
		p := pointer(uintptr(m) + f.offset)
		var v uint64 // the field's value or length
		switch f.form {
		case formBoxed64:
			p = (*iface)(p).data
			fallthrough
		case form64:
			v = *(*uint64)(p)
		case formBoxedInt32:
			p = (*iface)(p).data
			fallthrough
		case formInt32:
			v = uint64(*(*int32)(p))
		case formBoxedNumber:
			p = (*iface)(p).data
			fallthrough
		case formNumber:
			pos = e.numbers(f, p, 1, f.tag, pos)
			continue

		case formBoxedPayload:
			p = (*iface)(p).data
			fallthrough
		case formPayload:
			if pos = e.payload(*(*string)(p), f.tag, f.utf8, pos); pos == failed {
				return e.failIn(f, noIndex)
			}
			continue
		case formPayloads:
			for j := (*span)(p).len - 1; j >= 0; j-- {
				if pos = e.payload(*(*string)(f.element.at((*span)(p).data, j)), f.tag, f.utf8, pos); pos == failed {
					return e.failIn(f, j)
				}
			}
			continue

		case formBoxedMessage:
			p = pointer(&(*iface)(p).data)
			fallthrough
		case formMessage:
			if p = *(*pointer)(p); p == nil && depth > 0 {
				break // a nil pointer in a oneof is an empty message
			}
			fallthrough
		case formEmbedded:
			before := e.base - int64(pos)
			if depth == 0 && f.form == formEmbedded && f.message.isEmpty(p) {
				continue // it was read from half an entry, and is one level too deep to spell out
			}
			if pos = e.message(f.message, p, pos, depth-1); pos == failed {
				return e.failIn(f, noIndex)
			}
			v = uint64(e.base - int64(pos) - before)

		case formNumbers:
			values := (*span)(p)
			if f.packed == (x != nil && x.repacked>>(i&63)&1 != 0 && !e.canonical) {
				pos = e.numbers(f, values.data, values.len, f.tag, pos)
				continue
			}
			before := e.base - int64(pos)
			if littleEndian && Type(f.tag&7) != VarintType {
				pos = e.payload(stringAt(values.data, values.len*int(f.element.size)), 0, false, pos)
			} else {
				pos = e.numbers(f, values.data, values.len, 0, pos)
			}
			pos = putLongHeader(e.block, pos, f.tag&^7|tag(BytesType), uint64(e.base-int64(pos)-before))
			goto room
		default:
			if pos = e.messages(f, (*list)(p), pos, depth-1); pos == failed {
				return failed
			}
			continue
		}
		if v|uint64(f.tag) < 0x80 {
			pos -= 2
			*(*[2]byte)(pointer(uintptr(e.block) + uintptr(pos))) = [2]byte{byte(f.tag), byte(v)}
		} else {
			pos = putLongHeader(e.block, pos, f.tag, v)
		}
	room:
		if pos < headroom {
			pos = e.nextBlock(pos)
		}
	}
	return pos
}

// unknown writes those of fields from the first whose tag is at least from, and
// returns the length of the others. Their groups count as nesting.
func (e *encoder) unknown(fields []byte, from tag, pos, depth int) (int, int) {
	split := len(fields)
	for p := 0; p < len(fields); {
		size, _ := skipField(fields[p:], depth)
		if size < 0 {
			return 0, e.fail(size)
		}
		if t, _ := readTag(fields[p:]); t >= from {
			split = min(split, p)
		}
		p += size
	}
	if split < len(fields) {
		pos = e.payload(stringAt(pointer(&fields[split]), len(fields)-split), 0, false, pos)
	}
	return split, pos
}

// messages writes a list of messages or a map.
func (e *encoder) messages(f *FieldDescriptor, h *list, pos, depth int) int {
	t := f.message
	var order []int32
	if t.isEntry && h.len > 1 {
		if e.mode&checking != 0 {
			if i := onDemand.duplicate(&e.keys, t, h); i >= 0 {
				e.fail(faultKey)
				return e.failIn(f, i)
			}
		}
		if e.canonical {
			order = onDemand.sorted(nil, t, h)
		}
	}
	for j := h.len - 1; j >= 0; j-- {
		i := j
		if j < len(order) {
			i = int(order[j])
		}
		before := e.base - int64(pos)
		if pos = e.message(t, t.at(h.data, i), pos, depth); pos == failed {
			return e.failIn(f, i)
		}
		if v := uint64(e.base - int64(pos) - before); v|uint64(f.tag) < 0x80 {
			pos -= 2
			*(*[2]byte)(pointer(uintptr(e.block) + uintptr(pos))) = [2]byte{byte(f.tag), byte(v)}
		} else {
			pos = putLongHeader(e.block, pos, f.tag, v)
		}
		if pos < headroom {
			pos = e.nextBlock(pos)
		}
	}
	return pos
}

func (t *Descriptor) isEmpty(m pointer) bool {
	set, x := t.present(m)
	return set == 0 && (x == nil || len(x.unknown) == 0)
}

// numbers writes the n numbers at data, each after t unless that is 0.
func (e *encoder) numbers(f *FieldDescriptor, data pointer, n int, t tag, pos int) int {
	kind, size, fixed := f.kind, f.element.size, Type(f.tag&7) != VarintType
	for i := uintptr(n) * size; i > 0; {
		i -= size
		var v uint64
		if p := pointer(uintptr(data) + i); kind == Int64Kind {
			v = *(*uint64)(p)
		} else if uint32(1)<<(kind&31)&(1<<FloatKind|1<<Int32Kind|1<<EnumKind) != 0 {
			v = uint64(*(*int32)(p))
		} else {
			v = kind.load(p)
		}
		b := (*[8]byte)(pointer(uintptr(e.block) + uintptr(pos-8)))
		if fixed {
			v <<= (64 - 8*size) & 63
			b[0], b[1], b[2], b[3] = byte(v), byte(v>>8), byte(v>>16), byte(v>>24)
			b[4], b[5], b[6], b[7] = byte(v>>32), byte(v>>40), byte(v>>48), byte(v>>56)
			pos -= int(size)
		} else if v < 0x80 {
			b[7] = byte(v)
			pos--
		} else if v < 1<<14 {
			b[6], b[7] = byte(v)|0x80, byte(v>>7)
			pos -= 2
		} else {
			pos = putLongHeader(e.block, pos, 0, v)
		}
		if t >= 0x80 {
			pos = putLongHeader(e.block, pos, 0, uint64(t))
		} else if t != 0 {
			pos--
			*(*byte)(pointer(uintptr(e.block) + uintptr(pos))) = byte(t)
		}
		if pos < headroom {
			pos = e.nextBlock(pos)
		}
	}
	return pos
}

//go:noinline
func (e *encoder) fail(fault int) int {
	e.err = limitError(fault, noOffset, int64(e.maxDepth))
	return failed
}

//go:noinline
func (e *encoder) failIn(f *FieldDescriptor, index int) int {
	if e.mode&checking != 0 { // Size has no use for a path, and a cycle's is long
		e.err.within(f.name, index)
	}
	return failed
}
