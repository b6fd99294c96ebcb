package main

import (
	"github.com/attrwire/attrwire/messages"
	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/pbjson"
	"github.com/attrwire/attrwire/wire/pbtext"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/encoding/prototext"
	"google.golang.org/protobuf/proto"
)

// A format is a readable encoding, as attrwire and protobuf-go implement it.
type format struct {
	name, peerName string
	oursPrint      func(wire.Message) ([]byte, error)
	oursParse      func([]byte, wire.Message) error
	peerPrint      func(proto.Message) ([]byte, error)
	peerParse      func([]byte, proto.Message) error
}

// attrwire prints text on many lines, as protoc does. prototext is timed on one line, which is less to write.
var textFormat = format{"text", "prototext", pbtext.Marshal, pbtext.Unmarshal, prototext.Marshal, prototext.Unmarshal}

var jsonFormat = format{
	"json", "protojson",
	pbjson.MarshalOptions{Resolver: messages.New}.Marshal, pbjson.UnmarshalOptions{Resolver: messages.New}.Unmarshal,
	protojson.Marshal, protojson.Unmarshal,
}

func (f format) printRow() row {
	ours := func(in input) func() {
		return each(in.decodeOurs(), func(m wire.Message) { must(f.oursPrint(m)) })
	}
	theirs := func(in input) func() {
		return each(in.decodeGenerated(), func(m generated) { must(f.peerPrint(m)) })
	}
	return row{"print-" + f.name, "Print " + f.name, throughput, ours, []peer{{contestant{f.peerName, theirs}, 4, 4}}}
}

func (f format) parseRow() row {
	ours := func(in input) func() {
		return each(f.printed(in), func(b []byte) { check(f.oursParse(b, in.newOurs())) })
	}
	theirs := func(in input) func() {
		return each(f.printed(in), func(b []byte) { check(f.peerParse(b, in.newGenerated())) })
	}
	return row{"parse-" + f.name, "Parse " + f.name, throughput, ours, []peer{{contestant{f.peerName, theirs}, 4, 4}}}
}

// printed returns the bytes that both parsers read.
func (f format) printed(in input) [][]byte {
	var printed [][]byte
	for _, m := range in.decodeOurs() {
		printed = append(printed, must(f.oursPrint(m)))
	}
	return printed
}
