package wire

// form is a field's kind and shape together: a case in the loops that decode,
// encode, merge and compare.
type form uint8

// A boxed form is a member of a oneof, and comes just before its plain one.
const (
	formBoxed64 form = iota
	form64
	formBoxedInt32
	formInt32
	formBoxedNumber
	formNumber // any other
	formBoxedPayload
	formPayload // a string or bytes
	formBoxedMessage
	formMessage
	formEmbedded
	formNumbers
	formPayloads
	formMessages
	formMap
)

func formOf(kind Kind, s shape) form {
	plain, repeated := formNumber, formNumbers
	switch kind {
	case Int64Kind, Uint64Kind:
		plain = form64
	case Int32Kind, EnumKind:
		plain = formInt32
	case StringKind, BytesKind:
		plain, repeated = formPayload, formPayloads
	case MessageKind:
		plain, repeated = formMessage, formMessages
	}
	switch s {
	case memberShape:
		return plain - 1
	case embeddedShape:
		return formEmbedded
	case listShape:
		return repeated
	case mapShape:
		return formMap
	}
	return plain
}
