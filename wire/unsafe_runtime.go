package wire

import _ "unsafe" // for go:linkname

// This file is all that the package assumes of the Go runtime. Package reflect
// would do the same for 36 KiB, and generic functions for 2 KiB a message type.
// The runtime marks each of these functions as one whose name and signature
// must not change (go.dev/issue/67401), and TestRuntimeTypes checks goType.
//
// Invariant: memory that holds pointers is allocated, copied and cleared as its
// real Go type, so the collector always knows where they are.

//go:linkname mallocgc runtime.mallocgc
func mallocgc(size uintptr, t *goType, zero bool) pointer

//go:linkname typedslicecopy runtime.typedslicecopy
//go:noescape
func typedslicecopy(t *goType, dst pointer, dstLen int, src pointer, srcLen int) int

//go:linkname memclrHasPointers runtime.memclrHasPointers
//go:noescape
func memclrHasPointers(p pointer, size uintptr)

// goType has the layout of the runtime's description of a type.
type goType struct {
	_        [0]func() // so that no code is generated for ==
	size     uintptr
	ptrBytes uintptr // 0 if it holds no pointers
	_        uint32
	_, _, _  uint8
	kind     uint8 // in its low five bits, as in reflect.Kind
	_, _     uintptr
	_        uint64
	elem     *goType // only of a pointer or a slice
}

const (
	goKindMask  = 31
	goBool      = 1
	goInt32     = 5
	goInt64     = 6
	goUint8     = 8
	goUint32    = 10
	goUint64    = 11
	goFloat32   = 13
	goFloat64   = 14
	goInterface = 20
	goPointer   = 22
	goSlice     = 23
	goString    = 24
	goStruct    = 25
)

func typeOf(v any) *goType { return *(**goType)(pointer(&v)) }

// zeroOf returns the zero value of a number type, or of the one that t points to.
func zeroOf(t *goType) (v any) {
	if t.kind&goKindMask == goPointer {
		t = t.elem
	}
	*(*[2]pointer)(pointer(&v)) = [2]pointer{pointer(t), pointer(&smallNumbers[0])}
	return v
}
