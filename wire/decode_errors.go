package wire

// fail records a fault, unless there is one already, and returns false.
func (d *decoder) fail(fault, offset int) bool {
	limit := int64(d.maxDepth)
	if fault == faultMemory {
		limit = d.maxMemory
	}
	if d.err == nil {
		d.err = limitError(fault, offset, limit)
	}
	return false
}

// stop ends a message at a fault, keeping all that was read of it, and puts
// the current field before the error's path. In a list of strings or messages
// the fault is in the element at the list's length plus delta.
func (d *decoder) stop(s *frame, delta int) bool {
	d.finish(s)
	if f, index := s.f, noIndex; f != nil {
		if f.form >= formPayloads {
			index = (*list)(pointer(uintptr(s.m)+f.offset)).len + delta
		}
		d.err.within(f.name, index)
	}
	return false
}

// reject stops at a fault in the bytes of the current field. If the input was
// cut short, it first decodes what is there of a submessage.
func (d *decoder) reject(s *frame, fault, offset int) bool {
	if fault == faultTruncated && s.end < len(d.in) {
		fault = faultOverrun
	}
	tg, size, n := readHeader(d.in[s.start:s.end])
	cut, p, delta := fault == faultTruncated && n > 0 && Type(tg&7) == BytesType, s.start+n, 0
	s.f = nil
	if f := s.t.byTag(tg); f != s.t.floor {
		if s.f = f; cut && s.f.kind == MessageKind && p < s.end {
			d.merging, d.uncheckedMaps = true, d.uncheckedMaps || s.f.form == formMap
			if child := d.place(s.f, s.m); child != nil {
				d.message(s.f.message, child, p, s.end, s.depth-1)
				delta = -1
			}
		}
	}
	if d.fail(fault, offset); cut && d.err.Err == ErrTruncated {
		d.err.cutShort(int64(s.end), int64(p)+int64(size))
	}
	if s.f == nil && tg != 0 {
		d.err.within(numbered("", int64(tg>>3), ""), noIndex)
	}
	return d.stop(s, delta)
}
