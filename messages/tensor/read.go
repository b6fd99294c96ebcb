package tensor

import (
	"iter"

	"github.com/attrwire/attrwire/messages/internal/cause"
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
	switch dst := dst.(type) {
	case []string:
		t.readStrings(dst, from)
		return nil
	case [][]byte:
		for i := range dst {
			s := t.stringAt(from + int64(i))
			dst[i] = s[:len(s):len(s)]
		}
		return nil
	case []float32:
		if t.typ.Kind() == KindFloat && t.typ.Bits() < 32 {
			t.readNarrowFloats(dst, from)
			return nil
		}
	case []int, []uint:
		to = wordType(to)
	}
	if t.typ.sameBytes(to) {
		if raw, ok := t.direct(from, n); ok {
			decode(dst, 0, raw)
			return nil
		}
	}
	return t.readBlocks(dst, n, to, from)
}

func (t *Tensor) readBlocks(dst any, n int, to Type, from int64) error {
	var buf, converted [block * 8]byte
	c := conversion{from: t.typ, to: to}
	same, step := t.typ.sameBytes(to), c.step()
	for i := 0; i < n; i += step {
		count := min(step, n-i)
		plain := t.plain(buf[:], from+int64(i), count)
		if !same {
			if fit := c.apply(converted[:], plain, count); fit < count {
				return errValue(from+int64(i+fit), to)
			}
			plain = converted[:count*to.size()]
		}
		decode(dst, i, plain)
	}
	return nil
}

// readNarrowFloats saves the commonest conversion a trip through float64.
func (t *Tensor) readNarrowFloats(dst []float32, from int64) {
	var buf [block * 2]byte
	for i := 0; i < len(dst); i += block {
		part := dst[i:min(i+block, len(dst))]
		getFloats(part, t.plain(buf[:], from+int64(i), len(part)), t.typ)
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
