package wire

// Equal reports whether a and b have one type and the same canonical bytes.
// So map order and packing do not count, and the bits of floats do: a NaN
// equals itself, and 0 differs from -0. A nil pointer equals an empty message.
//
// It panics with an [*Error] on reaching a oneof that holds a type that is not
// a member, or 10,000 levels down, as in a cycle.
func Equal(a, b Message) bool {
	x, y := splitMessage(a), splitMessage(b)
	if x.tab != y.tab {
		return false
	}
	if x.data == nil {
		a = b
	}
	t := Describe(a)
	if x.data == nil || y.data == nil {
		return t.bothEmpty(x.data, y.data)
	}
	return t.equal(x.data, y.data, 1, deepest)
}

// bothEmpty is equal for when a message is nil.
func (t *Descriptor) bothEmpty(a, b pointer) bool {
	return (a == nil || t.isEmpty(a)) && (b == nil || t.isEmpty(b))
}

// equalFrame is the messages being compared, in memory for the same reason as frame.
type equalFrame struct {
	t           *Descriptor
	a, b        pointer
	x, y        pointer          // the values of a oneof
	f           *FieldDescriptor // the next
	left, depth int
	entry       *Descriptor // if a and b are the values in a map
}

// equal compares the arrays of n messages or entries at a and b.
func (t *Descriptor) equal(a, b pointer, n, depth int) bool {
	var s equalFrame
	s.t, s.a, s.b, s.left, s.depth = t, a, b, n, depth
	if t.namesMessages {
		value := t.last
		s.entry, s.t, s.depth = t, value.message, depth-1
		s.a, s.b = pointer(uintptr(a)+value.offset), pointer(uintptr(b)+value.offset)
	}
	if s.depth < 0 {
		panic(limitError(faultDepth, noOffset, deepest))
	}
	if s.t.isEntry {
		return t.equalEntries(a, b, n, depth)
	}
	for {
		if s.entry != nil {
			offset := s.entry.last.offset
			if a, b := pointer(uintptr(s.a)-offset), pointer(uintptr(s.b)-offset); *(*string)(a) != *(*string)(b) {
				return s.entry.equalByKey(a, b, s.left, s.depth+1)
			}
		}
		f := s.t.last
		if x, y := *(**extra)(pointer(uintptr(s.a) + s.t.state)), *(**extra)(pointer(uintptr(s.b) + s.t.state)); x != y &&
			(x == nil || y == nil || x.zeros != y.zeros || len(x.unknown)|len(y.unknown) != 0) {
			same, decided := s.t.equalStates(s.a, s.b)
			if !same {
				return false
			}
			if decided {
				f = s.t.floor
			}
		}
	walk:
		for a, b, floor := s.a, s.b, s.t.floor; f != floor; f = f.previous() {
			u, v := *(*uint64)(pointer(uintptr(a) + f.word)), *(*uint64)(pointer(uintptr(b) + f.word))
			if u|v == 0 {
				continue
			}
			// The word holds a number, a length or the type of a member, unless it is an address.
			if s.f = f.below; u != v && (u^v)&f.mask != 0 && (!f.byAddress || u&f.mask == 0 || v&f.mask == 0) {
				return false
			}
			if f.inWord || u&f.mask == 0 {
				f = s.f
				goto walk
			}
			x, y := pointer(uintptr(a)+f.offset), pointer(uintptr(b)+f.offset)
			if f.form == formPayload {
				if *(*string)(x) != *(*string)(y) {
					return false
				}
				f = s.f
				goto walk
			}
			if f.tab != 0 {
				tab := (*iface)(x).tab
				s.x, s.y = (*iface)(x).data, (*iface)(y).data
				member := s.t.likelyMember(tab)
				if member.tab != tab || member.below != s.f {
					if member = s.t.member(f, tab); member == nil {
						panic(faultError(faultMember, noOffset))
					}
				}
				// The member may belong to another step, and boxes are often shared.
				if f, x, y = member, s.x, s.y; f.below != s.f || x == y && f.message == nil {
					f = s.f
					goto walk
				}
			}
			var same bool
			switch f.form {
			case formBoxed64, form64:
				same = *(*uint64)(x) == *(*uint64)(y)
			case formBoxedInt32, formInt32:
				same = *(*uint32)(x) == *(*uint32)(y)
			case formBoxedNumber, formNumber:
				same = f.kind.load(x) == f.kind.load(y)
			case formBoxedPayload:
				same = *(*string)(x) == *(*string)(y)
			case formBoxedMessage:
				if x == nil || y == nil {
					same = f.message.bothEmpty(x, y)
				} else {
					same = f.message.equal(x, y, 1, s.depth-1)
				}
			case formMessage:
				same = f.message.equal(*(*pointer)(x), *(*pointer)(y), 1, s.depth-1)
			case formNumbers:
				size := (*span)(x).len * int(f.element.size)
				same = stringAt((*span)(x).data, size) == stringAt((*span)(y).data, size)
			case formPayloads:
				same = equalPayloads((*span)(x).data, (*span)(y).data, (*span)(x).len, f.element.size)
			case formMessages, formMap:
				same = f.message.equal((*span)(x).data, (*span)(y).data, (*span)(x).len, s.depth-1)
			}
			if !same {
				return false
			}
			f = s.f
			goto walk
		}
		if s.left--; s.left == 0 {
			return true
		}
		s.a, s.b = pointer(uintptr(s.a)+t.size), pointer(uintptr(s.b)+t.size)
	}
}

func equalPayloads(a, b pointer, n int, size uintptr) bool {
	for i := uintptr(n) * size; i > 0; {
		if i -= size; *(*string)(add(a, i)) != *(*string)(add(b, i)) {
			return false
		}
	}
	return true
}

// equalStates compares the States of a and b, and says whether that settles their fields too.
func (t *Descriptor) equalStates(a, b pointer) (same, decided bool) {
	x, y := (*State)(add(a, t.state)).get(), (*State)(add(b, t.state)).get()
	if string(x.unknown) != string(y.unknown) {
		// Unknown fields can spell what the other message holds in known ones.
		return string(t.canonical(a)) == string(t.canonical(b)), true
	}
	return t.keepZeros(a, x.zeros^y.zeros) == 0, false
}

func (t *Descriptor) canonical(m pointer) []byte {
	b, err := MarshalOptions{Canonical: true, MaxDepth: deepest}.encode(joinMessage(t.tab, m), keeping, nil)
	if err != nil {
		panic(err)
	}
	return b
}
