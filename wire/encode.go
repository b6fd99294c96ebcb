package wire

import "math/bits"

// encodeFrame is the list and the message being encoded, in memory for the same reason as frame.
type encodeFrame struct {
	owner    *FieldDescriptor // whose header goes before m
	t        *Descriptor
	m, first pointer // the message, and the first of its list
	depth    int
	before   int64 // the bytes written before m

	pending uint64 // the fields left that are set even if they are zero, and unknownLeft
	unknown int    // the bytes of unknown fields left

	f *FieldDescriptor // being written
	p pointer          // its map, its string, or one of its strings

	keys, suspects uint64 // in a map, the keyBit of each key so far, and those that came twice
}

const (
	unknownLeft = 1 << maxFields

	// valueOffset is the place of the value in an entry whose key is a string.
	valueOffset = 2 * wordSize
)

// messages writes the messages from first to m, each as a value of owner. If
// that is a map, they are the values in its entries. If it is a floor, there is no header.
// This is the one loop that encodes every type. Its time goes with its count
// of instructions, so it jumps where others would call.
func (e *encoder) messages(owner *FieldDescriptor, t *Descriptor, first, m pointer, pos, depth int) int {
	var s encodeFrame
	var f *FieldDescriptor
	var p pointer
	var v, pending uint64
	s.owner, s.t, s.first, s.m, s.depth = owner, t, first, m, depth
	if depth < 0 {
		e.fail(faultDepth, 0)
		return e.leave(&s, nil)
	}

message:
	s.before, f, pending = e.base-int64(pos), t.last, 0
	if x := *(**extra)(pointer(uintptr(m) + t.state)); x != nil {
		if pending = x.zeros & t.zeroable; len(x.unknown) > 0 {
			pending, s.unknown = pending|unknownLeft, len(x.unknown)
		}
		s.pending = pending
	}

walk:
	// The floor always seems set. Where a message can be smaller than its word, it is not read.
	for (wordSize == 8 || f.form != formFloor) && *(*uint64)(pointer(uintptr(m) + f.word))&f.mask == f.idle {
		f = (*FieldDescriptor)(pointer(uintptr(pointer(f)) - fieldSize))
	}
	if pending > f.bit {
		goto pause
	}
field:
	if p = pointer(uintptr(m) + f.offset); f.form == formPayload {
		goto payload
	}
	if f.form == formFloor {
		goto end
	}
	if f.tab != 0 {
		tab := (*iface)(p).tab
		member := s.t.likelyMember(tab)
		if member.tab != tab || member.offset != f.offset {
			s.f = f
			if member = s.t.member(f, tab); member == nil {
				e.fail(faultMember, 0)
				return e.leave(&s, nil)
			}
			f, m, pending = s.f, s.m, s.pending
			p = pointer(uintptr(m) + f.offset)
		}
		if member.below != f.below {
			f = f.below // the member belongs to another step
			goto walk
		}
		f, p = member, (*iface)(p).data
	}
	switch s.f = f; f.form {
	case formBoxed64, form64:
		v = *(*uint64)(p)
		goto number
	case formBoxedInt32, formInt32:
		v = uint64(*(*int32)(p))
		goto number
	case formBoxedNumber, formNumber:
		if f.kind == BoolKind {
			v = uint64(*(*uint8)(p))
			goto number
		}
		pos = e.numbers(f, p, 1, false, pos)
	case formNumbers:
		packed := f.packed
		if x := *(**extra)(pointer(uintptr(m) + s.t.state)); x != nil && x.repacked&f.bit != 0 && e.order == nil {
			packed = !packed
		}
		pos = e.numbers(f, (*span)(p).data, (*span)(p).len, packed, pos)
	case formBoxedPayload:
		goto payload
	case formPayloads:
		e.index = (*span)(p).len - 1
		p = pointer(uintptr((*span)(p).data) + uintptr(e.index)*f.element.size)
		goto payload
	case formMessage:
		p = *(*pointer)(p)
		fallthrough
	case formBoxedMessage:
		if v = 0; p == nil && s.depth > 0 {
			goto number // a nil pointer in a oneof is an empty message
		}
		pos = e.messages(f, f.message, p, p, pos, s.depth-1)
	case formMessages:
		first := (*span)(p).data
		pos = e.messages(f, f.message, first, pointer(uintptr(first)+uintptr((*span)(p).len-1)*f.element.size), pos, s.depth-1)
	case formMap:
		s.p = p
		if t := f.message; t.namesMessages && s.depth > 1 && e.order == nil {
			// Going straight to the values saves a call for each attribute of a TensorFlow node.
			first := pointer(uintptr((*span)(p).data) + valueOffset)
			pos = e.messages(f, t.last.message, first, pointer(uintptr(first)+uintptr((*span)(p).len-1)*t.size), pos, s.depth-2)
		} else {
			pos = onDemand.encode((*encoder)(keepOnStack(pointer(e))), f, (*list)(p), pos, s.depth-1)
		}
		if e.suspectKeys && pos != failed && e.mode&checking != 0 {
			var slots *[]int32
			if e.scratch != nil {
				slots = &e.scratch.slots
			}
			if i := onDemand.repeatedKey(s.f.message, (*list)(s.p), false, slots); i >= 0 {
				pos = e.fail(faultKey, i)
			}
		}
	}
called:
	if pos < headroom {
		if pos == failed {
			return e.leave(&s, s.f)
		}
		pos = e.nextBlock(pos)
	}
	f, m, pending = s.f.below, s.m, s.pending
	goto walk

number:
	if v < 0x80 && pos >= 2*headroom {
		pos, f = e.shortHeader(f, v, pos), f.below
		goto walk
	}
	pos = e.header(f, v, pos)
	goto called

payload:
	// Short ones are copied here, which also shows whether they are ASCII.
	if n, from := uintptr((*span)(p).len), (*span)(p).data; unalignedOK && n < 0x80 && pos >= int(n)+2*headroom {
		var high uint64
		to := pointer(uintptr(e.block) + uintptr(pos) - n)
		if n > 16 {
			for i := n - 16; ; {
				a, b := *(*uint64)(pointer(uintptr(from) + i)), *(*uint64)(pointer(uintptr(from) + i + 8))
				*(*uint64)(pointer(uintptr(to) + i)), *(*uint64)(pointer(uintptr(to) + i + 8)) = a, b
				if high, i = high|a|b, i-16; int(i) <= 0 {
					break
				}
			}
			a, b := (*[2]uint64)(from)[0], (*[2]uint64)(from)[1]
			(*[2]uint64)(to)[0], (*[2]uint64)(to)[1] = a, b
			high |= a | b
		} else if n >= 8 {
			a, b := *(*uint64)(from), *(*uint64)(pointer(uintptr(from) + n - 8))
			*(*uint64)(to), *(*uint64)(pointer(uintptr(to) + n - 8)) = a, b
			high = a | b
		} else if n >= 4 {
			a, b := *(*uint32)(from), *(*uint32)(pointer(uintptr(from) + n - 4))
			*(*uint32)(to), *(*uint32)(pointer(uintptr(to) + n - 4)) = a, b
			high = uint64(a | b)
		} else if n > 0 {
			a, b, c := *(*byte)(from), *(*byte)(pointer(uintptr(from) + n/2)), *(*byte)(pointer(uintptr(from) + n - 1))
			*(*byte)(to), *(*byte)(pointer(uintptr(to) + n/2)), *(*byte)(pointer(uintptr(to) + n - 1)) = a, b, c
			high = uint64(a | b | c)
		}
		if high&highBits == 0 || !f.utf8 {
			if pos = e.shortHeader(f, uint64(n), pos-int(n)); !f.more {
				f = f.below
				goto walk
			}
			goto more
		}
	}
	s.f, s.p = f, p
	if pos = e.payload(f, (*span)(p), pos); pos == failed || !s.f.more {
		goto called
	}
	f, p, m, pending = s.f, s.p, s.m, s.pending
more:
	if f.form != formPayloads {
		goto header // that was a key
	}
	if e.index--; e.index >= 0 {
		p = pointer(uintptr(p) - f.element.size)
		goto payload
	}
	f = f.below
	goto walk

pause:
	// The walk may have passed an explicit zero, or the place of unknown fields.
	if zeros := pending << 1 >> 1; zeros > f.bit {
		zero := s.t.above(uintptr(bits.Len64(zeros)) * fieldSize)
		pending &^= zero.bit
		if s.pending = pending; *(*uint64)(pointer(uintptr(m) + zero.word))&zero.mask != 0 {
			goto walk
		}
		f = zero
	}
	if int64(pending) < 0 {
		s.f = f
		if pos = e.unknown(&s, pos); pos == failed {
			return e.leave(&s, nil)
		}
		f, m, pending = s.f, s.m, s.pending
	}
	goto field

end:
	// The message is written. In a map, its header and key go before it.
	if s.owner.form == formMap {
		f = s.owner.message.last
		if v = uint64(e.base - int64(pos) - s.before); v < 0x80 {
			pos = e.shortHeader(f, v, pos)
		} else {
			pos = e.header(f, v, pos)
			f, m, pending = s.owner.message.last, s.m, 0
		}
		f, p = f.below, pointer(uintptr(m)-valueOffset)
		bit := keyBit(*(*string)(p))
		s.keys, s.suspects = s.keys|bit, s.suspects|s.keys&bit
		goto payload
	}
header:
	if v = uint64(e.base - int64(pos) - s.before); v < 0x80 {
		pos = e.shortHeader(s.owner, v, pos)
	} else if s.owner.form != formFloor {
		pos = e.header(s.owner, v, pos)
	}
	if s.m != s.first {
		if pos < headroom {
			pos = e.nextBlock(pos)
		}
		t, m = s.t, pointer(uintptr(s.m)-s.owner.element.size)
		s.m = m
		goto message
	}
	e.suspectKeys = s.suspects != 0
	return pos
}
