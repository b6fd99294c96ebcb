package wire

import "unsafe"

// This file is all that the package assumes of the Go runtime. Package reflect
// would do the same for 36 KiB, and generic functions for 2 KiB a message type.
// The runtime marks each of these functions as one whose name and signature
// must not change (go.dev/issue/67401), and runtime_test.go checks the rest against reflect.
//
// Invariant: the memory of a message is allocated, copied and cleared as its
// real Go type, so the collector always knows where its pointers are.

//go:linkname mallocgc runtime.mallocgc
func mallocgc(size uintptr, t *goType, zero bool) pointer

//go:linkname typedslicecopy runtime.typedslicecopy
//go:noescape
func typedslicecopy(t *goType, dst pointer, dstLen int, src pointer, srcLen int) int

//go:linkname memclrHasPointers runtime.memclrHasPointers
//go:noescape
func memclrHasPointers(p pointer, size uintptr)

//go:linkname strhash runtime.strhash
//go:noescape
func strhash(s pointer, seed uintptr) uintptr

//go:linkname getitab runtime.getitab
func getitab(iface, t *goType, mayFail bool) pointer

//go:linkname resolveTypeOff reflect.resolveTypeOff
func resolveTypeOff(t *goType, offset int32) *goType

// goType has the layout of the runtime's description of a type.
type goType struct {
	_         [0]func() // so that no code is generated for ==
	size      uintptr
	ptrBytes  uintptr // 0 if it holds no pointers
	_         uint32
	_, _, _   uint8
	kind      uint8 // in its low five bits, as in reflect.Kind
	_, _      uintptr
	_         int32
	ptrToThis int32
	elem      *goType // only of a pointer or a slice
}

// goField has the layout of the runtime's description of a field of a struct.
type goField struct {
	name   pointer // a byte of flags, and then the name and the tag, each after its length
	typ    *goType
	offset uintptr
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

// zero returns the zero value of t, which is a number.
func (t *goType) zero() (v any) {
	*(*[2]pointer)(pointer(&v)) = [2]pointer{pointer(t), pointer(&smallNumbers[0])}
	return v
}

// pointer returns the type of a pointer to t. It may be nil if that has no methods.
func (t *goType) pointer() *goType { return resolveTypeOff(t, t.ptrToThis) }

// pointee returns the struct that t points to, or nil if there is none.
//
//go:noinline
func (t *goType) pointee() *goType {
	if t == nil || t.kind&goKindMask != goPointer || t.elem.kind&goKindMask != goStruct {
		return nil
	}
	return t.elem
}

// itab returns what identifies t in a value of an interface type that has
// methods. It returns 0 if t does not implement that, or either is nil.
//
//go:noinline
func (t *goType) itab(iface *goType) uintptr {
	if t == nil || iface == nil || t.kind&goKindMask == goInterface {
		return 0
	}
	return uintptr(getitab(iface, t, true))
}

// fields returns the fields of a struct. For an interface, its length is the number of methods.
func (t *goType) fields() []goField { return *(*[]goField)(unsafe.Add(pointer(t), unsafe.Sizeof(*t))) }

// The flags of a goField.
const (
	goExported = 1 << 0
	goTagged   = 1 << 1
	goEmbedded = 1 << 3
)

// tag returns the value of the key "wire" in the field's tag, its Go name and
// its flags. A value with a space in it counts as missing from an exported field.
func (f *goField) tag() (tag, name string, flags byte) {
	const key = `wire:"`
	flags, all := *(*byte)(f.name), ""
	for p := unsafe.Add(f.name, 1); name == "" || flags&goTagged != 0 && all == ""; {
		size, n := readVarint(bytesAt(p, maxVarint32Len), maxVarint32Len)
		if all, p = stringAt(unsafe.Add(p, n), int(size)), unsafe.Add(p, n+int(size)); name == "" {
			name, all = all, ""
		}
	}
	for all != "" {
		var part string
		if part, all = cut(all, ' '); len(part) >= len(key) && part[:len(key)] == key {
			if tag, _ = cut(part[len(key):], '"'); len(tag) == len(part)-len(key) {
				return "", name, goExported
			}
		}
	}
	return tag, name, flags
}
