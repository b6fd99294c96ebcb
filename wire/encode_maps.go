package wire

// A mapEncoder writes a map whose entries have depth levels left below them.
type mapEncoder func(e *encoder, f *FieldDescriptor, h *list, pos, depth int) int

func (e *encoder) entries(f *FieldDescriptor, h *list, pos, depth int) int {
	return e.entriesInOrder(f, h, nil, pos, depth)
}

func (e *encoder) sortedEntries(f *FieldDescriptor, h *list, pos, depth int) int {
	if h.len == 1 {
		return e.entries(f, h, pos, depth)
	}
	return e.entriesInOrder(f, h, f.message.keyOrder(*h), pos, depth)
}

// entriesInOrder writes any map. A nil order is the map's own.
func (e *encoder) entriesInOrder(f *FieldDescriptor, h *list, order []int32, pos, depth int) int {
	t := f.message
	if depth < 0 {
		return e.fail(faultDepth, h.len-1)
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
			} else if depth > 0 || !part.message.isEmpty(p) { // half an entry may have no level to spell it out
				pos = e.messages(part, part.message, p, p, pos, depth-1)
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
