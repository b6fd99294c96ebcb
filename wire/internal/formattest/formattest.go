// Package formattest holds the checks that text and JSON must both pass.
package formattest

import (
	"bytes"
	"errors"
	"slices"
	"testing"

	"github.com/attrwire/attrwire/messages"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
)

// Unmarshal reads one format.
type Unmarshal func([]byte, wire.Message) error

// Decode returns the message of the named type in binary.
func Decode(t *testing.T, fullName string, binary []byte) wire.Message {
	t.Helper()
	m := messages.New(fullName)
	if err := wire.Unmarshal(binary, m); err != nil {
		t.Fatal(err)
	}
	return m
}

// Canonical returns the canonical encoding of m.
func Canonical(t *testing.T, m wire.Message) []byte {
	t.Helper()
	b, err := wire.MarshalOptions{Canonical: true}.Marshal(m)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// Reads checks that input gives the message whose canonical encoding is want.
func Reads(t *testing.T, unmarshal Unmarshal, fullName string, input, want []byte) {
	t.Helper()
	m := messages.New(fullName)
	if err := unmarshal(input, m); err != nil {
		t.Fatalf("%.200q: %v", input, err)
	}
	if got := Canonical(t, m); !bytes.Equal(got, want) {
		t.Errorf("%.200q:\n got %.200x\nwant %.200x", input, got, want)
	}
}

// Located checks that err is a *wire.Error with a line, a column and that cause, if one is given.
func Located(t *testing.T, err, cause error) *wire.Error {
	t.Helper()
	var fault *wire.Error
	if !errors.As(err, &fault) || fault.Line < 1 || fault.Column < 1 || cause != nil && !errors.Is(err, cause) {
		t.Fatalf("got %v, want an error with a place and the cause %v", err, cause)
	}
	return fault
}

// Vectors checks every vector of a format.
func Vectors(t *testing.T, format string, unmarshal Unmarshal) {
	for _, v := range testdata.Vectors(t, format) {
		t.Run(v.Name, func(t *testing.T) {
			if v.Refuse {
				Located(t, unmarshal(v.Input, messages.New(v.Type)), nil)
			} else {
				Reads(t, unmarshal, v.Type, v.Input, v.Want)
			}
		})
	}
}

// PrintVectors returns the print vectors, but for the inputs that the binary
// vectors refuse on purpose: tags that C++ cuts down to 32 bits.
func PrintVectors(t *testing.T) []testdata.PrintVector {
	refused := map[string]bool{}
	for _, v := range testdata.Vectors(t, "binary") {
		refused[v.Name] = v.Refuse && v.DiffersFromCPP
	}
	all := testdata.PrintVectors(t)
	kept := slices.DeleteFunc(slices.Clone(all), func(v testdata.PrintVector) bool { return refused[v.Name] })
	if n := len(all) - len(kept); n != 4 {
		t.Errorf("%d print vectors are left out, and the manual says four", n)
	}
	return kept
}
