package detect

import (
	"bytes"
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/attrwire/attrwire/messages"
	"github.com/attrwire/attrwire/wire"
)

const (
	byteOrderMark = "\xef\xbb\xbf"
	whiteSpace    = " \t\r\n\v\f"
	nameBytes     = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

	// textHeadSize is how much text is parsed as each type, at first.
	textHeadSize = 2 << 10
)

// skipBlank returns b from its first token on.
func skipBlank(b []byte) []byte {
	b = bytes.TrimPrefix(b, []byte(byteOrderMark))
	for {
		if b = bytes.TrimLeft(b, whiteSpace); len(b) == 0 || b[0] != '#' {
			return b
		}
		_, b, _ = bytes.Cut(b, []byte("\n"))
	}
}

// textFormat returns the format that data starts like, if that is Text or
// JSON. It is Text without fields if there are only white space and comments.
func textFormat(data []byte) (format Format, hasFields bool) {
	b := skipBlank(data)
	if len(b) == 0 {
		return Text, false
	}
	if b[0] == '{' {
		return JSON, true
	}
	afterName := bytes.TrimLeft(b, nameBytes)
	if next := skipBlank(afterName); len(afterName) < len(b) && len(next) > 0 && strings.IndexByte(":{<[", next[0]) >= 0 {
		return Text, true
	}
	return "", false
}

func head(data []byte) []byte { return data[:min(len(data), headSize)] }

func isText(data []byte) bool { return !slices.ContainsFunc(head(data), isControl) }

func isHex(data []byte) bool {
	return len(bytes.TrimLeft(head(data), "0123456789abcdefABCDEF"+whiteSpace)) == 0
}

// textHead returns the start of data, with some fields however long its opening comment is.
func textHead(data []byte) []byte {
	return data[:len(data)-max(len(skipBlank(data))-textHeadSize, 0)]
}

// An attempt is the result of parsing text as one type.
type attempt struct {
	candidate
	message wire.Message
	err     error
}

func try(data []byte, format Format, c candidate, discardUnknown bool) attempt {
	m := c.new()
	return attempt{c, m, format.Unmarshal(data, m, discardUnknown)}
}

// reached returns the offset that parsing came to.
func (a attempt) reached() int {
	if fault := new(wire.Error); errors.As(a.err, &fault) {
		return fault.Offset
	}
	return math.MaxInt
}

// parsesAtFirst reports whether the start of data is beyond doubt in the format found.
func parsesAtFirst(data []byte, found Result) bool {
	start := textHead(data)
	a := attempt{err: found.Format.Unmarshal(start, messages.New(found.Type), false)}
	return a.reached() > len(start)-textHeadSize/2 && (a.err == nil || len(start) < len(data) && isText(data))
}

// keepBest returns the attempts with the highest measure.
func keepBest(attempts []attempt, measure func(attempt) int) []attempt {
	var best []attempt
	highest := math.MinInt
	for _, a := range attempts {
		if m := measure(a); m > highest {
			best, highest = append(best[:0], a), m
		} else if m == highest {
			best = append(best, a)
		}
	}
	return best
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// detectText returns the type whose field names take parsing the farthest.
func detectText(data []byte, format Format, candidates []candidate) (Result, error) {
	if len(candidates) == 1 {
		return Result{format, candidates[0].name()}, nil
	}
	start := textHead(data)
	var attempts []attempt
	for _, c := range candidates {
		attempts = append(attempts, try(start, format, c, false))
	}
	if attempts = keepBest(attempts, attempt.reached); len(attempts) > 1 && len(start) < len(data) {
		for i, a := range attempts {
			attempts[i] = try(data, format, a.candidate, false)
		}
		attempts = keepBest(attempts, attempt.reached)
	}
	if len(attempts) > 1 && attempts[0].err != nil {
		return detectMistaken(start, format, attempts)
	}
	if attempts = keepBest(attempts, func(a attempt) int { return oneIf(a.typical(a.message, true)) }); len(attempts) > 1 {
		return Result{}, &AmbiguousError{names(attempts)}
	}
	return Result{format, attempts[0].name()}, nil
}
