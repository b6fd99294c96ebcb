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
	t       *Descriptor
	m       pointer
	f       *FieldDescriptor
	start   int    // of the field
	payload int    // where its payload starts
	next    int    // its end
	end     int    // of the message
	depth   int    // the levels left below it
	marks   uint64 // fields that were zero, packed against the schema, or maps to check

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
	for p < s.end-1 {
		s.start = p

		// A header is mostly a one-byte tag of a varint or a length, and one byte of that.
		at := pointer(uintptr(*(*pointer)(pointer(&d.in))) + uintptr(p))
		h := uint(*(*byte)(at)) | uint((*[2]byte)(at)[1])<<8
		f := s.t.above(uintptr(s.t.tags[uint8(h)]))
		v := uint64(h >> 8) // the field's value or length
		if p += 2; h&0x8085 != 0 {
			if p >= s.end || h&5 != 0 || (*[3]byte)(at)[2] >= 0x80 || h&0x80 != 0 && v != 1 {
				f, v, p = d.header(&s)
			} else if p++; h&0x80 == 0 {
				v += (uint64((*[3]byte)(at)[2]) - 1) << 7 // the 1 cancels the continuation bit
			} else {
				v = uint64((*[3]byte)(at)[2])
			}
		}
		s.f = f
		field := pointer(uintptr(s.m) + f.offset)
		next := p + int(v) // if v is a length
		if f.op >= opPayload && uint(next) > uint(s.end) {
			goto unknown
		}

		switch f.op {
		case opNumber:
			goto number
		case opNumbers:
			if Type(h&7) == BytesType && uint(next) > uint(s.end) {
				goto unknown
			}
			if !d.numbers(&s, v, p) {
				goto fault
			}
			p = s.next
			continue
		case op32:
			if uint32(v)-1 >= f.maxEnum {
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
			if v > uint64(min(f.maxEnum, 0xff)) {
				goto number
			}
			*(*iface)(field) = iface{f.tab, f.element.smallBox(uint8(v))}
			continue
		case opBool:
			if v != 1 {
				goto number
			}
			*(*bool)(field) = true
			continue

		case opPayload:
			goto payload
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
				*(*string)(field), s.marks = "", s.marks|f.bit
				continue
			}
			goto store
		case opStrings:
			if v == 0 || next > d.asciiEnd && (f.utf8 || next > d.windowEnd) {
				goto payload
			}
			h := (*list)(field)
			if h.len == h.cap {
				if s.payload, s.next = p, next; !d.reserveRun(&s) {
					goto fault
				}
				f, p, next = s.f, s.payload, s.next
				h = (*list)(pointer(uintptr(s.m) + f.offset))
			}
			field = pointer(uintptr(h.data) + uintptr(h.len)*f.element.size)
			if h.len++; f.kind == BytesKind {
				(*list)(field).cap = next - p
			}
			goto store

		case opMessage:
			var child pointer
			if s.next = next; *(*uintptr)(field) != 0 {
				d.merging = true
			} else {
				child = d.cut(f.element, 1)
			}
			if child != nil {
				if f.tab != 0 {
					(*iface)(field).tab, field = f.tab, pointer(&(*iface)(field).data)
				}
				*(*pointer)(field), field = child, child
				break
			}
			s.payload = p
			if field = d.place(f, s.m); field == nil {
				d.fail(faultMemory, s.start)
				goto fault
			}
			f, p = s.f, s.payload
		case opEmbedded:
			s.next, d.merging, s.marks = next, d.merging || s.marks&2 != 0, 2 // the value of an entry may come twice
		case opMessages:
			h := (*list)(field)
			if s.next = next; h.len == h.cap || d.merging {
				if s.payload = p; !d.reserveRun(&s) {
					goto fault
				}
				f, p = s.f, s.payload
				h = (*list)(pointer(uintptr(s.m) + f.offset))
			}
			t := f.message
			field = pointer(uintptr(h.data) + uintptr(h.len)*t.size)
			if h.len++; !t.namesMessages {
				break
			}
			// Nearly every entry is a short name and then a message. Going straight
			// to that message saves a call for each attribute of a TensorFlow node.
			const keyTag, valueTag = 1<<3 | byte(BytesType), 2<<3 | byte(BytesType)
			if s.next-p < 5 || s.depth < 2 {
				break
			}
			in := *(*pointer)(pointer(&d.in))
			key := (*[2]byte)(pointer(uintptr(in) + uintptr(p)))
			n := int(int8(key[1]))
			if key[0] != keyTag || n <= 0 || n+4 > s.next-p || p+2+n > d.asciiEnd {
				break
			}
			value := (*[2]byte)(pointer(uintptr(in) + uintptr(p+2+n)))
			if value[0] != valueTag || int(int8(value[1])) != s.next-p-n-4 {
				break
			}
			*(*span)(field) = span{pointer(uintptr(d.window) + uintptr(p+2-d.windowStart)), n}
			if !d.message(t.last.message, pointer(uintptr(field)+t.last.offset), p+n+4, s.next, s.depth-2) {
				d.err.within("value", noIndex)
				return d.stop(&s, -1)
			}
			p = s.next
			continue
		default:
			goto unknown
		}
		if (p < s.next || s.depth == 0) && !d.message(f.message, field, p, s.next, s.depth-1) {
			return d.stop(&s, -1)
		}
		p = s.next
		continue
	store:
		*(*span)(field) = span{pointer(uintptr(d.window) + uintptr(p-d.windowStart)), next - p}
		p = next
		continue

	unknown:
		if !d.unknown(&s) {
			return false
		}
		p = s.next
		continue
	payload:
		if s.next = next; !d.payload(&s, p) {
			goto fault
		}
		p = s.next
		continue
	number:
		if s.next = p; d.number(&s, v) {
			p = s.next
			continue
		}
	fault:
		return d.stop(&s, 0)
	}
	if s.start = p; p < s.end {
		return d.unknown(&s) // which rejects it: no field is one byte long
	}
	return s.marks == 0 && !d.merging || d.finish(&s)
}

// header reads any header. A faulty one passes for an unknown field's, whose
// reader then finds the fault.
func (d *decoder) header(s *frame) (f *FieldDescriptor, v uint64, next int) {
	tg, v, n := readHeader(d.in[s.start:s.end])
	if n < 0 {
		tg = 0
	}
	return s.t.byTag(tg), v, s.start + n
}

// number stores any singular number.
func (d *decoder) number(s *frame, v uint64) bool {
	f := s.f
	if uint32(v) > f.maxEnum {
		var buf [maxVarint32Len + maxVarintLen]byte
		return d.keepUnknown(s, buf[putLongHeader(pointer(&buf), len(buf), f.tag, uint64(int32(v))):])
	}
	if uint32(v) == 0 {
		s.marks |= f.bit
	}
	if f.shape == memberShape && f.kind == BoolKind {
		*(*iface)(pointer(uintptr(s.m) + f.offset)) = iface{f.tab, f.element.smallBox(uint8(min(v, 1)))}
	} else if p := d.place(f, s.m); p != nil {
		f.store(p, v)
	} else {
		return d.fail(faultMemory, s.start)
	}
	return true
}
