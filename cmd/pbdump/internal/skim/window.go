package skim

import (
	"io"

	"github.com/attrwire/attrwire/wire"
)

const (
	minRead   = 512
	maxRead   = 128 << 10
	maxHeader = 15 // a tag and a varint
)

// A window reads forwards through a file: little after a jump, and more and
// more while it is read in sequence.
type window struct {
	source io.ReaderAt
	size   int
	buf    []byte
	start  int // the offset of buf
}

// from returns bytes that start at offset at: at least want of them, unless the
// file ends first or cannot be read.
func (w *window) from(at, want int) []byte {
	end := w.start + len(w.buf)
	if at >= w.start && min(want, w.size-at) <= end-at {
		return w.buf[at-w.start:]
	}
	n := minRead
	if at-end < 4*minRead { // a short jump costs less to read through than a call does
		n = min(max(2*len(w.buf), minRead), maxRead)
	}
	if w.buf == nil {
		w.buf = make([]byte, min(maxRead, w.size))
	}
	n, _ = w.source.ReadAt(w.buf[:min(n, w.size-at)], int64(at))
	w.buf, w.start = w.buf[:n], at
	return w.buf
}

// field reads the header of the field at offset at, which must stop by end. It
// returns where the value starts, and its declared size. Groups, which no
// schema here has, count as faults.
func (w *window) field(at, end int) (num wire.Number, typ wire.Type, payload, declared int, ok bool) {
	b := w.from(at, maxHeader)
	num, typ, n, err := wire.ConsumeTag(b)
	if err != nil {
		return 0, 0, 0, 0, false
	}
	var size uint64
	switch typ {
	case wire.Fixed32Type:
		size = wire.SizeFixed32
	case wire.Fixed64Type:
		size = wire.SizeFixed64
	case wire.VarintType, wire.BytesType:
		value, length, err := wire.ConsumeVarint(b[n:])
		if err != nil {
			return 0, 0, 0, 0, false
		}
		if size = uint64(length); typ == wire.BytesType {
			size, n = value, n+length
		}
	default:
		return 0, 0, 0, 0, false
	}
	return num, typ, at + n, int(size), n <= end-at && size <= wire.MaxSize
}
