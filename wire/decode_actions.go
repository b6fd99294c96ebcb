package wire

// action is all that the decoder's loop needs in order to handle most tags.
type action struct {
	op     op
	index  uint8 // of the field
	class  uint8 // of a payload: anyBytes or utf8Text
	offset uint32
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
	op32
	op64
	opOptional64
	opClosedEnum
	opSmallMember
	opString
	opStrings
	opMessage
	opMemberMessage
	opEmbedded
	opMessages
	opMap
)

func (t *Descriptor) addActions(f *FieldDescriptor) {
	if int(f.tag) < len(t.actions) {
		t.actions[f.tag] = f.action(f.tag)
		packed := makeTag(f.Number(), BytesType)
		t.actions[packed] = f.action(packed)
	}
}

// actionFor is for tags too large for the table.
func (t *Descriptor) actionFor(tg tag) action {
	if f := t.ByNumber(tg.number()); f != nil {
		return f.action(tg)
	}
	return action{}
}

// action returns how to decode f under a tag with its number. With the wrong
// wire type, it is an unknown field.
func (f *FieldDescriptor) action(tg tag) action {
	a := action{index: f.index, offset: uint32(f.offset)}
	if f.utf8 {
		a.class = utf8Text
	}
	if tg == f.tag {
		a.op = f.chooseOp()
	} else if tg.wireType() == BytesType && f.packable() {
		a.op = opPacked
	}
	return a
}

func (f *FieldDescriptor) chooseOp() op {
	switch f.kind {
	case MessageKind:
		return [...]op{plainShape: opMessage, memberShape: opMemberMessage, embeddedShape: opEmbedded,
			listShape: opMessages, mapShape: opMap}[f.shape]
	case StringKind:
		return [...]op{plainShape: opString, optionalShape: opPayload, memberShape: opPayload, listShape: opStrings}[f.shape]
	case BytesKind:
		return opPayload
	}
	switch {
	case f.shape == listShape:
		return opUnpacked
	case f.kind == Sint32Kind || f.kind == Sint64Kind || f.closed && f.shape != plainShape:
		return opNumber
	case f.closed:
		return opClosedEnum
	case f.shape == memberShape:
		return opSmallMember
	case f.element == &uint64Element && f.shape == optionalShape:
		return opOptional64
	case f.element == &uint64Element:
		return op64
	case f.element == &uint32Element && f.shape == plainShape:
		return op32
	}
	return opNumber
}
