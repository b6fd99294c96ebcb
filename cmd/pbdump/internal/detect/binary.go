package detect

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"github.com/attrwire/attrwire/wire"
)

// How much of a file is looked at.
const (
	headSize    = 8 << 10 // bytes decoded, from the start
	maxFields   = 64      // fields looked at in one message
	maxElements = 4       // submessages entered in one list
	maxDepth    = 7
	maxText     = 128 // bytes looked at in one string
)

// What each flaw costs, against 1 for a field that fits.
const (
	cutPenalty     = 1 // the file ends early
	unknownPenalty = 2 // it may come from a newer schema
	damagePenalty  = 3
	misfitPenalty  = 6 // no writer gives a field another wire type, or two values
)

const (
	// fewFields is the evidence below which being valid counts as much as being typical.
	fewFields = 3
	// manyFields with few flaws are typical enough, as when they are out of order.
	manyFields = 32
)

// A reading is the evidence for data being of one type.
type reading struct {
	candidate
	fits      int // fields that suit the schema
	odd       int // those of them that are unprintable strings or unnamed enum values
	penalty   int
	isTypical bool
}

func (r reading) flawless() bool   { return r.penalty == 0 && r.odd == 0 }
func (r reading) admissible() bool { return r.isTypical && r.fits > r.penalty }
func (r reading) score() int       { return r.fits - 2*r.odd - r.penalty }

// compareReadings puts the more plausible first.
func compareReadings(a, b reading) int {
	first := func(a, b bool) int {
		if a == b {
			return 0
		} else if a {
			return -1
		}
		return 1
	}
	if a.flawless() && b.flawless() {
		return cmp.Or(first(a.container, b.container), cmp.Compare(b.fits, a.fits))
	}
	return cmp.Or(cmp.Compare(b.score(), a.score()), first(a.flawless(), b.flawless()), first(a.container, b.container))
}

// detectBinary returns the most plausible reading, or the only one.
func detectBinary(data []byte, candidates []candidate) (reading, error) {
	var admissible, valid []reading
	for _, c := range candidates {
		r := read(data, c)
		if len(candidates) == 1 {
			return r, nil
		}
		if r.admissible() {
			admissible = append(admissible, r)
		}
		if r.flawless() {
			valid = append(valid, r)
		}
	}
	slices.SortStableFunc(admissible, compareReadings)
	switch {
	case len(admissible) == 0 && len(valid) == 0:
		return reading{}, ErrUnrecognized
	case len(admissible) == 0, admissible[0].fits < fewFields && len(valid) > 1:
		return reading{}, &AmbiguousError{names(valid)}
	}
	best := admissible[0]
	if tied := slices.DeleteFunc(admissible, func(r reading) bool { return compareReadings(r, best) != 0 }); len(tied) > 1 {
		return reading{}, &AmbiguousError{names(tied)}
	}
	return best, nil
}

func read(data []byte, c candidate) reading {
	r := reading{candidate: c}
	r.message(data, wire.Describe(c.empty), 0, true)
	if r.isTypical = r.fits >= manyFields && r.odd+r.penalty <= r.fits/8; !r.isTypical && r.fits > r.penalty {
		m := c.new()
		err := Binary.Unmarshal(data[:min(len(data), headSize)], m, false)
		r.isTypical = c.typical(m, err == nil && len(data) <= headSize)
	}
	return r
}

// message weighs the first fields of b as a t. If b is last in the file, it may have been cut short.
func (r *reading) message(b []byte, t *wire.Descriptor, depth int, last bool) {
	var seen [64]uint8 // by the field's index
	var oneof string
	c := wire.NewCursor(b)
	for i := 0; i < maxFields && c.Next(); i++ {
		f := t.ByNumber(c.Number())
		if f == nil {
			r.penalty += unknownPenalty
			continue
		}
		seen[f.Index()]++
		again := seen[f.Index()] > 1 && !f.IsList() && !f.IsMap() || oneof != "" && f.Oneof() == oneof
		if oneof = cmp.Or(f.Oneof(), oneof); again || !suits(f, &c) {
			r.penalty += misfitPenalty
		} else if seen[f.Index()] <= maxElements {
			r.value(f, c.Uint64(), c.Bytes(), depth, false)
		}
	}
	if c.Err() == nil {
		return
	}
	start, _ := c.Span()
	f := t.ByNumber(c.Number())
	_, rest, ok := CutField(b[start:])
	switch {
	case !last || !ok:
		r.penalty += damagePenalty
	case f == nil || f.Kind().WireType() != wire.BytesType && !f.IsList():
		r.penalty += misfitPenalty
	default:
		r.value(f, 0, rest, depth, true)
		if depth == 0 {
			r.penalty += cutPenalty
		}
	}
}

// CutField reports whether b is the start of a length-delimited field that ends
// early, and returns the length that it declares and the bytes that are there.
func CutField(b []byte) (length uint64, rest []byte, ok bool) {
	_, typ, tagSize, err := wire.ConsumeTag(b)
	if err != nil || typ != wire.BytesType {
		return 0, nil, false
	}
	length, lengthSize, err := wire.ConsumeVarint(b[tagSize:])
	if err != nil {
		return 0, nil, false
	}
	rest = b[tagSize+lengthSize:]
	return length, rest, length > uint64(len(rest))
}

// suits reports whether the cursor's field has a wire type and length that f can have.
func suits(f *wire.FieldDescriptor, c *wire.Cursor) bool {
	want := f.Kind().WireType()
	if c.Type() == want || c.Type() != wire.BytesType || !f.IsList() {
		return c.Type() == want
	}
	switch packed := c.Bytes(); want {
	case wire.Fixed32Type:
		return len(packed)%wire.SizeFixed32 == 0
	case wire.Fixed64Type:
		return len(packed)%wire.SizeFixed64 == 0
	default:
		return len(packed) == 0 || packed[len(packed)-1] < 0x80
	}
}

func (r *reading) value(f *wire.FieldDescriptor, number uint64, payload []byte, depth int, cut bool) {
	r.fits++
	plausible := true
	switch f.Kind() {
	case wire.MessageKind:
		if depth < maxDepth && r.fits < maxFields*maxElements {
			r.message(payload, f.Message(), depth+1, cut)
		}
	case wire.StringKind:
		plausible = isPrintable(payload)
	case wire.BoolKind:
		plausible = payload != nil || number <= 1
	case wire.EnumKind:
		_, named := f.Enum().NameOf(int32(number))
		plausible = payload != nil || named
	}
	if !plausible {
		r.odd++
	}
}

// isPrintable reports whether b starts as UTF-8 text does.
func isPrintable(b []byte) bool {
	for i := 0; i < min(len(b), maxText); {
		r, size := utf8.DecodeRune(b[i:])
		if r == utf8.RuneError && size == 1 || isControl(b[i]) {
			return false
		}
		i += size
	}
	return true
}

func isControl(c byte) bool { return c < ' ' && (c < '\t' || c > '\r') }
