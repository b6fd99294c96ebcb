package wire

import (
	"runtime"
	"unsafe"
)

// Invariant, for every use of pointer in this package: it is converted only to
// the Go type that was declared at that address, or to one of the same layout,
// and it never points past its object. A read of the input through one
// follows a comparison with the end of the input.

// pointer is the address of a message, a field or some bytes. It has no
// accessor methods, and the decoder and the encoder spell out add, since each inlined call
// costs about 30 bytes of binary.
type pointer = unsafe.Pointer

const (
	wordSize       = unsafe.Sizeof(uintptr(0))
	extraSize      = unsafe.Sizeof(extra{})
	descriptorSize = unsafe.Sizeof(Descriptor{})
	fieldSize      = unsafe.Sizeof(FieldDescriptor{})
)

// unalignedOK says that a number can be read or written at any address.
const unalignedOK = runtime.GOARCH == "amd64" || runtime.GOARCH == "arm64" || runtime.GOARCH == "386"

// span has the layout of a string, and of the start of a slice.
type span struct {
	data pointer
	len  int
}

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

func add(p pointer, n uintptr) pointer { return unsafe.Add(p, n) }

// keepOnStack returns p, hidden from escape analysis. The result may be stored
// only on the stack. The directives keep out any call, at which the stack could
// move while p is a mere number.
//
//go:nosplit
//go:nocheckptr
func keepOnStack(p pointer) pointer {
	address := uintptr(p)
	return *(*pointer)(pointer(&address))
}

// bytesAt views the n bytes at p.
func bytesAt(p pointer, n int) []byte { return *(*[]byte)(pointer(&list{p, n, n})) }

// stringAt views the n bytes at p, which must not change while it is in use.
func stringAt(p pointer, n int) string { return *(*string)(pointer(&span{p, n})) }

func dataOf(b []byte) pointer { return pointer(unsafe.SliceData(b)) }

func bytesOf[T Fixed](s []T) []byte {
	return bytesAt(pointer(unsafe.SliceData(s)), len(s)*int(unsafe.Sizeof(s[0])))
}

func splitMessage(m Message) iface { return *(*iface)(pointer(&m)) }

// joinMessage is the inverse of splitMessage.
func joinMessage(tab uintptr, data pointer) (m Message) {
	*(*iface)(pointer(&m)) = iface{tab, data}
	return m
}
