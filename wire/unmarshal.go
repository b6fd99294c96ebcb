package wire

// UnmarshalOptions changes how a message is decoded. A zero limit means the default.
type UnmarshalOptions struct {
	// Alias lets strings, bytes and lists of floats point into the input,
	// which must then stay unchanged for as long as they are in use. Writing to
	// their elements writes to the input.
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
func Unmarshal(b []byte, m Message) error {
	var d decoder
	return d.run(b, m)
}

// Unmarshal is like the function [Unmarshal], with options.
func (o UnmarshalOptions) Unmarshal(b []byte, m Message) error {
	var d decoder
	d.arena, d.maxDepth, d.maxMemory = o.Arena, o.MaxDepth, o.MaxMemory
	d.alias, d.merging, d.discardUnknown = o.Alias, o.Merge, o.DiscardUnknown
	return d.run(b, m)
}

func (d *decoder) run(b []byte, m Message) error {
	t, p := resolve(m)
	if t == nil {
		return limitError(faultNil, noOffset, 0)
	}
	if !d.merging {
		memclrHasPointers(p, t.size)
	}
	if len(b) > MaxSize {
		return limitError(faultLength, 0, 0)
	}
	d.maxMemory, d.maxDepth = MemoryLimit(d.maxMemory, len(b)), DepthLimit(d.maxDepth)
	d.in, d.budget = b, d.maxMemory
	if d.alias {
		d.window, d.windowEnd = dataOf(b), len(b)
	} else if n := len(b); n >= 8 && n < largePayload && d.arena == nil && d.budget > 2*largePayload {
		// A small message nearly always has a name, and this is the short way to its window.
		d.window, d.windowEnd, d.budget = mallocgc(uintptr(n), nil, false), n, d.budget-int64(n)
		if copy(bytesAt(d.window, n), b); t.proto3 {
			d.isText(0, 0)
		}
	}
	if d.arena != nil {
		d.slabs = d.arena.slabs
	}
	ok := d.message(t, p, 0, len(b), d.maxDepth)
	if d.uncheckedMaps {
		onDemand.replaceRepeatedKeys(t, p, d.maxDepth)
	}
	if !ok {
		return d.err
	}
	return nil
}
