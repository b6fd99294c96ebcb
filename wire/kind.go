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

// kindNames has each name at the place of its number.
const kindNames = ",double,float,int64,uint64,int32,fixed64,fixed32,bool,string,,message,bytes,uint32,enum,sfixed32,sfixed64,sint32,sint64"

// Name returns the kind as a .proto file spells it, or "message" or "enum".
func (k Kind) Name() (name string) {
	rest := kindNames
	for range int(k) + 1 {
		name, rest = cut(rest, ',')
	}
	return name
}

// zigZagKinds is a bit mask: a test of one is smaller than a switch.
const zigZagKinds = 1<<Sint32Kind | 1<<Sint64Kind

// kinds has what the codec needs to know of each Kind.
var kinds = [...]struct {
	wireType Type
	class    class
	goKind   uint8
	slab     uint8
}{
	DoubleKind:   {Fixed64Type, classNumber, goFloat64, slab64},
	FloatKind:    {Fixed32Type, classNumber, goFloat32, slab32},
	Int64Kind:    {VarintType, class64, goInt64, slab64},
	Uint64Kind:   {VarintType, class64, goUint64, slab64},
	Int32Kind:    {VarintType, classInt32, goInt32, slab32},
	Fixed64Kind:  {Fixed64Type, classNumber, goUint64, slab64},
	Fixed32Kind:  {Fixed32Type, classNumber, goUint32, slab32},
	BoolKind:     {VarintType, classBool, goBool, slabBool},
	StringKind:   {BytesType, classString, goString, slabString},
	MessageKind:  {BytesType, classMessage, 0, 0},
	BytesKind:    {BytesType, classBytes, goSlice, slabBytes},
	Uint32Kind:   {VarintType, classNumber, goUint32, slab32},
	EnumKind:     {VarintType, classInt32, goInt32, slab32},
	Sfixed32Kind: {Fixed32Type, classNumber, goInt32, slab32},
	Sfixed64Kind: {Fixed64Type, classNumber, goInt64, slab64},
	Sint32Kind:   {VarintType, classNumber, goInt32, slab32},
	Sint64Kind:   {VarintType, classNumber, goInt64, slab64},
}

// WireType returns the wire type of one value of the kind.
func (k Kind) WireType() Type {
	if int(k) >= len(kinds) {
		return VarintType
	}
	return kinds[k].wireType
}

// kindOfGo gives the kind of a field whose tag names none.
var kindOfGo = [goKindMask + 1]Kind{
	goBool: BoolKind, goInt32: Int32Kind, goInt64: Int64Kind, goUint32: Uint32Kind, goUint64: Uint64Kind,
	goFloat32: FloatKind, goFloat64: DoubleKind, goString: StringKind, goSlice: BytesKind,
	goPointer: MessageKind, goStruct: MessageKind,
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
