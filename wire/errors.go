package wire

import (
	"errors"
	"io"
	"strconv"
)

// The causes of an [Error], for errors.Is.
var (
	// ErrTruncated means that the input ends inside a field. It also matches io.ErrUnexpectedEOF.
	ErrTruncated = errors.New("truncated")
	// ErrMalformed means that the input breaks the rules of its format.
	ErrMalformed = errors.New("malformed")
	// ErrInvalidUTF8 means that a string which must be UTF-8 is not.
	ErrInvalidUTF8 = errors.New("invalid UTF-8")
	// ErrDuplicateKey means that a map holds one key twice.
	ErrDuplicateKey = errors.New("duplicate map key")
	// ErrDepth means that nesting is deeper than MaxDepth.
	ErrDepth = errors.New("nesting limit exceeded")
	// ErrMemory means that decoding would allocate more than MaxMemory.
	ErrMemory = errors.New("memory limit exceeded")
	// ErrTooLarge means that a message is larger than [MaxSize], or than a stream's limit.
	ErrTooLarge = errors.New("size limit exceeded")
	// ErrUnknownField means that the message's type has no such field.
	ErrUnknownField = errors.New("unknown field")
	// ErrType means that a value does not suit its field.
	ErrType = errors.New("wrong type")
	// ErrDeclaration means that the tags of a message are wrong. It comes only in a panic.
	ErrDeclaration = errors.New("wrong declaration")
	// ErrIndex means that a list has no such element.
	ErrIndex = errors.New("index out of range")
)

// Error is a fault and its place, in any format.
type Error struct {
	_ [0]func() // so that no code is generated for ==

	// Offset is where the faulty field starts in the input, or -1 if there is no input.
	Offset int
	// Line and Column count from 1 in text and JSON, and are 0 otherwise.
	Line, Column int
	// Path leads to the field, as in graph.node[41].attribute[2].ints. An
	// unknown field appears as its number. It is empty for the message itself.
	Path string
	// Missing is how many more bytes a truncated input declares, or 0 if that is not known.
	Missing int64
	// Err is the cause.
	Err error
	// Detail says more about the cause. It may be empty.
	Detail string
}

// Error returns the place, the path, the cause and the detail.
func (e *Error) Error() string {
	s := join(join(e.Path, ": ", e.Err.Error()), ": ", e.Detail)
	if e.Line > 0 {
		return numbered(numbered("", int64(e.Line), ":"), int64(e.Column), ": ") + s
	}
	if e.Offset >= 0 {
		return numbered("offset ", int64(e.Offset), ": ") + s
	}
	return s
}

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Err }

// Is makes a truncated input match io.ErrUnexpectedEOF.
func (e *Error) Is(target error) bool {
	return target == io.ErrUnexpectedEOF && e.Err == ErrTruncated
}

// noOffset and noIndex stand where an error has no input, or a field is not a list.
const (
	noOffset = -1
	noIndex  = -1
)

func newError(cause error, offset int, detail string) *Error {
	return &Error{Offset: offset, Err: cause, Detail: detail}
}

// within puts a field before the path. Paths are built as the stack unwinds,
// so that success pays nothing for them.
func (e *Error) within(field string, index int) *Error {
	if index != noIndex {
		field += numbered("[", int64(index), "]")
	}
	e.Path = join(field, ".", e.Path)
	return e
}

// truncatedError is for a field at offset that should end at declaredEnd.
func truncatedError(offset int, inputSize, declaredEnd int64) *Error {
	e := newError(ErrTruncated, offset, "")
	e.cutShort(inputSize, declaredEnd)
	return e
}

func (e *Error) cutShort(inputSize, declaredEnd int64) {
	e.Missing = max(e.Missing, declaredEnd-inputSize)
	e.Detail = numbered(numbered("the input ends at offset ", inputSize, ", with "),
		e.Missing, " of its declared bytes missing")
}

// These two are not inlined, because each concatenation costs about 100 bytes of code.

//go:noinline
func numbered(before string, n int64, after string) string {
	return before + strconv.FormatInt(n, 10) + after
}

//go:noinline
func join(a, separator, b string) string {
	if a == "" || b == "" {
		separator = ""
	}
	return a + separator + b
}

func itoa(n int) string { return strconv.Itoa(n) }
