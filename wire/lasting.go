package wire

// Descriptors live for ever, in memory that the collector does not look into.
// That keeps their Go types, 5 KiB, out of programs that only decode and encode.
//
// Invariant: whatever they point to on the heap has come through this file.

// kept is a list of pairs: some memory, and the next pair. The registry's lock guards it.
var kept *[2]pointer

//go:noinline
func keep(p pointer) pointer {
	kept = &[2]pointer{p, pointer(kept)}
	return p
}

// lasting returns size zero bytes that are never freed.
func lasting(size uintptr) pointer { return keep(mallocgc(size, nil, true)) }

// lastingString returns s, which is then never freed.
func lastingString(s string) string {
	keep((*span)(pointer(&s)).data)
	return s
}
