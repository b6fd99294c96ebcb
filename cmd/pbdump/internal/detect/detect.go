// Package detect tells from its content what a file holds: the format, and the
// message type. A wrong type often parses without error, so types are ranked
// by how plausible the result is. Only a sample of a large file is looked at.
package detect

import (
	"errors"
	"fmt"
	"strings"

	"github.com/attrwire/attrwire/wire"
)

// Result is a format and the full name of a message type.
type Result struct {
	Format Format
	Type   string
}

// AmbiguousError is the error for content that does not settle its type.
type AmbiguousError struct{ Candidates []string }

func (e *AmbiguousError) Error() string {
	last := len(e.Candidates) - 1
	if last == 0 {
		return "it may be " + e.Candidates[0] + ", but lacks what that usually has: name its type with --type"
	}
	return "it is valid as " + strings.Join(e.Candidates[:last], ", ") + " and " + e.Candidates[last] + ": choose one with --type"
}

// ErrUnrecognized is the error for content that suits none of the [Types].
var ErrUnrecognized = errors.New("not an ONNX or TensorFlow file that pbdump recognizes: name its type with --type, or see its fields with pbdump raw")

// Detect fills in what is not already known of data. It does not promise that
// all of data decodes.
func Detect(data []byte, known Result) (Result, error) {
	if len(data) == 0 {
		if known.Type == "" {
			return Result{}, errors.New("the file is empty")
		}
		return Result{Binary, known.Type}, nil
	}
	if known.Format != "" && known.Type != "" {
		return known, nil
	}
	candidates := candidatesFor(known.Type)
	if known.Format == Text || known.Format == JSON {
		return detectText(data, known.Format, candidates)
	}
	format, hasFields := textFormat(data)
	if known.Format == Binary || !hasFields {
		return detectOther(data, candidates, format == Text && known.Format == "")
	}
	// Binary can start like text: its most common tag is a newline.
	found, err := detectText(data, format, candidates)
	if err == nil && parsesAtFirst(data, found) {
		return found, nil
	}
	if binary, binaryErr := detectBinary(data, candidates); binaryErr == nil && (binary.flawless() || binary.admissible() && !isText(data)) {
		return Result{Binary, binary.name()}, nil
	}
	if err != nil && !errors.As(err, new(*AmbiguousError)) {
		if foreignErr := Foreign(data); foreignErr != nil {
			err = foreignErr
		}
	}
	return found, err
}

// detectOther detects data that does not start with a field in text. It is
// blank if it has only white space and comments.
func detectOther(data []byte, candidates []candidate, blank bool) (Result, error) {
	best, err := detectBinary(data, candidates)
	if err == nil && best.flawless() {
		return Result{Binary, best.name()}, nil
	}
	if foreignErr := Foreign(data); foreignErr != nil {
		return Result{}, foreignErr
	}
	given := len(candidates) == 1
	switch {
	case err == nil && !(isText(data) && best.penalty > 0):
		return Result{Binary, best.name()}, nil
	case blank && given && isText(data):
		return Result{Text, candidates[0].name()}, nil
	case errors.As(err, new(*AmbiguousError)):
		return Result{}, err
	case blank && isText(data):
		return Result{}, errors.New("the file is empty but for white space and comments")
	case isHex(data):
		return Result{}, errors.New("it looks like hex digits: read it with --from hex")
	case given && best.decodes(data):
		return Result{Binary, best.name()}, nil
	case isText(data) && (given || mostLinesAreFields(data)):
		return detectText(data, Text, candidates)
	case isText(data):
		return Result{}, errOtherText(data)
	case ZeroTail(data) == 0:
		return Result{}, ZerosError(data, 0)
	}
	if fault := FirstFault(data, maxFields); fault != nil {
		err = fmt.Errorf("%w (as protobuf, %w)", err, fault)
	}
	return Result{}, err
}

// FirstFault returns the first fault among the first n outermost fields of data, or nil.
func FirstFault(data []byte, n int) error {
	c := wire.NewCursor(data)
	for i := 0; i < n && c.Next(); i++ {
	}
	return c.Err()
}

// ZeroTail returns the offset from which data is all zeros.
func ZeroTail(data []byte) int {
	end := len(data)
	for end >= 8 && [8]byte(data[end-8:end]) == [8]byte{} {
		end -= 8
	}
	for end > 0 && data[end-1] == 0 {
		end--
	}
	return end
}

// ZerosError is the error for data that is all zeros from offset start.
func ZerosError(data []byte, start int) error {
	return fmt.Errorf("only zeros from offset %d to the end at %d, as after an unfinished download or copy", start, len(data))
}
