package wire

// unknown keeps the field at start, and those like it that follow, and returns
// where they end. It is also where a faulty header is reported.
func (d *decoder) unknown(t *Descriptor, m pointer, start, end, depth int) (int, *Error) {
	next := start
	for next < end {
		size, at := skipField(d.in[next:end], depth)
		if size < 0 {
			if next > start {
				break
			}
			return 0, d.fieldError(t, m, size, start, start+at, end)
		}
		if next += size; next < end {
			if a, _, _ := d.header(t, next, end); a.op != opUnknown {
				break
			}
		}
	}
	return next, d.keepUnknown(t, m, d.in[start:next], start)
}

func (d *decoder) keepUnknown(t *Descriptor, m pointer, fields []byte, start int) *Error {
	if t.isEntry || d.options.DiscardUnknown {
		return nil
	}
	x := m.add(t.state).state().get()
	if !d.addUnknown(&x, fields) || !d.setState(t, m, x) {
		return d.memoryError(start)
	}
	return nil
}

// mark records in m's State the explicit zeros and the repacked lists among marks.
func (d *decoder) mark(t *Descriptor, m pointer, marks uint64, p int) *Error {
	if t.zeroable|t.lists == 0 {
		return nil
	}
	x := m.add(t.state).state().get()
	zeros, repacked := t.keepZeros(m, x.zeros|marks), x.repacked|marks&t.lists
	if zeros == x.zeros && repacked == x.repacked {
		return nil
	}
	if !d.setState(t, m, extra{x.unknown, zeros, repacked}) {
		return d.memoryError(p)
	}
	return nil
}
