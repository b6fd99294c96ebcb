package fuzz

import (
	"bytes"
	"encoding/binary"
	"io"
	"math"
	"testing"

	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/pbtext"
)

func FuzzPrimitives(f *testing.F) {
	for i, v := range testdata.Vectors(f, "binary") {
		f.Add(uint64(1)<<(i%64)-uint64(i/64%2), v.Input)
	}
	f.Fuzz(func(tt *testing.T, v uint64, data []byte) {
		t := trial{tt, typeNamed("tensorflow.NoneValue"), data}
		t.checkAppend(v)
		t.checkConsume()
		t.checkCursor()
	})
}

func (t trial) checkAppend(v uint64) {
	sized := func(name string, got, want []byte, size int) {
		t.same(name, got, want)
		t.require(size == len(want), "the size of %s of %d is %d, not %d", name, v, size, len(want))
	}
	sized("a varint", wire.AppendVarint(nil, v), binary.AppendUvarint(nil, v), wire.SizeVarint(v))
	sized("a fixed32", wire.AppendFixed32(nil, uint32(v)), appendNumber(nil, wire.Fixed32Type, v), wire.SizeFixed32)
	sized("a fixed64", wire.AppendFixed64(nil, v), appendNumber(nil, wire.Fixed64Type, v), wire.SizeFixed64)
	num, typ := wire.Number(1+v%uint64(wire.MaxNumber)), wire.Type(v%6)
	sized("a tag", wire.AppendTag(nil, num, typ), appendTag(nil, num, typ), wire.SizeTag(num))
	delimited := append(binary.AppendUvarint(nil, uint64(len(t.data))), t.data...)
	sized("bytes", wire.AppendBytes(nil, t.data), delimited, wire.SizeBytes(len(t.data)))

	zigZag := wire.EncodeZigZag(int64(v))
	t.same("a zigzag", binary.AppendUvarint(nil, zigZag), binary.AppendVarint(nil, int64(v)))
	t.require(wire.DecodeZigZag(zigZag) == int64(v), "DecodeZigZag does not give back %d", int64(v))

	words := make([]uint32, len(t.data)/4+1)
	words = words[:wire.DecodeFixed(words, t.data)]
	for i, word := range words {
		t.require(word == binary.LittleEndian.Uint32(t.data[4*i:]), "DecodeFixed gives %x", words)
	}
	t.same("AppendFixed", wire.AppendFixed(nil, words), t.data[:len(t.data)&^3])
}

func (t trial) checkConsume() {
	agree := func(name string, sameValue bool, n int, err error, rest []byte, ok bool) {
		t.require(ok == (err == nil) && (!ok || sameValue && n == len(t.data)-len(rest)), "%s reads %d bytes wrongly: %v", name, n, err)
	}
	v, n, err := wire.ConsumeVarint(t.data)
	want, rest, ok := readNumber(t.data, wire.VarintType)
	agree("ConsumeVarint", v == want, n, err, rest, ok)

	v, n, err = wire.ConsumeFixed64(t.data)
	want, rest, ok = readNumber(t.data, wire.Fixed64Type)
	agree("ConsumeFixed64", v == want, n, err, rest, ok)

	v32, n, err := wire.ConsumeFixed32(t.data)
	want, rest, ok = readNumber(t.data, wire.Fixed32Type)
	agree("ConsumeFixed32", uint64(v32) == want, n, err, rest, ok)

	num, typ, n, err := wire.ConsumeTag(t.data)
	want, rest, ok = readVarint(t.data, binary.MaxVarintLen32)
	agree("ConsumeTag", uint64(num)<<3|uint64(typ) == want, n, err, rest, ok && want >= 8 && want <= math.MaxUint32 && want&7 < 6)

	payload, n, err := wire.ConsumeBytes(t.data)
	wantPayload, rest, ok := readPayload(t.data)
	agree("ConsumeBytes", bytes.Equal(payload, wantPayload), n, err, rest, ok)
}

func (t trial) checkCursor() {
	c := wire.NewCursor(t.data)
	for b := t.data; len(b) > 0; {
		want, rest, ok := readRecord(b, wire.DefaultMaxDepth)
		if !ok || want.typ == wire.EndGroupType {
			t.require(!c.Next() && c.Err() != nil && !c.Next(), "the cursor passes the fault at %d", len(t.data)-len(b))
			t.require(pbtext.MarshalRawTo(io.Discard, t.data) != nil, "MarshalRawTo accepts a fault")
			return
		}
		t.require(c.Next(), "the cursor stops early: %v", c.Err())
		start, end := c.Span()
		t.require(c.Number() == want.num && c.Type() == want.typ && bytes.Equal(c.Bytes(), want.payload) &&
			c.Uint64() == want.number+uint64(len(want.payload)) && start == len(t.data)-len(b) && end == len(t.data)-len(rest),
			"the cursor misreads %+v", want)
		b = rest
	}
	t.require(!c.Next() && c.Err() == nil, "the cursor ends with %v", c.Err())
	t.require(pbtext.MarshalRawTo(io.Discard, t.data) == nil, "MarshalRawTo refuses valid fields")
}
