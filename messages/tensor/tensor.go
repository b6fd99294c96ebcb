// Package tensor reads and builds the values of ONNX and TensorFlow tensors.
//
// A [Tensor] is a checked view of the values that a message stores, however it
// stores them. Get one from the Tensor method of a message in package onnx or
// tf, or from a Go slice with [Of] or [From]. Read it with [Values], [Read] or
// [Chunks], which convert exactly or fail.
package tensor

import (
	"math"
	"math/bits"

	"github.com/attrwire/attrwire/messages/internal/cause"
)

// DefaultMaxExpansion is how many bytes a tensor may expand to beyond the
// values that it stores, unless [Tensor.WithMaxExpansion] says otherwise.
const DefaultMaxExpansion = 512 << 20

// Tensor is an immutable view of typed values in row-major order. It shares
// memory with the message that it came from, which must not change while the
// view is in use. Any number of goroutines may read one Tensor.
type Tensor struct {
	shape        []int64
	data         any     // a slice of one of the Storage types
	positions    []int64 // of a sparse tensor: where each stored element goes, ascending
	len          int64
	stored       int64 // how many elements data holds
	maxExpansion int64
	typ          Type
	packed       bool
	sparse       bool
}

// Storage is the Go types of the fields in which messages keep tensor values.
//
// Bytes are raw little-endian data. A float32 or float64 is a value of that
// type, or half of a complex one. An int32 holds the bits of any element that
// fits, so that 0x3e00 is the Float16 1.5; a uint64 may hold a Uint32. A []byte
// is a string.
type Storage interface {
	byte | bool | int32 | int64 | uint32 | uint64 | float32 | float64 | []byte
}

// Layout is a set of flags that say how storage maps to elements. With none,
// every element is stored, and takes at least one byte.
type Layout uint8

const (
	// Packed puts several 4- or 2-bit elements in each byte, first in the
	// lowest bits, as ONNX does. It has no effect on other types.
	Packed Layout = 1 << iota
	// RepeatLast lets the last stored value fill the rest of the shape, as
	// TensorFlow does. With no values at all, every element is zero.
	RepeatLast
)

// View returns a tensor over data, and copies neither that nor shape. It fails
// if the data does not fit the type and shape.
func View[S Storage](typ Type, shape []int64, data []S, layout Layout) (*Tensor, error) {
	return view(typ, shape, data, int64(len(data)), layout)
}

func view(typ Type, shape []int64, data any, entries int64, layout Layout) (*Tensor, error) {
	n, err := Count(typ, shape)
	if err != nil {
		return nil, err
	}
	perElement, unit := entriesPerElement(typ, data)
	if perElement == 0 {
		return nil, cause.New(ErrType, typ.String()+" cannot be stored in this kind of field")
	}
	packed := layout&Packed != 0 && typ.subByte()
	need, stored := n*perElement, entries/perElement
	if packed {
		need, stored = packedSize(typ, n), entries*int64(8/typ.Bits())
	}
	// One value may fill any shape, even an empty one.
	repeats := layout&RepeatLast != 0 && entries%perElement == 0 && (entries < need || stored == 1)
	if entries != need && !repeats {
		return nil, cause.New(ErrData, describe(typ, shape)+" needs "+itoa(need)+unit+", has "+itoa(entries))
	}
	return &Tensor{typ: typ, shape: shape, len: n, data: data, stored: min(stored, n), packed: packed}, nil
}

// entriesPerElement returns how many entries of data make an unpacked element
// of typ, or 0 if data cannot hold that type, and a word for the entries.
func entriesPerElement(typ Type, data any) (int64, string) {
	var fits bool
	switch data.(type) {
	case []byte:
		return int64(typ.size()), " bytes"
	case [][]byte:
		fits = typ == String
	case []bool:
		fits = typ == Bool
	case []float32:
		fits = typ == Float32 || typ == Complex64
	case []float64:
		fits = typ == Float64 || typ == Complex128
	case []int32:
		fits = typ.real() && typ.Bits() <= 32
	case []uint32:
		fits = typ == Uint32
	case []int64:
		fits = typ == Int64
	case []uint64:
		fits = typ == Uint64 || typ == Uint32
	}
	switch {
	case !fits:
		return 0, ""
	case typ.Kind() == KindComplex:
		return 2, " values"
	}
	return 1, " values"
}

// Count returns the number of elements in a tensor of the given type and
// shape. It fails for an invalid type, a negative dimension, or dimensions
// whose product in bytes, leaving out zeros, overflows an int64.
func Count(typ Type, shape []int64) (int64, error) {
	if typ.Kind() == KindInvalid {
		return 0, ErrType
	}
	n, bytes := int64(1), uint64(max(typ.size(), 1))
	for _, d := range shape {
		if d < 0 {
			return 0, cause.New(ErrShape, formatShape(shape)+" has a negative dimension")
		}
		var over uint64
		if over, bytes = bits.Mul64(bytes, uint64(max(d, 1))); over != 0 || bytes > math.MaxInt64 {
			return 0, cause.New(ErrShape, "the size of "+describe(typ, shape)+" overflows")
		}
		n *= d
	}
	return n, nil
}

// PackedSize returns the bytes that the raw data of a tensor of the given type
// and shape takes in the Packed layout. It fails as [Count] does, and for String.
func PackedSize(typ Type, shape []int64) (int64, error) {
	n, err := Count(typ, shape)
	if err == nil && typ == String {
		err = errRawStrings()
	}
	return packedSize(typ, n), err
}

func packedSize(typ Type, n int64) int64 {
	if !typ.subByte() {
		return n * int64(typ.size())
	}
	perByte := int64(8 / typ.Bits())
	return n/perByte + min(n%perByte, 1)
}

// Type returns the type of the elements.
func (t *Tensor) Type() Type { return t.typ }

// Shape returns the dimensions, none for a scalar. The caller must not change them.
func (t *Tensor) Shape() []int64 { return t.shape[:len(t.shape):len(t.shape)] }

// Len returns the number of elements.
func (t *Tensor) Len() int64 { return t.len }

// Stored returns how many elements are stored. It is less than Len if the
// tensor is sparse or its last value repeats.
func (t *Tensor) Stored() int64 { return t.stored }

// Size returns the bytes that all Len elements take, with 4- and 2-bit ones
// packed. For strings it is their total length, or math.MaxInt64 if that overflows.
func (t *Tensor) Size() int64 {
	if t.typ != String {
		return packedSize(t.typ, t.len)
	}
	var size int64
	for _, s := range t.storedStrings() {
		size += int64(len(s))
	}
	return size + min(t.implied(int64(len(t.fillString()))), math.MaxInt64-size)
}

// String returns the type and shape, as in float32[2,3].
func (t *Tensor) String() string { return describe(t.typ, t.shape) }

// WithMaxExpansion returns the same tensor with another expansion limit, in
// bytes. Zero means DefaultMaxExpansion.
func (t *Tensor) WithMaxExpansion(bytes int64) *Tensor {
	limited := *t
	limited.maxExpansion = bytes
	return &limited
}

// CheckExpansion returns an error wrapping ErrLimit if the elements that the
// tensor implies but does not store take more bytes than its limit. Everything
// that produces all the elements checks this first.
func (t *Tensor) CheckExpansion() error { return t.checkExpansion(t.typ) }

// checkExpansion is CheckExpansion for elements that are converted to as.
func (t *Tensor) checkExpansion(as Type) error {
	const sliceHeader = 24
	each := int64(max(t.typ.size(), as.size()))
	if t.typ == String {
		each = sliceHeader + int64(len(t.fillString()))
	}
	limit := t.maxExpansion
	if limit == 0 {
		limit = DefaultMaxExpansion
	}
	if t.implied(each) > limit {
		return cause.New(ErrLimit, t.String()+" stores "+itoa(t.stored)+" of its elements, and the rest take more than "+itoa(limit)+" bytes")
	}
	return nil
}

// checkAllocation also refuses more elements than a slice can hold on this platform.
func (t *Tensor) checkAllocation(as Type) error {
	const maxBytes = min(math.MaxInt, 1<<47)
	if err := t.checkExpansion(as); err != nil {
		return err
	}
	each := int64(as.size())
	if as == String {
		each = 3 * bits.UintSize / 8
	}
	if t.len > maxBytes/each {
		return cause.New(ErrLimit, t.String()+" does not fit in memory")
	}
	return nil
}

// implied returns the bytes of the elements that are not stored, saturating.
func (t *Tensor) implied(each int64) int64 {
	over, bytes := bits.Mul64(uint64(t.len-t.stored), uint64(each))
	if over != 0 {
		return math.MaxInt64
	}
	return int64(min(bytes, math.MaxInt64))
}
