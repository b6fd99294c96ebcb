package wire

import "sync"

// encoder writes a message from its last byte to its first, so that each
// length is known by the time it is needed and one pass is enough. A small
// message is written on the stack. A larger one goes to reused blocks, and its
// large payloads stay where they are: release copies each piece once, to a
// result of the right size.
//
// Methods take pos, the start of what is written in block, and return the new
// one. Stores to block are unchecked. The loops over fields and numbers restore
// headroom before each one, and a payload makes room for itself and two headers.
// Every block has a spare last byte, so that its end has an address.
type encoder struct {
	block       pointer
	base        int64    // base-pos bytes have been written
	scratch     *scratch // nil while block is small
	err         *Error
	index       int // of the string being written in a list, or of the element that holds the fault
	maxDepth    int
	order       keyOrder // nil unless the encoding is canonical
	suspectKeys bool     // the map just written may hold a key twice
	mode        mode
	small       [smallBlock + 1]byte
}

// keyOrder sorts a map. Passing it in keeps sorting out of programs that only call Marshal.
type keyOrder func(*Descriptor, list) []int32

// scratch is the memory that encoders reuse.
type scratch struct {
	block  pointer
	size   int      // less the spare byte
	top    int      // block[pos:top] is not yet a piece
	pieces []string // last first
	slots  []int32  // for repeatedKey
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
	smallBlock = 256
	minBlock   = 4 << 10
	maxBlock   = 4 << 20
	// A payload this long becomes a piece of its own.
	minPiece = 1 << 10
	// headroom holds two headers, or a header and a store of a whole word.
	headroom = 32
	// failed stands in place of a position or a size. The error is in err.
	failed = -1
)

var scratches sync.Pool

// encode returns the encoding of m, in the memory that room gives or, if that
// is nil, in a new slice. Only a mode that is keeping returns any.
func encode(m Message, mode mode, order keyOrder, maxDepth int, room func(size int) pointer) (_ []byte, err error) {
	var e encoder
	e.block, e.base = keepOnStack(pointer(&e.small)), smallBlock
	e.maxDepth, e.order, e.mode = maxDepth, order, mode
	pos := smallBlock
	if t, p := resolve(m); t != nil {
		pos = e.messages(t.floor, t, p, p, pos, maxDepth)
	}
	written := e.base - int64(pos)
	if pos != failed && (written > MaxSize && mode&checking != 0 || written > maxInt) {
		e.fail(faultLength, 0)
	}
	var to pointer
	size := int(written)
	if e.err != nil {
		err = e.err
	} else if room != nil {
		to = room(size)
	} else if mode&keeping != 0 {
		to = mallocgc(uintptr(size), nil, false)
	}
	if e.scratch != nil {
		e.release(to, pos)
	} else if to != nil {
		copy(bytesAt(to, size), bytesAt(pointer(uintptr(e.block)+uintptr(pos)), size))
	}
	if to == nil {
		return nil, err
	}
	return bytesAt(to, size), nil
}

// release copies the pieces to dst, unless that is nil, and gives up the scratch.
func (e *encoder) release(dst pointer, pos int) {
	if dst != nil {
		e.addPiece(nil, 0, pos)
	}
	s := e.scratch
	for i, done := len(s.pieces)-1, 0; i >= 0; i-- {
		piece := (*span)(pointer(&s.pieces[i]))
		if dst != nil && piece.len > 0 {
			copyBytes(pointer(uintptr(dst)+uintptr(done)), piece.data, piece.len)
			done += piece.len
		}
		piece.data = nil // or the pool would hold on to weights
	}
	s.pieces = s.pieces[:0]
	scratches.Put(s)
}

// addPiece ends the piece at pos, and puts the n bytes at data before it.
//
//go:noinline
func (e *encoder) addPiece(data pointer, n, pos int) {
	s := e.scratch
	if e.base-int64(pos) > MaxSize && e.mode == writing {
		e.mode = checking // encode will refuse it
	}
	if e.mode&keeping != 0 {
		s.pieces = append(s.pieces, stringAt(pointer(uintptr(e.block)+uintptr(pos)), s.top-pos), stringAt(data, n))
	}
	s.top, e.base = pos, e.base+int64(n)
}

// nextBlock is for when too little is left before pos. What is written in the
// small block moves, and what is in a larger one stays.
func (e *encoder) nextBlock(pos int) int {
	s, moved := e.scratch, 0
	if s == nil {
		if s, _ = scratches.Get().(*scratch); s == nil {
			s = &scratch{block: mallocgc(minBlock, nil, false), size: minBlock - 1}
		}
		moved = smallBlock - pos
		copyBytes(pointer(uintptr(s.block)+uintptr(s.size-moved)), pointer(uintptr(e.block)+uintptr(pos)), moved)
	} else if e.addPiece(nil, 0, pos); e.mode&keeping != 0 {
		size := min(4*(s.size+1), maxBlock)
		s.block, s.size = mallocgc(uintptr(size), nil, false), size-1
	}
	next := s.size - moved
	e.scratch, e.block, s.top, e.base = s, s.block, s.size, e.base+int64(next-pos)
	return next
}

// bytes writes the n bytes at data, and leaves headroom.
func (e *encoder) bytes(data pointer, n, pos int) int {
	if pos < min(n, minPiece)+2*headroom {
		pos = e.nextBlock(pos)
	}
	if n >= minPiece {
		e.addPiece(data, n, pos)
		return pos
	}
	if pos -= n; n > 0 {
		copy(bytesAt(pointer(uintptr(e.block)+uintptr(pos)), n), bytesAt(data, n))
	}
	return pos
}
