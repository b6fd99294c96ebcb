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

// Sets of kinds, as bit masks: a test of one is smaller than a switch.
const (
	fixed32Kinds = 1<<FloatKind | 1<<Fixed32Kind | 1<<Sfixed32Kind
	fixed64Kinds = 1<<DoubleKind | 1<<Fixed64Kind | 1<<Sfixed64Kind
	wideKinds    = fixed64Kinds | 1<<Int64Kind | 1<<Uint64Kind | 1<<Sint64Kind
	payloadKinds = 1<<StringKind | 1<<BytesKind
	zigZagKinds  = 1<<Sint32Kind | 1<<Sint64Kind
	signedKinds  = zigZagKinds | 1<<Int32Kind | 1<<Int64Kind | 1<<Sfixed32Kind | 1<<Sfixed64Kind
)

// WireType returns the wire type of one value of the kind.
func (k Kind) WireType() Type {
	switch bit := uint32(1) << k; {
	case bit&fixed64Kinds != 0:
		return Fixed64Type
	case bit&fixed32Kinds != 0:
		return Fixed32Type
	case bit&(payloadKinds|1<<MessageKind) != 0:
		return BytesType
	}
	return VarintType
}

// element returns how a Go value of the kind is stored, unless it is a message.
func (k Kind) element() *element {
	switch {
	case k == BoolKind:
		return &boolElement
	case k == StringKind:
		return &stringElement
	case k == BytesKind:
		return &bytesElement
	case uint32(1)<<k&wideKinds != 0:
		return &uint64Element
	}
	return &uint32Element
}

// heldBy reports whether t is the Go type for a value of the kind, or a named form of it.
func (k Kind) heldBy(t *goType) bool {
	kinds := [...]uint8{
		DoubleKind: goFloat64, FloatKind: goFloat32, Int64Kind: goInt64, Uint64Kind: goUint64, Int32Kind: goInt32,
		Fixed64Kind: goUint64, Fixed32Kind: goUint32, BoolKind: goBool, StringKind: goString, MessageKind: goPointer,
		BytesKind: goSlice, Uint32Kind: goUint32, EnumKind: goInt32, Sfixed32Kind: goInt32, Sfixed64Kind: goInt64,
		Sint32Kind: goInt32, Sint64Kind: goInt64,
	}
	return t != nil && int(k) < len(kinds) && kinds[k] == t.kind&goKindMask &&
		(k != BytesKind || t.elem.kind&goKindMask == goUint8)
}

// load returns the value on the wire of the number at p.
//
//go:noinline
func (k Kind) load(p pointer) uint64 {
	switch k {
	case Int32Kind, EnumKind:
		return uint64(int32(*(*uint32)(p)))
	case BoolKind:
		if *(*bool)(p) {
			return 1
		}
		return 0
	case Sint32Kind:
		return EncodeZigZag(int64(int32(*(*uint32)(p))))
	case Sint64Kind:
		return EncodeZigZag(int64(*(*uint64)(p)))
	case DoubleKind, Int64Kind, Uint64Kind, Fixed64Kind, Sfixed64Kind:
		return *(*uint64)(p)
	}
	return uint64(*(*uint32)(p))
}
