package wire

// unknown keeps the field at start, and those like it that follow, and returns
// where they end. It is also where a faulty header is reported.
func (d *decoder) unknown(t *Descriptor, m pointer, start, end, depth int) (int, *Error) {
	next := start
	for next < end {
		size, at := skipField(d.in[next:end], depth)
		if size < 0 && next == start {
			return 0, d.fieldError(t, m, size, start, start+at, end)
		}
		if a, _, _ := d.header(t, next, end); size < 0 || a.op != opUnknown {
			break
		}
		next += size
	}
	return next, d.keepUnknown(t, m, d.in[start:next], start)
}

func (d *decoder) keepUnknown(t *Descriptor, m pointer, fields []byte, start int) *Error {
	if t.isEntry || d.options.DiscardUnknown || d.amend(t, m, fields, 0) {
		return nil
	}
	return d.memoryError(start)
}

// finish acts on the marks of a message that ends at p: it checks the keys of
// its maps, and records explicit zeros and repacked lists in its State.
func (d *decoder) finish(t *Descriptor, m pointer, marks uint64, p int) *Error {
	keys := &d.keys
	if d.arena != nil {
		keys = &d.arena.keys
	}
	for maps := marks & t.maps; maps != 0 && !d.uncheckedMaps; maps &= maps - 1 {
		f := t.lowest(maps)
		d.uncheckedMaps = keys.duplicate(f.message, (*list)(add(m, f.offset))) >= 0
	}
	if (d.merging || marks&(t.zeroable|t.lists) != 0) && !t.isEntry && !d.amend(t, m, nil, marks) {
		return d.memoryError(p)
	}
	return nil
}
