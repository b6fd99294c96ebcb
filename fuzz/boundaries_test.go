package fuzz

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/attrwire/attrwire/fuzz/random"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
)

// field returns a length-delimited field that holds the parts.
func field(num wire.Number, parts ...[]byte) []byte {
	payload := slices.Concat(parts...)
	return append(appendNumber(appendTag(nil, num, wire.BytesType), wire.VarintType, uint64(len(payload))), payload...)
}

// letters returns n of them, with no short period, so that a misplaced copy shows.
func letters(n int) []byte {
	b := make([]byte, n)
	for i := range b {
		b[i] = 'a' + byte(uint32(i+n)*2654435761>>16%26)
	}
	return b
}

// checkExact checks a message that must be accepted, and written back as it is.
func checkExact(tb testing.TB, fullName string, data []byte) {
	t := trial{tb, typeNamed(fullName), data}
	m, err := t.decodeEveryWay()
	t.require(err == nil, "refused: %v", err)
	t.same("the message written back", t.checkEncoding(m), data)
}

// The decoder copies strings in windows and weights in blocks, and the encoder
// fills blocks. Every length here puts their edges somewhere else.
func TestPayloadsOfEveryLength(t *testing.T) {
	var lengths []int
	for n := range scaled(1100) {
		lengths = append(lengths, n+1)
	}
	for power := 128; power <= scaled(128<<10); power *= 2 {
		for n := power - 12; n <= power+2; n++ {
			lengths = append(lengths, n)
		}
	}
	for _, n := range lengths {
		payload, floats := letters(n), letters((n+3)&^3)
		weights := field(5, field(4, floats), field(8, letters(n%19)), field(9, payload))
		checkExact(t, "onnx.GraphProto", slices.Concat(field(1, field(1, payload), field(3, letters(3))), field(2, payload), weights, weights))
		attr := field(5, field(1, letters(1+n%130)), field(2, field(2, payload)))
		checkExact(t, "tensorflow.GraphDef", bytes.Repeat(field(1, field(1, payload), field(3, letters(n%7)), attr), 3))
	}
}

func TestLargeModel(t *testing.T) {
	var nodes, weights []byte
	for i := range scaled(5000) {
		nodes = append(nodes, field(1, field(1, letters(i%150)), field(5, field(1, letters(i%9)), field(4, letters(i%40))))...)
	}
	for i := range scaled(60) {
		weights = append(weights, field(5, field(8, letters(i)), field(9, letters(1000+i*i*i%(1<<20)*3)))...)
	}
	checkExact(t, "onnx.GraphProto", append(nodes, weights...))
}

// The decoder checks text ahead of the string that it is in.
func TestInvalidUTF8AtEveryPlace(t *testing.T) {
	var names []byte
	for i := range scaled(40) {
		names = append(names, field(3, letters(1+i%23))...)
	}
	node := slices.Concat(field(1, letters(200)), names, field(5, field(1, letters(9)), field(2, field(9, letters(9)))))
	for i := range node {
		for _, text := range []string{"\xff", "é"} {
			c := trial{t, typeNamed("tensorflow.NodeDef"), bytes.Clone(node)}
			copy(c.data[i:], text)
			_, valid := new(plainReader).canonical(c.typ, c.data)
			_, err := c.decodeEveryWay()
			c.require(valid == (err == nil), "Unmarshal gives %v", err)
		}
	}
}

func TestMapsOfEverySizeWithEachKeyTwice(t *testing.T) {
	for n := 1; n <= 70; n += 1 + 70/scaled(71) {
		var entries [][]byte
		for i := range n {
			entries = append(entries, field(2, field(1, fmt.Append(nil, strings.Repeat("k", i%3*6), i*37%101)), field(2, field(2, letters(i%5)))))
		}
		checkExact(t, "tensorflow.NameAttrList", slices.Concat(entries...))
		for _, entry := range entries {
			key, _, _ := readRecord(entry[2:], 0)
			again := field(2, field(1, key.payload), field(2, field(9, letters(3))))
			for _, between := range [][]byte{nil, field(1, letters(1))} {
				c := trial{t, typeNamed("tensorflow.NameAttrList"), slices.Concat(slices.Concat(entries...), between, again)}
				want, _ := new(plainReader).canonical(c.typ, c.data)
				c.same("the canonical encoding", c.canonical(c.decode(wire.UnmarshalOptions{}, c.data)), want)
			}
		}
	}
}

func TestCutAtEveryOffset(t *testing.T) {
	for _, f := range testdata.Fixtures(t) {
		typ := typeNamed(f.Type)
		for n := 0; n < len(f.Binary); n += 10 / scaled(10) {
			c := trial{t, typ, f.Binary[:n]}
			_, valid := new(plainReader).canonical(typ, c.data)
			_, err := c.decodeEveryWay()
			c.require(valid && err == nil || !valid && errors.Is(err, wire.ErrTruncated), "Unmarshal gives %v", err)
		}
	}
}

func TestMemoryLimitAtEveryPoint(t *testing.T) {
	for i, typ := range allTypes() {
		c := trial{t, typ, random.New(uint64(i)).Odd(typ)}
		m := c.decode(wire.UnmarshalOptions{}, c.data)
		for _, arena := range []bool{false, true} {
			for limit, fits := int64(1), false; !fits; limit += 8 + limit/int64(scaled(40)) {
				o := wire.UnmarshalOptions{MaxMemory: limit, Alias: i%3 == 0}
				if arena {
					o.Arena = new(wire.Arena)
				}
				fits = c.checkMemoryLimit(m, o)
			}
		}
	}
}
