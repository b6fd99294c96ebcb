package bench

import (
	"testing"

	"github.com/attrwire/attrwire/messages"
	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/pbjson"
	"github.com/attrwire/attrwire/wire/pbtext"
)

// Throughput counts the bytes of the binary form, so that all formats compare.

var jsonPrinter = pbjson.MarshalOptions{DiscardUnknown: true, Resolver: messages.New}

func BenchmarkPrintText(b *testing.B) { benchmarkPrint(b, pbtext.Marshal) }

func BenchmarkPrintJSON(b *testing.B) { benchmarkPrint(b, jsonPrinter.Marshal) }

func BenchmarkParseText(b *testing.B) {
	benchmarkParse(b, pbtext.MarshalOptions{DiscardUnknown: true}.Marshal, pbtext.Unmarshal)
}

func BenchmarkParseJSON(b *testing.B) {
	benchmarkParse(b, jsonPrinter.Marshal, pbjson.UnmarshalOptions{Resolver: messages.New}.Unmarshal)
}

func benchmarkPrint(b *testing.B, marshal func(wire.Message) ([]byte, error)) {
	forEachInput(b, func(b *testing.B, m wire.Message, _ []byte) {
		for b.Loop() {
			_, err := marshal(m)
			check(b, err)
		}
	})
}

func benchmarkParse(b *testing.B, marshal func(wire.Message) ([]byte, error), unmarshal func([]byte, wire.Message) error) {
	forEachInput(b, func(b *testing.B, m wire.Message, _ []byte) {
		printed, err := marshal(m)
		check(b, err)
		for d := wire.Describe(m); b.Loop(); {
			check(b, unmarshal(printed, d.New()))
		}
	})
}
