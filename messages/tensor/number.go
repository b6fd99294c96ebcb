package tensor

import (
	"math"
	"math/bits"
	"strconv"
)

// Number is the exact value of a real element of any type. The zero Number is 0.
type Number struct {
	bits uint64
	typ  Type // Int64, Uint64, Float32 or Float64; the last two hold a float64's bits
}

// Float64 returns the value, rounded if it is an integer of more than 53 bits.
func (n Number) Float64() float64 {
	switch n.typ {
	case Int64:
		return float64(int64(n.bits))
	case Uint64:
		return float64(n.bits)
	}
	return math.Float64frombits(n.bits)
}

// Int64 returns the value, and whether it is an integer element that an int64 holds.
func (n Number) Int64() (int64, bool) {
	return int64(n.bits), n.typ == Int64 || n.typ == Uint64 && n.bits <= math.MaxInt64
}

// Uint64 returns the value, and whether it is an integer element that a uint64 holds.
func (n Number) Uint64() (uint64, bool) {
	return n.bits, n.typ == Uint64 || n.typ == Int64 && n.bits <= math.MaxInt64
}

// String returns all the digits of an integer, and the fewest that identify a
// float as a float32 or, if the element is wider, as a float64.
func (n Number) String() string {
	switch n.typ {
	case Int64:
		return itoa(int64(n.bits))
	case Uint64:
		return strconv.FormatUint(n.bits, 10)
	case Float32:
		return strconv.FormatFloat(n.Float64(), 'g', -1, 32)
	}
	return strconv.FormatFloat(n.Float64(), 'g', -1, 64)
}

// An int128 holds any sum or difference of a tensor's integers.
type int128 struct {
	high int64
	low  uint64
}

func (a int128) plus(b int128) int128 {
	low, carry := bits.Add64(a.low, b.low, 0)
	return int128{a.high + b.high + int64(carry), low}
}

func (a int128) negated() int128 { return int128{^a.high, ^a.low}.plus(int128{0, 1}) }

func (a int128) times(n int64) int128 {
	high, low := bits.Mul64(a.low, uint64(n))
	return int128{a.high*n + int64(high), low}
}

// over divides by n. The quotient must fit in 64 bits, as a mean does.
func (a int128) over(n int64) float64 {
	if a.high < 0 {
		return -a.negated().over(n)
	}
	if a.high == 0 && a.low < 1<<53 {
		return float64(a.low) / float64(n)
	}
	quotient, remainder := bits.Div64(uint64(a.high), a.low, uint64(n))
	return float64(quotient) + float64(remainder)/float64(n)
}
