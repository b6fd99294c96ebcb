// Package npy writes tensors as numpy's .npy files, and names those files.
package npy

import (
	"fmt"
	"io"
	"strings"

	"github.com/attrwire/attrwire/messages/tensor"
	"github.com/attrwire/attrwire/wire"
)

// maxRank is the most dimensions that numpy has room for.
const maxRank = 64

// Write writes t. Floats that numpy lacks become float32, and integers of under
// a byte take a whole one, which changes no value. Strings are padded with zero
// bytes to one length, so that loading them needs no pickle.
func Write(w io.Writer, t *tensor.Tensor) error {
	if err := t.CheckExpansion(); err != nil {
		return err
	}
	if rank := len(t.Shape()); rank > maxRank {
		return fmt.Errorf("it has %d dimensions, and numpy takes at most %d", rank, maxRank)
	}
	typ := t.Type()
	switch kind := typ.Kind(); {
	case kind == tensor.KindString:
		return writeStrings(w, t)
	case kind == tensor.KindFloat && typ != tensor.Float16 && typ.Bits() < 32:
		return writeAs[float32](w, t, "<f4")
	case kind == tensor.KindInt && typ.Bits() < 8:
		return writeAs[int8](w, t, "|i1")
	case kind == tensor.KindUint && typ.Bits() < 8:
		return writeAs[uint8](w, t, "|u1")
	}
	letter := [...]byte{tensor.KindBool: 'b', tensor.KindInt: 'i', tensor.KindUint: 'u', tensor.KindFloat: 'f', tensor.KindComplex: 'c'}[typ.Kind()]
	if err := writeHeader(w, fmt.Sprintf("<%c%d", letter, typ.Bits()/8), t.Shape()); err != nil {
		return err
	}
	_, err := t.WriteTo(w)
	return err
}

func writeHeader(w io.Writer, descr string, shape []int64) error {
	const magic, lengthSize, alignment = "\x93NUMPY\x01\x00", 2, 64
	var dims []byte
	for _, d := range shape {
		dims = fmt.Appendf(dims, "%d,", d)
	}
	dict := fmt.Sprintf("{'descr': '%s', 'fortran_order': False, 'shape': (%s)}", descr, dims)
	dict += strings.Repeat(" ", alignment-1-(len(magic)+lengthSize+len(dict))%alignment) + "\n"
	_, err := w.Write(append(append([]byte(magic), byte(len(dict)), byte(len(dict)>>8)), dict...))
	return err
}

func writeAs[T float32 | int8 | uint8](w io.Writer, t *tensor.Tensor, descr string) error {
	if err := writeHeader(w, descr, t.Shape()); err != nil {
		return err
	}
	var buf []byte
	for values, err := range tensor.Chunks[T](t) {
		if err == nil {
			buf = wire.AppendFixed(buf[:0], values)
			_, err = w.Write(buf)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func writeStrings(w io.Writer, t *tensor.Tensor) error {
	width := 1
	for values, err := range tensor.Chunks[[]byte](t) {
		if err != nil {
			return err
		}
		for _, s := range values {
			width = max(width, len(s))
		}
	}
	if t.Len() > (t.Size()+tensor.DefaultMaxExpansion)/int64(width) {
		return fmt.Errorf("%w: numpy would pad each of %d strings to %d bytes", tensor.ErrLimit, t.Len(), width)
	}
	if err := writeHeader(w, fmt.Sprintf("|S%d", width), t.Shape()); err != nil {
		return err
	}
	padded := make([]byte, width)
	for values := range tensor.Chunks[[]byte](t) {
		for _, s := range values {
			clear(padded[copy(padded, s):])
			if _, err := w.Write(padded); err != nil {
				return err
			}
		}
	}
	return nil
}
