package wire

const (
	// MaxSize is the largest encoded message, in bytes: one short of 2 GiB, as in C++.
	MaxSize = 1<<31 - 1

	// DefaultMaxDepth is how deep messages and groups may nest below the
	// outermost message, unless an option says otherwise. A map entry is a level.
	DefaultMaxDepth = 100

	// deepest bounds every walk over a message, so that a cycle cannot exhaust the stack.
	deepest = 10_000
)

// DepthLimit returns the nesting limit that a MaxDepth option stands for:
// [DefaultMaxDepth] for zero or less, and never more than 10,000.
func DepthLimit(maxDepth int) int {
	if maxDepth <= 0 {
		return DefaultMaxDepth
	}
	return min(maxDepth, deepest)
}

// MemoryLimit returns the bytes that decoding inputSize bytes may allocate
// under a MaxMemory option. For zero or less that is 16 MiB plus 48 times the input.
func MemoryLimit(maxMemory int64, inputSize int) int64 {
	if maxMemory <= 0 {
		return 16<<20 + 48*int64(inputSize)
	}
	return maxMemory
}
