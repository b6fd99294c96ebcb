package tensor

import (
	"iter"

	"github.com/attrwire/attrwire/messages/internal/cause"
	"github.com/attrwire/attrwire/wire"
)

// Values returns all the elements in a new slice, converted as by [Read]. It
// fails before allocating if that would pass the tensor's expansion limit.
func Values[T Element](t *Tensor) ([]T, error) {
	if err := checkReadable(t.typ, TypeOf[T]()); err != nil {
		return nil, err
	}
	if err := t.checkAllocation(TypeOf[T]()); err != nil {
		return nil, err
	}
	values := make([]T, t.len)
	if err := Read(t, values, 0); err != nil {
		return nil, err
	}
	return values, nil
}

// Chunks yields all the elements a few thousand at a time, converted as by
// [Read], in a buffer that it reuses. An error comes last, with no elements;
// a tensor past its expansion limit yields only that.
func Chunks[T Element](t *Tensor) iter.Seq2[[]T, error] {
	const chunk = 16 * block
	return func(yield func([]T, error) bool) {
		err := checkReadable(t.typ, TypeOf[T]())
		if err == nil {
			err = t.CheckExpansion()
		}
		if err != nil {
			yield(nil, err)
			return
		}
		buf := make([]T, min(chunk, t.len))
		for from := int64(0); from < t.len; from += chunk {
			buf = buf[:min(chunk, t.len-from)]
			if err := Read(t, buf, from); err != nil {
				yield(nil, err)
				return
			}
			if !yield(buf, nil) {
				return
			}
		}
	}
}

// Read fills dst with the elements that start at row-major index from. No
// expansion limit applies, and only reading into strings allocates.
//
// Numbers and bools can be read into any real type that holds their values
// exactly; a value that would change is an error wrapping ErrRange. Complex
// numbers are read into complex types, likewise, and strings into string or
// []byte. A []byte shares the tensor's memory.
func Read[T Element](t *Tensor, dst []T, from int64) error {
	return t.read(dst, len(dst), TypeOf[T](), from)
}

func checkReadable(from, to Type) error {
	if from.Kind() == to.Kind() || from.real() && to.real() && to != Bool {
		return nil
	}
	return errConvert(from, to)
}

// read is not generic, so that a program links it once.
func (t *Tensor) read(dst any, n int, to Type, from int64) error {
	if err := checkReadable(t.typ, to); err != nil {
		return err
	}
	if from < 0 || int64(n) > t.len-from {
		return cause.New(ErrRange, t.String()+" has no "+itoa(int64(n))+" elements at index "+itoa(from))
	}
	done := n
	switch dst := dst.(type) {
	case []float32:
		done = readFloats(t, dst, from)
	case []float64:
		done = readFloats(t, dst, from)
	case []int8:
		if t.typ == Int4 || t.typ == Int2 {
			t.readSmallInts(dst, from)
		} else {
			done = readIntegers(t, dst, from)
		}
	case []int16:
		done = readIntegers(t, dst, from)
	case []int32:
		done = readIntegers(t, dst, from)
	case []int64:
		done = readIntegers(t, dst, from)
	case []uint8:
		if t.typ == Uint4 || t.typ == Uint2 {
			t.fill(dst, from)
		} else {
			done = readIntegers(t, dst, from)
		}
	case []uint16:
		done = readIntegers(t, dst, from)
	case []uint32:
		done = readIntegers(t, dst, from)
	case []uint64:
		done = readIntegers(t, dst, from)
	case []int:
		done = readConverted(t, dst, from)
	case []uint:
		done = readConverted(t, dst, from)
	case []complex64:
		done = readComplex(t, dst, from)
	case []complex128:
		done = readComplex(t, dst, from)
	case []bool:
		t.readBools(dst, from)
	case []string:
		t.readStrings(dst, from)
	case [][]byte:
		for i := range dst {
			s := t.stringAt(from + int64(i))
			dst[i] = s[:len(s):len(s)]
		}
	}
	if done < n {
		return errValue(from+int64(done), to)
	}
	return nil
}

// The functions below return how many elements they read before the first that does not fit.

// readSame reads elements whose bytes are those of T.
func readSame[T fixedInteger | float32 | float64 | complex64 | complex128](t *Tensor, dst []T, from int64) int {
	if raw, ok := t.direct(from, len(dst)); ok {
		wire.DecodeFixed(dst, raw)
	} else if typed, ok := t.data.([]T); ok && !t.sparse && from+int64(len(dst)) <= t.stored {
		copy(dst, typed[from:])
	} else {
		var buf plainBuffer
		for i := 0; i < len(dst); i += block {
			part := dst[i:min(i+block, len(dst))]
			wire.DecodeFixed(part, t.plain(buf[:], from+int64(i), len(part)))
		}
	}
	return len(dst)
}

func readIntegers[T fixedInteger](t *Tensor, dst []T, from int64) int {
	if t.typ.sameBytes(TypeOf[T]()) {
		return readSame(t, dst, from)
	}
	return readConverted(t, dst, from)
}

// readSmallInts reads signed 4- or 2-bit integers, extending eight signs at a time.
func (t *Tensor) readSmallInts(dst []int8, from int64) {
	var buf [block]byte
	signs := uint64(0x0101010101010101) << (t.typ.Bits() - 1)
	spread := uint64(0xff) >> (t.typ.Bits() - 1)
	for i := 0; i < len(dst); i += block {
		part := dst[i:min(i+block, len(dst))]
		t.fill(buf[:len(part)], from+int64(i))
		for k := 0; k < len(part); k += 8 {
			word := uint64(get32(buf[k:])) | uint64(get32(buf[k+4:]))<<32
			word |= word & signs * spread
			put32(buf[k:], uint32(word))
			put32(buf[k+4:], uint32(word>>32))
		}
		wire.DecodeFixed(part, buf[:len(part)])
	}
}

func readFloats[T float32 | float64](t *Tensor, dst []T, from int64) int {
	if t.typ == TypeOf[T]() {
		return readSame(t, dst, from)
	}
	if t.typ.Kind() != KindFloat || t.typ == Float64 {
		return readConverted(t, dst, from)
	}
	var buf [block * 4]byte
	for i := 0; i < len(dst); i += block {
		part := dst[i:min(i+block, len(dst))]
		getFloats(part, t.plain(buf[:], from+int64(i), len(part)), t.typ)
	}
	return len(dst)
}

// readConverted goes through the 64-bit type of the tensor's kind.
func readConverted[T realNumber](t *Tensor, dst []T, from int64) int {
	var buf [block * 8]byte
	alwaysFits := t.typ.integral() && holdsAll[T](t.typ)
	for i := 0; i < len(dst); i += block {
		part := dst[i:min(i+block, len(dst))]
		n := len(part)
		src := t.plain(buf[:], from+int64(i), n)
		switch {
		case t.typ == Uint64:
			var wide [block]uint64
			wire.DecodeFixed(wide[:n], src)
			n = convertExact(part, wide[:n])
		case t.typ.integral():
			var wide [block]int64
			getIntegers(wide[:n], src, t.typ)
			if alwaysFits {
				convert(part, wide[:n])
			} else {
				n = convertExact(part, wide[:n])
			}
		default:
			var wide [block]float64
			getFloats(wide[:n], src, t.typ)
			n = convertExact(part, wide[:n])
		}
		if n < len(part) {
			return i + n
		}
	}
	return len(dst)
}

// holdsAll reports whether T holds every value of an integral type.
func holdsAll[T realNumber](typ Type) bool {
	least, greatest := typ.bounds()
	var probe [1]T
	return convertExact(probe[:], []int64{least})+convertExact(probe[:], []uint64{greatest}) == 2
}

func readComplex[T complex64 | complex128](t *Tensor, dst []T, from int64) int {
	if t.typ == TypeOf[T]() {
		return readSame(t, dst, from)
	}
	var buf plainBuffer
	var parts [2 * block]float64
	var narrow [2 * block]float32
	for i := 0; i < len(dst); i += block {
		n := min(block, len(dst)-i)
		getFloats(parts[:2*n], t.plain(buf[:], from+int64(i), n), t.typ.part())
		if t.typ == Complex128 {
			if fit := convertExact(narrow[:], parts[:2*n]); fit < 2*n {
				return i + fit/2
			}
		}
		for k := range n {
			dst[i+k] = T(complex(parts[2*k], parts[2*k+1]))
		}
	}
	return len(dst)
}

func (t *Tensor) readBools(dst []bool, from int64) {
	var buf [block]byte
	for i := 0; i < len(dst); i += block {
		part := dst[i:min(i+block, len(dst))]
		for k, b := range t.plain(buf[:], from+int64(i), len(part))[:len(part)] {
			part[k] = b != 0
		}
	}
}

func (t *Tensor) readStrings(dst []string, from int64) {
	for i := range dst {
		if at := from + int64(i); i > 0 && !t.sparse && at >= t.stored {
			dst[i] = dst[i-1] // a repeated value is copied once
		} else {
			dst[i] = string(t.stringAt(at))
		}
	}
}
