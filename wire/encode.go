package wire

import (
	"math/bits"
	"unicode/utf8"
)

// encoding is a case of the encoder's loop.
type encoding uint8

const (
	encodeVarint encoding = iota
	encodeFixed
	encodePayload
	encodeMessage
	encodeNumbers
	encodePayloads
	encodeMessages
	encodeMap
)

func (f *FieldDescriptor) chooseEncoding() encoding {
	switch {
	case f.shape == mapShape:
		return encodeMap
	case f.packable():
		return encodeNumbers
	case f.kind == MessageKind && f.shape == listShape:
		return encodeMessages
	case f.kind == MessageKind:
		return encodeMessage
	case f.shape == listShape:
		return encodePayloads
	case f.tag.wireType() == BytesType:
		return encodePayload
	case f.tag.wireType() == VarintType:
		return encodeVarint
	}
	return encodeFixed
}

// message writes the fields of m, and leaves headroom before them. It is the
// one loop that encodes every type.
func (e *encoder) message(t *Descriptor, m pointer, pos, depth int) int {
	if depth < 0 {
		return e.fail(depthError(noOffset, DepthLimit(e.MaxDepth)))
	}
	set, x := t.present(m)
	if set&foreignMember != 0 {
		return e.fail(foreignMemberError())
	}
	if x != nil && len(x.unknown) > 0 {
		pos = e.raw(dataOf(x.unknown), len(x.unknown), pos)
	}
	for {
		if pos < headroom {
			pos = e.nextBlock(pos)
		}
		if set == 0 {
			return pos
		}
		i := bits.Len64(set) - 1
		set &^= 1 << (i & 63)
		f := &t.fields[i]
		switch f.encoding {
		case encodeVarint:
			pos = putHeader(dataOf(e.block), pos, f.tag, f.kind.load(f.value(m)))
		case encodeFixed:
			pos = putFixed(dataOf(e.block), pos, f.kind.load(f.value(m)), f.element.size)
			pos = putVarint(dataOf(e.block), pos, uint64(f.tag))
		case encodePayload:
			if pos = e.payload(f, *f.value(m).span(), pos); pos == failed {
				return e.failIn(f, noIndex)
			}
		case encodeMessage:
			before := e.written(pos)
			if child := f.value(m); !child.isNil() {
				if depth == 0 && f.shape == embeddedShape && f.message.isEmpty(child) {
					continue // it was read from half an entry, and is one level too deep to spell out
				}
				pos = e.message(f.message, child, pos, depth-1)
			} else if depth == 0 {
				pos = e.message(f.message, child, pos, -1)
			}
			if pos == failed {
				return e.failIn(f, noIndex)
			}
			pos = putHeader(dataOf(e.block), pos, f.tag, uint64(e.written(pos)-before))
		case encodeNumbers:
			repack := x != nil && x.repacked&f.bit() != 0 && !e.Canonical
			pos = e.numbers(f, *m.add(f.offset).span(), f.packed != repack, pos)
		case encodePayloads:
			values := *m.add(f.offset).span()
			for j := values.len - 1; j >= 0; j-- {
				if pos = e.payload(f, *f.element.at(values.data, j).span(), pos); pos == failed {
					return e.failIn(f, j)
				}
			}
		case encodeMap:
			h := m.add(f.offset).list()
			if h.len > 1 && e.checks() {
				if j := e.keys.duplicate(f.message, h); j >= 0 {
					e.fail(newError(ErrDuplicateKey, noOffset, ""))
					return e.failIn(f, j)
				}
			}
			fallthrough
		case encodeMessages:
			if pos = e.messages(f, m.add(f.offset).list(), pos, depth-1); pos == failed {
				return failed
			}
		}
	}
}

func (e *encoder) messages(f *FieldDescriptor, h *list, pos, depth int) int {
	var order []int32
	if e.Canonical && f.shape == mapShape && h.len > 1 {
		order = new(keySorter).sorted(f.message, h)
	}
	for j := h.len - 1; j >= 0; j-- {
		i := j
		if order != nil {
			i = int(order[j])
		}
		before := e.written(pos)
		if pos = e.message(f.message, f.element.at(h.data, i), pos, depth); pos == failed {
			return e.failIn(f, i)
		}
		pos = putHeader(dataOf(e.block), pos, f.tag, uint64(e.written(pos)-before))
	}
	return pos
}

func (t *Descriptor) isEmpty(m pointer) bool {
	set, x := t.present(m)
	return set == 0 && (x == nil || len(x.unknown) == 0)
}

// payload writes a string or bytes field.
func (e *encoder) payload(f *FieldDescriptor, s span, pos int) int {
	if f.utf8 && e.checks() && !utf8.Valid(s.data.asBytes(s.len)) {
		return e.fail(newError(ErrInvalidUTF8, noOffset, ""))
	}
	pos = e.raw(s.data, s.len, pos)
	return putHeader(dataOf(e.block), pos, f.tag, uint64(s.len))
}

// numbers writes a list of numbers.
func (e *encoder) numbers(f *FieldDescriptor, values span, packed bool, pos int) int {
	before, size, kind := e.written(pos), f.element.size, f.kind
	fixed := f.tag.wireType() != VarintType
	if packed && fixed && littleEndian {
		pos = e.raw(values.data, values.len*int(size), pos)
	} else {
		out := dataOf(e.block)
		for i := values.len - 1; i >= 0; i-- {
			p := values.data.add(uintptr(i) * size)
			var v uint64
			switch kind {
			case Int64Kind:
				v = *p.uint64()
			case FloatKind:
				v = uint64(*p.uint32())
			case Int32Kind:
				v = uint64(int32(*p.uint32()))
			default:
				v = kind.load(p)
			}
			switch {
			case fixed:
				pos = putFixed(out, pos, v, size)
			case v < 0x80:
				pos--
				out.setByte(pos, byte(v))
			default:
				pos = putVarint(out, pos, v)
			}
			switch {
			case packed:
			case f.tag < 0x80:
				pos--
				out.setByte(pos, byte(f.tag))
			default:
				pos = putVarint(out, pos, uint64(f.tag))
			}
			if pos < headroom {
				pos = e.nextBlock(pos)
				out = dataOf(e.block)
			}
		}
	}
	if packed {
		pos = putHeader(dataOf(e.block), pos, makeTag(f.Number(), BytesType), uint64(e.written(pos)-before))
	}
	return pos
}

func (e *encoder) fail(err *Error) int {
	e.err = err
	return failed
}

func (e *encoder) failIn(f *FieldDescriptor, index int) int {
	if e.mode != measuring { // Size has no use for a path, and a cycle's is long
		e.err.within(f.name, index)
	}
	return failed
}
