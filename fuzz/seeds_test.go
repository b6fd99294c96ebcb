package fuzz

import (
	"slices"
	"sync"
	"testing"

	"github.com/attrwire/attrwire/messages"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/pbtext"
)

// allTypes returns the library's types, and then those that these tests declare.
var allTypes = sync.OnceValue(func() (types []*wire.Descriptor) {
	for name := range messages.Names() {
		types = append(types, typeNamed(name))
	}
	return append(types, wire.Describe(new(proto2Kinds)), wire.Describe(new(proto3Kinds)))
})

func typeNamed(name string) *wire.Descriptor { return wire.Describe(messages.New(name)) }

func typeAt(i uint8) *wire.Descriptor { return allTypes()[int(i)%len(allTypes())] }

// addTyped seeds a target that takes an index for typeAt, and an input.
func addTyped(f *testing.F, fullName string, data []byte) {
	f.Add(uint8(slices.Index(allTypes(), typeNamed(fullName))), data)
}

func addVectors(f *testing.F, format string) {
	for _, v := range testdata.Vectors(f, format) {
		addTyped(f, v.Type, v.Input)
	}
}

// binarySeeds returns the fixtures and the binary vectors of the named types.
func binarySeeds(tb testing.TB, names ...string) (seeds []testdata.Vector) {
	seeds = testdata.Vectors(tb, "binary")
	for _, f := range testdata.Fixtures(tb) {
		seeds = append(seeds, testdata.Vector{Name: f.Name, Type: f.Type, Input: f.Binary, Want: f.Binary})
	}
	seeds = slices.DeleteFunc(seeds, func(v testdata.Vector) bool { return !slices.Contains(names, v.Type) })
	if len(seeds) == 0 {
		tb.Fatalf("no seeds for %v", names)
	}
	return seeds
}

// The fuzz targets hold the codec to plainReader. This holds plainReader, and so both, to C++.
func TestSeedsHaveProtocsAnswers(t *testing.T) {
	for _, v := range binarySeeds(t, slices.Collect(messages.Names())...) {
		trial := trial{t, typeNamed(v.Type), v.Input}
		got, valid := new(plainReader).canonical(trial.typ, v.Input)
		trial.require(valid != v.Refuse, "%s: valid is %v", v.Name, valid)
		trial.same(v.Name, got, v.Want)
	}
	for _, f := range testdata.Fixtures(t) {
		trial := trial{t, typeNamed(f.Type), f.Source}
		m := trial.checkParse(parseText)
		trial.require(m != nil, "%s is refused", f.Name)
		trial.same(f.Name+" from text", trial.canonical(m), f.Binary)
		text, _ := pbtext.Marshal(checkBinary(t, trial.typ, f.Binary))
		trial.same(f.Name+" as text", text, f.Decoded)
	}
}

// scaled returns n, or a tenth of it with -short.
func scaled(n int) int {
	if testing.Short() {
		return max(n/10, 1)
	}
	return n
}
