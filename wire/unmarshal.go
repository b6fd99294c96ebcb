package wire

// UnmarshalOptions changes how a message is decoded. A zero limit means the default.
type UnmarshalOptions struct {
	// Alias lets strings, bytes and lists of floats point into the input,
	// which must then stay unchanged for as long as they are in use.
	Alias bool
	// Merge adds to what the message holds, as if its encoding came before the input.
	Merge bool
	// DiscardUnknown drops the fields that the schema does not have.
	DiscardUnknown bool
	// Arena, if not nil, supplies the memory.
	Arena *Arena
	// MaxDepth limits nesting: see [DepthLimit].
	MaxDepth int
	// MaxMemory limits the bytes that the call allocates: see [MemoryLimit].
	MaxMemory int64
}

// Unmarshal replaces m with the message in b, and copies what it keeps. An
// error is an [*Error]; what was read before the fault stays in m.
func Unmarshal(b []byte, m Message) error { return UnmarshalOptions{}.Unmarshal(b, m) }

// Unmarshal is like the function [Unmarshal], with options.
func (o UnmarshalOptions) Unmarshal(b []byte, m Message) error {
	t, p := resolve(m)
	if t == nil {
		return nilMessageError()
	}
	if !o.Merge {
		t.clear(p, 1)
	}
	if len(b) > MaxSize {
		return sizeError(0)
	}
	var d decoder
	d.in, d.options, d.merging = b, &o, o.Merge
	d.budget = MemoryLimit(o.MaxMemory, len(b))
	if o.Arena != nil {
		d.arena, d.slabs, d.keys.scratch = o.Arena, o.Arena.fit(), o.Arena.scratch
	}
	if o.Alias {
		d.window, d.ready[anyBytes] = dataOf(b), len(b)
	}
	err := d.message(t, p, 0, len(b), DepthLimit(o.MaxDepth))
	if d.uncheckedMaps || err != nil {
		d.keys.removeDuplicatesBelow(t, p, DepthLimit(o.MaxDepth))
	}
	if o.Arena != nil && cap(d.keys.scratch) > cap(o.Arena.scratch) {
		o.Arena.scratch = d.keys.scratch
	}
	if err != nil {
		return err
	}
	return nil
}

func nilMessageError() *Error { return newError(ErrType, noOffset, "the message is nil") }
