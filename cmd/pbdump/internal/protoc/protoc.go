// Package protoc gives pbdump the flags with which protoc decodes and encodes.
package protoc

import (
	"flag"
	"fmt"
	"io"
	"runtime/debug"
	"strings"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/cli"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/input"
	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/pbtext"
)

// Command stands in for protoc in scripts.
var Command = cli.Command{
	Flags:   []string{"decode", "encode", "decode_raw"},
	Usage:   "--decode=TYPE | --encode=TYPE | --decode_raw",
	Summary: "stand in for protoc, with --encode and --decode_raw",
	Details: `They read standard input and write standard output, byte for byte as protoc does,
and an error gives exit status 1. The schemas are built in, so -I, --proto_path,
--descriptor_set_in and .proto files are accepted and not needed.`,
	Examples: []cli.Example{
		{Line: "pbdump --decode=onnx.ModelProto < model.onnx", Says: "protoc's text, without .proto files"},
		{Line: "pbdump --encode=tensorflow.GraphDef < graph.pbtxt > graph.pb", Says: "from text to binary"},
		{Line: "pbdump --decode_raw < unknown.pb", Says: "fields by their numbers"},
	},
	MoreArgs: true,
	Setup: func(flags *flag.FlagSet) func(*cli.Context) error {
		var o options
		flags.Func("decode", "turn a binary message of `TYPE` into text", o.decode.SetType)
		flags.Func("encode", "turn the text of a message of `TYPE` into binary", o.encode.SetType)
		flags.BoolVar(&o.raw, "decode_raw", false, "turn any binary message into text")
		flags.BoolVar(&o.deterministic, "deterministic_output", false, "sort maps, with --encode")
		for _, name := range []string{"I", "proto_path", "descriptor_set_in", "error_format"} {
			flags.String(name, "", "")
		}
		for _, name := range []string{"experimental_allow_proto3_optional", "fatal_warnings"} {
			flags.Bool(name, false, "")
		}
		return o.run
	},
}

// The heap that a byte of a graph takes to decode, generously.
const heapPerText, heapPerBinary = 3, 16

type options struct {
	decode, encode     input.Options
	raw, deterministic bool
}

func (o *options) run(c *cli.Context) error {
	decode, encode := o.decode.Type != "", o.encode.Type != ""
	if decode && encode || o.raw == (decode || encode) {
		return cli.Usagef("give one of --decode, --encode and --decode_raw")
	}
	for _, arg := range c.Args {
		if !strings.HasSuffix(arg, ".proto") && !strings.HasSuffix(arg, ".proto3") {
			return cli.Usagef("the message comes from standard input: write < %s", arg)
		}
	}
	debug.SetGCPercent(-1) // what is allocated stays in use, and the decoders limit it
	widenPipes()
	f, err := c.OpenPath("-")
	switch {
	case err != nil:
		return err
	case encode:
		useHugePages(heapPerText * int64(len(f.Data)))
		return o.runEncode(c, f.As(input.Text, o.encode.Type))
	case decode:
		if !isMostlyWeights(f.Data) {
			useHugePages(heapPerBinary * int64(len(f.Data)))
		}
		m := f.As(input.Binary, o.decode.Type)
		if err := m.Decode(false); err != nil {
			return err
		}
		return pbtext.MarshalOptions{}.MarshalTo(c.Out, m.Message)
	}
	if err := pbtext.MarshalRawTo(c.Out, f.Data); err != nil {
		return fmt.Errorf("%s: %w", f.Name, f.Explain(err))
	}
	return nil
}

func (o *options) runEncode(c *cli.Context, m *input.Model) error {
	return c.Replace("-", func(w io.Writer) error {
		if err := m.Decode(false); err != nil {
			return err
		}
		b, err := wire.MarshalOptions{Canonical: o.deterministic}.Marshal(m.Message)
		if err == nil {
			_, err = w.Write(b)
		}
		return err
	})
}

// isMostlyWeights samples data. Weights take no heap, since they are not copied;
// about half of their bytes have the top bit set, and few of a graph's do.
func isMostlyWeights(data []byte) bool {
	const samples = 64
	high := 0
	for i := 0; i < len(data); i += len(data)/samples | 1 {
		high += int(data[i] >> 7)
	}
	return high > samples/4
}
