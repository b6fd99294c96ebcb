package wire

// action is all that the decoder's loop needs in order to start on a field.
type action struct {
	op     op
	index  uint8 // of the field
	offset uint16
}

// op is a case of the decoder's loop. Those after opNumbers are shortcuts for
// what real files are made of.
type op uint8

const (
	opUnknown op = iota
	opNumber     // any singular number
	opPayload    // any string or bytes
	opNumbers
	op32
	op64
	opOptional64
	opSmallMember
	opString
	opText
	opStrings
	opMessage
	opMemberMessage
	opEmbedded
	opMessages
	opMap
)

// actionFor returns how to decode a tag. One with the wrong wire type is an unknown field's.
func (t *Descriptor) actionFor(tg tag) action {
	for i := range t.fields {
		f := &t.fields[i]
		if tg != f.tag && (f.form != formNumbers || tg != f.tag&^7|tag(BytesType)) {
			continue
		}
		o := formOps[f.form]
		switch {
		case f.shape == optionalShape && o == op64:
			o = opOptional64
		case f.shape == optionalShape && o == op32:
			o = opNumber
		case f.shape == optionalShape && o == opString, f.kind == BytesKind && o == opString:
			o = opPayload
		case f.utf8 && o == opString:
			o = opText
		}
		return action{o, uint8(i), uint16(f.offset)}
	}
	return action{}
}

var formOps = [...]op{
	formBoxed64: opSmallMember, form64: op64,
	formBoxedInt32: opSmallMember, formInt32: op32,
	formBoxedNumber: opNumber, formNumber: opNumber,
	formBoxedPayload: opPayload, formPayload: opString,
	formBoxedMessage: opMemberMessage, formMessage: opMessage, formEmbedded: opEmbedded,
	formNumbers: opNumbers, formPayloads: opStrings, formMessages: opMessages, formMap: opMap,
}
