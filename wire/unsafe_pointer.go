package wire

import "unsafe"

// This file and unsafe_element.go hold all use of package unsafe.
//
// Invariant: a pointer is viewed only as the Go type that was declared at that
// address, or as one of the same layout, and never points past its object.

const wordSize = unsafe.Sizeof(uintptr(0))

// pointer is the address of a message, a field or some bytes.
type pointer struct{ p unsafe.Pointer }

// list has the layout of every slice.
type list struct {
	data     pointer
	len, cap int
}

// iface has the layout of every interface. The collector does not follow tab.
type iface struct {
	tab  uintptr
	data pointer
}

func pointerTo[T any](p *T) pointer { return pointer{unsafe.Pointer(p)} }

func (p pointer) isNil() bool                { return p.p == nil }
func (p pointer) add(n uintptr) pointer      { return pointer{unsafe.Add(p.p, n)} }
func (p pointer) address() uintptr           { return uintptr(p.p) }
func (p pointer) byteAt(i int) byte          { return *(*byte)(unsafe.Add(p.p, i)) }
func (p pointer) setByte(i int, b byte)      { *(*byte)(unsafe.Add(p.p, i)) = b }
func (p pointer) wordAt(off uintptr) uintptr { return *(*uintptr)(unsafe.Add(p.p, off)) }
func (p pointer) bool() *bool                { return (*bool)(p.p) }
func (p pointer) uint32() *uint32            { return (*uint32)(p.p) }
func (p pointer) uint64() *uint64            { return (*uint64)(p.p) }
func (p pointer) string() *string            { return (*string)(p.p) }
func (p pointer) bytes() *[]byte             { return (*[]byte)(p.p) }
func (p pointer) list() *list                { return (*list)(p.p) }
func (p pointer) pointer() *pointer          { return (*pointer)(p.p) }
func (p pointer) iface() *iface              { return (*iface)(p.p) }
func (p pointer) state() *State              { return (*State)(p.p) }
func (p pointer) extra() *extra              { return (*extra)(p.p) }

// span has the layout of a string, and of the start of a slice.
type span struct {
	data pointer
	len  int
}

// span views the string or slice at p.
func (p pointer) span() *span { return (*span)(p.p) }

// asBytes views the n bytes at p. unsafe.Slice would check n, in the hottest loops.
func (p pointer) asBytes(n int) []byte { return *(*[]byte)(unsafe.Pointer(&list{p, n, n})) }

// asString views the n bytes at p, which must not change while it is in use.
func (p pointer) asString(n int) string { return *(*string)(unsafe.Pointer(&span{p, n})) }

// payload views the string or byte slice at p.
func (p pointer) payload() string { return *(*string)(p.p) }

// load64At returns the eight little-endian bytes at p+i, aligned or not.
func (p pointer) load64At(i int) uint64 { return load64((*[8]byte)(unsafe.Add(p.p, i))[:]) }

func dataOf(b []byte) pointer { return pointer{unsafe.Pointer(unsafe.SliceData(b))} }

func bytesOf[T Fixed](s []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(s))), uintptr(len(s))*unsafe.Sizeof(s[0]))
}

func splitMessage(m Message) iface { return *(*iface)(unsafe.Pointer(&m)) }
func splitAny(v any) iface         { return *(*iface)(unsafe.Pointer(&v)) }

// joinMessage is the inverse of splitMessage.
func joinMessage(tab uintptr, data pointer) (m Message) {
	*(*iface)(unsafe.Pointer(&m)) = iface{tab, data}
	return m
}
