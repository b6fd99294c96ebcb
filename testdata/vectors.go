package testdata

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"testing"
)

// A Vector is an input with the answer of C++ protobuf 35.1.
type Vector struct {
	Name           string
	Type           string // the message's full name
	Input          []byte
	Want           []byte // the canonical encoding, unless Refuse is set
	Refuse         bool   // the input must be refused
	DiffersFromCPP bool   // the answer departs from C++ on purpose
}

// A PrintVector is a binary input with the text and JSON that C++ prints for it.
type PrintVector struct {
	Name  string
	Type  string // the message's full name
	Input []byte
	Text  string // compare bytes
	JSON  string // compare values, unknown fields discarded first; empty if it must be refused
}

// Vectors returns the vectors whose input is in format: "binary", "text" or "json".
func Vectors(tb testing.TB, format string) []Vector {
	tb.Helper()
	var vectors []Vector
	for _, l := range readLines(tb, format) {
		v := Vector{Name: l.Name, Type: l.Type, Refuse: l.Want == nil, DiffersFromCPP: l.DiffersFromCPP}
		// A line has one of the three; hex also stands in for text that is not UTF-8.
		v.Input = append(unhex(tb, l.Hex), l.Text+l.JSON...)
		if l.Want != nil {
			v.Want = unhex(tb, *l.Want)
		}
		vectors = append(vectors, v)
	}
	return vectors
}

// PrintVectors returns the vectors of print.jsonl.
func PrintVectors(tb testing.TB) []PrintVector {
	tb.Helper()
	var vectors []PrintVector
	for _, l := range readLines(tb, "print") {
		vectors = append(vectors, PrintVector{l.Name, l.Type, unhex(tb, l.Hex), l.Text, l.JSON})
	}
	return vectors
}

type vectorLine struct {
	Name, Type, Hex, Text, JSON string
	Want                        *string
	DiffersFromCPP              bool `json:"differs_from_cpp"`
}

func readLines(tb testing.TB, name string) []vectorLine {
	tb.Helper()
	var lines []vectorLine
	for text := range bytes.Lines(Read(tb, "vectors/"+name+".jsonl")) {
		var l vectorLine
		if err := json.Unmarshal(text, &l); err != nil {
			tb.Fatalf("%s.jsonl:%d: %v", name, len(lines)+1, err)
		}
		lines = append(lines, l)
	}
	return lines
}

func unhex(tb testing.TB, s string) []byte {
	tb.Helper()
	b, err := hex.DecodeString(s)
	if err != nil {
		tb.Fatal(err)
	}
	return b
}
