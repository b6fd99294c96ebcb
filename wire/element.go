package wire

// element is a Go type of which the codec makes arrays.
type element struct {
	size uintptr
	slab int     // its index in an allocator
	typ  *goType // nil for numbers and bytes
}

// The slabs of the elements that are not messages. Numbers of one width share one.
const (
	slabByte = iota
	slabBool
	slab32
	slab64
	slabString
	slabBytes
	slabExtra
	builtinElements
)

// elements is filled in with the first descriptor, so that nothing runs at start-up.
var elements [builtinElements]element

func initElements() {
	for i, size := range [builtinElements]uint8{1, 1, 4, 8, uint8(2 * wordSize), uint8(3 * wordSize), uint8(extraSize)} {
		elements[i].size, elements[i].slab = uintptr(size), i
	}
	elements[slabString].typ = typeOf((*string)(nil)).elem
	elements[slabBytes].typ = typeOf((*[]byte)(nil)).elem
	elements[slabExtra].typ = typeOf((*extra)(nil)).elem
	for i := range smallNumbers {
		smallNumbers[i] = uint64(i)
	}
}

// smallNumbers boxes most of the numbers that oneofs hold. Go never writes to a box.
var smallNumbers [256]uint64

// smallBox returns the address of a value of e that is v.
func (e *element) smallBox(v uint8) pointer {
	if littleEndian {
		return pointer(&smallNumbers[v])
	}
	return add(pointer(&smallNumbers[v]), 8-e.size)
}

// allocate returns n elements. They are zero unless they are bytes, which the
// caller must overwrite: not zeroing them halves the cost of a large tensor.
func (e *element) allocate(n int) pointer {
	return mallocgc(uintptr(n)*e.size, e.typ, e != &elements[slabByte])
}

// chunk is allocate for memory that will be read before it is written. A new page
// that is read first faults twice, and the second fault stalls every core.
func (e *element) chunk(n int) pointer {
	const page = 4 << 10
	p := e.allocate(n)
	for i := uintptr(n) * e.size; i > 0 && e.typ != nil; i -= min(i, page) {
		*(*byte)(pointer(uintptr(p) + i - 1)) = 0
	}
	return p
}

// hasPointers is false for some map entries too. The runtime's typed functions must not get those.
func (e *element) hasPointers() bool { return e.typ != nil && e.typ.ptrBytes != 0 }

func (e *element) clear(p pointer, n int) {
	if size := uintptr(n) * e.size; e.hasPointers() {
		memclrHasPointers(p, size)
	} else {
		clear(bytesAt(p, int(size)))
	}
}

//go:noinline
func (e *element) copy(dst, src pointer, n int) {
	if size := n * int(e.size); !e.hasPointers() {
		copy(bytesAt(dst, size), bytesAt(src, size))
	} else {
		typedslicecopy(e.typ, dst, n, src, n)
	}
}

// copyBytes copies a payload in steps. The collector can stop a goroutine at
// each call, but meets one long copy with a storm of signals that slows it badly.
func copyBytes(dst, src pointer, n int) {
	const step = 32 << 10
	if n > step {
		half := n / 2 &^ 63
		copyBytes(dst, src, half)
		copyBytes(pointer(uintptr(dst)+uintptr(half)), pointer(uintptr(src)+uintptr(half)), n-half)
	} else {
		copy(bytesAt(dst, n), bytesAt(src, n))
	}
}

// at returns the address of element i of the array at p.
func (e *element) at(p pointer, i int) pointer { return pointer(uintptr(p) + uintptr(i)*e.size) }
