// Package emit holds what printing text and printing JSON share.
package emit

import (
	"bytes"
	"io"
	"sync"

	"github.com/attrwire/attrwire/wire/internal/schema"
)

const (
	// Chunk is the most bytes of a string to print between calls of Output.Room.
	// It is a multiple of three, so that pieces of base64 join up.
	Chunk = 3 << 10

	bufferSize = 64 << 10
	// full leaves room for a Chunk of which every byte takes four, and more.
	full = bufferSize - 5*Chunk
)

type buffer [bufferSize]byte

var buffers = sync.Pool{New: func() any { return new(buffer) }}

// Output takes print a buffer at a time, for a writer or for one slice.
type Output struct {
	// Buf is where to append. Call Room between values.
	Buf []byte

	w      io.Writer
	err    error
	pieces [][]byte // the full buffers, if there is no writer
}

// NewOutput returns an Output to end with Close or, if w is nil, with Bytes.
func NewOutput(w io.Writer) Output { return Output{Buf: buffers.Get().(*buffer)[:0], w: w} }

// Room makes room for a value or a Chunk. It returns false once the writer has failed.
func (o *Output) Room() bool { return len(o.Buf) < full || o.flush() }

func (o *Output) flush() bool {
	if o.w == nil {
		o.pieces = append(o.pieces, o.Buf)
		o.Buf = buffers.Get().(*buffer)[:0]
		return true
	}
	if o.err == nil {
		_, o.err = o.w.Write(o.Buf)
	}
	if o.err != nil {
		o.Buf = o.Buf[:full] // so that Room keeps saying no
		return false
	}
	o.Buf = o.Buf[:0]
	return true
}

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

// Close writes what is left, and returns the writer's first error.
func (o *Output) Close() error {
	if len(o.Buf) > 0 {
		o.flush()
	}
	release(o.Buf)
	return o.err
}

// Bytes returns all that was printed.
func (o *Output) Bytes() []byte {
	defer release(o.Buf)
	if o.pieces == nil {
		return bytes.Clone(o.Buf)
	}
	all := bytes.Join(append(o.pieces, o.Buf), nil) // allocates without zeroing
	for _, piece := range o.pieces {
		release(piece)
	}
	return all
}

func release(b []byte) {
	if cap(b) == bufferSize {
		buffers.Put((*buffer)(b[:bufferSize]))
	}
}
