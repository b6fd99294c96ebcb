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
	if e.mode&checking == 0 {
		return failed // Size has no use for a path, and a cycle's is long
	}
	if f != nil {
		if f.shape < listShape {
			e.index = noIndex
		}
		e.err.within(f.name, e.index)
	}
	if s.outer != nil && s.outer.form == formMap {
		e.err.within(s.owner.name, noIndex)
	}
	e.index = int((uintptr(s.m) - uintptr(s.data)) / s.stride)
	return failed
}
