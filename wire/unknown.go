package wire

import "slices"

// Unknown returns the encoded fields of m that its schema does not have, in the
// order they were read. A [Cursor] reads them. The bytes must not be changed.
func Unknown(m Message) []byte {
	t, p := resolve(m)
	if t == nil {
		return nil
	}
	return slices.Clip((*State)(add(p, t.state)).get().unknown)
}

// SetUnknown replaces the unknown fields of m with a copy of fields, which
// must be whole and well-formed.
func SetUnknown(m Message, fields []byte) error {
	t, p := resolve(m)
	if t == nil {
		return faultError(faultNil, noOffset)
	}
	c := NewCursor(fields)
	for c.Next() {
	}
	if err := c.Err(); err != nil {
		return err
	}
	t.setUnknown(p, slices.Clone(fields))
	return nil
}

func (t *Descriptor) setUnknown(m pointer, fields []byte) {
	s := (*State)(add(m, t.state))
	s.set(fields, s.get().zeros, s.get().repacked)
}

// DiscardUnknown removes the unknown fields of m and of every message inside
// it. On a cyclic message it panics as [Merge] does.
func DiscardUnknown(m Message) {
	if t, p := resolve(m); t != nil {
		t.discardUnknown(p, deepest)
	}
}

func (t *Descriptor) discardUnknown(m pointer, depth int) {
	set, x := t.mustBePresent(m, depth)
	if x != nil && len(x.unknown) > 0 {
		t.setUnknown(m, nil)
	}
	for ; set != 0; set &= set - 1 {
		if f := t.lowest(set); f.kind == MessageKind {
			values := f.values(m)
			for i := range values.len {
				f.message.discardUnknown(f.element.at(values.data, i), depth-1)
			}
		}
	}
}
