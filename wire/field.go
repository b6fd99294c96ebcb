package wire

import "iter"

// Field is one field of one message, for reading and changing it without
// knowing the message's Go type. Its methods return an [*Error], and change
// nothing, when a value or an index does not suit the field.
type Field struct {
	*FieldDescriptor
	owner *Descriptor
	m     pointer
}

// FieldByName returns the field of m with that name in the schema.
func FieldByName(m Message, name string) (Field, error) {
	t, p := resolve(m)
	if t == nil {
		return Field{}, faultError(faultNil, noOffset)
	}
	if f := t.ByName(name); f != nil {
		return Field{f, t, p}, nil
	}
	return Field{}, t.noSuch("field", name)
}

// FieldByNumber returns the field of m with that number.
func FieldByNumber(m Message, num Number) (Field, error) {
	t, p := resolve(m)
	if t == nil {
		return Field{}, faultError(faultNil, noOffset)
	}
	if f := t.ByNumber(num); f != nil {
		return Field{f, t, p}, nil
	}
	return Field{}, t.noSuch("field", itoa(int(num)))
}

func (t *Descriptor) noSuch(what, name string) error {
	return newError(ErrUnknownField, noOffset, t.FullName()+" has no such "+what).within(name, noIndex)
}

// Fields returns the fields that are set in m, in number order.
func Fields(m Message) iter.Seq[Field] {
	return func(yield func(Field) bool) {
		t, p, set := presentIn(m)
		for ; set != 0; set &= set - 1 {
			if !yield(Field{t.lowest(set), t, p}) {
				return
			}
		}
	}
}

func presentIn(m Message) (t *Descriptor, p pointer, set uint64) {
	if t, p = resolve(m); t != nil {
		set, _ = t.present(p)
	}
	return t, p, set &^ foreignMember
}

// WhichOneof returns the name of the member that is set in a oneof of m, or "".
func WhichOneof(m Message, oneof string) (string, error) {
	first, err := firstMember(m, oneof)
	if err != nil {
		return "", err
	}
	for f := range Fields(m) {
		if f.offset == first.offset {
			return f.name, nil
		}
	}
	return "", nil
}

// ClearOneof clears whichever member is set in a oneof of m.
func ClearOneof(m Message, oneof string) error {
	first, err := firstMember(m, oneof)
	if err == nil {
		*(*iface)(first.slot()) = iface{}
	}
	return err
}

func firstMember(m Message, oneof string) (Field, error) {
	t, p := resolve(m)
	if t == nil {
		return Field{}, faultError(faultNil, noOffset)
	}
	for f := range t.Fields() {
		if f.oneof == oneof && oneof != "" {
			return Field{f, t, p}, nil
		}
	}
	return Field{}, t.noSuch("oneof", oneof)
}

func (f Field) slot() pointer { return add(f.m, f.offset) }

// Has reports whether the field is set: whether [Marshal] would write it.
func (f Field) Has() bool {
	set, _ := f.owner.present(f.m)
	return set&f.bit != 0
}

// Len returns the number of elements in a list or entries in a map. For any
// other field it returns 1 if the field is set, and 0 if not.
func (f Field) Len() int {
	switch {
	case f.repeated():
		return (*list)(f.slot()).len
	case f.Has():
		return 1
	}
	return 0
}

// Value returns the value of a singular field, which reads as zero if the field
// is not set. For a list or a map it returns the zero Value.
func (f Field) Value() Value {
	switch {
	case f.repeated():
		return Value{}
	case f.shape == memberShape && (*iface)(f.slot()).tab != f.tab:
		return Value{f.FieldDescriptor, nil}
	}
	return Value{f.FieldDescriptor, f.value(f.m)}
}

// At returns element i of a list, or the value of entry i of a map. If there
// is none, it returns the zero Value.
func (f Field) At(i int) Value { return f.part(i, 1) }

// KeyAt returns the key of entry i of a map, or the zero Value.
func (f Field) KeyAt(i int) Value {
	if f.shape != mapShape {
		return Value{}
	}
	return f.part(i, 0)
}

func (f Field) part(i, entryField int) Value {
	if !f.repeated() || uint(i) >= uint((*list)(f.slot()).len) {
		return Value{}
	}
	p := f.element.at((*list)(f.slot()).data, i)
	if f.shape == mapShape {
		part := f.message.field(entryField)
		return Value{part, add(p, part.offset)}
	}
	return Value{f.FieldDescriptor, p}
}

// KeyOrder returns the indexes of a map's entries in the order of their keys,
// which is the order of canonical bytes and of the text format.
func (f Field) KeyOrder() []int32 {
	if f.shape != mapShape {
		return nil
	}
	return f.message.keyOrder(*(*list)(f.slot()))
}

// Get returns a singular field as [Value.Interface] does, a list as an []any of
// such values, and a map as a map[any]any.
func (f Field) Get() any {
	switch f.shape {
	case listShape:
		values := make([]any, f.Len())
		for i := range values {
			values[i] = f.At(i).Interface()
		}
		return values
	case mapShape:
		values := make(map[any]any, f.Len())
		for i := range f.Len() {
			values[f.KeyAt(i).Interface()] = f.At(i).Interface()
		}
		return values
	}
	return f.Value().Interface()
}
