package parse

import (
	"bytes"
	"math/bits"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/internal/schema"
)

// Fault returns an error at an offset in the input.
//
//go:noinline
func Fault(at int, cause error, detail string) *wire.Error {
	return &wire.Error{Offset: at, Err: cause, Detail: detail}
}

// Expected reports that what stands at s.Pos breaks the syntax.
func (s *State) Expected(what string) *wire.Error { return s.mismatch(s.Pos, wire.ErrMalformed, what) }

// Unsuitable reports that what stands at an offset is not a value of f.
func (s *State) Unsuitable(at int, f *schema.Field) *wire.Error {
	what := ""
	switch f.Kind {
	case wire.MessageKind:
		what = `"{"`
	case wire.StringKind, wire.BytesKind:
		what = "a string in quotes"
	case wire.BoolKind:
		what = "true or false"
	case wire.FloatKind, wire.DoubleKind:
		what = "a number that suits a " + f.Kind.Name()
	case wire.EnumKind:
		what = "a value of " + f.Enum.FullName
	default:
		below, above := bounds(f.Kind)
		what = "an integer from " + strconv.FormatInt(int64(-below), 10) + " to " + strconv.FormatUint(above, 10)
	}
	return s.mismatch(at, wire.ErrType, what)
}

func (s *State) mismatch(at int, cause error, what string) *wire.Error {
	if at == len(s.In) {
		return Fault(at, wire.ErrTruncated, "expected "+what+", found the end of the input")
	}
	if at == 0 && (bytes.HasPrefix(s.In, []byte("\xff\xfe")) || bytes.HasPrefix(s.In, []byte("\xfe\xff"))) {
		return Fault(at, wire.ErrInvalidUTF8, "the input is UTF-16: save it as UTF-8")
	}
	return Fault(at, cause, "expected "+what+", found "+describeToken(s.In[at:]))
}

// describeToken shows the word, number, string or character at the start of b.
func describeToken(b []byte) string {
	if b[0] == '"' || b[0] == '\'' {
		if text, _, closed := bytes.Cut(b[1:], b[:1]); closed {
			return "the string " + schema.Quote(text)
		}
	}
	n := 0
	for n < len(b) && (b[n]|0x20-'a' < 26 || IsDigit(b[n]) || strings.IndexByte("_.+-", b[n]) >= 0) {
		n++
	}
	if n == 0 {
		_, n = utf8.DecodeRune(b)
	}
	return schema.Quote(b[:n])
}

// Repeated reports that f, or another member of its oneof, is among those seen.
func Repeated(at int, t *schema.Type, f *schema.Field, seen uint64) *wire.Error {
	detail := "the field is given twice"
	if seen&f.Bit == 0 {
		rival := t.Fields[bits.TrailingZeros64(seen&f.Rivals)].Name
		detail = rival + " is already set, and oneof " + t.ByName(f.Name).Oneof() + " holds only one field"
	}
	return schema.Within(Fault(at, wire.ErrMalformed, detail), f.Name, schema.NoIndex)
}

// NoSuchField reports a name that t does not have, with the nearest that it has.
func NoSuchField(at int, t *schema.Type, name []byte, json bool) *wire.Error {
	names := make([]string, len(t.Fields))
	for i, f := range t.Fields {
		if names[i] = f.Name; json && !bytes.Contains(name, []byte("_")) {
			names[i] = f.JSONName
		}
	}
	owner := t.FullName()
	if t.New() == nil {
		owner = "a map entry"
	}
	return Fault(at, wire.ErrUnknownField, owner+" has no field "+schema.Quote(name)+suggest(name, names))
}

// NoSuchValue reports a name that e does not have, with the nearest that it has.
func NoSuchValue(at int, e *schema.Enum, name []byte) *wire.Error {
	names := make([]string, len(e.Values))
	for i, v := range e.Values {
		names[i] = v.Name
	}
	return Fault(at, wire.ErrType, e.FullName+" has no value "+schema.Quote(name)+suggest(name, names))
}

// suggest names the nearest candidate or, if none is near, the first few.
func suggest(name []byte, candidates []string) string {
	const longestName, mostListed = 100, 12
	name = name[:min(len(name), longestName)]
	nearest, least := "", longestName
	for _, c := range candidates {
		if d := distance(name, c); d < least && 2*d <= max(len(name), len(c)) {
			nearest, least = c, d
		}
	}
	switch {
	case nearest != "":
		return `; did you mean "` + nearest + `"?`
	case len(candidates) > mostListed:
		return "; it has " + strings.Join(candidates[:mostListed], ", ") + " and more"
	case len(candidates) > 0:
		return "; it has " + strings.Join(candidates, ", ")
	}
	return ""
}

// distance counts the letters to insert, drop, change or swap to make a into b, case aside.
func distance(a []byte, b string) int {
	same := func(i, j int) bool { return a[i-1]|0x20 == b[j-1]|0x20 }
	older, above, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for i := 0; i <= len(a); i++ {
		older, above, row = above, row, older
		for j := range row {
			switch {
			case i == 0 || j == 0:
				row[j] = i + j
			case same(i, j):
				row[j] = above[j-1]
			case i > 1 && j > 1 && same(i-1, j) && same(i, j-1):
				row[j] = 1 + min(above[j], row[j-1], older[j-2])
			default:
				row[j] = 1 + min(above[j], row[j-1], above[j-1])
			}
		}
	}
	return row[len(b)]
}
