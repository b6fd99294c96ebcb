package wire

import (
	"math"
	"slices"
	"sync"
)

// encoder writes a message from its last byte to its first, so that each
// length is known by the time it is needed and one pass is enough. Output goes
// to a reused block, and large payloads stay where they are: the caller copies
// each piece once, to a result of the right size.
//
// Methods take pos, the start of what is written in block, and return the new one.
type encoder struct {
	block  []byte
	top    int      // block[pos:top] is not yet a piece
	base   int64    // base-pos bytes have been written
	pieces [][]byte // last first, until run returns
	err    *Error
	keys   keySorter
	MarshalOptions
	mode mode
}

type mode uint8

const (
	writing   mode = iota // keep the bytes, and check them
	checking              // only check
	measuring             // only count
	comparing             // only keep
)

func (e *encoder) keeps() bool  { return e.mode == writing || e.mode == comparing }
func (e *encoder) checks() bool { return e.mode <= checking }

const (
	minBlock = 4 << 10
	maxBlock = 4 << 20
	// A payload this long becomes a piece of its own.
	minPiece = 256
	// headroom holds a tag and a number, with room for stores of a whole word.
	headroom = 32
	// failed stands in place of a position. The error is in err.
	failed = -1
)

var encoders sync.Pool

func newEncoder(o MarshalOptions, mode mode) *encoder {
	e, _ := encoders.Get().(*encoder)
	if e == nil {
		e = &encoder{block: make([]byte, minBlock)}
	}
	e.MarshalOptions, e.mode = o, mode
	return e
}

func (e *encoder) release() {
	for i := range e.pieces {
		e.pieces[i] = nil // or the pool would hold on to weights
	}
	e.pieces, e.err = e.pieces[:0], nil
	encoders.Put(e)
}

// run encodes m into pieces, and returns their total length.
func (e *encoder) run(m Message) (int, error) {
	t, p := resolve(m)
	return e.runAt(t, p)
}

func (e *encoder) runAt(t *Descriptor, m pointer) (int, error) {
	pos := len(e.block)
	e.top, e.base = pos, int64(pos)
	if !m.isNil() {
		if pos = e.message(t, m, pos, DepthLimit(e.MaxDepth)); pos == failed {
			return 0, e.err
		}
	}
	if e.tooLarge(pos) {
		return 0, sizeError(noOffset)
	}
	e.endPiece(pos)
	slices.Reverse(e.pieces)
	return int(e.written(pos)), nil
}

func (e *encoder) written(pos int) int64 { return e.base - int64(pos) }

func (e *encoder) tooLarge(pos int) bool {
	return e.written(pos) > MaxSize && e.checks() || e.written(pos) > math.MaxInt
}

func (e *encoder) endPiece(pos int) {
	if e.keeps() && pos < e.top {
		e.pieces = append(e.pieces, e.block[pos:e.top])
	}
	e.top = pos
}

// nextBlock is for when too little is left before pos. What is written stays
// in the old block. Past the size limit, nothing more is kept.
func (e *encoder) nextBlock(pos int) int {
	if e.mode == writing && e.tooLarge(pos) {
		e.mode = checking
	}
	written := e.written(pos)
	if e.endPiece(pos); e.keeps() {
		e.block = make([]byte, min(4*len(e.block), maxBlock))
	}
	pos = len(e.block)
	e.top, e.base = pos, written+int64(pos)
	return pos
}

// raw writes n bytes from data, and leaves headroom before them.
func (e *encoder) raw(data pointer, n, pos int) int {
	if n >= minPiece {
		e.endPiece(pos)
		if e.base += int64(n); e.keeps() {
			e.pieces = append(e.pieces, data.asBytes(n))
		}
		n = 0
	}
	if pos < n+headroom {
		pos = e.nextBlock(pos)
	}
	copy(e.block[pos-n:], data.asBytes(n))
	return pos - n
}

// putVarint writes v before pos, where there must be room.
func putVarint(out pointer, pos int, v uint64) int {
	pos -= SizeVarint(v)
	i := pos
	for ; v >= 0x80; v >>= 7 {
		out.setByte(i, byte(v)|0x80)
		i++
	}
	out.setByte(i, byte(v))
	return pos
}

// putHeader writes a tag and a varint before pos, where there must be headroom.
func putHeader(out pointer, pos int, t tag, v uint64) int {
	if v|uint64(t) < 0x80 {
		out.setByte(pos-1, byte(v))
		out.setByte(pos-2, byte(t))
		return pos - 2
	}
	return putLongHeader(out, pos, t, v)
}

func putLongHeader(out pointer, pos int, t tag, v uint64) int {
	return putVarint(out, putVarint(out, pos, v), uint64(t))
}

// putFixed writes the size low bytes of v before pos, where there must be headroom.
func putFixed(out pointer, pos int, v uint64, size uintptr) int {
	v <<= (64 - 8*size) & 63
	b := out.add(uintptr(pos - 8)).asBytes(8)
	b[0], b[1], b[2], b[3] = byte(v), byte(v>>8), byte(v>>16), byte(v>>24)
	b[4], b[5], b[6], b[7] = byte(v>>32), byte(v>>40), byte(v>>48), byte(v>>56)
	return pos - int(size)
}
