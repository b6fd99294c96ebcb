package wire

// decoder is the state of one Unmarshal. Positions are offsets into in. A
// method that fails sets err.
type decoder struct {
	allocator
	in []byte

	// Strings and bytes point into window, which holds in[windowStart:windowEnd].
	// The text from the last string to asciiEnd is in it, and needs no check.
	window                 pointer
	windowStart, windowEnd int
	asciiEnd               int

	weights     span // what is left of the block for large payloads
	weightsSeen int

	err                   *Error
	maxDepth              int
	maxMemory             int64
	alias, discardUnknown bool
	merging               bool // a message may hold values from before its current encoding
	uncheckedMaps         bool // some map may hold a key twice
}

// frame is the message and the field being decoded. Keeping them in memory,
// not in variables, spares saving and reloading each one around every call.
type frame struct {
	t     *Descriptor
	m     pointer
	f     *FieldDescriptor
	start int    // of the field
	next  int    // its end
	end   int    // of the message
	depth int    // the levels left below it
	marks uint64 // fields that were zero, packed against the schema, or maps to check

	unknownEnd int // where its unknown fields would end, if they all came together
}

// message decodes in[p:end] into m. It is the one loop that decodes every
// type; all that is not common is in functions of its own.
func (d *decoder) message(t *Descriptor, m pointer, p, end, depth int) bool {
	var s frame
	s.t, s.m, s.end, s.depth = t, m, end, depth
	if depth < 0 {
		return d.fail(faultDepth, p)
	}
	for p < s.end {
		s.start = p

		// A header is mostly a one-byte tag of a varint or a length, and one byte of that.
		var a action
		var v uint64 // the field's value or length
		at := pointer(uintptr(*(*pointer)(pointer(&d.in))) + uintptr(p))
		first, second := uint(*(*byte)(at)), uint(0x80)
		if p+1 < s.end {
			second = uint((*[2]byte)(at)[1])
		}
		if first&0x85|second&0x80 == 0 {
			a, v, p = s.t.actions[uint8(first)], uint64(second), p+2
		} else if p+2 >= s.end || first&5 != 0 || (*[3]byte)(at)[2] >= 0x80 || first >= 0x80 && second != 1 {
			a, v, p = d.header(&s)
		} else if a, v, p = s.t.actions[uint8(first)], uint64((*[3]byte)(at)[2]), p+3; first < 0x80 {
			v = v<<7 | uint64(second&0x7f)
		}
		if v&-uint64(first>>1&1) > uint64(s.end-p) { // a length
			goto unknown
		}

		{
			field, next := pointer(uintptr(s.m)+uintptr(a.offset)), p+int(v)
			s.f = (*FieldDescriptor)(pointer(uintptr(*(*pointer)(pointer(&s.t.fields))) + uintptr(a.index)*fieldSize))
			s.next = next
			switch a.op & 15 {
			case opUnknown:
				goto unknown
			case opNumber:
				goto number
			case opPayload:
				goto payload
			case opNumbers:
				if !d.numbers(&s, v, p) {
					goto fault
				}
				p = s.next
				continue

			case op32:
				if uint32(v)-1 >= s.f.maxEnum {
					goto number
				}
				*(*uint32)(field) = uint32(v)
				continue
			case op64:
				if v == 0 {
					goto number
				}
				*(*uint64)(field) = v
				continue
			case opOptional64:
				*(*Opt[uint64])(field) = Opt[uint64]{v, true}
				continue
			case opSmallMember:
				if v > uint64(min(s.f.maxEnum, 0xff)) {
					goto number
				}
				*(*iface)(field) = iface{s.f.tab, s.f.element.smallBox(uint8(v))}
				continue

			case opStrings:
				h := (*list)(field)
				if v == 0 || next > d.asciiEnd && (s.f.utf8 || next > d.windowEnd) {
					goto payload
				}
				if h.len == h.cap && !d.reserveRun(&s, h) {
					goto fault
				}
				field = pointer(uintptr(h.data) + uintptr(h.len)*s.f.element.size)
				if h.len++; s.f.kind == BytesKind {
					(*list)(field).cap = next - p
				}
				goto store
			case opText:
				if next > d.asciiEnd || v == 0 {
					goto payload
				}
				goto store
			case opString:
				if next > d.windowEnd {
					goto payload
				}
				if v == 0 {
					*(*string)(field), s.marks = "", s.marks|1<<(a.index&63)
					continue
				}
				goto store

			case opMessage, opMemberMessage:
				var child pointer
				if *(*uintptr)(field) != 0 {
					d.merging = true
				} else {
					child = d.cut(s.f.element, 1)
				}
				if child != nil {
					if s.f.tab != 0 {
						(*iface)(field).tab, field = s.f.tab, pointer(&(*iface)(field).data)
					}
					*(*pointer)(field), field = child, child
				} else if field = d.place(s.f, s.m); field == nil {
					d.fail(faultMemory, s.start)
					goto fault
				}
			case opEmbedded:
				d.merging, s.marks = d.merging || s.marks&2 != 0, 2 // the value of an entry may come twice
			case opMessages, opMap:
				h := (*list)(field)
				if (h.len == h.cap || d.merging) && !d.reserveRun(&s, h) {
					goto fault
				}
				t := s.f.message
				field = pointer(uintptr(h.data) + uintptr(h.len)*t.size)
				if h.len++; !t.namesMessages {
					break
				}
				// Nearly every entry is a short name and then a message. Going straight
				// to that message saves a call for each attribute of a TensorFlow node.
				const keyTag, valueTag = 1<<3 | byte(BytesType), 2<<3 | byte(BytesType)
				b := d.in[p:s.next]
				if len(b) < 5 || b[0] != keyTag || s.depth < 2 {
					break
				}
				n := int(int8(b[1]))
				if n <= 0 || uint(n+3) >= uint(len(b)) || b[n+2] != valueTag || int(int8(b[n+3])) != len(b)-n-4 ||
					p+2+n > d.asciiEnd {
					break
				}
				*(*span)(field) = span{pointer(uintptr(d.window) + uintptr(p+2-d.windowStart)), n}
				value := &t.fields[1]
				if !d.message(value.message, pointer(uintptr(field)+value.offset), p+n+4, s.next, s.depth-2) {
					d.err.within("value", noIndex)
					return d.stop(&s, -1)
				}
				p = s.next
				continue
			}
			if (p < s.next || s.depth == 0) && !d.message(s.f.message, field, p, s.next, s.depth-1) {
				return d.stop(&s, -1)
			}
			p = s.next
			continue
		store:
			*(*span)(field) = span{pointer(uintptr(d.window) + uintptr(p-d.windowStart)), next - p}
			p = next
			continue
		}

	unknown:
		if !d.unknown(&s) {
			return false
		}
		p = s.next
		continue
	payload:
		if !d.payload(&s, p) {
			goto fault
		}
		p = s.next
		continue
	number:
		if s.next = p; d.number(&s, v) {
			continue
		}
	fault:
		return d.stop(&s, 0)
	}
	return s.marks == 0 && !d.merging || d.finish(&s)
}

// header reads any header. A faulty one passes for an unknown field's, whose
// reader then finds the fault.
func (d *decoder) header(s *frame) (a action, v uint64, next int) {
	tg, v, n := readHeader(d.in[s.start:s.end])
	switch {
	case n < 0:
		return action{}, 0, s.start
	case tg < tag(len(s.t.actions)):
		return s.t.actions[tg], v, s.start + n
	}
	return s.t.actionFor(tg), v, s.start + n
}

// number stores any singular number.
func (d *decoder) number(s *frame, v uint64) bool {
	f := s.f
	if uint32(v) > f.maxEnum {
		var buf [headroom]byte
		return d.keepUnknown(s, buf[putLongHeader(pointer(&buf), len(buf), f.tag, uint64(int32(v))):])
	}
	if uint32(v) == 0 {
		s.marks |= f.bit
	}
	if f.shape == memberShape && f.kind == BoolKind {
		*(*iface)(add(s.m, f.offset)) = iface{f.tab, f.element.smallBox(uint8(min(v, 1)))}
	} else if p := d.place(f, s.m); p != nil {
		f.store(p, v)
	} else {
		return d.fail(faultMemory, s.start)
	}
	return true
}
