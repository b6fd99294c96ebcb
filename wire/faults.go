package wire

// Faults are negative, so that they can stand in place of a length. That keeps
// the read functions small and free of allocation.
const (
	faultTruncated = -1 - iota
	faultVarint
	faultNumber
	faultWireType
	faultLength
	faultGroup
	faultDepth
	faultOverrun
	faultPacked
	faultNil
	faultMember
	faultMemory
	faultUTF8
	faultKey
	faultDeclaration
)

func faultError(fault, offset int) *Error { return limitError(fault, offset, DefaultMaxDepth) }

// faults has each fault's cause and detail. Those of a limit follow its value.
var faults = [...]struct {
	cause  *error
	detail string
}{
	^faultTruncated:   {&ErrTruncated, "the input ends inside this field"},
	^faultVarint:      {&ErrMalformed, "varint is too long"},
	^faultNumber:      {&ErrMalformed, "field number is zero or too large"},
	^faultWireType:    {&ErrMalformed, "wire type does not exist"},
	^faultLength:      {&ErrTooLarge, "a message must be smaller than 2 GiB"},
	^faultGroup:       {&ErrMalformed, "end of a group that is not open"},
	^faultDepth:       {&ErrDepth, " levels (MaxDepth)"},
	^faultOverrun:     {&ErrMalformed, "field runs past the end of its message"},
	^faultPacked:      {&ErrMalformed, "packed list ends inside a number"},
	^faultNil:         {&ErrType, "the message is nil"},
	^faultMember:      {&ErrType, "a oneof holds a Go type that is not one of its members"},
	^faultMemory:      {&ErrMemory, " bytes (MaxMemory)"},
	^faultUTF8:        {&ErrInvalidUTF8, ""},
	^faultKey:         {&ErrDuplicateKey, ""},
	^faultDeclaration: {&ErrDeclaration, "a message must be a pointer to a struct"},
}

// limitError describes a fault. Limit is the one that it exceeds, if any.
func limitError(fault, offset int, limit int64) *Error {
	detail := faults[^fault].detail
	if fault == faultDepth || fault == faultMemory {
		detail = numbered("more than ", limit, detail)
	}
	return &Error{Offset: offset, Err: *faults[^fault].cause, Detail: detail}
}

// consumed turns the result of a read function into that of a Consume function.
func consumed[T uint64 | tag](v T, n int) (T, int, error) {
	if n < 0 {
		return 0, 0, faultError(n, 0)
	}
	return v, n, nil
}
