package wire

// unknown writes the unknown fields that go after s.f. Their groups count as nesting.
func (e *encoder) unknown(s *encodeFrame, pos int) int {
	x, from := *(**extra)(pointer(uintptr(s.m) + s.t.state)), s.f.tag&^7
	if x.repacked&interleaved == 0 || e.order != nil {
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
	if s.unknown == 0 {
		s.pending &^= unknownLeft
	}
	return e.bytes(dataOf(fields[s.unknown:]), len(fields)-s.unknown, pos)
}
