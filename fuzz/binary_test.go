package fuzz

import (
	"slices"
	"testing"

	"github.com/attrwire/attrwire/fuzz/random"
	"github.com/attrwire/attrwire/messages"
	"github.com/attrwire/attrwire/wire"
)

func FuzzAttributeProto(f *testing.F) { fuzzType(f, "onnx.AttributeProto") }
func FuzzAttrValue(f *testing.F)      { fuzzType(f, "tensorflow.AttrValue") }
func FuzzApiDefAttr(f *testing.F)     { fuzzType(f, "tensorflow.ApiDef.Attr") }
func FuzzConstNodeInfo(f *testing.F)  { fuzzType(f, "tensorflow.GraphTransferConstNodeInfo") }

func fuzzType(f *testing.F, fullName string) {
	for _, seed := range binarySeeds(f, fullName) {
		f.Add(seed.Input)
	}
	typ := typeNamed(fullName)
	f.Fuzz(func(t *testing.T, data []byte) {
		trial{t, typ, data}.checkHelpers(checkBinary(t, typ, data))
	})
}

func FuzzEveryType(f *testing.F) {
	for _, seed := range binarySeeds(f, slices.Collect(messages.Names())...) {
		addTyped(f, seed.Type, seed.Input)
	}
	for i, typ := range allTypes() {
		f.Add(uint8(i), random.New(uint64(i)).Odd(typ))
	}
	f.Fuzz(func(t *testing.T, typ uint8, data []byte) {
		checkBinary(t, typeAt(typ), data)
	})
}

// FuzzGenerated reaches the large valid messages that changing bytes seldom makes.
func FuzzGenerated(f *testing.F) {
	for i := range allTypes() {
		f.Add(uint8(i), uint64(1)<<32)
	}
	f.Fuzz(func(t *testing.T, typ uint8, seed uint64) {
		checkGenerated(t, typeAt(typ), seed)
	})
}

func TestGeneratedMessages(t *testing.T) {
	for i, typ := range allTypes() {
		seeds := 10
		if i >= len(allTypes())-2 {
			seeds = 100 // these two stand for every type that a user may declare
		}
		for seed := range scaled(seeds) {
			checkGenerated(t, typ, uint64(i<<16|seed))
		}
	}
}

func checkGenerated(tb testing.TB, typ *wire.Descriptor, seed uint64) {
	source := random.New(seed)
	standard, odd := trial{tb, typ, source.Standard(typ)}, trial{tb, typ, source.Odd(typ)}
	first, second := checkBinary(tb, typ, standard.data), checkBinary(tb, typ, odd.data)
	standard.require(first != nil, "a valid message is refused")
	odd.require(second != nil, "a valid message is refused")
	standard.same("a standard encoding, written back,", standard.marshal(first), standard.data)
	odd.checkPair(first, second, standard.data, odd.marshal(second))
	standard.checkHelpers(first)
	checkBinary(tb, typ, source.Mutate(odd.data))
}
