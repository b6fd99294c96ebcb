package wire

import (
	"bytes"
	"slices"
)

// MarshalOptions changes how a message is encoded.
type MarshalOptions struct {
	// Canonical gives the bytes of C++'s deterministic mode: maps sorted by key,
	// and lists packed as the schema says. Otherwise both stay as they were read.
	Canonical bool
	// MaxDepth limits nesting, and so stops at a cycle: see [DepthLimit].
	MaxDepth int
}

// Marshal encodes m. It returns an [*Error] for what a reader would refuse or
// lose: invalid UTF-8 in a proto3 string, a map key twice, nesting past the
// limit, or more than [MaxSize] bytes.
func Marshal(m Message) ([]byte, error) { return MarshalOptions{}.Marshal(m) }

// Marshal is like the function [Marshal], with options.
func (o MarshalOptions) Marshal(m Message) ([]byte, error) {
	e := newEncoder(o, writing)
	var b []byte
	_, err := e.run(m)
	if err == nil {
		b = bytes.Join(e.pieces, nil) // allocates without zeroing
	}
	e.release()
	return b, err
}

// MarshalAppend appends the encoding of m to dst. After an error it returns dst as it was.
func (o MarshalOptions) MarshalAppend(dst []byte, m Message) ([]byte, error) {
	e := newEncoder(o, writing)
	size, err := e.run(m)
	if err == nil {
		dst = slices.Grow(dst, size)
		for _, piece := range e.pieces {
			dst = append(dst, piece...)
		}
	}
	e.release()
	return dst, err
}

// Check returns the error that Marshal would, without making the bytes.
func (o MarshalOptions) Check(m Message) error {
	e := newEncoder(o, checking)
	_, err := e.run(m)
	e.release()
	return err
}

// Size returns the length of what [Marshal] gives for m. It does not check
// strings or keys. It returns -1 if m has no length: if it is cyclic or over
// 10,000 levels deep, or a oneof holds a type that is not a member.
func Size(m Message) int {
	e := newEncoder(MarshalOptions{MaxDepth: deepest}, measuring)
	size, err := e.run(m)
	e.release()
	if err != nil {
		return -1
	}
	return size
}
