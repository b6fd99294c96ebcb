package wire

// op is a case of the decoder's loop. Most are shortcuts for what real files
// are made of. Those from opPayload on have a length.
type op uint8

const (
	opUnknown op = iota
	opNumber     // any singular number
	opNumbers
	op32
	op64
	opOptional64
	opSmallMember
	opBool
	opPayload // any string or bytes
	opString
	opText
	opStrings
	opMessage
	opEmbedded
	opMessages
)

// decodeOp returns the case that decodes f.
func (f *FieldDescriptor) decodeOp() op {
	switch o := formOps[f.form]; {
	case f.shape == optionalShape && o == op64:
		return opOptional64
	case f.shape == optionalShape && o == op32:
		return opNumber
	case f.shape == plainShape && f.kind == BoolKind:
		return opBool
	case o == opString && (f.shape == optionalShape || f.kind == BytesKind):
		return opPayload
	case o == opString && f.utf8:
		return opText
	default:
		return o
	}
}

// byTag returns the field that reads tg, or the floor. A tag with the wrong wire type is an unknown field's.
//
//go:noinline
func (t *Descriptor) byTag(tg tag) *FieldDescriptor {
	if tg < tag(len(t.tags)) {
		return t.above(uintptr(t.tags[tg]))
	}
	f := t.last
	for f != t.floor && tg != f.tag && (f.form != formNumbers || tg != f.tag&^7|tag(BytesType)) {
		f = f.previous()
	}
	return f
}

var formOps = [...]op{
	formBoxed64: opSmallMember, form64: op64,
	formBoxedInt32: opSmallMember, formInt32: op32,
	formBoxedNumber: opNumber, formNumber: opNumber,
	formBoxedPayload: opPayload, formPayload: opString,
	formBoxedMessage: opMessage, formMessage: opMessage, formEmbedded: opEmbedded,
	formNumbers: opNumbers, formPayloads: opStrings, formMessages: opMessages, formMap: opMessages,
}
