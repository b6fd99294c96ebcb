package wire

// Clone returns a deep copy of m that shares no memory with it, nor with the
// input or the [Arena] that m was decoded with. It panics as [Merge] does.
func Clone[M Message](m M) M {
	t, src := resolve(m)
	if t == nil {
		return m
	}
	dst := t.allocate(1)
	a := unlimitedAllocator()
	a.merge(t, dst, src, deepest)
	return joinMessage(t.tab, dst).(M)
}

// Merge adds src to dst, with the result of decoding dst's encoding and then
// src's: scalars that are set replace, lists append, map entries replace by
// key, and submessages merge. Afterwards they share no memory.
//
// It panics with an [*Error] if dst is nil, the types differ, a oneof holds a
// type that is not a member, or src is cyclic or over 10,000 levels deep.
func Merge(dst, src Message) {
	t, to := resolve(dst)
	if t == nil {
		panic(faultError(faultNil, noOffset))
	}
	if src != nil && splitMessage(src).tab != t.tab {
		panic(newError(ErrType, noOffset, "cannot merge another type into "+t.name))
	}
	if from := splitMessage(src).data; from != nil {
		a := unlimitedAllocator()
		a.merge(t, to, from, deepest)
	}
}

// mustBePresent is present for the operations that cannot return an error.
func (t *Descriptor) mustBePresent(m pointer, depth int) (uint64, *extra) {
	if depth < 0 {
		panic(limitError(faultDepth, noOffset, deepest))
	}
	set, x := t.present(m)
	if set&foreignMember != 0 {
		panic(faultError(faultMember, noOffset))
	}
	return set, x
}

func (a *allocator) merge(t *Descriptor, dst, src pointer, depth int) {
	set, x := t.mustBePresent(src, depth)
	for ; set != 0; set &= set - 1 {
		f := t.lowest(set)
		to, from := add(dst, f.offset), add(src, f.offset)
		switch f.form {
		case formBoxed64, formBoxedInt32, formBoxedNumber:
			if v := f.kind.load((*iface)(from).data); v <= 0xff && uint32(1)<<f.kind&zigZagKinds == 0 {
				*(*iface)(to) = iface{f.tab, f.element.smallBox(uint8(v))}
			} else {
				f.store(a.place(f, dst), v)
			}
		case form64, formInt32, formNumber:
			if f.shape == optionalShape {
				a.place(f, dst)
			}
			if f.form == form64 {
				*(*uint64)(to) = *(*uint64)(from)
			} else if f.form == formInt32 {
				*(*uint32)(to) = *(*uint32)(from)
			} else {
				f.store(to, f.kind.load(from))
			}
		case formBoxedPayload, formPayload:
			s := *(*span)(f.value(src))
			if f.shape != plainShape {
				to = a.place(f, dst)
			}
			a.copyPayload(f, to, s)
		case formBoxedMessage, formMessage, formEmbedded:
			if from, to = f.value(src), a.place(f, dst); from != nil {
				a.merge(f.message, to, from, depth-1)
			}
		default:
			a.mergeList(f, (*list)(to), *(*span)(from), depth)
		}
	}
	if x != nil {
		a.amend(t, dst, x.unknown, x.zeros&t.zeroable|x.repacked&(t.lists|interleaved))
	} else if !t.isEntry && (*State)(add(dst, t.state)).extra != nil {
		a.amend(t, dst, nil, 0)
	}
}

func (a *allocator) mergeList(f *FieldDescriptor, h *list, from span, depth int) {
	e, had := f.element, h.len
	if size := from.len * int(e.size); f.form == formNumbers && had == 0 && size >= largePayload {
		*h = list{cloneBytes(from.data, size), from.len, from.len}
		return
	}
	to := a.extend(h, e, from.len)
	switch f.form {
	case formNumbers:
		e.copy(to, from.data, from.len)
	case formPayloads:
		for i := range from.len {
			a.copyPayload(f, e.at(to, i), *(*span)(e.at(from.data, i)))
		}
	default:
		for i := range from.len {
			a.merge(f.message, e.at(to, i), e.at(from.data, i), depth-1)
		}
	}
	if f.shape == mapShape && had > 0 && (from.len > fewEntries || f.message.addsOldKey(h, had)) {
		f.message.repeatedKey(h, true, nil)
	}
}

const fewEntries = 8

// addsOldKey reports whether an entry from index first on has an earlier one's
// key. For fewEntries new ones that is quicker than hashing them all.
func (t *Descriptor) addsOldKey(h *list, first int) bool {
	for i := first; i < h.len; i++ {
		for j := range i {
			if t.key(h.data, i) == t.key(h.data, j) {
				return true
			}
		}
	}
	return false
}

// copyPayload copies strings too: they may point into an input or an arena.
func (a *allocator) copyPayload(f *FieldDescriptor, to pointer, from span) {
	data := pointer(&emptyBytes)
	if from.len >= largePayload {
		data = cloneBytes(from.data, from.len)
	} else if from.len > 0 {
		data = a.take(&elements[slabByte], from.len)
		copy(bytesAt(data, from.len), bytesAt(from.data, from.len))
	}
	f.storePayload(to, data, from.len)
}

// cloneBytes is for large payloads, whose allocations are aligned for any number.
func cloneBytes(from pointer, n int) pointer {
	to := elements[slabByte].allocate(n)
	copyBytes(to, from, n)
	return to
}
