package tensor

import (
	"math"
)

// Stats summarizes a tensor. Bools count as 0 and 1, complex numbers as their
// magnitudes, and strings not at all.
type Stats struct {
	Count    int64 // elements that are not NaN; if 0, all but NaNs is zero
	NaNs     int64
	Infs     int64
	Min, Max Number  // of those counted
	Mean     float64 // of those counted; integers are summed exactly
	// Low and High are the least and greatest finite values: a range for Histogram.
	Low, High float64
}

// Stats reads each stored element once, and expands nothing.
func (t *Tensor) Stats() Stats {
	switch {
	case t.len == 0 || t.typ == String:
		return Stats{}
	case t.typ.integral():
		return t.integerStats()
	}
	return t.floatStats()
}

func (t *Tensor) integerStats() Stats {
	// A Uint64 is shifted down by 2^63, so that signed comparisons order it.
	var shift int64
	typ := Int64
	if t.typ == Uint64 {
		shift, typ = math.MinInt64, Uint64
	}
	var buf [block * 8]byte
	var wide [block]int64
	var sum int128
	least, greatest := int64(math.MaxInt64), int64(math.MinInt64)
	for s := range spans(t, t) {
		getIntegers(wide[:s.n], t.plain(buf[:], s.from, s.n), t.typ)
		// The halves are summed apart so that a block cannot overflow.
		var high, low int64
		lo, hi := least, greatest
		for _, v := range wide[:s.n] {
			v ^= shift
			lo, hi = min(lo, v), max(hi, v)
			high += v >> 32
			low += v & math.MaxUint32
		}
		least, greatest = lo, hi
		high -= shift >> 32 * int64(s.n)
		sum = sum.plus(int128{high >> 32, uint64(high) << 32}.plus(int128{0, uint64(low)}).times(s.weight))
	}
	s := Stats{Count: t.len, Min: Number{uint64(least ^ shift), typ}, Max: Number{uint64(greatest ^ shift), typ}}
	s.Low, s.High, s.Mean = s.Min.Float64(), s.Max.Float64(), sum.over(t.len)
	return s
}

func (t *Tensor) floatStats() Stats {
	var s Stats
	var wide [block]float64
	var sum, scaledSum float64 // of the finite values; the second cannot overflow
	const scale = 0x1p-64
	inf := math.Inf(1)
	low, high, least, greatest := inf, -inf, inf, -inf
	for sp := range spans(t, t) {
		values := wide[:sp.n]
		t.approximate(values, sp.from)
		lo, hi, total := summarize(values, low, high)
		scaled := total * scale
		if total-total != 0 { // rare: NaN, infinity or overflow
			finite := values[:0]
			scaled = 0
			for _, v := range values {
				switch {
				case v != v:
					s.NaNs += sp.weight
				case math.IsInf(v, 0):
					s.Infs += sp.weight
					least, greatest = min(least, v), max(greatest, v)
				default:
					finite = append(finite, v)
					scaled += v * scale
				}
			}
			lo, hi, total = summarize(finite, low, high)
		}
		low, high = lo, hi
		sum += total * float64(sp.weight)
		scaledSum += scaled * float64(sp.weight)
	}
	if s.Count = t.len - s.NaNs; s.Count == 0 {
		return s
	}
	least, greatest = min(least, low), max(greatest, high)
	if s.Count > s.Infs {
		s.Low, s.High = low, high
	}
	switch {
	case s.Infs > 0:
		s.Mean = least + greatest
	case sum-sum != 0:
		s.Mean = min(max(scaledSum/float64(s.Count)/scale, low), high)
	default:
		s.Mean = min(max(sum/float64(s.Count), low), high)
	}
	typ := Float64
	if t.typ.Bits() <= 32 {
		typ = Float32
	}
	s.Min, s.Max = Number{math.Float64bits(least), typ}, Number{math.Float64bits(greatest), typ}
	return s
}

// summarize widens the range from low to high to take in values, and sums them.
func summarize(values []float64, low, high float64) (_, _, sum float64) {
	var other float64 // two sums in turn halve the wait for each addition
	for _, v := range values {
		if v < low {
			low = v
		}
		if v > high {
			high = v
		}
		sum, other = other+v, sum
	}
	return low, high, sum + other
}

// approximate reads at most a block of numbers of any type as float64s,
// rounding large integers and taking the magnitude of complex numbers.
func (t *Tensor) approximate(dst []float64, from int64) {
	src, ok := t.direct(from, len(dst))
	if !ok {
		var buf plainBuffer
		src = t.plain(buf[:], from, len(dst))
	}
	switch {
	case t.typ.Kind() == KindFloat:
		getFloats(dst, src, t.typ)
	case t.typ.integral():
		conversion{t.typ, Float64, true}.integersToFloats(dst, src)
	default:
		var parts [2 * block]float64
		getFloats(parts[:2*len(dst)], src, t.typ.part())
		for i := range dst {
			if dst[i] = math.NaN(); !math.IsNaN(parts[2*i]) && !math.IsNaN(parts[2*i+1]) {
				dst[i] = math.Hypot(parts[2*i], parts[2*i+1])
			}
		}
	}
}

// Histogram counts the elements in bins of equal width from low to high, both
// included, and leaves out the others. Elements count as they do for [Stats],
// whose Low and High cover all the finite ones. If low equals high, the first
// bin is used.
func (t *Tensor) Histogram(bins int, low, high float64) []int64 {
	if bins <= 0 || t.typ == String {
		return make([]int64, max(bins, 0))
	}
	counts := make([]int64, bins+1) // high itself lands past the last bin
	scale := 1.0
	if math.IsInf(high-low, 0) {
		scale = 0.5
	}
	start, width := low*scale, high*scale-low*scale
	if width == 0 {
		width = 1
	}
	var wide [block]float64
	var chosen [block]int
	for s := range spans(t, t) {
		t.approximate(wide[:s.n], s.from)
		// Counting in a loop of its own keeps a repeated bin from waiting on the division.
		n := 0
		for _, v := range wide[:s.n] {
			if v >= low && v <= high {
				chosen[n] = int((v*scale - start) / width * float64(bins))
				n++
			}
		}
		for _, bin := range chosen[:n] {
			counts[min(uint(bin), uint(bins))] += s.weight
		}
	}
	counts[bins-1] += counts[bins]
	return counts[:bins]
}
