package wire

import "sync"

// encoder writes a message from its last byte to its first, so that each
// length is known by the time it is needed and one pass is enough. Output goes
// to a reused block, and large payloads stay where they are: release copies
// each piece once, to a result of the right size.
//
// Methods take pos, the start of what is written in block, and return the new
// one. Stores to block are unchecked: every method is entered with headroom
// before pos, and makes room before writing more than one header.
type encoder struct {
	block     pointer
	size      int    // of block
	pos, top  int    // block[pos:top] is not yet a piece; only run stores pos
	base      int64  // base-pos bytes have been written
	pieces    []span // last first
	err       *Error
	keys      keySorter
	maxDepth  int
	canonical bool
	mode      mode
}

// mode says what an encoder does besides counting bytes.
type mode uint8

const (
	measuring mode = 0
	checking  mode = 1
	keeping   mode = 2
	writing        = checking | keeping
)

const (
	minBlock = 4 << 10
	maxBlock = 4 << 20
	// A payload this long becomes a piece of its own.
	minPiece = 256
	// headroom holds two headers, or a header and a store of a whole word.
	headroom = 32
	// failed stands in place of a position or a size. The error is in err.
	failed = -1
)

var encoders sync.Pool

// run encodes m, which may be nil, and returns the encoder and the length.
func (o MarshalOptions) run(t *Descriptor, m pointer, mode mode) (*encoder, int) {
	e, _ := encoders.Get().(*encoder)
	if e == nil {
		e = &encoder{block: mallocgc(minBlock, nil, false), size: minBlock}
	}
	e.maxDepth, e.canonical, e.mode = DepthLimit(o.MaxDepth), o.Canonical, mode
	e.pos, e.top, e.base = e.size, e.size, int64(e.size)
	if m != nil {
		e.pos = e.message(t, m, e.size, e.maxDepth)
	}
	size := e.base - int64(e.pos)
	if e.pos != failed && (size > MaxSize && mode&checking != 0 || size > maxInt) {
		e.fail(faultLength)
	}
	if e.err != nil {
		return e, failed
	}
	return e, int(size)
}

// release copies the output to dst, unless that is nil, and returns any error.
func (e *encoder) release(dst pointer) (err error) {
	if e.err != nil {
		err, e.err = e.err, nil
	}
	n := e.top - e.pos
	if dst != nil && n > 0 {
		copy(bytesAt(dst, n), bytesAt(add(e.block, uintptr(e.pos)), n))
	}
	for i := len(e.pieces) - 1; i >= 0; i-- {
		piece := &e.pieces[i]
		if dst != nil && piece.len > 0 {
			copyBytes(add(dst, uintptr(n)), piece.data, piece.len)
			n += piece.len
		}
		piece.data = nil // or the pool would hold on to weights
	}
	e.pieces = e.pieces[:0]
	encoders.Put(e)
	return err
}

// addPiece ends the piece at pos, and puts the n bytes at data before it.
//
//go:noinline
func (e *encoder) addPiece(data pointer, n, pos int) {
	if e.base-int64(pos) > MaxSize && e.mode == writing {
		e.mode = checking // run will refuse it
	}
	if e.mode&keeping != 0 {
		// With nothing written, pos may be the end of the block.
		e.pieces = append(e.pieces, span{add(e.block, uintptr(min(pos, e.size-1))), e.top - pos}, span{data, n})
	}
	e.top, e.base = pos, e.base+int64(n)
}

// nextBlock is for when too little is left before pos. What is written stays in the old block.
func (e *encoder) nextBlock(pos int) int {
	if e.addPiece(nil, 0, pos); e.mode&keeping != 0 {
		e.size = min(4*e.size, maxBlock)
		e.block = mallocgc(uintptr(e.size), nil, false)
	}
	e.top, e.base = e.size, e.base+int64(e.size-pos)
	return e.size
}

// payload writes s as a field with tag t, or bare if t is 0, and leaves headroom.
// It copies short strings itself, and sees on the way whether they are ASCII.
func (e *encoder) payload(s string, t tag, isText bool, pos int) int {
	n, from, high := uintptr(len(s)), (*span)(pointer(&s)).data, uint64(highBits)
	if n >= minPiece {
		e.addPiece(from, len(s), pos)
		n = 0
	}
	if pos < int(n)+2*headroom {
		pos = e.nextBlock(pos)
	}
	pos -= int(n)
	to := pointer(uintptr(e.block) + uintptr(pos-1)) // one before, as pos may be the block's end
	switch {
	case n > 32 && !isText || n > 0 && !unalignedOK:
		copy(bytesAt(add(to, 1), len(s)), s)
	case n >= 8:
		high = *(*uint64)(pointer(uintptr(from) + n - 8))
		*(*uint64)(pointer(uintptr(to) + n - 7)) = high
		for i := uintptr(0); i < n-8; i += 8 {
			word := *(*uint64)(pointer(uintptr(from) + i))
			*(*uint64)(pointer(uintptr(to) + i + 1)) = word
			high |= word
		}
	case n >= 4:
		first, last := *(*uint32)(from), *(*uint32)(pointer(uintptr(from) + n - 4))
		*(*uint32)(pointer(uintptr(to) + 1)), *(*uint32)(pointer(uintptr(to) + n - 3)) = first, last
		high = uint64(first | last)
	case n > 0:
		first, middle, last := *(*byte)(from), *(*byte)(pointer(uintptr(from) + n/2)), *(*byte)(pointer(uintptr(from) + n - 1))
		*(*byte)(pointer(uintptr(to) + 1)) = first
		*(*byte)(pointer(uintptr(to) + 1 + n/2)) = middle
		*(*byte)(pointer(uintptr(to) + n)) = last
		high = uint64(first | middle | last)
	}
	if high&highBits != 0 && isText && e.mode&checking != 0 && !onDemand.validUTF8(s) {
		return e.fail(faultUTF8)
	}
	if t == 0 {
		return pos
	}
	if uint64(len(s))|uint64(t) >= 0x80 {
		return putLongHeader(e.block, pos, t, uint64(len(s)))
	}
	*(*[2]byte)(pointer(uintptr(to) - 1)) = [2]byte{byte(t), byte(len(s))}
	return pos - 2
}

// putLongHeader writes before pos a tag, unless it is 0, and a varint.
func putLongHeader(out pointer, pos int, t tag, v uint64) int {
	switch b := (*[3]byte)(pointer(uintptr(out) + uintptr(pos-3))); {
	case v-0x80 < 1<<14-0x80 && t-1 < 0x7f:
		b[0], b[1], b[2] = byte(t), byte(v)|0x80, byte(v>>7)
		return pos - 3
	case v < 0x80 && t-0x80 < 1<<14-0x80:
		b[0], b[1], b[2] = byte(t)|0x80, byte(t>>7), byte(v)
		return pos - 3
	}
	for {
		pos -= SizeVarint(v)
		i := uintptr(pos)
		for ; v >= 0x80; v >>= 7 {
			*(*byte)(pointer(uintptr(out) + i)) = byte(v) | 0x80
			i++
		}
		if *(*byte)(pointer(uintptr(out) + i)) = byte(v); t == 0 {
			return pos
		}
		t, v = 0, uint64(t)
	}
}
