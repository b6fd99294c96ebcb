package wire

// fail records a fault, which in a list is in the element at index.
//
//go:noinline
func (e *encoder) fail(fault, index int) int {
	e.err, e.index = limitError(fault, noOffset, int64(e.maxDepth)), index
	return failed
}

// leave ends a list at a fault, which is in the field f unless that is nil.
func (e *encoder) leave(s *encodeFrame, f *FieldDescriptor) int {
	if f != nil {
		e.within(f)
	}
	if s.owner.form == formMap && f != s.owner.message.last.below {
		e.within(s.owner.message.last)
	}
	if e.index = 0; s.m != s.first {
		e.index = int((uintptr(s.m) - uintptr(s.first)) / s.owner.element.size)
	}
	return failed
}

// within puts f before the path of the fault.
func (e *encoder) within(f *FieldDescriptor) {
	if f.shape < listShape {
		e.index = noIndex
	}
	if e.mode&checking != 0 { // Size has no use for a path, and a cycle's is long
		e.err.within(f.name, e.index)
	}
}
