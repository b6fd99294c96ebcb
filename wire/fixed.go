package wire

// AppendFixed32 appends v to b as four little-endian bytes.
func AppendFixed32(b []byte, v uint32) []byte {
	return append(b, byte(v), byte(v>>8), byte(v>>16), byte(v>>24))
}

// AppendFixed64 appends v to b as eight little-endian bytes.
func AppendFixed64(b []byte, v uint64) []byte {
	return AppendFixed32(AppendFixed32(b, uint32(v)), uint32(v>>32))
}

// ConsumeFixed32 reads four little-endian bytes from the start of b.
func ConsumeFixed32(b []byte) (v uint32, n int, err error) {
	if len(b) < SizeFixed32 {
		return 0, 0, faultError(faultTruncated, 0)
	}
	return load32(b), SizeFixed32, nil
}

// ConsumeFixed64 reads eight little-endian bytes from the start of b.
func ConsumeFixed64(b []byte) (v uint64, n int, err error) {
	if len(b) < SizeFixed64 {
		return 0, 0, faultError(faultTruncated, 0)
	}
	return load64(b), SizeFixed64, nil
}

// The encoded lengths of fixed-width values.
const (
	SizeFixed32 = 4
	SizeFixed64 = 8
)

// Fixed is any fixed-width number.
type Fixed interface {
	~int8 | ~int16 | ~int32 | ~int64 | ~uint8 | ~uint16 | ~uint32 | ~uint64 |
		~float32 | ~float64 | complex64 | complex128
}

// DecodeFixed fills dst from the little-endian numbers in src, at the speed of
// a memory copy. Like copy, it stops at the end of either and returns the count.
func DecodeFixed[T Fixed](dst []T, src []byte) int {
	if len(dst) == 0 {
		return 0
	}
	raw := bytesOf(dst)
	size := len(raw) / len(dst)
	n := min(len(dst), len(src)/size)
	copy(raw, src[:n*size])
	if !littleEndian {
		swapBytes(raw[:n*size], partSize[T](size))
	}
	return n
}

// AppendFixed appends the numbers in src to b in little-endian order.
func AppendFixed[T Fixed](b []byte, src []T) []byte {
	start := len(b)
	b = append(b, bytesOf(src)...)
	if !littleEndian && len(src) > 0 {
		swapBytes(b[start:], partSize[T]((len(b)-start)/len(src)))
	}
	return b
}

// partSize is the unit of byte order in a T: a complex number has two.
func partSize[T Fixed](size int) int {
	switch any((*T)(nil)).(type) {
	case *complex64, *complex128:
		return size / 2
	}
	return size
}

// swapBytes reverses each run of size bytes in b.
func swapBytes(b []byte, size int) {
	for ; len(b) >= size; b = b[size:] {
		for i, j := 0, size-1; i < j; i, j = i+1, j-1 {
			b[i], b[j] = b[j], b[i]
		}
	}
}

// The compiler turns these into single loads. encoding/binary would import reflect.

func load32(b []byte) uint32 {
	_ = b[3]
	return uint32(b[0]) | uint32(b[1])<<8 | uint32(b[2])<<16 | uint32(b[3])<<24
}

func load64(b []byte) uint64 {
	_ = b[7]
	return uint64(b[0]) | uint64(b[1])<<8 | uint64(b[2])<<16 | uint64(b[3])<<24 |
		uint64(b[4])<<32 | uint64(b[5])<<40 | uint64(b[6])<<48 | uint64(b[7])<<56
}
