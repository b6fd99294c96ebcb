package wire

import "strconv"

// stop ends the decoding of m at a fault, keeping all that was read of it.
func (d *decoder) stop(t *Descriptor, m pointer, marks uint64, err *Error) *Error {
	d.mark(t, m, marks, 0) // if memory has run out, err is still the first fault
	return err
}

// blame puts f before the path of err. In a list of strings or messages the
// fault is in the element at the list's length plus delta.
func (f *FieldDescriptor) blame(m pointer, err *Error, delta int) *Error {
	if f.repeated() && !f.packable() {
		return err.within(f.name, m.add(f.offset).list().len+delta)
	}
	return err.within(f.name, noIndex)
}

func (d *decoder) memoryError(offset int) *Error {
	limit := MemoryLimit(d.options.MaxMemory, len(d.in))
	return newError(ErrMemory, offset, "more than "+strconv.FormatInt(limit, 10)+" bytes (MaxMemory)")
}

func overrunError(offset int) *Error {
	return newError(ErrMalformed, offset, "field runs past the end of its message")
}

// overrun reports a field whose size bytes from p do not fit its message. If
// the input was cut short, it first decodes what is there of a submessage.
func (d *decoder) overrun(f *FieldDescriptor, m pointer, size uint64, start, p, end, depth int) *Error {
	if end < len(d.in) {
		return f.blame(m, overrunError(start), 0)
	}
	var err *Error
	delta := 0
	if f.kind == MessageKind && p < end {
		if child := d.placeMessage(f, m); !child.isNil() {
			err, delta = d.message(f.message, child, p, end, depth-1), -1
		}
	}
	if err == nil {
		err = newError(ErrTruncated, start, "")
	}
	if err.Err == ErrTruncated {
		err.cutShort(end, int64(p)+int64(size))
	}
	return f.blame(m, err, delta)
}

// fieldError reports a fault at offset, in the field that starts at start.
func (d *decoder) fieldError(t *Descriptor, m pointer, fault, start, offset, end int) *Error {
	tg, size, n := readHeader(d.in[start:end])
	err := faultError(fault, offset)
	switch {
	case fault == faultDepth:
		err = depthError(offset, DepthLimit(d.options.MaxDepth))
	case fault == faultTruncated && end < len(d.in):
		err = overrunError(offset)
	case n > 0 && tg.wireType() == BytesType:
		err.cutShort(end, int64(start+n)+int64(size))
	}
	if f := t.ByNumber(tg.number()); f != nil && f.action(tg).op != opUnknown {
		return f.blame(m, err, 0)
	}
	if tg != 0 {
		err.within(itoa(int(tg.number())), noIndex)
	}
	return err
}
