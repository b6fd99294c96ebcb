package detect

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/attrwire/attrwire/wire"
)

// This file tells the text format or JSON with a mistake in it, which gets a
// line and a column, from text of another kind, which that would only confuse.

// detectMistaken chooses among types that all fail at the same place, so that
// the mistake can be reported in terms of the right one.
func detectMistaken(start []byte, format Format, attempts []attempt) (Result, error) {
	suggests := func(a attempt) bool { return a.suggestsCure(start, format) }
	understood := func(a attempt) int { return wire.Size(try(start, format, a.candidate, true).message) }
	attempts = keepBest(attempts, func(a attempt) int { return oneIf(suggests(a)) })
	attempts = keepBest(attempts, understood)
	switch first := attempts[0]; {
	case len(attempts) == 1 && (suggests(first) || understood(first) > 0):
		return Result{format, first.name()}, nil
	case suggests(first) || understood(first) > 0 && unknownAtTop(first.err) == nil:
		return Result{}, fmt.Errorf("%w (if it is %s; name another type with --type)", first.err, first.name())
	case format == JSON:
		return Result{}, errors.New("it is JSON, but not of an ONNX or TensorFlow file that pbdump recognizes: name its type with --type")
	}
	return Result{}, errOtherText(start)
}

// unknownAtTop returns err if it is about an outermost field that the type lacks, or else nil.
func unknownAtTop(err error) *wire.Error {
	if fault := new(wire.Error); errors.As(err, &fault) && fault.Path == "" && errors.Is(err, wire.ErrUnknownField) {
		return fault
	}
	return nil
}

// suggestsCure reports whether the error offers another spelling. Any short
// word is near some field's name, so an outermost one must also mend its line.
func (a attempt) suggestsCure(text []byte, format Format) bool {
	_, offer, offered := strings.Cut(a.err.Error(), `did you mean "`)
	fault := unknownAtTop(a.err)
	if !offered || fault == nil || fault.Offset >= len(text) {
		return offered
	}
	at := fault.Offset + oneIf(format == JSON) // past the quote
	before, rest := text[:at], bytes.TrimLeft(text[at:], nameBytes)
	name, _, _ := strings.Cut(offer, `"`)
	line, _, _ := bytes.Cut(rest[:min(len(rest), textHeadSize/2)], []byte("\n"))
	return try(slices.Concat(before, []byte(name), rest), format, a.candidate, true).reached() >= len(before)+len(name)+len(line)
}

// mostLinesAreFields is for text whose first line is not a field.
func mostLinesAreFields(text []byte) bool {
	balance := 0
	for line := range bytes.Lines(head(text)) {
		if _, isField := textFormat(line); isField || bytes.HasPrefix(skipBlank(line), []byte("}")) {
			balance++
		} else if len(skipBlank(line)) > 0 {
			balance--
		}
	}
	return balance >= 0
}

func errOtherText(text []byte) error {
	line, _, _ := bytes.Cut(skipBlank(text), []byte("\n"))
	return fmt.Errorf("it is text, but not the text format or JSON of a type that pbdump recognizes: it starts with %.40q; --type names another type", bytes.TrimSpace(line))
}
