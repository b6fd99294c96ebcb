package wire

// Value is a view of one value inside a message, read without allocating. It
// holds until that message changes. Each accessor serves the kinds that it
// names, and returns zero for any other.
type Value struct {
	field *FieldDescriptor
	p     pointer // nil for a value that is absent
}

// Kind returns the value's kind. It is 0 for the zero Value, which stands for none.
func (v Value) Kind() Kind {
	if v.field == nil {
		return 0
	}
	return v.field.kind
}

// Descriptor returns the field that the value belongs to. In a map, that is
// the key or value field of an entry.
func (v Value) Descriptor() *FieldDescriptor { return v.field }

// stored is Kind, but 0 where there is nothing to read.
func (v Value) stored() Kind {
	if v.p == nil {
		return 0
	}
	return v.field.kind
}

// Bool returns a bool.
func (v Value) Bool() bool { return v.stored() == BoolKind && *(*bool)(v.p) }

// Int returns a signed integer or the number of an enum value.
func (v Value) Int() int64 {
	switch v.stored() {
	case Int32Kind, Sint32Kind, Sfixed32Kind, EnumKind:
		return int64(int32(*(*uint32)(v.p)))
	case Int64Kind, Sint64Kind, Sfixed64Kind:
		return int64(*(*uint64)(v.p))
	}
	return 0
}

// Uint returns an unsigned integer.
func (v Value) Uint() uint64 {
	switch v.stored() {
	case Uint32Kind, Fixed32Kind:
		return uint64(*(*uint32)(v.p))
	case Uint64Kind, Fixed64Kind:
		return *(*uint64)(v.p)
	}
	return 0
}

// Float32 returns a float.
func (v Value) Float32() float32 {
	if v.stored() != FloatKind {
		return 0
	}
	return *(*float32)(v.p)
}

// Float64 returns a double or a float.
func (v Value) Float64() float64 {
	if v.stored() != DoubleKind {
		return float64(v.Float32())
	}
	return *(*float64)(v.p)
}

// Text returns a string.
func (v Value) Text() string {
	if v.stored() != StringKind {
		return ""
	}
	return *(*string)(v.p)
}

// Bytes returns bytes, as the message's own slice.
func (v Value) Bytes() []byte {
	if v.stored() != BytesKind {
		return nil
	}
	return *(*[]byte)(v.p)
}

// Message returns a submessage itself, not a copy. One that is absent is a nil
// pointer of its type.
func (v Value) Message() Message {
	if v.Kind() != MessageKind {
		return nil
	}
	return joinMessage(v.field.message.tab, v.p)
}

// Interface returns the value as a bool, int32, int64, uint32, uint64, float32,
// float64, string, []byte or [Message]. An enum value is an int32.
func (v Value) Interface() any {
	switch v.Kind() {
	case BoolKind:
		return v.Bool()
	case Int32Kind, Sint32Kind, Sfixed32Kind, EnumKind:
		return int32(v.Int())
	case Int64Kind, Sint64Kind, Sfixed64Kind:
		return v.Int()
	case Uint32Kind, Fixed32Kind:
		return uint32(v.Uint())
	case Uint64Kind, Fixed64Kind:
		return v.Uint()
	case FloatKind:
		return v.Float32()
	case DoubleKind:
		return v.Float64()
	case StringKind:
		return v.Text()
	case BytesKind:
		return v.Bytes()
	case MessageKind:
		return v.Message()
	}
	return nil
}
