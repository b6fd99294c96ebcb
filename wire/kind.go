package wire

// Kind is a field's type in its schema.
type Kind uint8

// The kinds, numbered as in descriptor.proto. Groups are kept as unknown
// fields, and cannot be declared.
const (
	DoubleKind   Kind = 1
	FloatKind    Kind = 2
	Int64Kind    Kind = 3
	Uint64Kind   Kind = 4
	Int32Kind    Kind = 5
	Fixed64Kind  Kind = 6
	Fixed32Kind  Kind = 7
	BoolKind     Kind = 8
	StringKind   Kind = 9
	MessageKind  Kind = 11
	BytesKind    Kind = 12
	Uint32Kind   Kind = 13
	EnumKind     Kind = 14
	Sfixed32Kind Kind = 15
	Sfixed64Kind Kind = 16
	Sint32Kind   Kind = 17
	Sint64Kind   Kind = 18
)

// Name returns the kind as a .proto file spells it, or "message" or "enum".
func (k Kind) Name() string {
	names := [...]string{"", "double", "float", "int64", "uint64", "int32", "fixed64", "fixed32", "bool",
		"string", "", "message", "bytes", "uint32", "enum", "sfixed32", "sfixed64", "sint32", "sint64"}
	if int(k) >= len(names) {
		return ""
	}
	return names[k]
}

// WireType returns the wire type of one value of the kind.
func (k Kind) WireType() Type {
	switch k {
	case DoubleKind, Fixed64Kind, Sfixed64Kind:
		return Fixed64Type
	case FloatKind, Fixed32Kind, Sfixed32Kind:
		return Fixed32Type
	case StringKind, BytesKind, MessageKind:
		return BytesType
	}
	return VarintType
}

// element returns how a Go value of the kind is stored, unless it is a message.
func (k Kind) element() *element {
	switch k {
	case BoolKind:
		return &boolElement
	case StringKind:
		return &stringElement
	case BytesKind:
		return &bytesElement
	case DoubleKind, Int64Kind, Uint64Kind, Fixed64Kind, Sfixed64Kind, Sint64Kind:
		return &uint64Element
	}
	return &uint32Element
}

// store writes at p the number whose value on the wire is v.
func (k Kind) store(p pointer, v uint64) {
	switch k {
	case BoolKind:
		*p.bool() = v != 0
	case Sint32Kind:
		*p.uint32() = uint32(DecodeZigZag(uint64(uint32(v))))
	case Sint64Kind:
		*p.uint64() = uint64(DecodeZigZag(v))
	case DoubleKind, Int64Kind, Uint64Kind, Fixed64Kind, Sfixed64Kind:
		*p.uint64() = v
	default:
		*p.uint32() = uint32(v)
	}
}

// load is the inverse of store.
func (k Kind) load(p pointer) uint64 {
	switch k {
	case Int32Kind, EnumKind:
		return uint64(int32(*p.uint32()))
	case BoolKind:
		if *p.bool() {
			return 1
		}
		return 0
	case Sint32Kind:
		return EncodeZigZag(int64(int32(*p.uint32())))
	case Sint64Kind:
		return EncodeZigZag(int64(*p.uint64()))
	case DoubleKind, Int64Kind, Uint64Kind, Fixed64Kind, Sfixed64Kind:
		return *p.uint64()
	}
	return uint64(*p.uint32())
}
