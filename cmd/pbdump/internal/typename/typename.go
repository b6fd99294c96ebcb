// Package typename is the type command.
package typename

import (
	"flag"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/cli"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/term"
)

// Command prints the type of the message in a file.
var Command = cli.Command{
	Name:    "type",
	Usage:   "FILE",
	Summary: "print the full name of the message type",
	Details: `The type is recognized from the content, never from the file's name. Where several
types fit, they are listed and the exit status is 2. It is 2 for a damaged file
too, after the type.`,
	Examples: []cli.Example{
		{Line: "pbdump type model.pb", Says: "a GraphDef, a SavedModel or an ONNX model?"},
		{Line: "pbdump type --hex 0a016140014002a00107", Says: "what are these bytes?"},
	},
	Files: 1,
	Setup: func(*flag.FlagSet) func(*cli.Context) error { return run },
}

func run(c *cli.Context) error {
	f, err := c.Open(0)
	if err != nil {
		return err
	}
	m, err := f.Skim()
	if m != nil {
		c.Out.Print(term.Plain, m.Type)
		c.Out.Line()
	}
	return err
}
