// Package emit holds what printing text and printing JSON share.
package emit

import (
	"bytes"
	"io"
	"sync"

	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/internal/schema"
)

const (
	// Chunk is the most bytes of a string to print between calls of Output.Room.
	// It is a multiple of three, so that pieces of base64 join up.
	Chunk = 3 << 10

	bufferSize = 64 << 10
	// full leaves room for a Chunk of which every byte takes four, and more.
	full = bufferSize - 5*Chunk
	// fewPieces hold too little print to stand for 2 GiB: no value is 16 times longer in binary.
	fewPieces = wire.MaxSize / 16 / bufferSize
)

type buffer [bufferSize]byte

var buffers = sync.Pool{New: func() any { return new(buffer) }}

// Output takes print a buffer at a time, for a writer or for one slice.
type Output struct {
	// Buf is where to append. Call Room between values.
	Buf []byte

	w        io.Writer
	err      error
	pieces   [][]byte // the full buffers, if there is no writer
	rules    Rules
	unvetted wire.Message // what is being printed, until Doubt has vetted it
	measured int          // by checkOneofs, in bytes
}

// Start begins the print of m, which is nil if there is nothing to refuse. End
// it with Close or, if w is nil, with Bytes.
func (o *Output) Start(w io.Writer, m wire.Message, rules Rules) {
	o.Buf, o.w, o.unvetted, o.rules = buffers.Get().(*buffer)[:0], w, m, rules
}

// Room makes room for a value or a Chunk. It returns false once the writer has
// failed or the message is refused.
func (o *Output) Room() bool { return len(o.Buf) < full || o.flush() }

func (o *Output) flush() bool {
	// What is written cannot be taken back, and what is very long may be too long in binary.
	if o.w != nil || len(o.pieces) == fewPieces {
		o.Doubt()
	}
	if o.w != nil {
		o.write()
	} else if o.err == nil {
		o.pieces = append(o.pieces, o.Buf)
		o.Buf = buffers.Get().(*buffer)[:]
	}
	if o.err != nil {
		o.stop()
		return false
	}
	o.Buf = o.Buf[:0]
	return true
}

func (o *Output) write() {
	if o.err == nil && len(o.Buf) > 0 {
		_, o.err = o.w.Write(o.Buf)
	}
}

// stop makes Room keep saying no.
func (o *Output) stop() { o.Buf = o.Buf[:full] }

// Add appends s.
func (o *Output) Add(s string) { o.Buf = append(o.Buf, s...) }

// AddPadded appends s.
func (o *Output) AddPadded(s schema.Padded) {
	end := len(o.Buf) + s.Len
	for rest := s.Blocks; len(rest) >= schema.BlockSize; rest = rest[schema.BlockSize:] {
		o.Buf = append(o.Buf, rest[:schema.BlockSize]...)
	}
	o.Buf = o.Buf[:end]
}

// AddByte appends c.
func (o *Output) AddByte(c byte) { o.Buf = append(o.Buf, c) }

// Close writes what is left. It returns the reason to refuse the message, or the writer's first error.
func (o *Output) Close() error {
	o.write()
	release(o.Buf)
	return o.err
}

// Bytes returns all that was printed, or the reason to refuse the message.
func (o *Output) Bytes() (all []byte, err error) {
	switch {
	case o.err != nil:
	case o.pieces == nil:
		printed := o.Buf
		all = make([]byte, len(printed))
		copy(all, printed)
	default:
		all = bytes.Join(append(o.pieces, o.Buf), nil) // allocates without zeroing
	}
	for _, piece := range o.pieces {
		release(piece)
	}
	release(o.Buf)
	return all, o.err
}

func release(b []byte) {
	if cap(b) == bufferSize {
		buffers.Put((*buffer)(b[:bufferSize]))
	}
}
