package wire

// entries writes any map, whose entries have depth levels left below them.
func (e *encoder) entries(f *FieldDescriptor, h *list, pos, depth int) int {
	t := f.message
	if depth < 0 {
		return e.fail(faultDepth, h.len-1)
	}
	var order []int32
	if e.order != nil && h.len > 1 {
		order = e.order(t, *h)
	}
	for j := h.len - 1; j >= 0; j-- {
		i, before := j, e.base-int64(pos)
		if order != nil {
			i = int(order[j])
		}
		for part := t.last; part != t.floor; part = part.below { // both are written, even if zero
			p := add(t.at(h.data, i), part.offset)
			if pos < 2*headroom {
				pos = e.nextBlock(pos)
			}
			if part.form == formPayload {
				pos = e.payload(part, (*span)(p), pos)
			} else if part.form != formEmbedded {
				pos = e.numbers(part, p, 1, false, pos)
			} else if depth > 0 {
				pos = e.messages(part, part.message, p, p, pos, depth-1)
			} else if pos = e.messages(part.message.floor, part.message, p, p, pos, 0); pos != failed && e.base-int64(pos) != before {
				pos = e.fail(faultDepth, 0) // only an empty value, as from half an entry, can be left out
			}
			if pos == failed {
				e.within(part)
				e.index = i
				return failed
			}
		}
		if pos < 2*headroom {
			pos = e.nextBlock(pos)
		}
		pos = e.header(f, uint64(e.base-int64(pos)-before), pos)
	}
	return e.checkKeys(t, *h, pos)
}

// checkKeys fails if a map holds one key twice.
func (e *encoder) checkKeys(t *Descriptor, h list, pos int) int {
	if e.mode&checking != 0 && h.len > 1 {
		if i := t.repeatedKey(&h, false, nil); i >= 0 {
			return e.fail(faultKey, i)
		}
	}
	return pos
}
