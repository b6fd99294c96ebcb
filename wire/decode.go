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

	options       *UnmarshalOptions
	keys          keySorter
	merging       bool // a message may hold values from before its current encoding
	uncheckedMaps bool // some map may hold a key twice
}

// message decodes in[p:end] into m. It is the one loop that decodes every
// type; anything rare is in a function of its own, to keep the loop's
// variables in registers. Reads through in are unchecked: each follows a
// comparison with end.
func (d *decoder) message(t *Descriptor, m pointer, p, end, depth int) *Error {
	if depth < 0 {
		return depthError(p, DepthLimit(d.options.MaxDepth))
	}
	var marks uint64 // fields that were zero, or packed against the schema
	for p < end {
		in, start := dataOf(d.in), p
		var a action
		var v uint64 // the field's value or length

		// A header is mostly a one-byte tag of a varint or a length, and one byte of that.
		first, second := uint(in.byteAt(p)), uint(0x80)
		if end-p > 1 {
			second = uint(in.byteAt(p + 1))
		}
		if first&0x85|second&0x80 == 0 {
			a, v = t.actions[uint8(first)], uint64(second)
			p += 2
		} else if short := end-p > 2 && in.byteAt(p+2) < 0x80; short && first&0x85 == 0 {
			a, v = t.actions[uint8(first)], uint64(second&0x7f)|uint64(in.byteAt(p+2))<<7
			p += 3
		} else if short && first&0x85 == 0x80 && second == 1 {
			a, v = t.actions[uint8(first)], uint64(in.byteAt(p+2))
			p += 3
		} else {
			a, v, p = d.header(t, p, end)
		}

		field := m.add(uintptr(a.offset))
		var child pointer
		var err *Error
		switch a.op {
		case opUnknown:
			if p, err = d.unknown(t, m, start, end, depth); err != nil {
				return d.stop(t, m, marks, err)
			}
			continue

		case opClosedEnum:
			if uint32(v) > t.fields[a.index].lastEnum {
				if err = d.number(t, &t.fields[a.index], m, v, start); err != nil {
					break
				}
				continue
			}
			fallthrough
		case op32:
			if *field.uint32() = uint32(v); uint32(v) == 0 {
				marks |= 1 << (a.index & 63)
			}
			continue
		case op64:
			if *field.uint64() = v; v == 0 {
				marks |= 1 << (a.index & 63)
			}
			continue
		case opOptional64:
			*field.uint64(), *field.add(8).bool() = v, true
			continue
		case opSmallMember:
			if v < 0x100 {
				f := &t.fields[a.index]
				*field.iface() = iface{f.tab, smallBox(f.element, uint8(v))}
				continue
			}
			fallthrough
		case opNumber:
			if uint32(v) == 0 {
				marks |= 1 << (a.index & 63)
			}
			if err = d.number(t, &t.fields[a.index], m, v, start); err == nil {
				continue
			}
		case opUnpacked:
			f := &t.fields[a.index]
			if f.packed {
				marks |= f.bit()
			}
			if p, err = d.unpacked(f, field.list(), v, start, p, end); err == nil {
				continue
			}
		case opPacked:
			if v > uint64(end-p) {
				goto overrun
			}
			f := &t.fields[a.index]
			if !f.packed && v > 0 {
				marks |= f.bit()
			}
			if err = d.packed(f, field.list(), start, p, p+int(v)); err == nil {
				p += int(v)
				continue
			}

		case opString:
			if v > uint64(end-p) {
				goto overrun
			}
			if v == 0 {
				*field.string() = ""
				marks |= 1 << (a.index & 63)
				continue
			}
			if p+int(v) > d.ready[a.class&1] {
				if err = d.prepare(a.class, start, p, p+int(v)); err != nil {
					break
				}
			}
			*field.span() = span{d.kept(p), int(v)}
			p += int(v)
			continue
		case opStrings:
			if v > uint64(end-p) {
				goto overrun
			}
			h := field.list()
			if h.len == h.cap {
				if err = d.reserveRun(h, &stringElement, start, p+int(v), end); err != nil {
					break
				}
			}
			var s span
			if v > 0 {
				if p+int(v) > d.ready[a.class&1] {
					if err = d.prepare(a.class, start, p, p+int(v)); err != nil {
						break
					}
				}
				s = span{d.kept(p), int(v)}
			}
			*h.data.add(uintptr(h.len) * 2 * wordSize).span() = s
			h.len++
			p += int(v)
			continue
		case opPayload:
			if v > uint64(end-p) {
				goto overrun
			}
			if p, err = d.payload(&t.fields[a.index], m, a.class, start, p, p+int(v), end); err == nil {
				continue
			}

		case opMemberMessage:
			if v > uint64(end-p) {
				goto overrun
			}
			if f, member := &t.fields[a.index], field.iface(); member.tab == 0 {
				if child = d.cut(f.element, 1); !child.isNil() {
					*member = iface{f.tab, child}
					goto descend
				}
			}
			goto place
		case opMessage:
			if v > uint64(end-p) {
				goto overrun
			}
			if field.pointer().isNil() {
				if child = d.cut(t.fields[a.index].element, 1); !child.isNil() {
					*field.pointer() = child
					goto descend
				}
			}
			goto place
		case opEmbedded:
			if v > uint64(end-p) {
				goto overrun
			}
			child = field
			goto descend
		case opMessages:
			if v > uint64(end-p) {
				goto overrun
			}
			h, e := field.list(), t.fields[a.index].element
			if h.len == h.cap {
				if err = d.reserveRun(h, e, start, p+int(v), end); err != nil {
					break
				}
			} else if d.merging {
				goto place
			}
			child = e.at(h.data, h.len)
			h.len++
			goto descend
		case opMap:
			if v > uint64(end-p) {
				goto overrun
			}
			if p, err = d.entries(&t.fields[a.index], field.list(), start, p, p+int(v), end, depth); err != nil {
				return d.stop(t, m, marks, err)
			}
			continue
		}
		return d.stop(t, m, marks, t.fields[a.index].blame(m, err, 0))

	overrun:
		return d.stop(t, m, marks, d.overrun(&t.fields[a.index], m, v, start, p, end, depth))

	place:
		if child = d.placeMessage(&t.fields[a.index], m); child.isNil() {
			return d.stop(t, m, marks, t.fields[a.index].blame(m, d.memoryError(start), 0))
		}
	descend:
		if v > 0 || depth == 0 {
			if err = d.message(t.fields[a.index].message, child, p, p+int(v), depth-1); err != nil {
				return d.stop(t, m, marks, t.fields[a.index].blame(m, err, -1))
			}
			p += int(v)
		}
	}
	if marks != 0 || d.merging {
		return d.mark(t, m, marks, p)
	}
	return nil
}

// header reads any header. A faulty one is reported as an unknown field, whose
// reader then finds the fault.
func (d *decoder) header(t *Descriptor, p, end int) (a action, v uint64, next int) {
	tg, v, n := readHeader(d.in[p:end])
	switch {
	case n < 0:
		return action{}, 0, p
	case uint(tg) < uint(len(t.actions)):
		return t.actions[tg], v, p + n
	}
	return t.actionFor(tg), v, p + n
}

// placeMessage is place, noting whether a message is about to be merged into.
func (d *decoder) placeMessage(f *FieldDescriptor, m pointer) pointer {
	if !f.repeated() && m.wordAt(f.offset) != 0 {
		d.merging = true
	}
	return d.place(f, m)
}

// smallBox returns the box that the runtime keeps for a small number in an interface.
func smallBox(e *element, v uint8) pointer {
	switch e.size {
	case 1:
		return splitAny(v != 0).data
	case 4:
		return splitAny(uint32(v)).data
	}
	return splitAny(uint64(v)).data
}

// number stores any singular number.
func (d *decoder) number(t *Descriptor, f *FieldDescriptor, m pointer, v uint64, start int) *Error {
	if f.closed && uint32(v) > f.lastEnum {
		var buf [maxVarint32Len + maxVarintLen]byte
		field := AppendVarint(AppendVarint(buf[:0], uint64(f.tag)), uint64(int32(v)))
		return d.keepUnknown(t, m, field, start)
	}
	p := d.place(f, m)
	if p.isNil() {
		return d.memoryError(start)
	}
	f.kind.store(p, v)
	return nil
}
