package wire

// optionNames are the words that may follow a field's name: each kind at its number, and then three more.
const (
	optionNames = kindNames + ",packed,unpacked,max"

	packedOption   = Sint64Kind + 1
	unpackedOption = Sint64Kind + 2
	maxOption      = Sint64Kind + 3
)

const (
	wrongTag  = `a message has at most 63 fields, each tagged "-" or "number,name" with a number of its own; a oneof needs Members`
	wrongType = "the Go type does not suit the field or its options"
)

// readTag completes f, the last field of t so far, from its Go type and the options in its tag.
func (t *Descriptor) readTag(f *FieldDescriptor, options string) {
	t.require(f.bit > uint64(f.below.tag>>3) && f.bit <= uint64(MaxNumber) && f.name != "" && f.index < maxFields, wrongTag)

	typ := f.goType
	switch goKind := typ.kind & goKindMask; {
	case f.oneof != "":
		f.shape = memberShape
	case goKind == goSlice && typ.elem.kind&goKindMask != goUint8:
		f.shape, f.goType = listShape, typ.elem
		if tab := typ.pointer().itab(typeOf((*anyMap)(nil)).elem); tab != 0 {
			if onDemand == nil {
				onDemand = (*mapCode)((*(*anyMap)(pointer(&iface{tab, nil}))).code())
			}
			f.shape, f.message, options = mapShape, declare(typ.elem, 0, nil, t, options), ""
		}
	case goKind == goStruct && t.isEntry:
		f.shape = embeddedShape
	case goKind == goStruct:
		f.shape, f.goType = optionalShape, typ.optValue() // any other struct is refused below
	}

	typ = f.goType
	goKind := typ.kind & goKindMask
	f.kind, f.maxEnum = kindOfGo[goKind], anyNumber
	numbers := f.shape == listShape && goKind <= goFloat64
	f.packed = numbers && t.proto3
	ok := (f.shape == memberShape) == (f.tab != 0) && (goKind != goSlice || typ.elem.kind&goKindMask == goUint8)
	for options != "" {
		var word string
		word, options = cut(options, ',')
		word, value := cut(word, '=')
		var option Kind
		for i, name, rest := Kind(0), "", optionNames; rest != ""; i++ {
			if name, rest = cut(rest, ','); name == word && name != "" {
				option = i
			}
		}
		switch ok = ok && (value == "" || option == maxOption); option {
		case packedOption, unpackedOption:
			f.packed, ok = option == packedOption, ok && numbers
		case maxOption:
			last, _ := cutNumber(value)
			f.maxEnum, ok = uint32(last), ok && f.kind == EnumKind && f.shape <= optionalShape && !t.isEntry && last < 1<<31
		default:
			f.kind, ok = option, ok && kinds[option].goKind == goKind && f.kind == kindOfGo[goKind]
		}
	}
	if t.isEntry {
		ok = ok && f.shape < listShape && goKind != goPointer && (f.index > 0 || f.kind != EnumKind)
	}

	var tab uintptr
	if f.kind == MessageKind && f.message == nil {
		if f.shape >= embeddedShape {
			typ = typ.pointer()
		}
		tab = typ.itab(typeOf((*Message)(nil)).elem)
		ok = ok && tab != 0 && typ.pointee() != nil && f.shape != optionalShape
	}
	if t.require(ok && f.kind != 0, wrongType); tab != 0 {
		f.message = describe(tab, typ)
	}
}

// cut is strings.Cut, whose package runs code at start-up.
//
//go:noinline
func cut(s string, separator byte) (before, after string) {
	for i := range len(s) {
		if s[i] == separator {
			return s[:i], s[i+1:]
		}
	}
	return s, ""
}

// cutNumber cuts a decimal number from a list. Anything else gives one that is too large.
//
//go:noinline
func cutNumber(list string) (n uint64, rest string) {
	const tooLarge = 1 << 32
	digits, rest := cut(list, ',')
	for i := range len(digits) {
		if n = n*10 + uint64(digits[i]-'0'); digits[i]-'0' > 9 || n > tooLarge {
			return tooLarge, rest
		}
	}
	if digits == "" {
		n = tooLarge
	}
	return n, rest
}
