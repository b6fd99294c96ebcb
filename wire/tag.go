package wire

// Number is a field number.
type Number int32

// MaxNumber is the largest valid field number. The smallest is 1.
const MaxNumber Number = 1<<29 - 1

// Type is a wire type: it says how to find the end of a field.
type Type uint8

// The wire types.
const (
	VarintType     Type = 0
	Fixed64Type    Type = 1
	BytesType      Type = 2
	StartGroupType Type = 3
	EndGroupType   Type = 4
	Fixed32Type    Type = 5
)

// tag is a field number and a wire type, as they are joined on the wire.
type tag uint32

func makeTag(num Number, typ Type) tag { return tag(num)<<3 | tag(typ) }
func (t tag) number() Number           { return Number(t >> 3) }
func (t tag) wireType() Type           { return Type(t & 7) }

// AppendTag appends the tag that starts a field.
func AppendTag(b []byte, num Number, typ Type) []byte {
	return AppendVarint(b, uint64(makeTag(num, typ)))
}

// ConsumeTag reads the tag at the start of b, and returns it with its length.
func ConsumeTag(b []byte) (num Number, typ Type, n int, err error) {
	t, n, err := consumed(readTag(b))
	return t.number(), t.wireType(), n, err
}

// SizeTag returns the encoded length of a tag.
func SizeTag(num Number) int { return SizeVarint(uint64(makeTag(num, 0))) }

// AppendBytes appends v to b after its length.
func AppendBytes(b, v []byte) []byte {
	return append(AppendVarint(b, uint64(len(v))), v...)
}

// ConsumeBytes reads a length and that many bytes from the start of b. It
// returns them, as part of b, with the length of both.
func ConsumeBytes(b []byte) (v []byte, n int, err error) {
	size, n, err := consumed(readLength(b))
	if err != nil {
		return nil, 0, err
	}
	if size > uint64(len(b)-n) {
		return nil, 0, truncatedError(0, int64(len(b)), int64(n)+int64(size))
	}
	end := n + int(size)
	return b[n:end:end], end, nil
}

// SizeBytes returns the encoded length of n bytes and the length before them.
func SizeBytes(n int) int { return SizeVarint(uint64(n)) + n }

// The read functions return a length, or a fault in its place.

func readTag(b []byte) (t tag, n int) {
	v, n := readVarint(b, maxVarint32Len)
	switch {
	case n < 0:
		return 0, n
	case v>>3 == 0 || v>>3 > uint64(MaxNumber):
		return 0, faultNumber
	case Type(v&7) > Fixed32Type:
		return 0, faultWireType
	}
	return tag(v), n
}

func readLength(b []byte) (size uint64, n int) {
	size, n = readVarint(b, maxVarint32Len)
	if size > MaxSize {
		return 0, faultLength
	}
	return size, n
}

// readHeader reads a tag and the number after it: the field's value, or the
// length of its payload. A group's tag stands alone. After a fault in the
// number, the tag is still returned.
func readHeader(b []byte) (t tag, v uint64, n int) {
	t, tagLen := readTag(b)
	if tagLen < 0 {
		return 0, 0, tagLen
	}
	b = b[tagLen:]
	switch Type(t & 7) {
	case VarintType:
		v, n = readVarint(b, maxVarintLen)
	case BytesType:
		v, n = readLength(b)
	case Fixed32Type:
		if n = faultTruncated; len(b) >= SizeFixed32 {
			v, n = uint64(load32(b)), SizeFixed32
		}
	case Fixed64Type:
		if n = faultTruncated; len(b) >= SizeFixed64 {
			v, n = load64(b), SizeFixed64
		}
	}
	if n < 0 {
		return t, 0, n
	}
	return t, v, tagLen + n
}

// skipField returns the length of the field at the start of b, in which groups
// may nest depth deep. For a fault, it also returns where in b the fault lies.
func skipField(b []byte, depth int) (n, at int) {
	t, v, n := readHeader(b)
	if n < 0 {
		return n, 0
	}
	switch Type(t & 7) {
	case BytesType:
		if v > uint64(len(b)-n) {
			return faultTruncated, 0
		}
		n += int(v)
	case EndGroupType:
		return faultGroup, 0
	case StartGroupType:
		if depth == 0 {
			return faultDepth, 0
		}
		for {
			if next, size := readTag(b[n:]); next == t&^7|tag(EndGroupType) {
				return n + size, 0
			}
			size, at := skipField(b[n:], depth-1)
			if size < 0 {
				return size, n + at
			}
			n += size
		}
	}
	return n, 0
}
