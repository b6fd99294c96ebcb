package wire

// stop ends the decoding of m at a fault, keeping all that was read of it.
//
//go:noinline
func (d *decoder) stop(t *Descriptor, m pointer, marks uint64, err *Error) *Error {
	d.finish(t, m, marks, 0) // if memory has run out, err is still the first fault
	return err
}

// blame puts f before the path of err. In a list of strings or messages the
// fault is in the element at the list's length plus delta.
func (f *FieldDescriptor) blame(m pointer, err *Error, delta int) *Error {
	index := noIndex
	if f.shape >= listShape && Type(f.tag&7) == BytesType {
		index = (*list)(add(m, f.offset)).len + delta
	}
	return err.within(f.name, index)
}

func (d *decoder) memoryError(offset int) *Error {
	return newError(ErrMemory, offset, numbered("more than ", MemoryLimit(d.options.MaxMemory, len(d.in)), " bytes (MaxMemory)"))
}

// overrun reports a field whose size bytes from p do not fit its message. If
// the input was cut short, it first decodes what is there of a submessage.
func (d *decoder) overrun(f *FieldDescriptor, m pointer, size uint64, start, p, end, depth int) *Error {
	var err *Error
	delta := 0
	if end < len(d.in) {
		err = faultError(faultOverrun, start)
	} else if f.kind == MessageKind && p < end {
		d.merging, d.uncheckedMaps = true, true
		if child := d.place(f, m); child != nil {
			err, delta = d.message(f.message, child, stringAt(dataOf(d.in), end), p, depth-1), -1
		}
	}
	if err == nil {
		err = faultError(faultTruncated, start)
	}
	if err.Err == ErrTruncated {
		err.cutShort(end, int64(p)+int64(size))
	}
	return f.blame(m, err, delta)
}

// fieldError reports a fault at offset, in the field that starts at start.
func (d *decoder) fieldError(t *Descriptor, m pointer, fault, start, offset, end int) *Error {
	if fault == faultTruncated && end < len(d.in) {
		fault = faultOverrun
	}
	err := faultError(fault, offset)
	tg, size, n := readHeader(d.in[start:end])
	if fault == faultDepth {
		err = depthError(offset, d.options.MaxDepth)
	} else if fault == faultTruncated && n > 0 && Type(tg&7) == BytesType {
		err.cutShort(end, int64(start+n)+int64(size))
	}
	if f := t.ByNumber(Number(tg >> 3)); f != nil && f.action(tg).op != opUnknown {
		return f.blame(m, err, 0)
	}
	if tg != 0 {
		err.within(numbered("", int64(tg>>3), ""), noIndex)
	}
	return err
}
