package tensor

import (
	"io"
	"iter"
	"slices"

	"github.com/attrwire/attrwire/wire"
)

// This file turns every kind of storage into one plain form, which is all that
// the rest of the package reads: little-endian, a byte for each bool (0 or 1)
// and for each 4- or 2-bit element (in the low bits, the others clear).

// block is how many elements are converted at a time: few enough for the
// buffers to live on the stack and in the first-level cache.
const block = 256

// plainBuffer holds a block of the widest elements.
type plainBuffer [block * 16]byte

// direct returns n elements in plain form if that is how they are stored.
func (t *Tensor) direct(from int64, n int) ([]byte, bool) {
	raw, ok := t.data.([]byte)
	if !ok || t.sparse || t.typ == Bool || t.typ.subByte() || from+int64(n) > t.stored {
		return nil, false
	}
	size := t.typ.size()
	return raw[int(from)*size:][:n*size], true
}

// plain returns n elements in plain form, in buf unless they are stored so.
func (t *Tensor) plain(buf []byte, from int64, n int) []byte {
	if raw, ok := t.direct(from, n); ok {
		return raw
	}
	buf = buf[:n*t.typ.size()]
	t.fill(buf, from)
	return buf
}

// fill fills out with the elements that start at from.
func (t *Tensor) fill(out []byte, from int64) {
	size := t.typ.size()
	n := int64(len(out) / size)
	if t.sparse {
		clear(out)
		k, _ := slices.BinarySearch(t.positions, from)
		for ; k < len(t.positions) && t.positions[k] < from+n; k++ {
			t.copyStored(out[int(t.positions[k]-from)*size:][:size], k)
		}
		return
	}
	if have := int(min(max(t.stored-from, 0), n)); have > 0 {
		t.copyStored(out[:have*size], int(from))
		out = out[have*size:]
	}
	if len(out) == 0 || t.stored == 0 {
		clear(out)
		return
	}
	t.copyStored(out[:size], int(t.stored-1))
	for done := size; done < len(out); done *= 2 {
		copy(out[done:], out[:done])
	}
}

// copyStored fills out with the stored elements that start at from.
func (t *Tensor) copyStored(out []byte, from int) {
	size := t.typ.size()
	switch data := t.data.(type) {
	case []byte:
		if t.typ == Bool || t.typ.subByte() {
			copyIntegers(t, out, data, from)
		} else {
			copy(out, data[from*size:])
		}
	case []float32:
		wire.AppendFixed(out[:0], data[from*(size/4):][:len(out)/4])
	case []float64:
		wire.AppendFixed(out[:0], data[from*(size/8):][:len(out)/8])
	case []bool:
		putBools(out, data[from:][:len(out)])
	case []int32:
		if size == 4 {
			wire.AppendFixed(out[:0], data[from:][:len(out)/4])
		} else {
			copyIntegers(t, out, data, from)
		}
	case []uint32:
		wire.AppendFixed(out[:0], data[from:][:len(out)/4])
	case []int64:
		putIntegers(out, data[from:][:len(out)/size], t.typ)
	case []uint64:
		putIntegers(out, data[from:][:len(out)/size], t.typ)
	}
}

func copyIntegers[S byte | int32](t *Tensor, out []byte, data []S, from int) {
	switch {
	case t.packed:
		unpack(out, data, from, uint(t.typ.Bits()))
	case t.typ == Bool:
		for i, v := range data[from:][:len(out)] {
			out[i] = boolByte(v != 0)
		}
	default:
		putIntegers(out, data[from:][:len(out)/t.typ.size()], t.typ)
	}
}

// unpack gives each element of the given width a byte of its own.
func unpack[S byte | int32](out []byte, data []S, from int, width uint) {
	perByte, mask := int(8/width), byte(1)<<width-1
	for len(out) > 0 {
		if from%perByte != 0 || len(out) < perByte {
			out[0] = byte(data[from/perByte]) >> (uint(from%perByte) * width) & mask
			out, from = out[1:], from+1
			continue
		}
		whole := data[from/perByte:][:len(out)/perByte]
		if width == 4 {
			for i, v := range whole {
				put16(out[2*i:2*i+2], (uint16(byte(v))|uint16(byte(v))<<4)&0x0f0f)
			}
		} else {
			for i, v := range whole {
				b := uint32(byte(v))
				put32(out[4*i:4*i+4], (b|b<<6|b<<12|b<<18)&0x03030303)
			}
		}
		out, from = out[len(whole)*perByte:], from+len(whole)*perByte
	}
}

func (t *Tensor) storedStrings() [][]byte { return t.data.([][]byte)[:t.stored] }

// fillString returns the value of the strings that are not stored.
func (t *Tensor) fillString() []byte {
	if t.sparse || t.stored == 0 {
		return nil
	}
	return t.storedStrings()[t.stored-1]
}

func (t *Tensor) stringAt(i int64) []byte {
	if t.sparse {
		k, found := slices.BinarySearch(t.positions, i)
		if !found {
			return nil
		}
		i = int64(k)
	}
	if i < t.stored {
		return t.storedStrings()[i]
	}
	return t.fillString()
}

// impliedRun returns how many elements in a row, starting at from, are not
// stored and so are all the same.
func (t *Tensor) impliedRun(from int64) int64 {
	if t.sparse {
		if k, _ := slices.BinarySearch(t.positions, from); k < len(t.positions) {
			return t.positions[k] - from
		}
	} else if from < t.stored {
		return 0
	}
	return t.len - from
}

// A span is n elements, each of which stands for weight equal ones.
type span struct {
	from   int64
	n      int
	weight int64
}

// spans covers two tensors of one length, in time that depends only on what they store.
func spans(a, b *Tensor) iter.Seq[span] {
	return func(yield func(span) bool) {
		for from := int64(0); from < a.len; {
			s := span{from, int(min(block, a.len-from)), 1}
			if run := min(a.impliedRun(from), b.impliedRun(from)); run >= int64(s.n) {
				s.n, s.weight = 1, run
			}
			if !yield(s) {
				return
			}
			from += int64(s.n) * s.weight
		}
	}
}

// AppendRaw appends every element to dst as little-endian bytes. Of the layout,
// only Packed counts. It fails for strings, and past the expansion limit.
func (t *Tensor) AppendRaw(dst []byte, layout Layout) ([]byte, error) {
	if t.typ == String {
		return dst, errRawStrings()
	}
	if err := t.checkAllocation(t.typ); err != nil {
		return dst, err
	}
	if raw, ok := t.direct(0, int(t.len)); ok {
		return append(dst, raw...), nil
	}
	if layout&Packed != 0 && t.typ.subByte() {
		return t.appendPacked(dst), nil
	}
	start, size := len(dst), int(t.len)*t.typ.size()
	dst = slices.Grow(dst, size)[:start+size]
	t.fill(dst[start:], 0)
	return dst, nil
}

func (t *Tensor) appendPacked(dst []byte) []byte {
	dst = slices.Grow(dst, int(t.Size()))
	var buf [block]byte
	for from := int64(0); from < t.len; from += block {
		n := int(min(block, t.len-from))
		t.fill(buf[:n], from)
		clear(buf[n:])
		if t.typ.Bits() == 4 {
			for i := 0; i < n; i += 2 {
				dst = append(dst, buf[i]|buf[i+1]<<4)
			}
		} else {
			for i := 0; i < n; i += 4 {
				dst = append(dst, buf[i]|buf[i+1]<<2|buf[i+2]<<4|buf[i+3]<<6)
			}
		}
	}
	return dst
}

// WriteTo writes what AppendRaw gives without packing, a piece at a time.
func (t *Tensor) WriteTo(w io.Writer) (int64, error) {
	const piece = 64 << 10
	if t.typ == String {
		return 0, errRawStrings()
	}
	if err := t.CheckExpansion(); err != nil {
		return 0, err
	}
	buf := make([]byte, int(min(piece, t.len))*t.typ.size())
	var written int64
	for from := int64(0); from < t.len; from += piece {
		n, err := w.Write(t.plain(buf, from, int(min(piece, t.len-from))))
		if written += int64(n); err != nil {
			return written, err
		}
	}
	return written, nil
}
