package wire

// form is a field's kind and shape together: a case in the loops that decode,
// encode, merge and compare.
type form uint8

// A boxed form is a member of a oneof, and comes just before its plain one.
const (
	formFloor form = iota // the end of a walk
	formBoxed64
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
	plain := kinds[kind].form
	switch s {
	case memberShape:
		return plain - 1
	case embeddedShape:
		return formEmbedded
	case listShape:
		switch plain {
		case formPayload:
			return formPayloads
		case formMessage:
			return formMessages
		}
		return formNumbers
	case mapShape:
		return formMap
	}
	return plain
}
