package wire

// unknown keeps the current field, and the unknown ones that follow it. A field
// that is faulty or does not fit its message comes here too, to be rejected.
func (d *decoder) unknown(s *frame) bool {
	for s.next = s.start; s.next < s.end; {
		b := d.in[s.next:s.end]
		size, at := skipField(b, s.depth)
		if size < 0 && s.next == s.start {
			return d.reject(s, size, s.start+at)
		}
		if tg, _, _ := readHeader(b); size < 0 || s.t.byTag(tg) != s.t.floor {
			break
		}
		s.next += size
	}
	s.f = nil
	return d.keepUnknown(s, d.in[s.start:s.next]) || d.stop(s, 0)
}

// keepUnknown keeps fields, which end at s.next in the input.
func (d *decoder) keepUnknown(s *frame, fields []byte) bool {
	if s.t.isEntry || d.discardUnknown {
		return true
	}
	if s.unknownEnd == 0 {
		s.unknownEnd = s.start
	}
	if s.unknownEnd, s.marks = s.unknownEnd+s.next-s.start, s.marks|interleaved; s.unknownEnd == s.end {
		s.marks &^= interleaved
	}
	return d.amend(s.t, s.m, fields, 0) || d.fail(faultMemory, s.start)
}

// finish acts on a message's marks: it checks the keys of its maps, and records
// explicit zeros and repacked lists in its State.
func (d *decoder) finish(s *frame) bool {
	t := s.t
	var slots *[]int32
	if d.arena != nil {
		slots = &d.arena.slots
	}
	for maps := s.marks & t.maps; maps != 0 && !d.uncheckedMaps; maps &= maps - 1 {
		f := t.lowest(maps)
		d.uncheckedMaps = onDemand.repeatedKey(f.message, (*list)(pointer(uintptr(s.m)+f.offset)), false, slots) >= 0
	}
	return t.isEntry || !d.merging && s.marks&(t.zeroable|t.lists|interleaved) == 0 ||
		d.amend(t, s.m, nil, s.marks) || d.fail(faultMemory, s.start)
}
