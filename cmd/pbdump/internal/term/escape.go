package term

import (
	"fmt"
	"strconv"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// printablePrefix returns how many bytes at the start of s are printable ASCII.
func printablePrefix(s string) int {
	for i := range len(s) {
		if s[i]-' ' > '~'-' ' {
			return i
		}
	}
	return len(s)
}

// Escape returns s with whatever a terminal would act on or hide spelled as in
// Go: control characters, marks that reorder text, spaces other than the plain
// one, and bytes that are not UTF-8.
func Escape(s string) string {
	clean := printablePrefix(s)
	if clean == len(s) {
		return s
	}
	b := append(make([]byte, 0, len(s)+8), s[:clean]...)
	for s = s[clean:]; s != ""; {
		r, size := utf8.DecodeRuneInString(s)
		if unicode.IsPrint(r) && (r != utf8.RuneError || size > 1) {
			b = append(b, s[:size]...)
		} else {
			quoted := strconv.Quote(s[:size])
			b = append(b, quoted[1:len(quoted)-1]...)
		}
		s = s[size:]
	}
	return string(b)
}

// AppendJSONString appends s as a JSON string that is safe on a terminal. A byte
// that is not UTF-8 becomes the four characters \xNN, so that names stay distinct.
func AppendJSONString(b []byte, s string) []byte {
	b = append(b, '"')
	for s != "" {
		r, size := utf8.DecodeRuneInString(s)
		switch {
		case r == '"' || r == '\\':
			b = append(b, '\\', byte(r))
		case r >= ' ' && r <= '~':
			b = append(b, byte(r))
		case r == '\n':
			b = append(b, `\n`...)
		case r == utf8.RuneError && size == 1:
			b = fmt.Appendf(b, `\\x%02x`, s[0])
		default:
			b = appendJSONRune(b, r)
		}
		s = s[size:]
	}
	return append(b, '"')
}

// EscapeJSON returns the same JSON value without the control characters that
// JSON allows in strings and a terminal would act on.
func EscapeJSON(json []byte) []byte {
	b := make([]byte, 0, len(json))
	for _, r := range string(json) {
		if r <= '~' {
			b = append(b, byte(r))
		} else {
			b = appendJSONRune(b, r)
		}
	}
	return b
}

func appendJSONRune(b []byte, r rune) []byte {
	if unicode.IsPrint(r) {
		return utf8.AppendRune(b, r)
	}
	for _, unit := range utf16.AppendRune(nil, r) {
		b = fmt.Appendf(b, `\u%04x`, unit)
	}
	return b
}

// doubleWidth is the main blocks of East Asian characters and emoji.
var doubleWidth = &unicode.RangeTable{
	R16: []unicode.Range16{
		{Lo: 0x1100, Hi: 0x115f, Stride: 1}, {Lo: 0x2e80, Hi: 0xa4cf, Stride: 1}, {Lo: 0xac00, Hi: 0xd7a3, Stride: 1},
		{Lo: 0xf900, Hi: 0xfaff, Stride: 1}, {Lo: 0xfe30, Hi: 0xfe6f, Stride: 1}, {Lo: 0xff00, Hi: 0xff60, Stride: 1},
	},
	R32: []unicode.Range32{{Lo: 0x1f300, Hi: 0x1faff, Stride: 1}, {Lo: 0x20000, Hi: 0x3fffd, Stride: 1}},
}

// Columns returns how many columns s takes once it is escaped.
func Columns(s string) int {
	n := printablePrefix(s)
	for _, r := range Escape(s[n:]) {
		switch {
		case unicode.Is(unicode.Mn, r):
		case unicode.Is(doubleWidth, r):
			n += 2
		default:
			n++
		}
	}
	return n
}
