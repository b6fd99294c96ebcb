package tensor

import (
	"math"
	"slices"
)

// Difference is the result of [Compare].
type Difference struct {
	Type  bool // the element types differ
	Shape bool // the shapes differ
	// Compared tells whether the elements were compared, and so whether the
	// fields below are set. That takes equally many elements, of one type or
	// of two real types.
	Compared bool
	Count    int64   // how many elements differ
	First    int64   // the row-major index of the first that does
	NaNs     int64   // how many of them are NaN on either side
	Max      float64 // the largest absolute difference among the others; 0 for strings
}

// Equal reports whether the type, the shape and every element were the same.
func (d Difference) Equal() bool { return !d.Type && !d.Shape && d.Count == 0 }

// Equal reports whether two tensors have the same type, shape and elements,
// however they are stored. Floats are compared by their bits, so a NaN equals
// itself and -0 differs from 0.
func Equal(a, b *Tensor) bool {
	return a.typ == b.typ && slices.Equal(a.shape, b.shape) && compare(a, b, true).Count == 0
}

// Compare tells how two tensors differ, without expanding either. Elements of
// one type are compared as by [Equal], and those of two real types by value.
func Compare(a, b *Tensor) Difference { return compare(a, b, false) }

func compare(a, b *Tensor, stopAtFirst bool) Difference {
	d := Difference{Type: a.typ != b.typ, Shape: !slices.Equal(a.shape, b.shape)}
	if d.Compared = a.len == b.len && (!d.Type || a.typ.real() && b.typ.real()); !d.Compared {
		return d
	}
	var bufA, bufB plainBuffer
	for s := range spans(a, b) {
		if a.typ == String {
			d.addStrings(a, b, s)
		} else if x, y := a.plain(bufA[:], s.from, s.n), b.plain(bufB[:], s.from, s.n); d.Type || string(x) != string(y) {
			switch {
			case a.typ.integral() && b.typ.integral():
				d.addIntegers(x, y, a.typ, b.typ, s)
			case a.typ.Kind() == KindComplex:
				d.addComplex(x, y, a.typ, s)
			default:
				d.addFloats(a, b, x, y, s)
			}
		}
		if stopAtFirst && d.Count > 0 {
			break
		}
	}
	return d
}

// add records that element i of s differs by distance.
func (d *Difference) add(s span, i int, distance float64) {
	if d.Count == 0 {
		d.First = s.from + int64(i)
	}
	d.Count += s.weight
	if distance > d.Max {
		d.Max = distance
	} else if distance != distance {
		d.NaNs += s.weight
	}
}

func (d *Difference) addStrings(a, b *Tensor, s span) {
	for i := range s.n {
		if at := s.from + int64(i); string(a.stringAt(at)) != string(b.stringAt(at)) {
			d.add(s, i, 0)
		}
	}
}

func (d *Difference) addIntegers(x, y []byte, typeX, typeY Type, s span) {
	var wideX, wideY [block]int64
	getIntegers(wideX[:s.n], x, typeX)
	getIntegers(wideY[:s.n], y, typeY)
	for i, v := range wideX[:s.n] {
		if gap := widen(v, typeX).plus(widen(wideY[i], typeY).negated()); gap != (int128{}) {
			if gap.high < 0 {
				gap = gap.negated()
			}
			d.add(s, i, float64(gap.high)*0x1p64+float64(gap.low))
		}
	}
}

// widen gives the value of what getIntegers read.
func widen(v int64, typ Type) int128 {
	if typ == Uint64 {
		return int128{0, uint64(v)}
	}
	return int128{v >> 63, uint64(v)}
}

func (d *Difference) addFloats(a, b *Tensor, x, y []byte, s span) {
	var wideX, wideY [block]float64
	a.approximate(wideX[:s.n], s.from)
	b.approximate(wideY[:s.n], s.from)
	size := a.typ.size()
	for i, v := range wideX[:s.n] {
		w := wideY[i]
		switch gap := math.Abs(v - w); {
		case gap > 0:
			d.add(s, i, gap)
		case !d.Type:
			if string(x[i*size:][:size]) != string(y[i*size:][:size]) {
				d.add(s, i, gap)
			}
		case (v != v) != (w != w):
			d.add(s, i, math.NaN())
		case math.Abs(v) >= 1<<53:
			if lost := roundingError(a.typ, x, i) + roundingError(b.typ, y, i); lost != 0 {
				d.add(s, i, lost)
			}
		}
	}
}

// roundingError returns by how much approximate changed element i of plain.
func roundingError(typ Type, plain []byte, i int) float64 {
	if typ != Int64 && typ != Uint64 {
		return 0
	}
	var v [1]int64
	getIntegers(v[:], plain[8*i:][:8], typ)
	magnitude := uint64(v[0])
	if typ == Int64 && v[0] < 0 {
		magnitude = -magnitude
	}
	// Halving keeps the rounded value below 2^64; it is even, being so large.
	return math.Abs(float64(int64(magnitude - uint64(float64(magnitude)/2)*2)))
}

func (d *Difference) addComplex(x, y []byte, typ Type, s span) {
	var partsX, partsY [2 * block]float64
	getFloats(partsX[:2*s.n], x, typ.part())
	getFloats(partsY[:2*s.n], y, typ.part())
	gap := func(k int) float64 {
		if partsX[k] == partsY[k] { // equal infinities are no distance apart
			return 0
		}
		return partsX[k] - partsY[k]
	}
	size := typ.size()
	for i := range s.n {
		if string(x[i*size:][:size]) != string(y[i*size:][:size]) {
			d.add(s, i, math.Hypot(gap(2*i), gap(2*i+1)))
		}
	}
}
