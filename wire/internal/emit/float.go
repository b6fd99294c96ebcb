package emit

import (
	"math"
	"math/bits"
	"strconv"

	"github.com/attrwire/attrwire/wire/internal/word"
)

func appendDouble(b []byte, v float64) []byte { return appendWithStrconv(b, v, 15, 17, 64) }

// appendWithStrconv follows C++: %g with few digits if that reads back, and else with many.
func appendWithStrconv(b []byte, v float64, few, many, bitSize int) []byte {
	switch {
	case math.IsNaN(v):
		return append(b, "nan"...)
	case math.IsInf(v, 1):
		return append(b, "inf"...)
	case math.IsInf(v, -1):
		return append(b, "-inf"...)
	}
	short := strconv.AppendFloat(b, v, 'g', few, 64)
	// C's strtof reports an underflow for every subnormal, which counts as not reading back.
	subnormal := bitSize == 32 && v != 0 && math.Abs(v) < 0x1p-126
	if back, _ := strconv.ParseFloat(string(short[len(b):]), bitSize); back == v && !subnormal {
		return short
	}
	return strconv.AppendFloat(b, v, 'g', many, 64)
}

// appendFloat gives what appendWithStrconv does, several times faster. A double
// holds the nine digits of a float with seven to spare, which settles all but
// close calls.
func appendFloat(b []byte, v float32) []byte {
	const closeCall = 1e-5
	raw := math.Float32bits(v)
	exp2 := int(raw>>23&0xff) - 127
	if raw < math.Float32bits(1e4) && float32(int32(v)) == v { // whole, and from 0 to 9999
		return appendInt(b, int64(v))
	}
	if exp2 == -127 || exp2 == 128 {
		return appendWithStrconv(b, float64(v), 6, 9, 32)
	}
	abs := math.Abs(float64(v))
	exp10 := exp2*1233>>12 + 1 // 1233/4096 is log10(2): this is right, or one too many
	if abs < powers[exp10-minPower] {
		exp10--
	}
	scale := powers[8-exp10-minPower]
	scaled := float64(abs * scale) // from 1e8 to 1e9
	digits := uint32(scaled + 0.5)
	six := (digits + 500) / 1000 * 1000

	// Six digits read back if they are nearer to v than to its neighbour.
	halfGap := math.Float64frombits(uint64(1023+exp2-24)<<52) * scale
	if raw<<9 == 0 && float64(six) < scaled {
		halfGap /= 2
	}
	margin := halfGap - math.Abs(float64(six)-scaled)
	precision := 9
	switch {
	case margin > closeCall:
		digits, precision = six, 6
	case margin > -closeCall || math.Abs(float64(digits)-scaled) > 0.5-closeCall:
		return appendWithStrconv(b, float64(v), 6, 9, 32)
	}
	if digits == 1e9 {
		digits, exp10 = 1e8, exp10+1
	}
	// The sign is as good as random, so it takes no branch.
	b = append(b, '-')[:len(b)+int(raw>>31)]
	return appendDigits(b, digits, exp10, precision)
}

// appendDigits lays out nine digits as %g does. The first stands for 10 to the exp10.
func appendDigits(b []byte, digits uint32, exp10, precision int) []byte {
	first, rest := '0'+byte(digits/1e8), eightDigits(digits%1e8)
	n := (bits.Len64(word.Other(rest, '0')) + 7) / 8 // the digits of rest before its trailing zeros
	scientific, whole := exp10 < -4 || exp10 >= precision, exp10
	if scientific {
		whole = 0
	} else if exp10 < 0 {
		b = append(b, "0.000"...)[:len(b)+1-exp10]
		return appendWord(append(b, first), rest, n)
	}
	b = appendWord(append(b, first), rest, whole)
	if n > whole {
		b = appendWord(append(b, '.'), rest>>(8*whole&63), n-whole)
	}
	if !scientific {
		return b
	}
	sign := byte('+')
	if exp10 < 0 {
		sign, exp10 = '-', -exp10
	}
	return append(b, 'e', sign, '0'+byte(exp10/10), '0'+byte(exp10%10))
}

const minPower = -38

// powers holds the powers of ten from minPower up that appendFloat needs.
var powers = func() (p [86]float64) {
	for i := range p {
		p[i] = math.Pow10(minPower + i)
	}
	return p
}()
