package wire

// Cursor steps through the fields of an encoded message without a schema, and
// without allocating. The zero Cursor has no fields.
type Cursor struct {
	in         []byte
	start, end int    // of the current field
	payload    int    // where what Bytes returns starts
	value      uint64 // its number, or the length of its payload
	tag        tag
	fault      int8
}

// NewCursor returns a cursor before the first field of b.
func NewCursor(b []byte) (c Cursor) {
	c.in = b
	return c
}

// Next moves to the next field. It returns false at the end and at a fault,
// which [Cursor.Err] tells apart. A group is one field.
func (c *Cursor) Next() bool { return c.end < len(c.in) && c.next() }

// next reads the short headers of varints and lengths, which are nearly all.
// Each case has a branch of its own, which predicts the caller's on Type.
func (c *Cursor) next() bool {
	p, end := uint(c.end), uint(len(c.in))
	if c.start = int(p); p+2 <= end {
		at := pointer(uintptr(*(*pointer)(pointer(&c.in))) + uintptr(p))
		h := uint(*(*byte)(at)) | uint((*[2]byte)(at)[1])<<8
		if h&0x8085 == 0 && h&0x78 != 0 {
			v := h >> 8
			if c.tag, c.value = tag(uint8(h)), uint64(v); h&uint(BytesType) == 0 {
				c.end = int(p + 2)
				return true
			}
			if p+2+v <= end {
				c.payload, c.end = int(p+2), int(p+2+v)
				return true
			}
		}
	}
	return c.nextLonger()
}

// nextLonger reads a tag of one or two bytes, and any number but a fixed64.
func (c *Cursor) nextLonger() bool {
	in, p := c.in, uint(c.start)
	t := uint(in[p])
	if p++; t >= 0x80 && p < uint(len(in)) {
		t, p = t+(uint(in[p])-1)<<7, p+1 // the 1 cancels the continuation bit
	}
	if t-8 >= 1<<14-8 {
		return c.nextAny()
	}
	if c.tag = tag(t); Type(t&7) == Fixed32Type && p+SizeFixed32 <= uint(len(in)) {
		c.value, c.end = uint64(load32(in[p:])), int(p+SizeFixed32)
		return true
	}
	var v uint64
	for shift := uint(0); t&5 == 0 && p < uint(len(in)) && shift < 7*maxVarintLen; shift += 7 {
		b := in[p]
		if v, p = v|uint64(b&0x7f)<<(shift&63), p+1; b >= 0x80 {
			continue
		}
		if c.value = v; Type(t&7) == VarintType {
			c.end = int(p)
			return true
		}
		if shift < 28 && v <= uint64(uint(len(in))-p) {
			c.payload, c.end = int(p), int(p)+int(v)
			return true
		}
		break
	}
	return c.nextAny()
}

func (c *Cursor) nextAny() bool {
	b := c.in[c.start:]
	t, v, n := readHeader(b)
	c.tag, c.value = t, v
	switch typ := t.wireType(); {
	case n < 0:
	case typ == BytesType && v <= uint64(len(b)-n):
		c.payload, n = c.start+n, n+int(v)
	case typ == BytesType || typ == StartGroupType || typ == EndGroupType:
		n = c.skipGroup(b, n)
	}
	if n < 0 {
		c.fault, c.value = int8(n), 0
		return false
	}
	c.end += n
	return true
}

// skipGroup finds the contents of the group at the start of b, or the fault there.
func (c *Cursor) skipGroup(b []byte, tagLen int) int {
	n, _ := skipField(b, DefaultMaxDepth)
	if n < 0 {
		return n
	}
	// The end tag may be padded, so only a walk over the contents finds where it starts.
	end := tagLen
	for {
		size, _ := skipField(b[end:], DefaultMaxDepth)
		if size < 0 {
			break
		}
		end += size
	}
	c.payload, c.value = c.start+tagLen, uint64(end-tagLen)
	return n
}

// Number returns the field's number. After a fault it is that of the faulty
// field, or 0 if its tag could not be read.
func (c *Cursor) Number() Number { return c.tag.number() }

// Type returns the field's wire type.
func (c *Cursor) Type() Type { return c.tag.wireType() }

// Uint64 returns the value of a varint or the bits of a fixed-width field. For
// other fields it returns the length of [Cursor.Bytes].
func (c *Cursor) Uint64() uint64 { return c.value }

// Bytes returns the payload of a length-delimited field or the contents of a
// group, as part of the input. It returns nil for other fields.
func (c *Cursor) Bytes() []byte {
	if c.tag&6 != tag(BytesType) { // nor StartGroupType
		return nil
	}
	if c.value == 0 {
		return c.in[:0:0]
	}
	return bytesAt(add(dataOf(c.in), uintptr(c.payload)), int(c.value))
}

// Span returns where the whole field starts and ends in the input.
func (c *Cursor) Span() (start, end int) { return c.start, c.end }

// Err returns the fault that stopped the cursor, as an [*Error], or nil.
func (c *Cursor) Err() error {
	if c.fault == 0 {
		return nil
	}
	return c.describeFault()
}

func (c *Cursor) describeFault() error {
	b := c.in[c.start:]
	_, at := skipField(b, DefaultMaxDepth)
	err := faultError(int(c.fault), c.start+at)
	t, size, n := readHeader(b)
	if n > 0 && t.wireType() == BytesType {
		err.cutShort(int64(len(c.in)), int64(c.start+n)+int64(size))
	}
	if t != 0 {
		err.within(itoa(int(t.number())), noIndex)
	}
	return err
}
