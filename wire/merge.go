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
		panic(nilMessageError())
	}
	if src != nil && splitMessage(src).tab != t.tab {
		panic(newError(ErrType, noOffset, "cannot merge another type into "+t.name))
	}
	if from := splitMessage(src).data; !from.isNil() {
		a := unlimitedAllocator()
		a.merge(t, to, from, deepest)
	}
}

// mustBePresent is present for the operations that cannot return an error.
func (t *Descriptor) mustBePresent(m pointer, depth int) (uint64, *extra) {
	if depth < 0 {
		panic(depthError(noOffset, deepest))
	}
	set, x := t.present(m)
	if set&foreignMember != 0 {
		panic(foreignMemberError())
	}
	return set, x
}

func (a *allocator) merge(t *Descriptor, dst, src pointer, depth int) {
	set, x := t.mustBePresent(src, depth)
	for ; set != 0; set &= set - 1 {
		f := t.lowest(set)
		if f.repeated() {
			a.mergeList(f, dst.add(f.offset).list(), *src.add(f.offset).span(), depth)
			continue
		}
		from, to := f.value(src), dst.add(f.offset)
		if f.shape != plainShape || f.kind == MessageKind {
			to = a.place(f, dst)
		}
		switch {
		case f.kind == MessageKind:
			if !from.isNil() {
				a.merge(f.message, to, from, depth-1)
			}
		case f.tag.wireType() == BytesType:
			a.copyPayload(f, to, *from.span())
		case f.element.size == 8:
			*to.uint64() = *from.uint64()
		case f.element.size == 4:
			*to.uint32() = *from.uint32()
		default:
			*to.bool() = *from.bool()
		}
	}
	if !t.isEntry && (x != nil || dst.add(t.state).state().extra != nil) {
		a.mergeState(t, dst, State{extra: x}.get())
	}
}

func (a *allocator) mergeList(f *FieldDescriptor, h *list, from span, depth int) {
	e, had := f.element, h.len
	if size := from.len * int(e.size); f.packable() && had == 0 && size >= largePayload && f.kind != BoolKind {
		*h = list{cloneBytes(from.data.asBytes(size)), from.len, from.len}
		return
	}
	to := a.extend(h, e, from.len)
	switch {
	case f.packable():
		e.copy(to, from.data, from.len)
	case f.kind != MessageKind:
		for i := range from.len {
			a.copyPayload(f, e.at(to, i), *e.at(from.data, i).span())
		}
	default:
		for i := range from.len {
			a.merge(f.message, e.at(to, i), e.at(from.data, i), depth-1)
		}
	}
	if f.shape == mapShape && had > 0 {
		new(keySorter).removeDuplicates(f.message, h)
	}
}

// copyPayload copies strings too: they may point into an input or an arena.
func (a *allocator) copyPayload(f *FieldDescriptor, to pointer, from span) {
	b, data := from.data.asBytes(from.len), pointerTo(&emptyBytes)
	if len(b) >= largePayload {
		data = cloneBytes(b)
	} else if len(b) > 0 {
		if data = a.cut(&byteElement, len(b)); data.isNil() {
			data = a.refill(&byteElement, len(b))
		}
		copy(data.asBytes(len(b)), b)
	}
	f.storePayload(to, data, len(b))
}

func (a *allocator) mergeState(t *Descriptor, dst pointer, from extra) {
	x := dst.add(t.state).state().get()
	x.zeros, x.repacked = t.keepZeros(dst, x.zeros|from.zeros), x.repacked|from.repacked
	if len(from.unknown) > 0 {
		a.addUnknown(&x, from.unknown)
	}
	a.setState(t, dst, x)
}
