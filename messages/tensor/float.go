package tensor

import (
	"math"
	"sync"

	"github.com/attrwire/attrwire/wire"
)

// A floatFormat describes a floating-point type narrower than float64. Codes
// above largest, sign aside, are not finite.
type floatFormat struct {
	mantissa uint8  // bits
	bias     uint8  // of the exponent
	sign     uint32 // the sign bit, or 0
	largest  uint32 // the code of the greatest finite value
	infinity uint32 // its code, or 0
	nan      uint32 // the usual code, or 0; where it equals sign there is no -0
}

var floatFormats = [...]floatFormat{
	Float4E2M1:        {1, 1, 0x8, 0x7, 0, 0},
	Float8E4M3FN:      {3, 7, 0x80, 0x7e, 0, 0x7f},
	Float8E4M3FNUZ:    {3, 8, 0x80, 0x7f, 0, 0x80},
	Float8E4M3B11FNUZ: {3, 11, 0x80, 0x7f, 0, 0x80},
	Float8E5M2:        {2, 15, 0x80, 0x7b, 0x7c, 0x7e},
	Float8E5M2FNUZ:    {2, 16, 0x80, 0x7f, 0, 0x80},
	Float8E8M0:        {0, 127, 0, 0xfe, 0, 0xff},
	Float16:           {10, 15, 0x8000, 0x7bff, 0x7c00, 0x7e00},
	BFloat16:          {7, 127, 0x8000, 0x7f7f, 0x7f80, 0x7fc0},
	Float32:           {23, 127, 1 << 31, 0x7f7fffff, 0x7f800000, 0x7fc00000},
}

func (t Type) format() *floatFormat { return &floatFormats[t] }

func powerOfTwo(exponent int) float64 { return math.Float64frombits(uint64(1023+exponent) << 52) }

// value returns the number that a code stands for.
func (f *floatFormat) value(code uint32) float64 {
	magnitude := code &^ f.sign
	exponent, fraction := int(magnitude>>f.mantissa), magnitude&(1<<f.mantissa-1)
	var v float64
	switch {
	case f.infinity != 0 && magnitude == f.infinity:
		v = math.Inf(1)
	case magnitude > f.largest || f.nan != 0 && code == f.nan:
		return math.NaN()
	case exponent == 0 && f.mantissa > 0:
		v = float64(fraction) * powerOfTwo(1-int(f.bias)-int(f.mantissa))
	default:
		v = float64(1<<f.mantissa|fraction) * powerOfTwo(exponent-int(f.bias)-int(f.mantissa))
	}
	if code&f.sign != 0 {
		return -v
	}
	return v
}

// round writes the code nearest to each value, ties to even, and returns how
// many values came before the first that is out of the format's range.
func (f *floatFormat) round(codes []int64, values []float64) int {
	if f.mantissa == 0 {
		return f.roundToPowers(codes, values)
	}
	var (
		dropped  = (52 - f.mantissa) & 63
		half     = uint64(1)<<dropped/2 - 1
		rebias   = uint64(1023-int(f.bias)) << f.mantissa
		normal   = math.Float64bits(powerOfTwo(1 - int(f.bias)))
		lastBit  = powerOfTwo(53 - int(f.bias) - int(f.mantissa))
		largest  = uint64(f.largest)
		signBit  = f.sign
		zeroSign = f.sign
	)
	if f.nan == f.sign {
		zeroSign = 0
	}
	codes = codes[:len(values)]
	for i, v := range values {
		b := math.Float64bits(v)
		sign := uint32(int64(b)>>63) & signBit
		b &^= 1 << 63
		// A carry out of the mantissa raises the exponent, as it should.
		code := (b+half+b>>dropped&1)>>dropped - rebias
		// Adding a number whose last bit is worth one subnormal step makes the hardware round.
		if subnormal := math.Float64bits(math.Float64frombits(b)+lastBit) - math.Float64bits(lastBit); b < normal {
			code = subnormal
		}
		if code == 0 {
			sign &= zeroSign
		}
		if code > largest {
			switch {
			case v != v && f.nan != 0:
				code = uint64(f.nan)
			case math.IsInf(v, 0) && f.infinity != 0:
				code = uint64(f.infinity)
			default:
				return i
			}
		}
		codes[i] = int64(code) | int64(sign)
	}
	return len(values)
}

// roundToPowers is round for Float8E8M0, which holds only positive powers of two. Ties go up.
func (f *floatFormat) roundToPowers(codes []int64, values []float64) int {
	for i, v := range values {
		code := max(int(((math.Float64bits(v)+1<<51)>>52))-1023+int(f.bias), 0)
		if v != v {
			code = int(f.nan)
		} else if v <= 0 || code > int(f.largest) {
			return i
		}
		codes[i] = int64(code)
	}
	return len(values)
}

// byteFloats holds the value of every code of each type of up to 8 bits, once it is needed.
var byteFloats [Float16 - Float4E2M1]struct {
	once   sync.Once
	values *[256]float32
}

func (t Type) byteValues() *[256]float32 {
	table := &byteFloats[t-Float4E2M1]
	table.once.Do(func() {
		table.values = new([256]float32)
		for code := range 1 << t.Bits() {
			table.values[code] = float32(t.format().value(uint32(code)))
		}
	})
	return table.values
}

func halfToFloat32(h uint16) float32 {
	const sign, exponentOne = 1 << 31, 1 << 23
	b := uint32(int16(h)) << 13 & (sign | 0x7fff<<13)
	switch exponent := h >> 10 & 31; {
	case exponent-1 < 30:
		b += (127 - 15) * exponentOne
	case exponent == 0:
		b = b&sign | math.Float32bits(float32(h&0x3ff)*0x1p-24)
	default:
		b |= 255 * exponentOne
	}
	return math.Float32frombits(b)
}

// getFloats reads plain elements of a floating-point type. D must be at least as wide.
func getFloats[D float32 | float64](dst []D, src []byte, typ Type) {
	switch typ {
	case Float64:
		wire.DecodeFixed(dst, src)
	case Float32:
		for i := range dst {
			dst[i] = D(math.Float32frombits(get32(src[4*i : 4*i+4])))
		}
	case BFloat16:
		for i := range dst {
			dst[i] = D(math.Float32frombits(uint32(get16(src[2*i:2*i+2])) << 16))
		}
	case Float16:
		for i := range dst {
			dst[i] = D(halfToFloat32(get16(src[2*i : 2*i+2])))
		}
	default:
		values := typ.byteValues()
		for i, code := range src[:len(dst)] {
			dst[i] = D(values[code])
		}
	}
}

// part returns the type of each half of a complex type.
func (t Type) part() Type {
	if t == Complex64 {
		return Float32
	}
	return Float64
}
