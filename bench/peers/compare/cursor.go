package main

import (
	"log"

	"github.com/VictoriaMetrics/easyproto"
	"github.com/attrwire/attrwire/wire"
	"google.golang.org/protobuf/reflect/protoreflect"
)

// An outline says, by field number, which fields of a message hold messages.
type outline [64]*outline

func outlineOf(md protoreflect.MessageDescriptor, known map[protoreflect.FullName]*outline) *outline {
	if o := known[md.FullName()]; o != nil {
		return o
	}
	o := new(outline)
	known[md.FullName()] = o
	for i := range md.Fields().Len() {
		if f := md.Fields().Get(i); f.Message() != nil && int(f.Number()) < len(o) {
			o[f.Number()] = outlineOf(f.Message(), known)
		}
	}
	return o
}

func (o *outline) child(number uint32) *outline {
	if number >= uint32(len(o)) {
		return nil
	}
	return o[number]
}

// The two walks add up every varint and the length of every string.

func oursWalk(b []byte, o *outline) (sum uint64) {
	c := wire.NewCursor(b)
	for c.Next() {
		switch c.Type() {
		case wire.BytesType:
			if child := o.child(uint32(c.Number())); child != nil {
				sum += oursWalk(c.Bytes(), child)
			} else {
				sum += uint64(len(c.Bytes()))
			}
		case wire.VarintType:
			sum += c.Uint64()
		}
	}
	check(c.Err())
	return sum
}

func easyWalk(b []byte, o *outline) (sum uint64) {
	var field easyproto.FieldContext
	for len(b) > 0 {
		var err error
		b, err = field.NextField(b)
		check(err)
		if body, ok := field.Bytes(); ok {
			if child := o.child(field.FieldNum); child != nil {
				sum += easyWalk(body, child)
			} else {
				sum += uint64(len(body))
			}
		} else if v, ok := field.Uint64(); ok {
			sum += v
		}
	}
	return sum
}

func oursCursor(in input) func() { return walkAll(in, oursWalk) }
func easyCursor(in input) func() { return walkAll(in, easyWalk) }

func walkAll(in input, walk func([]byte, *outline) uint64) func() {
	o := outlineOf(in.descriptor(), map[protoreflect.FullName]*outline{})
	for _, b := range in.messages {
		if oursWalk(b, o) != easyWalk(b, o) {
			log.Fatal("the two cursors read different values")
		}
	}
	return each(in.messages, func(b []byte) { walk(b, o) })
}
