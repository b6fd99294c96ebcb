package wire

import "math/bits"

// encodeFrame is the list and the message being encoded, in memory for the same reason as frame.
type encodeFrame struct {
	t       *Descriptor
	m, data pointer // the message, and the first of its list
	stride  uintptr
	depth   int
	before  int64 // the bytes written before m

	// The fields whose headers go before m. In a map, they take turns.
	owner, outer *FieldDescriptor

	stop    *FieldDescriptor // where the walk ends, or must pause
	zeros   uint64           // the fields left that are set even if they are zero
	unknown int              // the bytes of unknown fields left

	f        *FieldDescriptor // being written
	p, first pointer          // a string, and the first of its list
}

// messages writes the n messages at data, each as a value of the field owner
// unless that is nil. It is the one loop that encodes every type. Its
// time goes with its count of instructions, so it jumps where others would call.
func (e *encoder) messages(owner *FieldDescriptor, t *Descriptor, data pointer, n, pos, depth int) int {
	var s encodeFrame
	var f *FieldDescriptor
	var p pointer
	var v uint64
	if s.stride = t.size; t.namesMessages && depth > 1 {
		// Going straight to the values saves a call for each attribute of a TensorFlow node.
		s.outer, owner, depth = owner, t.last, depth-1
		t, data = owner.message, pointer(uintptr(data)+owner.offset)
	}
	s.owner, s.t, s.data, s.depth = owner, t, data, depth
	if s.m = pointer(uintptr(data) + uintptr(n-1)*s.stride); depth < 0 {
		e.fail(faultDepth, 0)
		return e.leave(&s, nil)
	}

message:
	s.before, f, s.stop = e.base-int64(pos), s.t.last, s.t.floor
	if s.t.isEntry {
		s.zeros, s.stop = 0b11, f // key and value are always written
	} else if x := *(**extra)(pointer(uintptr(s.m) + s.t.state)); x != nil {
		if s.zeros, s.unknown = x.zeros&s.t.zeroable, len(x.unknown); s.zeros|uint64(s.unknown) != 0 {
			s.stop = f
		}
	}

walk:
	for m, stop := s.m, s.stop; f != stop; f = f.previous() {
		if word := *(*uint64)(pointer(uintptr(m) + f.word)); word != 0 {
			if p = pointer(uintptr(m) + f.offset); word&f.mask != 0 {
				goto field
			}
			f = f.below
			goto walk
		}
	}
	if s.zeros|uint64(s.unknown) != 0 {
		goto pause
	}

	// The message is written. Before it goes its header, and in a map its key and another header.
	if s.owner == nil {
		return pos
	}
	if v = uint64(e.base - int64(pos) - s.before); v < 0x80 {
		pos = e.shortHeader(s.owner, v, pos)
	} else {
		pos = e.header(s.owner, v, pos)
	}
	if s.outer != nil {
		if s.owner, s.outer = s.outer, s.owner; s.owner.form == formMap {
			f, p = s.outer.below, pointer(uintptr(s.m)-s.outer.offset)
			s.stop = f.below
			goto payload
		}
	}
	if s.m == s.data {
		return pos
	}
	if s.m = pointer(uintptr(s.m) - s.stride); pos < headroom {
		pos = e.nextBlock(pos)
	}
	goto message

pause:
	// The walk is at a field that is set though zero, or that unknown ones may follow.
	if s.unknown > 0 {
		s.f = f
		if pos = e.unknown(&s, pos); pos == failed {
			return e.leave(&s, nil)
		}
		f = s.f
	}
	if s.unknown > 0 {
		s.stop = f.below
	} else {
		s.stop = s.t.above(uintptr(bits.Len64(s.zeros&^f.bit)) * fieldSize)
	}
	if s.zeros&f.bit == 0 {
		goto walk
	}
	s.zeros, p = s.zeros&^f.bit, pointer(uintptr(s.m)+f.offset)

field:
	if f.form == formPayload {
		goto payload
	}
	if s.f = f; f.tab != 0 {
		tab := (*iface)(p).tab
		if f = s.t.likelyMember(tab); f.tab != tab || f.below != s.f.below {
			if f = s.t.member(s.f, tab); f == nil {
				e.fail(faultMember, 0)
				return e.leave(&s, nil)
			}
			if f.below != s.f.below {
				goto room // the member belongs to another step
			}
		}
		s.f, p = f, (*iface)(p).data
	}
	switch f.form {
	case formBoxed64, form64:
		v = *(*uint64)(p)
		goto number
	case formBoxedInt32, formInt32:
		v = uint64(*(*int32)(p))
		goto number
	case formBoxedNumber, formNumber:
		pos = e.numbers(f, p, 1, false, pos)
	case formNumbers:
		x := *(**extra)(pointer(uintptr(s.m) + s.t.state))
		pos = e.numbers(f, (*span)(p).data, (*span)(p).len, f.packed != (x != nil && x.repacked&f.bit != 0 && !e.canonical), pos)
	case formBoxedPayload:
		goto payload
	case formPayloads:
		s.first = (*span)(p).data
		p = pointer(uintptr(s.first) + uintptr((*span)(p).len-1)*f.element.size)
		goto payload
	case formMessage:
		p = *(*pointer)(p)
		fallthrough
	case formBoxedMessage, formEmbedded:
		if s.depth > 0 && p != nil {
			pos = e.messages(f, f.message, p, 1, pos, s.depth-1)
		} else {
			pos = e.unusualMessage(f, p, pos, s.depth)
		}
	case formMap:
		if (*span)(p).len > 1 {
			pos = onDemand.encodeMap((*encoder)(keepOnStack(pointer(e))), f, (*list)(p), pos, s.depth-1)
			break
		}
		fallthrough
	case formMessages:
		pos = e.messages(f, f.message, (*span)(p).data, (*span)(p).len, pos, s.depth-1)
	}
	goto room

number:
	if v < 0x80 {
		pos = e.shortHeader(f, v, pos)
	} else {
		pos = e.header(f, v, pos)
	}
room:
	if pos < headroom {
		if pos == failed {
			return e.leave(&s, s.f)
		}
		pos = e.nextBlock(pos)
	}
	f = s.f.below
	goto walk

payload:
	// Short ones are copied here, which also shows whether they are ASCII.
	if n, from := uintptr((*span)(p).len), (*span)(p).data; unalignedOK && n < 0x80 && pos >= int(n)+2*headroom {
		var high uint64
		to := pointer(uintptr(e.block) + uintptr(pos) - n)
		if n-4 <= 12 {
			// Four words that overlap cover any length to 16.
			i := n >> 3 << 2
			j := n - i
			a, b := *(*uint32)(from), *(*uint32)(pointer(uintptr(from) + i))
			c, d := *(*uint32)(pointer(uintptr(from) + j - 4)), *(*uint32)(pointer(uintptr(from) + n - 4))
			*(*uint32)(to), *(*uint32)(pointer(uintptr(to) + i)) = a, b
			*(*uint32)(pointer(uintptr(to) + j - 4)), *(*uint32)(pointer(uintptr(to) + n - 4)) = c, d
			high = uint64(a | b | c | d)
		} else if n > 16 {
			for i := n; i > 16; i -= 16 {
				a, b := *(*uint64)(pointer(uintptr(from) + i - 16)), *(*uint64)(pointer(uintptr(from) + i - 8))
				*(*uint64)(pointer(uintptr(to) + i - 16)), *(*uint64)(pointer(uintptr(to) + i - 8)) = a, b
				high |= a | b
			}
			a, b := (*[2]uint64)(from)[0], (*[2]uint64)(from)[1]
			(*[2]uint64)(to)[0], (*[2]uint64)(to)[1] = a, b
			high |= a | b
		} else if n > 0 {
			a, b, c := *(*byte)(from), *(*byte)(pointer(uintptr(from) + n/2)), *(*byte)(pointer(uintptr(from) + n - 1))
			*(*byte)(to), *(*byte)(pointer(uintptr(to) + n/2)), *(*byte)(pointer(uintptr(to) + n - 1)) = a, b, c
			high = uint64(a | b | c)
		}
		if high&highBits == 0 || !f.utf8 {
			pos = e.shortHeader(f, uint64(n), pos-int(n))
			goto written
		}
	}
	s.f, s.p = f, p
	if pos = e.payload(f, (*span)(p), pos); pos == failed {
		e.index = int((uintptr(s.p) - uintptr(s.first)) / s.f.element.size)
		return e.leave(&s, s.f)
	}
	f, p = s.f, s.p
written:
	if f.form == formPayloads && p != s.first {
		p = pointer(uintptr(p) - f.element.size)
		goto payload
	}
	f = f.below
	goto walk
}
