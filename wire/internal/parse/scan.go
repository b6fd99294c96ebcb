package parse

import (
	"math"
	"math/bits"
	"strconv"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/attrwire/attrwire/wire/internal/word"
)

// SkipSpaces returns the index of the first byte from i on that is not a space.
// It may stop early in the last eight bytes.
func SkipSpaces(in []byte, i int) int {
	for ; i+8 <= len(in); i += 8 {
		if marks := word.Other(word.Load64(in[i:]), ' '); marks != 0 {
			return i + word.First(marks)
		}
	}
	return i
}

// IsDigit reports whether c is a decimal digit.
func IsDigit(c byte) bool { return c-'0' < 10 }

// Digits reads up to most digits in a base up to 16 from the start of b, and
// returns their value and their count. It stops before the value would overflow.
func Digits(b []byte, base uint64, most int) (v uint64, n int) {
	for ; n < most && n < len(b); n++ {
		digit := uint64(b[n] - '0')
		if digit > 9 {
			digit = uint64(b[n]|0x20-'a') + 10
		}
		over, shifted := bits.Mul64(v, base)
		if digit >= base || over != 0 || shifted+digit < shifted {
			break
		}
		v = shifted + digit
	}
	return v, n
}

// UTF16Escape reads \uXXXX, or a surrogate pair of them, from the start of b.
// It returns the character and its length in b, which is 0 if there is none.
func UTF16Escape(b []byte) (r rune, n int) {
	const size = len(`\uXXXX`)
	unit := func(b []byte) rune {
		if len(b) >= size && b[0] == '\\' && b[1] == 'u' {
			if v, n := Digits(b[2:], 16, 4); n == 4 {
				return rune(v)
			}
		}
		return -1
	}
	if r = unit(b); r < 0 {
		return 0, 0
	}
	if !utf16.IsSurrogate(r) {
		return r, size
	}
	if r = utf16.DecodeRune(r, unit(b[size:])); r == utf8.RuneError {
		return 0, 0
	}
	return r, 2 * size
}

// Decimal is a number without a sign: digits, a point, digits and an exponent,
// any of which may be missing. Each format has its own rules on which.
type Decimal struct {
	Len      int // of its text
	Whole    int // the digits before the point
	Fraction int // the digits after the point, or -1 if there is no point

	mantissa uint64
	exponent int64
	inexact  bool // the mantissa had no room for a digit other than zero
}

// Scan reads the number at the start of b.
func (d *Decimal) Scan(b []byte) {
	var mantissa uint64
	i := 0
	for ; i < len(b) && IsDigit(b[i]); i++ {
		mantissa = mantissa*10 + uint64(b[i]-'0')
	}
	*d = Decimal{Whole: i, Fraction: -1}
	if i < len(b) && b[i] == '.' {
		for i++; i < len(b) && IsDigit(b[i]); i++ {
			mantissa = mantissa*10 + uint64(b[i]-'0')
		}
		d.Fraction = i - d.Whole - 1
		d.exponent = -int64(d.Fraction)
	}
	if d.mantissa, d.Len = mantissa, i; i > 19 {
		d.shorten(b[:i])
	}
	if i < len(b) && b[i]|0x20 == 'e' {
		d.scanExponent(b, i+1)
	}
}

// shorten keeps as many leading digits as the mantissa can hold.
func (d *Decimal) shorten(digits []byte) {
	d.mantissa = 0
	for _, c := range digits {
		switch digit := uint64(c - '0'); {
		case c == '.':
		case d.mantissa <= (math.MaxUint64-digit)/10:
			d.mantissa = d.mantissa*10 + digit
		default:
			d.exponent++
			d.inexact = d.inexact || digit != 0
		}
	}
}

func (d *Decimal) scanExponent(b []byte, i int) {
	sign, exponent := int64(1), int64(0)
	if i < len(b) && (b[i] == '+' || b[i] == '-') {
		if b[i] == '-' {
			sign = -1
		}
		i++
	}
	for ; i < len(b) && IsDigit(b[i]); i++ {
		exponent = min(exponent*10+int64(b[i]-'0'), 1<<50)
		d.Len = i + 1
	}
	d.exponent += sign * exponent
}

// Uint returns the exact value, or false if it is not a whole number of 64 bits.
func (d *Decimal) Uint() (uint64, bool) {
	v, exponent := d.mantissa, d.exponent
	for ; v != 0 && exponent < 0 && v%10 == 0; exponent++ {
		v /= 10
	}
	for ; v != 0 && exponent > 0 && v <= math.MaxUint64/10; exponent-- {
		v *= 10
	}
	return v, !d.inexact && (v == 0 || exponent == 0)
}

var exactPowers = [...]float64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11,
	1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22}

// Float returns the nearest double, or infinity. b is what Scan was given.
func (d *Decimal) Float(b []byte) float64 {
	// One operation on two exact doubles is rounded correctly.
	if d.mantissa < 1<<53 {
		if uint64(-d.exponent) < uint64(len(exactPowers)) {
			return float64(int64(d.mantissa)) / exactPowers[-d.exponent]
		}
		if uint64(d.exponent) < uint64(len(exactPowers)) {
			return float64(int64(d.mantissa)) * exactPowers[d.exponent]
		}
	}
	v, _ := strconv.ParseFloat(string(b[:d.Len]), 64)
	return v
}
