package fuzz

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"reflect"
	"slices"
	"testing"

	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire"
)

// spareDepth lets a message be written and read back that reaches past the
// nesting limit, as one does that was cut short there or lacked a map value.
const spareDepth = wire.DefaultMaxDepth + 5

// trial is one input, read as one type.
type trial struct {
	testing.TB
	typ  *wire.Descriptor
	data []byte
}

// checkBinary holds any bytes to every property. It returns their message, or nil if they are refused.
func checkBinary(tb testing.TB, typ *wire.Descriptor, data []byte) wire.Message {
	t := trial{tb, typ, data}
	want, valid := new(plainReader).canonical(typ, data)
	m, err := t.decodeEveryWay()
	if errors.Is(err, wire.ErrMemory) {
		return nil
	}
	t.require(valid == (err == nil), "Unmarshal gives %v, but valid is %v", err, valid)
	if err != nil {
		t.checkEncoding(m) // what came before the fault is a sound message
		return nil
	}
	t.same("the canonical encoding", t.canonical(m), want)
	encoded := t.checkEncoding(m)
	t.checkMerge(m, encoded)
	t.checkDiscardUnknown(m)
	t.checkLimits(m)
	t.checkFormats(m)
	return m
}

// decodeEveryWay checks that the options change neither the message nor the error, and that memory is shared only as promised.
func (t trial) decodeEveryWay() (wire.Message, error) {
	m, input := t.typ.New(), slices.Clone(t.data)
	err := wire.Unmarshal(input, m)
	if errors.Is(err, wire.ErrMemory) {
		return m, err
	}
	if err != nil {
		offset := t.located(err).Offset
		t.require(offset >= 0 && offset <= len(t.data), "the offset of %v is outside the input", err)
	}
	want := t.marshal(m)

	arena := new(wire.Arena)
	for _, other := range []wire.Message{new(tf.GraphDef), new(onnx.GraphProto)} {
		_ = wire.UnmarshalOptions{Arena: arena}.Unmarshal(t.data, other) // only to leave the arena dirty
	}
	reused := t.typ.New()
	for _, o := range []wire.UnmarshalOptions{{}, {Alias: true}, {Arena: arena}, {Arena: arena, Alias: true}} {
		arena.Reset()
		// The bytes beyond the input would make a field, were they read.
		padded := append(slices.Clone(t.data), 8, 1, 8, 1, 8, 1, 8, 1)
		before := string(padded)
		optionErr := o.Unmarshal(padded[:len(t.data)], reused)
		t.require(fmt.Sprint(optionErr) == fmt.Sprint(err), "%+v gives %v, not %v", o, optionErr, err)
		fillSpareCapacity(reflect.ValueOf(reused))
		t.require(string(padded) == before, "%+v, or appending afterwards, changes the input", o)
		if !o.Alias {
			clear(padded)
		}
		if got := t.marshal(reused); !bytes.Equal(got, want) {
			t.same(fmt.Sprintf("the message from %+v", o), got, want)
		}
	}
	t.require(wire.Equal(m, reused), "Equal tells two decodes apart")

	clone := wire.Clone(reused)
	arena.Reset()
	fillSpareCapacity(reflect.ValueOf(clone))
	t.same("a clone", t.marshal(clone), want)
	return m, err
}

// checkEncoding returns the encoding of m, having checked its size and that it reads back.
func (t trial) checkEncoding(m wire.Message) []byte {
	encoded := t.marshal(m)
	t.require(wire.Size(m) == len(encoded), "Size is %d, not %d", wire.Size(m), len(encoded))
	t.require(wire.MarshalOptions{MaxDepth: spareDepth}.Check(m) == nil, "Check refuses what Marshal writes")

	const prefix = "abc"
	room := append(make([]byte, 0, len(prefix)+t.choose(2*len(encoded)+40)), prefix...)
	appended, err := wire.MarshalOptions{MaxDepth: spareDepth}.MarshalAppend(room, m)
	t.require(err == nil, "MarshalAppend: %v", err)
	t.same("MarshalAppend", appended, append([]byte(prefix), encoded...))

	again := t.decode(wire.UnmarshalOptions{}, encoded)
	t.require(wire.Equal(m, again) && wire.Equal(again, m), "a round trip is not Equal")
	t.same("a second round trip", t.marshal(again), encoded)
	t.require(wire.Equal(m, t.decode(wire.UnmarshalOptions{}, t.canonical(m))), "the canonical form is not Equal")
	return encoded
}

// checkMerge merges m and a part of it, both ways round.
func (t trial) checkMerge(m wire.Message, encoded []byte) {
	part := t.typ.New()
	_ = wire.Unmarshal(t.data[:t.choose(len(t.data)+1)], part) // a fault leaves what came before it
	partEncoded := t.marshal(part)
	t.checkPair(m, part, encoded, partEncoded)
	t.checkPair(part, m, partEncoded, encoded)

	wire.Merge(part, part)
	t.same("a message merged into itself", t.canonical(part), t.canonical(t.decode(wire.UnmarshalOptions{}, bytes.Repeat(partEncoded, 2))))
}

// checkPair checks Merge and Equal on two messages, given with their encodings.
func (t trial) checkPair(first, second wire.Message, firstEncoded, secondEncoded []byte) {
	sameBytes := bytes.Equal(t.canonical(first), t.canonical(second))
	t.require(wire.Equal(first, second) == sameBytes, "Equal is %v for %x and %x", !sameBytes, firstEncoded, secondEncoded)

	joined := t.decode(wire.UnmarshalOptions{}, slices.Concat(firstEncoded, secondEncoded))
	merged, decodedInto := wire.Clone(first), wire.Clone(first)
	addDirtyCapacity(reflect.ValueOf(merged))
	addDirtyCapacity(reflect.ValueOf(decodedInto))
	wire.Merge(merged, second)
	err := wire.UnmarshalOptions{Merge: true, MaxDepth: spareDepth}.Unmarshal(secondEncoded, decodedInto)
	t.require(err == nil, "the Merge option: %v", err)

	want := t.canonical(joined)
	t.same("Merge", t.canonical(merged), want)
	t.same("the Merge option", t.canonical(decodedInto), want)
	t.require(wire.Equal(merged, joined) && wire.Equal(decodedInto, joined), "merged messages are not Equal")
	t.same("the source of a merge", t.marshal(second), secondEncoded)
}

func (t trial) checkDiscardUnknown(m wire.Message) {
	want, _ := (&plainReader{discardUnknown: true}).canonical(t.typ, t.data)
	t.same("the DiscardUnknown option", t.canonical(t.decode(wire.UnmarshalOptions{DiscardUnknown: true}, t.data)), want)
	stripped := wire.Clone(m)
	wire.DiscardUnknown(stripped)
	t.same("DiscardUnknown", t.canonical(stripped), want)
}

func (t trial) checkLimits(m wire.Message) {
	t.checkMemoryLimit(m, wire.UnmarshalOptions{MaxMemory: int64(1 + t.choose(12*len(t.data)+1))})

	depth := 1 + t.choose(6)
	fits := new(plainReader).read(t.typ, new(plainMessage), t.data, depth)
	err := wire.UnmarshalOptions{MaxDepth: depth}.Unmarshal(t.data, t.typ.New())
	t.require(fits && err == nil || !fits && errors.Is(err, wire.ErrDepth), "MaxDepth %d gives %v", depth, err)
	if encoded, err := (wire.MarshalOptions{MaxDepth: depth}).Marshal(m); err == nil {
		err := wire.UnmarshalOptions{MaxDepth: depth}.Unmarshal(encoded, t.typ.New())
		t.require(!errors.Is(err, wire.ErrDepth), "with MaxDepth %d, Marshal writes what Unmarshal refuses", depth)
	}
}

// checkMemoryLimit checks that o gives all of m, or ErrMemory and a sound part. It reports which.
func (t trial) checkMemoryLimit(m wire.Message, o wire.UnmarshalOptions) (fits bool) {
	got := t.typ.New()
	err := o.Unmarshal(t.data, got)
	if err == nil {
		t.require(wire.Equal(got, m), "%+v changes the message", o)
		return true
	}
	t.require(errors.Is(t.located(err), wire.ErrMemory), "%+v gives %v", o, err)
	t.decode(wire.UnmarshalOptions{}, t.marshal(got))
	return false
}

// choose returns a number below n that depends only on the input, so that a failure repeats.
func (t trial) choose(n int) int { return int(crc32.ChecksumIEEE(t.data) % uint32(n)) }

func (t trial) decode(o wire.UnmarshalOptions, b []byte) wire.Message {
	m := t.typ.New()
	o.MaxMemory, o.MaxDepth = 1<<30, spareDepth
	if err := o.Unmarshal(b, m); err != nil {
		t.require(false, "reading back: %v, in %x", err, b)
	}
	return m
}

func (t trial) marshal(m wire.Message) []byte { return t.encode(wire.MarshalOptions{}, m) }
func (t trial) canonical(m wire.Message) []byte {
	return t.encode(wire.MarshalOptions{Canonical: true}, m)
}

func (t trial) encode(o wire.MarshalOptions, m wire.Message) []byte {
	o.MaxDepth = spareDepth
	b, err := o.Marshal(m)
	t.require(err == nil, "Marshal: %v", err)
	return b
}

func (t trial) located(err error) *wire.Error {
	located, ok := err.(*wire.Error)
	t.require(ok && located.Err != nil, "%v is not a *wire.Error with a cause", err)
	return located
}

func (t trial) same(what string, got, want []byte) {
	if !bytes.Equal(got, want) {
		t.Helper()
		t.require(false, "%s differs\n  got %x\n want %x", what, got, want)
	}
}

func (t trial) require(holds bool, format string, args ...any) {
	if !holds {
		t.Helper()
		t.Fatalf("%s\ninput %s %x", fmt.Sprintf(format, args...), t.typ.FullName(), t.data)
	}
}
