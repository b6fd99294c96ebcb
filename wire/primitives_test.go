package wire_test

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"
	"testing"

	"github.com/attrwire/attrwire/wire"
)

func TestVarint(t *testing.T) {
	for shift := range 65 {
		for _, v := range []uint64{1<<shift - 1, 1 << shift} {
			want := binary.AppendUvarint(nil, v)
			got, n, err := wire.ConsumeVarint(append(want, 0xff))
			if !bytes.Equal(wire.AppendVarint(nil, v), want) || wire.SizeVarint(v) != len(want) || got != v || n != len(want) || err != nil {
				t.Errorf("%d: read %d, %d, %v", v, got, n, err)
			}
			_, _, err = wire.ConsumeVarint(want[:len(want)-1])
			wantError(t, err, wire.ErrTruncated, "")
		}
	}
	_, _, err := wire.ConsumeVarint(unhex("8080808080808080808000"))
	wantError(t, err, wire.ErrMalformed, "")
}

func TestZigZag(t *testing.T) {
	for _, v := range []int64{0, -1, 1, -2, math.MaxInt32, math.MinInt32, math.MaxInt64, math.MinInt64} {
		want, _ := binary.Uvarint(binary.AppendVarint(nil, v))
		if wire.EncodeZigZag(v) != want || wire.DecodeZigZag(want) != v {
			t.Errorf("%d does not map to %d and back", v, want)
		}
	}
}

func TestFixed(t *testing.T) {
	b := unhex("0102030405060708")
	if v, n, err := wire.ConsumeFixed32(b); v != 0x04030201 || n != 4 || err != nil || !bytes.Equal(wire.AppendFixed32(nil, v), b[:4]) {
		t.Errorf("fixed32 = %x, %d, %v", v, n, err)
	}
	if v, n, err := wire.ConsumeFixed64(b); v != 0x0807060504030201 || n != 8 || err != nil || !bytes.Equal(wire.AppendFixed64(nil, v), b) {
		t.Errorf("fixed64 = %x, %d, %v", v, n, err)
	}
	_, _, err := wire.ConsumeFixed32(b[:3])
	wantError(t, err, wire.ErrTruncated, "")
	_, _, err = wire.ConsumeFixed64(b[:7])
	wantError(t, err, wire.ErrTruncated, "")

	checkFixed(t, []int16{0x0201, -1}, "0102ffff")
	checkFixed(t, []float32{1, -2}, "0000803f000000c0")
	checkFixed(t, []complex64{1 - 2i}, "0000803f000000c0")
}

func checkFixed[T wire.Fixed](t *testing.T, values []T, want string) {
	got := make([]T, len(values)+1)
	n := wire.DecodeFixed(got, append(unhex(want), 9))
	if !slices.Equal(got[:n], values) || !bytes.Equal(wire.AppendFixed(nil, values), unhex(want)) {
		t.Errorf("%v is not %s both ways", values, want)
	}
}

func TestTagsAndBytes(t *testing.T) {
	b := wire.AppendBytes(wire.AppendTag(nil, wire.MaxNumber, wire.BytesType), []byte("hi"))
	if !bytes.Equal(b, unhex("faffffff0f026869")) || wire.SizeTag(wire.MaxNumber) != 5 || wire.SizeBytes(2) != 3 {
		t.Fatalf("bytes = %x", b)
	}
	if num, typ, n, err := wire.ConsumeTag(b); num != wire.MaxNumber || typ != wire.BytesType || n != 5 || err != nil {
		t.Errorf("tag = %d, %d, %d, %v", num, typ, n, err)
	}
	if v, n, err := wire.ConsumeBytes(b[5:]); string(v) != "hi" || n != 3 || err != nil {
		t.Errorf("bytes = %q, %d, %v", v, n, err)
	}
	if _, _, err := wire.ConsumeBytes(b[5:7]); wantError(t, err, wire.ErrTruncated, "").Missing != 1 {
		t.Errorf("error = %v, want 1 byte missing", err)
	}
	for _, bad := range []string{"00", "0e", "8080808010"} {
		_, _, _, err := wire.ConsumeTag(unhex(bad))
		wantError(t, err, wire.ErrMalformed, "")
	}
}

func TestCursor(t *testing.T) {
	type field struct {
		num        wire.Number
		typ        wire.Type
		value      uint64
		bytes      string
		start, end int
	}
	input := unhex("089601" + "12026869" + "1d01000000" + "210200000000000000" + "2b0801ac00" + "a00107" + "3205ff")
	want := []field{
		{1, wire.VarintType, 150, "", 0, 3},
		{2, wire.BytesType, 2, "hi", 3, 7},
		{3, wire.Fixed32Type, 1, "", 7, 12},
		{4, wire.Fixed64Type, 2, "", 12, 21},
		{5, wire.StartGroupType, 2, "\x08\x01", 21, 26},
		{20, wire.VarintType, 7, "", 26, 29},
	}
	var got []field
	c := wire.NewCursor(input)
	for c.Next() {
		start, end := c.Span()
		got = append(got, field{c.Number(), c.Type(), c.Uint64(), string(c.Bytes()), start, end})
	}
	if !slices.Equal(got, want) {
		t.Errorf("fields = %v, want %v", got, want)
	}
	if err := wantError(t, c.Err(), wire.ErrTruncated, "6"); err.Offset != 29 || err.Missing != 4 || c.Next() {
		t.Errorf("error = %v", err)
	}
	if n := testing.AllocsPerRun(10, func() {
		c := wire.NewCursor(input[:29])
		for c.Next() {
		}
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
