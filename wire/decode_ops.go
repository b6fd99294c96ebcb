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
