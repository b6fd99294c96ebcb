// Package list is the default command.
package list

import (
	"flag"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/cli"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/nodes"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/term"
)

// Command lists the nodes of a file.
var Command = cli.Command{
	Usage:   "FILE",
	Summary: "list the nodes",
	Files:   1,
	Setup:   func(*flag.FlagSet) func(*cli.Context) error { return run },
}

func run(c *cli.Context) error {
	m, err := c.Load(0)
	if err != nil {
		return err
	}
	for n := range nodes.All(m.Message) {
		c.Out.Print(term.Plain, n.Op+" "+n.FullName())
		c.Out.Line()
	}
	return nil
}
