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
)

func faultError(fault, offset int) *Error { return limitError(fault, offset, DefaultMaxDepth) }

// limitError describes a fault. Limit is the one that it exceeds, if any.
func limitError(fault, offset int, limit int64) *Error {
	cause, detail := ErrMalformed, ""
	switch fault {
	case faultDepth:
		cause, detail = ErrDepth, numbered("more than ", limit, " levels (MaxDepth)")
	case faultMemory:
		cause, detail = ErrMemory, numbered("more than ", limit, " bytes (MaxMemory)")
	case faultUTF8:
		cause = ErrInvalidUTF8
	case faultKey:
		cause = ErrDuplicateKey
	case faultTruncated:
		cause, detail = ErrTruncated, "the input ends inside this field"
	case faultLength:
		cause, detail = ErrTooLarge, "a message must be smaller than 2 GiB"
	case faultNil:
		cause, detail = ErrType, "the message is nil"
	case faultMember:
		cause, detail = ErrType, "a oneof holds a Go type that is not one of its members"
	case faultVarint:
		detail = "varint is too long"
	case faultNumber:
		detail = "field number is zero or too large"
	case faultWireType:
		detail = "wire type does not exist"
	case faultGroup:
		detail = "end of a group that is not open"
	case faultOverrun:
		detail = "field runs past the end of its message"
	case faultPacked:
		detail = "packed list ends inside a number"
	}
	return newError(cause, offset, detail)
}

// consumed turns the result of a read function into that of a Consume function.
func consumed[T uint64 | tag](v T, n int) (T, int, error) {
	if n < 0 {
		return 0, 0, faultError(n, 0)
	}
	return v, n, nil
}
