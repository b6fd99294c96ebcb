package wire

// entries decodes the map entry in[p:next] and those that follow it directly,
// and returns where they end.
func (d *decoder) entries(f *FieldDescriptor, h *list, start, p, next, end, depth int) (int, *Error) {
	t, in := f.message, dataOf(d.in)
	n, first := d.countRun(start, next, end), h.len
	if first > 0 {
		// Checking now would be quadratic for a map that comes in many pieces.
		d.uncheckedMaps = true
	}
	if h.cap == 0 {
		if h.data = d.cut(&t.element, n); !h.data.isNil() {
			h.cap = n
		}
	}
	if (first > 0 || h.cap == 0 || d.merging) && !d.reserve(h, &t.element, n) {
		return 0, d.memoryError(start).within(f.name, first)
	}
	keyAction, value := t.actions[makeTag(1, BytesType)], &t.fields[1]
	common := keyAction.op == opString && value.shape == embeddedShape && depth >= 2
	for {
		entry := t.at(h.data, h.len)
		h.len++
		// Nearly every entry is a short name and then a message. Going straight
		// to the message saves a call for each attribute of a TensorFlow node.
		var err *Error
		keyLen, valueAt := 0, next
		if common && next-p >= 4 && in.byteAt(p) == byte(makeTag(1, BytesType)) {
			keyLen = int(in.byteAt(p + 1))
			valueAt = p + 4 + keyLen
		}
		if uint(keyLen-1) < 0x7f && uint(next-valueAt) < 0x80 && valueAt-2 <= d.ready[keyAction.class&1] &&
			in.byteAt(valueAt-2) == byte(makeTag(2, BytesType)) && int(in.byteAt(valueAt-1)) == next-valueAt {
			*entry.span() = span{d.kept(p + 2), keyLen}
			if err = d.message(value.message, entry.add(value.offset), valueAt, next, depth-2); err != nil {
				err.within(value.name, noIndex)
			}
		} else {
			err = d.message(t, entry, p, next, depth-1)
		}
		if err != nil {
			return 0, err.within(f.name, h.len-1)
		}
		if n--; n == 0 {
			break
		}
		// countRun has checked the tag and the length.
		size, sizeLen := uint64(in.byteAt(next+1)), 1
		if size >= 0x80 {
			size, sizeLen = readVarint(d.in[next+1:], maxVarint32Len)
		}
		p = next + 1 + sizeLen
		next = p + int(size)
	}
	if h.len > 1 && !d.uncheckedMaps && d.keys.duplicate(t, h) >= 0 {
		d.uncheckedMaps = true
	}
	return next, nil
}
