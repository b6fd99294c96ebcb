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
	opMemberMessage
	opEmbedded
	opMessages
	opMap
)

// decodeOp returns the case that decodes f.
func (f *FieldDescriptor) decodeOp() op {
	o := formOps[f.form]
	if f.shape == optionalShape {
		return optionalOps[f.form/2&3]
	}
	if f.kind == BoolKind && f.shape == plainShape {
		return opBool
	}
	if o == opString && f.kind == BytesKind {
		return opPayload
	}
	if o == opString && f.utf8 {
		return opText
	}
	return o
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

var optionalOps = [...]op{form64 / 2: opOptional64, formInt32 / 2: opNumber, formNumber / 2: opNumber, formPayload / 2: opPayload}

var formOps = [...]op{
	formBoxed64: opSmallMember, form64: op64,
	formBoxedInt32: opSmallMember, formInt32: op32,
	formBoxedNumber: opNumber, formNumber: opNumber,
	formBoxedPayload: opPayload, formPayload: opString,
	formBoxedMessage: opMemberMessage, formMessage: opMessage, formEmbedded: opEmbedded,
	formNumbers: opNumbers, formPayloads: opStrings, formMessages: opMessages, formMap: opMap,
}
