package wire

import "unsafe"

// Invariant: memory is allocated, copied and cleared as its real Go type, so
// the collector always knows where its pointers are, and an Arena never reuses
// it as another type.

// element is a Go type of which the codec makes arrays.
type element struct {
	slab   int // its index in an allocator
	size   uintptr
	manage manager
}

// A manager works on n elements. Without dst it allocates them, without src it
// clears them, and with both it copies them. It is one function rather than
// three because each one costs binary size for every message type.
type manager func(dst, src unsafe.Pointer, n int) unsafe.Pointer

func manage[T any](dst, src unsafe.Pointer, n int) unsafe.Pointer {
	if dst == nil {
		return unsafe.Pointer(unsafe.SliceData(make([]T, n)))
	}
	to, from := list{pointer{dst}, n, n}, list{pointer{src}, n, n}
	if src == nil {
		clear(*(*[]T)(unsafe.Pointer(&to)))
	} else {
		copy(*(*[]T)(unsafe.Pointer(&to)), *(*[]T)(unsafe.Pointer(&from)))
	}
	return nil
}

func (e *element) allocate(n int) pointer       { return pointer{e.manage(nil, nil, n)} }
func (e *element) clear(p pointer, n int)       { e.manage(p.p, nil, n) }
func (e *element) copy(dst, src pointer, n int) { e.manage(dst.p, src.p, n) }

// at returns the address of element i of the array at p.
func (e *element) at(p pointer, i int) pointer { return pointer{unsafe.Add(p.p, uintptr(i)*e.size)} }

// The elements that are not messages. Numbers of one width share an element.
var (
	byteElement   = element{0, 1, manage[byte]}
	boolElement   = element{1, 1, manage[bool]}
	uint32Element = element{2, 4, manage[uint32]}
	uint64Element = element{3, 8, manage[uint64]}
	stringElement = element{4, unsafe.Sizeof(""), manage[string]}
	bytesElement  = element{5, unsafe.Sizeof([]byte{}), manage[[]byte]}
	extraElement  = element{6, unsafe.Sizeof(extra{}), manage[extra]}
)

const builtinElements = 7

func sizeOf[T any](p *T) uintptr { return unsafe.Sizeof(*p) }
