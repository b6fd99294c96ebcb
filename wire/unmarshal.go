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
func Unmarshal(b []byte, m Message) error { return unmarshal(b, m, &UnmarshalOptions{}) }

// Unmarshal is like the function [Unmarshal], with options.
func (o UnmarshalOptions) Unmarshal(b []byte, m Message) error { return unmarshal(b, m, &o) }

func unmarshal(b []byte, m Message, o *UnmarshalOptions) error {
	t, p := resolve(m)
	if t == nil {
		return faultError(faultNil, noOffset)
	}
	if !o.Merge {
		memclrHasPointers(p, t.size)
	}
	if len(b) > MaxSize {
		return faultError(faultLength, 0)
	}
	var d decoder
	d.in, d.options, d.merging = b, o, o.Merge
	d.budget = MemoryLimit(o.MaxMemory, len(b))
	if o.Alias {
		d.window, d.ready[anyBytes] = dataOf(b), len(b)
	}
	if o.Arena != nil {
		d.arena, d.slabs = o.Arena, o.Arena.slabs
	}
	depth := DepthLimit(o.MaxDepth)
	err := d.message(t, p, stringAt(dataOf(b), len(b)), 0, depth)
	if d.uncheckedMaps {
		d.keys.removeDuplicates(t, p, depth)
	}
	if err != nil {
		return err
	}
	return nil
}
