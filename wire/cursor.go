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
	in, p := c.in, uint(c.end)
	c.start = int(p)
	if p+1 >= uint(len(in)) || p >= uint(len(in)) {
		return c.nextAny()
	}
	t, v := uint(in[p]), uint(in[p+1])
	if p += 2; (t|v)&0x80 != 0 {
		if p >= uint(len(in)) || in[p] >= 0x80 || t >= 0x80 && v-1 >= 0x7f {
			return c.nextAny()
		}
		if t < 0x80 {
			v = v&0x7f | uint(in[p])<<7
		} else {
			t, v = t&0x7f|v<<7, uint(in[p])
		}
		p++
	}
	c.tag, c.value = tag(t), uint64(v)
	if Type(t&7) == BytesType && t >= 8 && p+v <= uint(len(in)) {
		c.payload, c.end = int(p), int(p+v)
		return true
	}
	if Type(t&7) == VarintType && t >= 8 {
		c.end = int(p)
		return true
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
