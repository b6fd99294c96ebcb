package wire

import "slices"

// MarshalOptions changes how a message is encoded.
type MarshalOptions struct {
	// Canonical gives the bytes of C++'s deterministic mode: maps sorted by key,
	// lists packed as the schema says, and unknown fields last. Otherwise all
	// three stay as they were read.
	Canonical bool
	// MaxDepth limits nesting, and so stops at a cycle: see [DepthLimit].
	MaxDepth int
}

// Marshal encodes m. It returns an [*Error] for what a reader would refuse or
// lose: invalid UTF-8 in a proto3 string, a map key twice, nesting past the
// limit, or more than [MaxSize] bytes.
func Marshal(m Message) ([]byte, error) { return encode(m, writing, nil, DefaultMaxDepth, nil) }

func (o MarshalOptions) encode(m Message, mode mode, room func(size int) pointer) ([]byte, error) {
	var order keyOrder
	if o.Canonical {
		order = (*Descriptor).keyOrder
	}
	return encode(m, mode, order, DepthLimit(o.MaxDepth), room)
}

// Marshal is like the function [Marshal], with options.
func (o MarshalOptions) Marshal(m Message) ([]byte, error) { return o.encode(m, writing, nil) }

// MarshalAppend appends the encoding of m to dst. After an error it returns dst as it was.
func (o MarshalOptions) MarshalAppend(dst []byte, m Message) ([]byte, error) {
	_, err := o.encode(m, writing, func(size int) pointer {
		start := len(dst)
		dst = slices.Grow(dst, size)[:start+size]
		return dataOf(dst[start:])
	})
	return dst, err
}

// Check returns the error that Marshal would, without making the bytes.
func (o MarshalOptions) Check(m Message) error {
	_, err := o.encode(m, checking, nil)
	return err
}

// Size returns the length of what [Marshal] gives for m. It does not check
// strings or keys. It returns -1 if m has no length: if it is cyclic or over
// 10,000 levels deep, or a oneof holds a type that is not a member.
func Size(m Message) int {
	size := -1
	encode(m, measuring, nil, deepest, func(n int) pointer {
		size = n
		return nil
	})
	return size
}
