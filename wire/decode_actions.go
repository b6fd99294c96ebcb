package wire

// action is all that the decoder's loop needs in order to handle most tags.
type action struct {
	op       op
	index    uint8 // of the field
	class    uint8 // of a payload: anyBytes or utf8Text
	isLength int8  // -1 if a length follows the tag, as a mask
	offset   uint32
}

// op is a case of the decoder's loop. Those after opUnknown that are not
// opNumber or opPayload are shortcuts for what real files are made of.
type op uint8

const (
	opUnknown op = iota
	opNumber     // any singular number
	opPayload    // any string or bytes
	opUnpacked
	opPacked
	opClosedEnum
	opSmallMember
	opString
	opStrings
	op32
	op64
	opOptional64 // op64 + optionalShape
	opMessage    // and the rest are opMessage + a shape
	_
	opMemberMessage
	opEmbedded
	opMessages
	opMap
)

// action returns how to decode f under a tag with its number. With the wrong
// wire type, it is an unknown field.
func (f *FieldDescriptor) action(tg tag) action {
	var a action
	if tg == f.tag {
		a.op = f.chooseOp()
	} else if Type(tg&7) == BytesType && f.packable() {
		a.op = opPacked
	} else {
		return a
	}
	a.index, a.offset = f.index, uint32(f.offset)
	if Type(tg&7) == BytesType {
		a.isLength = -1
	}
	if f.utf8 {
		a.class = utf8Text
	}
	return a
}

func (f *FieldDescriptor) chooseOp() op {
	switch s := f.shape; {
	case f.kind == MessageKind:
		return opMessage + op(s)
	case f.kind == StringKind && s == plainShape:
		return opString
	case f.kind == StringKind && s == listShape:
		return opStrings
	case Type(f.tag&7) == BytesType:
		return opPayload
	case s == listShape:
		return opUnpacked
	case uint32(1)<<f.kind&zigZagKinds != 0:
	case s == memberShape:
		return opSmallMember
	case f.element.size == 8:
		return op64 + op(s)
	case f.closed && s == plainShape:
		return opClosedEnum
	case f.element.size == 4 && s == plainShape:
		return op32
	}
	return opNumber
}
