// Package set is the command that changes a node's attributes and no other byte.
package set

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/attr"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/cli"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/input"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/nodes"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/term"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/weights"
	"github.com/attrwire/attrwire/wire/splice"
)

// Command is pbdump set.
var Command = cli.Command{
	Name:    "set",
	Usage:   "FILE NODE ATTR=VALUE... [--delete ATTR] -o OUT",
	Summary: "change, add or delete a node's attributes, and no other byte",
	Details: `NODE is a name, scope/name, an output, Op#index or a glob, and must match one
node. Write values as pbdump prints them; a string needs no quotes of its own.

An attribute keeps its type. A new one takes the type that the op is known to
give it, or else the one that its value looks like. To choose the type, write
ATTR:TYPE=VALUE, as in alpha:FLOAT=1 or 'axes:list(int)=[]'.

OUT may be FILE: it is replaced only once the new file is whole.`,
	Examples: []cli.Example{
		{Line: "pbdump set model.onnx conv1 strides=[2,2] -o new.onnx", Says: "change a list"},
		{Line: "pbdump set graph.pb conv padding=SAME T=DT_HALF -o graph.pb", Says: "two attributes, in place"},
		{Line: "pbdump set model.onnx conv1 --delete pads -o new.onnx", Says: "delete one"},
	},
	Files:    1,
	MoreArgs: true,
	Setup: func(flags *flag.FlagSet) func(*cli.Context) error {
		var o options
		flags.Var(&o.deleted, "delete", "delete `ATTR`; may be repeated")
		flags.StringVar(&o.output, "o", "", "write to `OUT`, or to standard output for -")
		return o.run
	},
}

type options struct {
	deleted cli.Strings
	output  string
}

// An assignment is ATTR=VALUE or ATTR:TYPE=VALUE.
type assignment struct{ name, typ, text string }

func parseAssignments(args []string) (list []assignment, err error) {
	for _, arg := range args {
		var a assignment
		var ok bool
		a.name, a.text, ok = strings.Cut(arg, "=")
		if colon := strings.LastIndexByte(a.name, ':'); colon >= 0 {
			a.name, a.typ = a.name[:colon], a.name[colon+1:]
		}
		switch {
		case !ok || a.name == "":
			return nil, cli.Usagef("%s is not ATTR=VALUE; put quotes around a value with spaces or braces", arg)
		case slices.ContainsFunc(list, func(other assignment) bool { return other.name == a.name }):
			return nil, cli.Usagef("%s is set twice; put quotes around a value with braces", a.name)
		}
		list = append(list, a)
	}
	return list, nil
}

func (o *options) run(c *cli.Context) error {
	switch {
	case len(c.Args) == 0:
		return cli.Usagef("the node is missing")
	case len(c.Args) == 1 && len(o.deleted) == 0:
		return cli.Usagef("give a node, and then ATTR=VALUE or --delete ATTR")
	case o.output == "":
		return cli.Usagef("-o is missing; it may name the input, to change that")
	}
	assignments, err := parseAssignments(c.Args[1:])
	if err != nil {
		return err
	}
	m, err := load(c)
	if err != nil {
		return err
	}
	node, err := nodes.Find(m.Message, c.Args[0])
	if err != nil {
		return err
	}
	weights.Stream(m.File)
	file := splice.New(m.Data, m.Message)
	e, err := newEditor(m.Message, file, node)
	if err != nil {
		return err
	}
	faultsBefore := e.faults()
	changes, err := o.apply(e, assignments)
	if err != nil {
		return fmt.Errorf("node %s: %w", node.FullName(), err)
	}
	if err := write(c, o.target(m), file, m.File); err != nil {
		return err
	}
	out := c.Out
	if o.output == "-" || isSameFile(o.output, os.Stdout.Name()) {
		out = c.Err
	}
	printChanges(out, node, changes)
	for _, fault := range e.faults() {
		if !slices.Contains(faultsBefore, fault) {
			c.Warn("the node now has a fault: %s", fault)
		}
	}
	if o.output != "-" && m.Dir != "" && !isSameFile(m.Dir, filepath.Dir(o.output)) && hasExternalData(m.Message) {
		c.Warn("the model's external data is in %s, and was not copied", m.Dir)
	}
	return nil
}

func load(c *cli.Context) (*input.Model, error) {
	f, err := c.Open(0)
	if err != nil {
		return nil, err
	}
	m, err := f.Detect()
	if err != nil {
		return nil, err
	}
	if m.Format != input.Binary {
		return nil, fmt.Errorf("%s: set takes only binary files, since reprinting this one would lose its comments and layout; "+
			"use an editor, or first pbdump convert --to binary", f.Name)
	}
	return f.Skim()
}

// A change is an attribute's values before and after, nil where it has none.
type change struct {
	name     string
	old, new *attr.Value
}

// apply deletes first, so that an attribute can come back with another type.
func (o *options) apply(e editor, assignments []assignment) (changes []change, err error) {
	for _, name := range slices.Compact(slices.Sorted(slices.Values(o.deleted))) {
		old := e.value(name)
		if old == nil {
			return nil, missing(e, name)
		}
		if err := e.delete(name); err != nil {
			return nil, err
		}
		changes = append(changes, change{name, old, nil})
	}
	for _, a := range assignments {
		old := e.value(a.name)
		if err := e.set(a); err != nil {
			return nil, fmt.Errorf("%s: %w", a.name, err)
		}
		changes = append(changes, change{a.name, old, e.value(a.name)})
	}
	return changes, nil
}

func missing(e editor, name string) error {
	if len(e.names()) == 0 {
		return fmt.Errorf("there is no attribute %q to delete, nor any other", name)
	}
	return fmt.Errorf("there is no attribute %q to delete; it has %s", name, term.List(e.names(), 12))
}

func printChanges(out *term.Writer, node nodes.Node, changes []change) {
	table := out.Table()
	for _, c := range changes {
		mark, text := term.Yellow.Cell("~"), ""
		switch {
		case c.new == nil:
			mark, text = term.Red.Cell("-"), c.old.Text(false)
		case c.old == nil:
			mark, text = term.Green.Cell("+"), c.new.Text(false)+"  ("+c.new.Type()+")"
		default:
			text = c.old.Text(false) + " → " + c.new.Text(false)
		}
		table.Row(mark.Style.Cell(mark.Text+" node "+node.FullName()), term.Bold.Cell(c.name), term.Plain.Cell(text))
	}
	table.Flush()
}
