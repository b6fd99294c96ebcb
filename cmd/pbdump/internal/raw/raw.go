// Package raw is the raw command, which shows the fields of any protobuf.
package raw

import (
	"cmp"
	"flag"
	"fmt"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/cli"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/detect"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/input"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/term"
	"github.com/attrwire/attrwire/wire"
)

// Command shows a binary file field by field.
var Command = cli.Command{
	Name:    "raw",
	Usage:   "[--all] FILE",
	Summary: "show the fields of any protobuf, even a broken one",
	Details: `Each line has a field's offset, number, wire type, length and value. Fields get
their names if the type is recognized or given. At a fault the listing stops,
and the bytes around it follow. FILE must be binary.`,
	Examples: []cli.Example{
		{Line: "pbdump raw broken.onnx | tail -20", Says: "where does this file go wrong?"},
		{Line: "pbdump raw --hex '0a 01 61 18 01'", Says: "what do these bytes say?"},
	},
	Files: 1,
	Setup: func(flags *flag.FlagSet) func(*cli.Context) error {
		all := flags.Bool("all", false, "do not shorten long values, or runs of one field")
		return func(c *cli.Context) error { return run(c, *all) }
	},
}

func run(c *cli.Context, all bool) error {
	f, err := c.Open(0)
	if err != nil {
		return err
	}
	m, err := f.Detect()
	var schema *wire.Descriptor
	switch {
	case err != nil && len(f.Data) == 0:
		return err
	case err != nil:
	case m.Format != input.Binary:
		return fmt.Errorf("%s: it is %s, not binary: pbdump convert --to binary encodes it, and --from binary shows its bytes as they are", f.Name, m.Format)
	default:
		schema = wire.Describe(m.Message)
		c.Out.Print(term.Bold, m.Type)
		c.Out.Line()
	}
	d := newDumper(c.Out, f.Data, all)
	stop := d.message(0, len(f.Data), schema, 0)
	if stop == noFault || c.Out.Err() != nil {
		return nil
	}
	printBytesAround(c.Out, f.Data, stop)
	if schema != nil {
		if err := m.Decode(false); err != nil {
			return err
		}
	}
	return fmt.Errorf("%s: %w", f.Name, cmp.Or(detect.Foreign(f.Data), f.Explain(detect.FirstFault(f.Data, len(f.Data)))))
}

// printBytesAround prints a hex dump with a mark under the byte at offset.
func printBytesAround(w *term.Writer, data []byte, offset int) {
	const perLine, linesAround = 16, 2
	width, marked := offsetWidth(data), offset-offset%perLine
	w.Line()
	for start := max(marked-linesAround*perLine, 0); start < len(data) && start-marked <= linesAround*perLine; start += perLine {
		line := data[start : start+min(perLine, len(data)-start)]
		text := []byte(string(line))
		for i, c := range text {
			if c < ' ' || c > '~' {
				text[i] = '.'
			}
		}
		w.Printf(term.Dim, "%*d  ", width, start)
		w.Printf(term.Plain, "%- *x ", 3*perLine, line)
		w.Print(term.Dim, string(text))
		if w.Line(); start == marked {
			w.Pad(width + 2 + 3*(offset-start))
			w.Printf(term.Red, "^^ offset %d", offset)
			w.Line()
		}
	}
}
