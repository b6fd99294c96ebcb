package differential

import (
	"encoding/binary"

	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/attrwire/attrwire/wire"
)

// features is what an input has that excuses a difference. It is found without attrwire's decoder.
type features struct {
	refusedByCPP bool // a tag or length of over five bytes, a field number that is too large, or nesting too deep
	wideVarint   bool
	strangeEnum  bool
	strayKey     bool // a map key of the wrong wire type, after a right one

	// These excuse only writing the message again.
	atDepthLimit bool // a map value that is left out would be one level too deep
	hasAny       bool // its contents may have no JSON form
}

// scan reads the fields in b up to any fault or the end of a group, and returns the rest. In a group, typ is nil.
func (x *features) scan(typ protoreflect.MessageDescriptor, b []byte, depth int) []byte {
	x.hasAny = x.hasAny || typ != nil && typ.FullName() == "google.protobuf.Any"
	x.atDepthLimit = x.atDepthLimit || depth == wire.DefaultMaxDepth
	if depth > wire.DefaultMaxDepth {
		x.refusedByCPP = true
		return nil
	}
	for hasKey := false; len(b) > 0; {
		tag := x.header(&b)
		x.refusedByCPP = x.refusedByCPP || tag>>3 > uint64(protowire.MaxValidNumber)
		var f protoreflect.FieldDescriptor
		if typ != nil {
			f = typ.Fields().ByNumber(protowire.Number(tag >> 3))
		}
		if f != nil && typ.IsMapEntry() && f.Number() == 1 {
			fits := wire.Type(tag&7) == wire.Kind(f.Kind()).WireType()
			x.strayKey, hasKey = x.strayKey || hasKey && !fits, hasKey || fits
		}
		switch protowire.Type(tag & 7) {
		case protowire.VarintType:
			if v := x.varint(&b); f != nil && f.Enum() != nil && f.Enum().IsClosed() {
				x.strangeEnum = x.strangeEnum || f.Enum().Values().ByNumber(protoreflect.EnumNumber(v)) == nil
			}
		case protowire.Fixed32Type:
			take(&b, 4)
		case protowire.Fixed64Type:
			take(&b, 8)
		case protowire.BytesType:
			x.scanPayload(f, take(&b, x.header(&b)), depth)
		case protowire.StartGroupType:
			b = x.scan(nil, b, depth+1)
		default:
			return b
		}
	}
	return nil
}

func (x *features) scanPayload(f protoreflect.FieldDescriptor, payload []byte, depth int) {
	switch {
	case f == nil:
	case f.Message() != nil:
		x.scan(f.Message(), payload, depth+1)
	case f.IsList() && wire.Kind(f.Kind()).WireType() == wire.VarintType:
		for len(payload) > 0 {
			x.varint(&payload)
		}
	}
}

// header reads a tag or a length.
func (x *features) header(b *[]byte) uint64 {
	before := len(*b)
	v := x.varint(b)
	x.refusedByCPP = x.refusedByCPP || before-len(*b) > binary.MaxVarintLen32
	return v
}

func (x *features) varint(b *[]byte) (v uint64) {
	for i := 0; len(*b) > 0; i++ {
		c := take(b, 1)[0]
		x.wideVarint = x.wideVarint || i == binary.MaxVarintLen64-1 && c > 1 && c < 0x80
		if v |= uint64(c&0x7f) << (7 * i); c < 0x80 {
			break
		}
	}
	return v
}

func take(b *[]byte, n uint64) (taken []byte) {
	n = min(n, uint64(len(*b)))
	taken, *b = (*b)[:n], (*b)[n:]
	return taken
}
