package wire

// decoder is the state of one Unmarshal. Positions are offsets into in.
type decoder struct {
	allocator
	in []byte

	// Strings and bytes point into window, a copy of the input from
	// windowStart on. A payload that ends by ready[class] needs no more work.
	window      pointer
	windowStart int
	windowSize  int
	ready       [2]int

	weights     span // what is left of the block for large payloads
	weightsSeen int

	options       *UnmarshalOptions
	keys          keySorter
	merging       bool // a message may hold values from before its current encoding
	uncheckedMaps bool // some map may hold a key twice
}

// message decodes in[p:] into m, where in is the input up to the end of that
// message. It is the one loop that decodes every type; anything rare is in a
// function of its own, to keep the loop's variables in registers.
func (d *decoder) message(t *Descriptor, m pointer, in string, p, depth int) *Error {
	if depth < 0 {
		return depthError(p, d.options.MaxDepth)
	}
	var marks uint64 // fields that were zero, packed against the schema, or maps to check
	for uint(p) < uint(len(in)) {
		var a action
		var v uint64 // the field's value or length
		start := p

		// A header is mostly a one-byte tag of a varint or a length, and one byte of that.
		first, second := in[p], uint(0x80)
		if uint(p+1) < uint(len(in)) {
			second = uint(in[p+1])
		}
		if uint(first)&0x85|second&0x80 == 0 {
			a, v, p = t.actions[first], uint64(second), p+2
		} else if short := uint(p+2) < uint(len(in)) && in[p+2] < 0x80; short && first&0x85 == 0 {
			a, v, p = t.actions[first], uint64(second&0x7f)|uint64(in[p+2])<<7, p+3
		} else if short && first&0x85 == 0x80 && second == 1 {
			a, v, p = t.actions[first], uint64(in[p+2]), p+3
		} else {
			a, v, p = d.header(t, p, len(in))
		}
		if v&uint64(a.isLength) > uint64(len(in)-p) {
			return d.stop(t, m, marks, d.overrun(&t.fields[a.index], m, v, start, p, len(in), depth))
		}

		var (
			field = pointer(uintptr(m) + uintptr(a.offset))
			f     *FieldDescriptor
			child pointer
			err   *Error
		)
		switch a.op {
		case opUnknown:
			if p, err = d.unknown(t, m, start, len(in), depth); err != nil {
				return d.stop(t, m, marks, err)
			}
			continue

		case opClosedEnum:
			if uint32(v) > t.fields[a.index].lastEnum {
				goto number
			}
			fallthrough
		case op32:
			if *(*uint32)(field) = uint32(v); uint32(v) == 0 {
				marks |= 1 << (a.index & 63)
			}
			continue
		case op64:
			if *(*uint64)(field) = v; v == 0 {
				marks |= 1 << (a.index & 63)
			}
			continue
		case opOptional64:
			*(*Opt[uint64])(field) = Opt[uint64]{v, true}
			continue
		case opSmallMember:
			if v > 0xff {
				goto number
			}
			f = &t.fields[a.index]
			*(*iface)(field) = iface{f.tab, smallBox(f.element, uint8(v))}
			continue
		case opNumber:
			goto number
		case opUnpacked:
			if f = &t.fields[a.index]; f.packed {
				marks |= 1 << (a.index & 63)
			}
			p, err = d.unpacked(f, (*list)(field), v, start, p, len(in))
			goto check
		case opPacked:
			if f = &t.fields[a.index]; !f.packed && v > 0 {
				marks |= 1 << (a.index & 63)
			}
			err = d.packed(f, (*list)(field), start, p, p+int(v))
			p += int(v)
			goto check

		case opStrings:
			h := (*list)(field)
			if h.len == h.cap && !d.reserveRun(h, &stringElement, in, start, p+int(v)) {
				goto noMemory
			}
			field = pointer(uintptr(h.data) + uintptr(h.len)*2*wordSize)
			h.len++
			fallthrough
		case opString:
			if v == 0 {
				*(*string)(field) = ""
				marks |= 1 << (a.index & 63)
				continue
			}
			if p+int(v) > d.ready[a.class&1] {
				if err = d.prepare(a.class, start, p, p+int(v)); err != nil {
					if a.op == opStrings {
						(*list)(add(m, uintptr(a.offset))).len--
					}
					goto check
				}
			}
			*(*span)(field) = span{pointer(uintptr(d.window) + uintptr(p-d.windowStart)), int(v)}
			p += int(v)
			continue
		case opPayload:
			err = d.payload(&t.fields[a.index], m, in, start, p, p+int(v))
			p += int(v)
			goto check

		case opMessage, opMemberMessage:
			if *(*uintptr)(field) != 0 {
				d.merging = true
			}
			f = &t.fields[a.index]
			if child = d.place(f, m); child == nil {
				goto noMemory
			}
		case opEmbedded:
			d.merging = d.merging || marks&entryValueBit != 0
			f, child, marks = &t.fields[a.index], field, marks|entryValueBit
		case opMessages, opMap:
			f = &t.fields[a.index]
			h := (*list)(field)
			if h.len == h.cap || d.merging {
				// Checking the keys of a map that comes in many pieces would be quadratic.
				d.uncheckedMaps = d.uncheckedMaps || h.len > 0 && a.op == opMap
				if !d.reserveRun(h, f.element, in, start, p+int(v)) {
					goto noMemory
				}
			}
			child = pointer(uintptr(h.data) + uintptr(h.len)*f.element.size)
			if h.len++; a.op == opMessages {
				break
			}
			if h.len > 1 {
				marks |= 1 << (a.index & 63)
			}
			// Nearly every entry is a short name and then a message. Going straight
			// to the message saves a call for each attribute of a TensorFlow node.
			entry, key, value := in[p:p+int(v)], f.message.actions[keyTag], &f.message.fields[1]
			if len(entry) < 5 || entry[0] != keyTag || key.op != opString || value.shape != embeddedShape || depth < 2 {
				break
			}
			n := int(int8(entry[1]))
			if n <= 0 || uint(n+3) >= uint(len(entry)) || entry[n+2] != valueTag ||
				int(int8(entry[n+3])) != len(entry)-n-4 || p+2+n > d.ready[key.class&1] {
				break
			}
			*(*span)(child) = span{pointer(uintptr(d.window) + uintptr(p+2-d.windowStart)), n}
			next := p + int(v)
			if err = d.message(value.message, pointer(uintptr(child)+value.offset), in[:next], p+n+4, depth-2); err != nil {
				err.within("value", noIndex)
				goto inChild
			}
			p = next
			continue
		default:
			continue
		}

		if v > 0 || depth == 0 {
			next := p + int(v)
			if err = d.message(f.message, child, in[:next], p, depth-1); err != nil {
				goto inChild
			}
			p = next
		}
		continue

	inChild:
		return d.stop(t, m, marks, t.fields[a.index].blame(m, err, -1))
	noMemory:
		err = d.memoryError(start)
		goto check
	number:
		if uint32(v) == 0 {
			marks |= 1 << (a.index & 63)
		}
		err = d.number(t, &t.fields[a.index], m, v, start)
	check:
		if err != nil {
			return d.stop(t, m, marks, t.fields[a.index].blame(m, err, 0))
		}
	}
	if (marks != 0 || d.merging) && !t.isEntry {
		return d.finish(t, m, marks, p)
	}
	return nil
}

// The tags of a map entry whose key and value are length-delimited.
const (
	keyTag   = 1<<3 | byte(BytesType)
	valueTag = 2<<3 | byte(BytesType)
)

// entryValueBit marks the value of a map entry as seen.
const entryValueBit = 1 << 1

// header reads any header. A faulty one is reported as an unknown field, whose
// reader then finds the fault.
func (d *decoder) header(t *Descriptor, p, end int) (a action, v uint64, next int) {
	tg, v, n := readHeader(d.in[p:end])
	if n < 0 {
		return action{}, 0, p
	}
	if tg < tag(len(t.actions)) {
		a = t.actions[tg]
	} else if f := t.ByNumber(Number(tg >> 3)); f != nil {
		a = f.action(tg)
	}
	return a, v, p + n
}

// smallBox returns the box that the runtime keeps for a small number in an interface.
func smallBox(e *element, v uint8) pointer {
	switch e.size {
	case 1:
		return boxOf(v != 0)
	case 4:
		return boxOf(uint32(v))
	}
	return boxOf(uint64(v))
}

// number stores any singular number.
func (d *decoder) number(t *Descriptor, f *FieldDescriptor, m pointer, v uint64, start int) *Error {
	if f.closed && uint32(v) > f.lastEnum {
		var buf [headroom]byte
		return d.keepUnknown(t, m, buf[putLongHeader(pointer(&buf), len(buf), f.tag, uint64(int32(v))):], start)
	}
	p := d.place(f, m)
	if p == nil {
		return d.memoryError(start)
	}
	f.kind.store(p, v)
	return nil
}
