package wire

// These are the cases that the encoder's loop does not write itself.

// unusualMessage writes a submessage that is nil, or has no depth left.
func (e *encoder) unusualMessage(f *FieldDescriptor, m pointer, pos, depth int) int {
	switch {
	case depth > 0:
		return e.header(f, 0, pos) // a nil pointer in a oneof is an empty message
	case f.form == formEmbedded && onDemand.isEmpty(f.message, m):
		return pos // it was read from half an entry, and is one level too deep to spell out
	}
	return e.fail(faultDepth, 0)
}

// unknown writes the unknown fields that go after s.f. Their groups count as nesting.
func (e *encoder) unknown(s *encodeFrame, pos int) int {
	x, from := *(**extra)(pointer(uintptr(s.m) + s.t.state)), s.f.tag&^7
	if x.repacked&interleaved == 0 || e.canonical {
		from = 0
	} else if s.f.tab != 0 {
		if member := s.t.member(s.f, *(*uintptr)(pointer(uintptr(s.m) + s.f.offset))); member != nil && member.below == s.f.below {
			from = member.tag &^ 7
		}
	}
	fields := x.unknown[:s.unknown]
	for p := 0; p < len(fields); {
		size, _ := skipField(fields[p:], s.depth)
		if size < 0 {
			return e.fail(size, 0)
		}
		if t, _ := readTag(fields[p:]); t >= from {
			s.unknown = min(s.unknown, p)
		}
		p += size
	}
	return e.bytes(dataOf(fields[s.unknown:]), len(fields)-s.unknown, pos)
}

// entries writes a map of several entries, whose keys it must check or sort.
func (e *encoder) entries(f *FieldDescriptor, h *list, pos, depth int) int {
	t := f.message
	if e.mode&checking != 0 {
		var keys *keySorter
		if h.len > smallMap {
			if e.scratch == nil {
				pos = e.nextBlock(pos)
			}
			keys = &e.scratch.keys
		}
		if i := keys.duplicate(t, h); i >= 0 {
			return e.fail(faultKey, i)
		}
	}
	if !e.canonical {
		return e.messages(f, t, h.data, h.len, pos, depth)
	}
	order := new(keySorter).sorted(t, h)
	for j := len(order) - 1; j >= 0 && pos != failed; j-- {
		if pos < headroom {
			pos = e.nextBlock(pos)
		}
		pos = e.messages(f, t, t.at(h.data, int(order[j])), 1, pos, depth)
		e.index = int(order[j])
	}
	return pos
}
