package attr

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// maxNesting keeps a value well inside the depth to which files can be read.
const maxNesting = 20

// A scanner reads the parts that both frameworks have. Its first error sticks,
// and empties the input so that every loop ends.
type scanner struct {
	rest  string
	err   error
	depth int
}

func (s *scanner) fail(format string, args ...any) {
	if s.err == nil {
		s.err = fmt.Errorf(format, args...)
	}
	s.rest = ""
}

func (s *scanner) expected(what string) {
	switch {
	case s.peek(ellipsis):
		s.fail("the value was shortened for display; write all of it")
	case s.rest == "":
		s.fail("expected %s at the end", what)
	default:
		s.fail("expected %s at %q", what, s.rest)
	}
}

// finish returns the error, if any, of reading the whole input.
func (s *scanner) finish() error {
	if s.peek(""); s.rest != "" {
		s.expected("nothing more")
	}
	return s.err
}

// peek skips spaces, and reports whether token comes next.
func (s *scanner) peek(token string) bool {
	s.rest = strings.TrimLeft(s.rest, " \t\r\n")
	return strings.HasPrefix(s.rest, token)
}

func (s *scanner) accept(token string) bool {
	found := s.peek(token)
	if found {
		s.rest = s.rest[len(token):]
	}
	return found
}

func (s *scanner) expect(token string) {
	if !s.accept(token) {
		s.expected(strconv.Quote(token))
	}
}

// word reads up to the next punctuation.
func (s *scanner) word(what string) string {
	s.peek("")
	end := strings.IndexAny(s.rest, `,=[](){}"`)
	if end < 0 {
		end = len(s.rest)
	}
	if end == 0 || s.peek(ellipsis) {
		s.expected(what)
		return ""
	}
	word := s.rest[:end]
	s.rest = s.rest[end:]
	return strings.TrimSpace(word)
}

// text reads a string or a name. The quotes are optional, because shells remove them.
func (s *scanner) text() string {
	if !s.peek(`"`) {
		return s.word("a string")
	}
	quoted, err := strconv.QuotedPrefix(s.rest)
	if err != nil {
		s.expected("a string with a closing quote and valid escapes")
		return ""
	}
	s.rest = s.rest[len(quoted):]
	text, _ := strconv.Unquote(quoted)
	return text
}

// wholeText reads a string that is the whole value, in which punctuation needs no quotes.
func (s *scanner) wholeText() string {
	if text := s.rest; !strings.HasPrefix(text, `"`) {
		s.rest = ""
		return text
	}
	return s.text()
}

// scalar reads a word, and converts it with a function from strconv.
func scalar[T any](s *scanner, what string, convert func(string) (T, error)) T {
	word := s.word(what)
	v, err := convert(word)
	if errors.Is(err, strconv.ErrRange) {
		s.fail("%q is out of range for %s", word, what)
	} else if err != nil {
		s.fail("%q is not %s", word, what)
	}
	return v
}

func (s *scanner) int() int64 {
	return scalar(s, "an integer", func(w string) (int64, error) { return strconv.ParseInt(w, 10, 64) })
}

func (s *scanner) uint() uint64 {
	return scalar(s, "an unsigned integer", func(w string) (uint64, error) { return strconv.ParseUint(w, 10, 64) })
}

func (s *scanner) floatOf(bits int) float64 {
	return scalar(s, "a float", func(w string) (float64, error) { return strconv.ParseFloat(w, bits) })
}

func (s *scanner) float() float32 { return float32(s.floatOf(32)) }

func (s *scanner) bool() bool { return scalar(s, "true or false", strconv.ParseBool) }

// sequence reads elements with commas between them, up to and including end.
func sequence[T any](s *scanner, end string, element func() T) (list []T) {
	for s.err == nil && !s.accept(end) {
		list = append(list, element())
		if !s.peek(end) && !s.accept(",") {
			s.expected(`"," or ` + strconv.Quote(end))
		}
	}
	return list
}

func list[T any](s *scanner, element func() T) []T {
	if !s.accept("[") {
		s.expected("a list in brackets")
	}
	return sequence(s, "]", element)
}

// nested runs read one level down.
func (s *scanner) nested(read func()) {
	if s.depth++; s.depth > maxNesting {
		s.fail("the value is nested more than %d deep", maxNesting)
	} else {
		read()
	}
	s.depth--
}

// A form is what a value looks like, for an attribute whose type is not known.
type form struct {
	list    bool
	element string // as TensorFlow spells types, or "" in an empty list
}

// guess looks ahead at a value. A list of numbers is of floats if any is one.
func (s scanner) guess() form {
	f := form{list: s.accept("[")}
	if f.list && s.peek("]") {
		return f
	}
	for f.element = s.guessElement(); f.list && f.element == "int" && s.accept(","); {
		if s.guessElement() == "float" {
			f.element = "float"
		}
	}
	return f
}

func (s *scanner) guessElement() string {
	switch {
	case s.peek("("):
		return "shape"
	case s.peek("@"):
		return "func"
	case s.peek("type("):
		return "type_proto"
	case s.peek("graph("):
		return "graph"
	case s.peek("sparse("):
		return "sparse_tensor"
	}
	word := s.word("")
	_, notInt := strconv.ParseInt(word, 10, 64)
	_, notFloat := strconv.ParseFloat(word, 64)
	switch {
	case !errors.Is(notInt, strconv.ErrSyntax):
		return "int"
	case !errors.Is(notFloat, strconv.ErrSyntax):
		return "float"
	case word == "true" || word == "false":
		return "bool"
	case word == unknownRank:
		return "shape"
	case strings.HasPrefix(word, "DT_"):
		return "type"
	case s.peek("[") && elementType(word) != 0:
		return "tensor"
	}
	return "string"
}
