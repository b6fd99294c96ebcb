package wire

import "math/bits"

const (
	maxVarintLen = 10
	// C++ reads tags and lengths as 32-bit varints, and refuses longer ones.
	maxVarint32Len = 5
)

// AppendVarint appends v to b as a varint.
func AppendVarint(b []byte, v uint64) []byte {
	for ; v >= 0x80; v >>= 7 {
		b = append(b, byte(v)|0x80)
	}
	return append(b, byte(v))
}

// ConsumeVarint reads a varint from the start of b, and returns it with its
// length. Like C++, it drops any bits that a tenth byte holds beyond the 64th.
func ConsumeVarint(b []byte) (v uint64, n int, err error) {
	v, n = readVarint(b, maxVarintLen)
	return consumed(v, n)
}

// SizeVarint returns the encoded length of v.
func SizeVarint(v uint64) int {
	// 9/64 is close enough to 1/7 for every width up to 64, and needs no division.
	return (bits.Len64(v)*9 + 64) >> 6
}

// EncodeZigZag maps v to the varint value of a sint32 or sint64 field.
func EncodeZigZag(v int64) uint64 { return uint64(v<<1) ^ uint64(v>>63) }

// DecodeZigZag is the inverse of [EncodeZigZag].
func DecodeZigZag(v uint64) int64 { return int64(v>>1) ^ -int64(v&1) }

// readVarint returns a varint of at most limit bytes and its length, or a fault.
func readVarint(b []byte, limit int) (v uint64, n int) {
	for i, c := range b {
		v |= uint64(c&0x7f) << (7 * i & 63)
		if c < 0x80 {
			return v, i + 1
		}
		if i+1 == limit {
			return 0, faultVarint
		}
	}
	return 0, faultTruncated
}
