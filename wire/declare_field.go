package wire

// optionNames are the words that may follow a field's name: each kind at its number, and then three more.
const (
	optionNames = kindNames + ",packed,unpacked,max"

	packedOption   = Sint64Kind + 1
	unpackedOption = Sint64Kind + 2
	maxOption      = Sint64Kind + 3
)

const (
	wrongTag  = `a message has at most 63 fields, each tagged "number,name" with a number of its own; a oneof needs Members`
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
			(*(*anyMap)(pointer(&iface{tab, nil}))).demand()
			f.shape, f.message, options = mapShape, declare(typ.elem, 0, nil, t, options), ""
		}
	case goKind == goStruct && t.isEntry:
		f.shape = embeddedShape
	case goKind == goStruct && typ.isOpt():
		f.shape, f.goType = optionalShape, typ.fields()[0].typ
	}

	typ = f.goType
	goKind := typ.kind & goKindMask
	f.kind, f.maxEnum = kindOfGo[goKind], anyNumber
	numbers := f.shape == listShape && kinds[f.kind&kindMask].wireType != BytesType
	f.packed = numbers && t.proto3
	for options != "" {
		var word string
		word, options = cut(options, ',')
		word, value := cut(word, '=')
		switch option := optionFor(word); option {
		case packedOption, unpackedOption:
			f.packed = option == packedOption
			t.require(numbers, wrongType)
		case maxOption:
			last, _ := cutNumber(value)
			f.maxEnum = uint32(last)
			t.require(f.kind == EnumKind && f.shape <= optionalShape && !t.isEntry && last < 1<<31, wrongType)
		default:
			f.kind = option
			t.require(kinds[option&kindMask].goKind == goKind, wrongType)
		}
	}

	ok := f.kind != 0 && (f.shape == memberShape) == (f.tab != 0)
	if t.isEntry {
		ok = ok && f.shape < listShape && goKind != goPointer && (f.index > 0 || f.kind != EnumKind)
	}
	if f.kind == BytesKind {
		ok = ok && typ.elem.kind&goKindMask == goUint8
	}
	f.element = &elements[kinds[f.kind&kindMask].slab%builtinElements]
	if f.kind == MessageKind {
		if f.shape != mapShape {
			if f.shape >= embeddedShape {
				typ = typ.pointer()
			}
			tab := typ.itab(typeOf((*Message)(nil)).elem)
			t.require(ok && tab != 0 && typ.pointee() != nil && f.shape != optionalShape, wrongType)
			f.message = describe(tab, typ)
		}
		f.element = &f.message.element
	}
	t.require(ok, wrongType)
}

// optionFor returns the place of word among the options, or 0.
func optionFor(word string) Kind {
	for option, rest := Kind(0), optionNames; rest != ""; option++ {
		var known string
		if known, rest = cut(rest, ','); known == word {
			return option
		}
	}
	return 0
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
