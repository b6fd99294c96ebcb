package wire

// entries writes any map, whose entries have depth levels left below them.
func (e *encoder) entries(f *FieldDescriptor, h *list, pos, depth int) int {
	t := f.message
	var order []int32
	if e.order != nil && h.len > 1 {
		order = e.order(t, *h)
	}
	for j := h.len - 1; j >= 0; j-- {
		i := j
		if uint(j) < uint(len(order)) {
			i = int(order[j])
		}
		if pos = e.entry(f, pointer(uintptr(h.data)+uintptr(i)*t.size), pos, depth); pos == failed {
			e.index = i
			break
		}
	}
	e.suspectKeys = true
	return pos
}

// entry writes both the key and the value, even if they are zero.
func (e *encoder) entry(f *FieldDescriptor, entry pointer, pos, depth int) int {
	if depth < 0 {
		return e.fail(faultDepth, 0)
	}
	before := e.base - int64(pos)
	for part := f.message.last; ; part = part.below {
		if pos < 2*headroom {
			pos = e.nextBlock(pos)
		}
		switch p := pointer(uintptr(entry) + part.offset); part.form {
		case formFloor:
			return e.header(f, uint64(e.base-int64(pos)-before), pos)
		case formPayload:
			pos = e.payload(part, (*span)(p), pos)
		case formEmbedded:
			owner := part
			if depth == 0 {
				owner = part.message.floor // only an empty value, as from half an entry, fits: it is left out
			}
			if pos = e.messages(owner, part.message, p, p, pos, max(depth-1, 0)); depth == 0 && (pos == failed || e.base-int64(pos) != before) {
				pos = e.fail(faultDepth, 0)
			}
		default:
			pos = e.numbers(part, p, 1, false, pos)
		}
		if pos == failed {
			e.within(part)
			return failed
		}
	}
}
