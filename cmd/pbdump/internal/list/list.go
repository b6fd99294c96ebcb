// Package list is the default command: an overview of a file, and then its
// nodes with their attributes.
package list

import (
	"flag"
	"runtime/debug"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/cli"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/input"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/term"
	"github.com/attrwire/attrwire/wire/pbtext"
)

// Command lists what a file holds.
var Command = cli.Command{
	Usage:   "[--op OP] [--name GLOB] [--attr NAME] [--json] [--all] FILE",
	Summary: "show what an ONNX or TensorFlow file holds",
	Details: `An overview comes first, and then a line for each node, through subgraphs and
functions: its op, name, attributes, inputs and outputs. The filters leave out
the overview. Each may be repeated, and takes * and ? as wildcards.`,
	Examples: []cli.Example{
		{Line: "pbdump model.onnx", Says: "what is in this file?"},
		{Line: "pbdump --op Conv2D --attr strides saved_model/", Says: "the strides of every convolution"},
		{Line: "pbdump --name 'block1/*' --json graph.pb", Says: "some nodes' attributes, for a script"},
	},
	Files: 1,
	Setup: func(flags *flag.FlagSet) func(*cli.Context) error {
		var o options
		flags.Var(&o.ops, "op", "only nodes with this `OP`, or one of a list with commas")
		flags.Var(&o.names, "name", "only nodes whose name or output matches `GLOB`")
		flags.Var(&o.attrs, "attr", "only the attribute `NAME`, or one of a list with commas")
		flags.BoolVar(&o.json, "json", false, "write a line of JSON for each attribute")
		flags.BoolVar(&o.all, "all", false, "do not shorten long lists and strings")
		return o.run
	},
}

type options struct {
	filter
	json, all bool
}

func (o *options) run(c *cli.Context) error {
	debug.SetGCPercent(400) // nearly all that is allocated stays in use
	f, err := c.Open(0)
	if err != nil {
		return err
	}
	m, fault := f.Skim()
	if m == nil || fault != nil && (m.Format != input.Binary || !keepIntact(m.Message, fault)) {
		return fault
	}
	all, known := itemsOf(m.Message)
	if !known {
		return o.printText(c, m)
	}
	o.filter.prepare()
	shown := o.filter.apply(all)
	switch {
	case o.json:
		printJSON(c.Out, shown)
	case o.filter.isEmpty():
		(&overview{w: c.Out, all: o.all}).print(m, fault == nil)
		printItems(c.Out, withoutLone(shown), layout{all: o.all, edges: true, afterText: true})
	default:
		printItems(c.Out, shown, layout{all: o.all, edges: len(o.attrs) == 0})
	}
	if !o.filter.isEmpty() && !o.matched {
		c.Err.Print(term.Plain, o.filter.explainNoMatch(all, o.all))
		c.Err.Line()
	}
	return fault
}

// printText shows a type that has no view of its own.
func (o *options) printText(c *cli.Context, m *input.Model) error {
	if o.json || !o.filter.isEmpty() {
		return cli.Usagef("a %s has no nodes or attributes; pbdump convert --to json writes any message", m.Type)
	}
	if err := m.Decode(false); err != nil {
		return err
	}
	(&overview{w: c.Out}).title(m)
	return pbtext.MarshalOptions{}.MarshalTo(c.Out, m.Message)
}
