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
func Marshal(m Message) ([]byte, error) { return MarshalOptions{}.Marshal(m) }

// Marshal is like the function [Marshal], with options.
func (o MarshalOptions) Marshal(m Message) ([]byte, error) {
	t, p := resolve(m)
	return o.encode(t, p, writing)
}

func (o MarshalOptions) encode(t *Descriptor, m pointer, mode mode) (b []byte, err error) {
	e, size := o.run(t, m, mode)
	if size >= 0 {
		b = bytesAt(mallocgc(uintptr(size), nil, false), size)
	}
	return b, e.release(dataOf(b))
}

// MarshalAppend appends the encoding of m to dst. After an error it returns dst as it was.
func (o MarshalOptions) MarshalAppend(dst []byte, m Message) ([]byte, error) {
	t, p := resolve(m)
	e, size := o.run(t, p, writing)
	if size <= 0 {
		return dst, e.release(nil)
	}
	start := len(dst)
	dst = slices.Grow(dst, size)[:start+size]
	return dst, e.release(dataOf(dst[start:]))
}

// Check returns the error that Marshal would, without making the bytes.
func (o MarshalOptions) Check(m Message) error {
	t, p := resolve(m)
	e, _ := o.run(t, p, checking)
	return e.release(nil)
}

// Size returns the length of what [Marshal] gives for m. It does not check
// strings or keys. It returns -1 if m has no length: if it is cyclic or over
// 10,000 levels deep, or a oneof holds a type that is not a member.
func Size(m Message) int {
	t, p := resolve(m)
	e, size := MarshalOptions{MaxDepth: deepest}.run(t, p, measuring)
	e.release(nil)
	return size
}
