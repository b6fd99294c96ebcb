package wire

// form is a field's kind and shape together: a case in the loops that encode,
// merge and compare.
type form uint8

// A boxed form is a member of a oneof.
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

// class groups the kinds that every loop treats alike.
type class uint8

const (
	class64 class = iota
	classInt32
	classBool
	classNumber // any other
	classString
	classBytes
	classMessage
)

// cases gives the form and the decoder's op for each shape and class.
var cases = [mapShape + 1][classMessage + 1]struct {
	form form
	op   op
}{
	plainShape: {
		{form64, op64}, {formInt32, op32}, {formNumber, opBool}, {formNumber, opNumber},
		{formPayload, opString}, {formPayload, opPayload}, {formMessage, opMessage},
	},
	optionalShape: {
		{form64, opOptional64}, {formInt32, opNumber}, {formNumber, opNumber}, {formNumber, opNumber},
		{formPayload, opPayload}, {formPayload, opPayload},
	},
	memberShape: {
		{formBoxed64, opSmallMember}, {formBoxedInt32, opSmallMember}, {formBoxedNumber, opNumber}, {formBoxedNumber, opNumber},
		{formBoxedPayload, opPayload}, {formBoxedPayload, opPayload}, {formBoxedMessage, opMessage},
	},
	embeddedShape: {classMessage: {formEmbedded, opEmbedded}},
	listShape: {
		{formNumbers, opNumbers}, {formNumbers, opNumbers}, {formNumbers, opNumbers}, {formNumbers, opNumbers},
		{formPayloads, opStrings}, {formPayloads, opStrings}, {formMessages, opMessages},
	},
	mapShape: {classMessage: {formMap, opMessages}},
}
