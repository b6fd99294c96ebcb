package wire

// Set replaces the field with a copy of v. It takes what [Field.Get] returns,
// and also any Go integer or float in range for a number, an enum value or its
// name, a string for bytes and bytes for a string, and for a list a slice of
// one of Go's basic types. Setting one member of a oneof clears the others.
func (f Field) Set(v any) error {
	switch f.shape {
	case listShape:
		values, ok := anySlice(v)
		if !ok {
			return f.typeError(noIndex, "want a slice")
		}
		return f.replaceList(func(h *list) error { return f.appendTo(h, values) })
	case mapShape:
		entries, ok := v.(map[any]any)
		if !ok {
			return f.typeError(noIndex, "want a map[any]any")
		}
		return f.replaceList(func(h *list) error { return f.fillMap(h, entries) })
	}
	value, err := f.convert(v)
	if err != nil {
		return err.within(f.name, noIndex)
	}
	a := unlimitedAllocator()
	switch {
	case f.shape == memberShape:
		*(*iface)(f.slot()) = iface{f.tab, value}
	case f.kind == MessageKind:
		*(*pointer)(f.slot()) = value
	default:
		f.element.copy(a.place(f.FieldDescriptor, f.m), value, 1)
		a.amend(f.owner, f.m, nil, f.bit)
	}
	return nil
}

func (f Field) state() *State { return (*State)(add(f.m, f.owner.state)) }

func (f Field) typeError(index int, detail string) error {
	return newError(ErrType, noOffset, detail).within(f.name, index)
}

// Clear makes the field absent or empty. It leaves another member of its oneof alone.
func (f Field) Clear() {
	switch p := f.slot(); {
	case f.repeated():
		*(*list)(p) = list{}
	case f.shape == memberShape:
		if (*iface)(p).tab == f.tab {
			*(*iface)(p) = iface{}
		}
	case f.kind == MessageKind:
		*(*pointer)(p) = nil
	default:
		f.element.clear(p, 1)
		if f.shape == optionalShape {
			*(*bool)(add(p, f.element.size)) = false
		}
	}
	x := f.state().get()
	f.state().set(x.unknown, x.zeros&^f.bit, x.repacked&^f.bit)
}

// Mutable returns the submessage that the field holds, after making an empty one if need be.
func (f Field) Mutable() (Message, error) {
	if f.kind != MessageKind || f.repeated() {
		return nil, f.typeError(noIndex, "not a singular message")
	}
	return f.placeMessage(), nil
}

// AppendMessage adds an empty message to a list and returns it. It points into
// the list, so it holds until the list grows again.
func (f Field) AppendMessage() (Message, error) {
	if f.kind != MessageKind || f.shape != listShape {
		return nil, f.typeError(noIndex, "not a list of messages")
	}
	return f.placeMessage(), nil
}

func (f Field) placeMessage() Message {
	a := unlimitedAllocator()
	return joinMessage(f.message.tab, a.place(f.FieldDescriptor, f.m))
}

// Append adds copies of values to the end of a list. Each is as for [Field.Set].
func (f Field) Append(values ...any) error {
	if f.shape != listShape {
		return f.typeError(noIndex, "not a list")
	}
	return f.appendTo((*list)(f.slot()), values)
}

func (f Field) appendTo(h *list, values []any) error {
	converted := make([]pointer, len(values))
	for i, v := range values {
		var err *Error
		if converted[i], err = f.convert(v); err != nil {
			return err.within(f.name, h.len+i)
		}
	}
	if len(values) > 0 {
		a := unlimitedAllocator()
		to := a.extend(h, f.element, len(values))
		for i, value := range converted {
			f.element.copy(f.element.at(to, i), value, 1)
		}
	}
	return nil
}

func (f Field) replaceList(fill func(*list) error) error {
	var h list
	err := fill(&h)
	if err == nil {
		*(*list)(f.slot()) = h
	}
	return err
}

// SetAt replaces element i of a list, or the value of entry i of a map, with a copy of v.
func (f Field) SetAt(i int, v any) error {
	if err := f.checkIndex(i, f.Len()); err != nil {
		return err
	}
	old := f.At(i)
	value, err := old.field.convert(v)
	if err != nil {
		return err.within(f.name, i)
	}
	old.field.element.copy(old.p, value, 1)
	return nil
}

// InsertAt puts a copy of v before element i of a list, or at its end.
func (f Field) InsertAt(i int, v any) error {
	n := f.Len()
	if err := f.checkIndex(i, n+1); err != nil {
		return err
	}
	if err := f.Append(v); err != nil || i == n {
		return err
	}
	e, data := f.element, (*list)(f.slot()).data
	last := e.allocate(1)
	e.copy(last, e.at(data, n), 1)
	e.copy(e.at(data, i+1), e.at(data, i), n-i)
	e.copy(e.at(data, i), last, 1)
	return nil
}

// RemoveAt removes element i of a list, or entry i of a map.
func (f Field) RemoveAt(i int) error {
	if err := f.checkIndex(i, f.Len()); err != nil {
		return err
	}
	e, h := f.element, (*list)(f.slot())
	if h.len--; i < h.len {
		e.copy(e.at(h.data, i), e.at(h.data, i+1), h.len-i)
	}
	if e.clear(e.at(h.data, h.len), 1); h.len == 0 {
		*h = list{}
	}
	return nil
}

func (f Field) checkIndex(i, limit int) error {
	if !f.repeated() {
		return f.typeError(noIndex, "not a list or a map")
	}
	if i < 0 || i >= limit {
		return newError(ErrIndex, noOffset, itoa(i)+" with length "+itoa(f.Len())).within(f.name, noIndex)
	}
	return nil
}

// Put sets the value for key in a map to a copy of value.
func (f Field) Put(key, value any) error {
	if f.shape != mapShape {
		return f.typeError(noIndex, "not a map")
	}
	entry, err := f.newEntry(key, value)
	if err != nil {
		return err
	}
	h, a := (*list)(f.slot()), unlimitedAllocator()
	for i := range h.len {
		if old := f.element.at(h.data, i); f.message.key(old, 0) == f.message.key(entry, 0) {
			f.element.copy(old, entry, 1)
			return nil
		}
	}
	f.element.copy(a.extend(h, f.element, 1), entry, 1)
	return nil
}

func (f Field) newEntry(key, value any) (pointer, error) {
	entry := f.element.allocate(1)
	for i, v := range [...]any{key, value} {
		part := f.message.field(i)
		converted, err := part.convert(v)
		if err != nil {
			return entry, err.within(part.name, noIndex).within(f.name, noIndex)
		}
		part.element.copy(add(entry, part.offset), converted, 1)
	}
	return entry, nil
}

// fillMap puts entries in h by key, since a Go map has no order of its own.
func (f Field) fillMap(h *list, entries map[any]any) error {
	var unordered list
	e, a := f.element, unlimitedAllocator()
	for key, value := range entries {
		entry, err := f.newEntry(key, value)
		if err != nil {
			return err
		}
		e.copy(a.extend(&unordered, e, 1), entry, 1)
	}
	if f.message.repeatedKey(&unordered, false, nil) >= 0 { // as with 1 and uint32(1)
		return newError(ErrDuplicateKey, noOffset, "").within(f.name, noIndex)
	}
	for _, i := range f.message.keyOrder(unordered) {
		e.copy(a.extend(h, e, 1), e.at(unordered.data, int(i)), 1)
	}
	return nil
}
