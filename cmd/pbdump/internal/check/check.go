// Package check is the command that reports every fault in a file.
package check

import (
	"flag"
	"fmt"
	"slices"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/cli"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/input"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/nodes"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/term"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/weights"
	"github.com/attrwire/attrwire/messages/inspect"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/onnx/external"
	"github.com/attrwire/attrwire/messages/tf"
)

// Command is pbdump check.
var Command = cli.Command{
	Name:    "check",
	Usage:   "[--ops FILE] [--all] FILE",
	Summary: "report every faulty attribute and tensor, with its path",
	Details: `Checks that each attribute is well formed, that each tensor's data fits its type
and shape, and that external data is there. A TensorFlow node is also checked
against its OpDef, if the file or --ops has that. What could not be checked is
listed, and is no fault. It does not infer shapes or run the model.

The exit status is 0 with no faults, 1 with some, and 2 if FILE cannot be read.`,
	Examples: []cli.Example{
		{Line: "pbdump check model.onnx", Says: "faults in attributes, tensors and external data"},
		{Line: "pbdump check --ops ops.pbtxt frozen.pb", Says: "nodes against TensorFlow's list of ops too"},
	},
	Files: 1,
	Setup: func(flags *flag.FlagSet) func(*cli.Context) error {
		var o options
		flags.Var(&o.opFiles, "ops", "take OpDefs from the OpList in `FILE`; may be repeated")
		flags.BoolVar(&o.all, "all", false, "name everything that was not checked")
		return o.run
	},
}

type options struct {
	opFiles cli.Strings
	all     bool
}

func (o *options) run(c *cli.Context) error {
	var ops []*tf.OpList
	for _, path := range o.opFiles {
		list, err := loadOps(path)
		if err != nil {
			return err
		}
		ops = append(ops, list)
	}
	m, err := weights.Load(c, 0)
	if err != nil {
		return err
	}
	if err := settleTensors(m); err != nil {
		return err
	}
	report, hasRules := validate(m, ops)
	for _, fault := range report.Faults {
		printFault(c.Out, fault)
	}
	o.printUnchecked(c.Out, report.Unchecked)
	if len(report.Faults) > 0 {
		c.Out.Print(term.Red, term.Plural(len(report.Faults), "fault"))
	} else {
		c.Out.Print(term.Green, "no faults")
	}
	c.Out.Print(term.Plain, " in "+describe(m, hasRules))
	c.Out.Line()
	if len(report.Faults) > 0 {
		return cli.ErrFound
	}
	return nil
}

func loadOps(path string) (*tf.OpList, error) {
	f, err := input.Open(path, input.Options{})
	if err != nil {
		return nil, err
	}
	m, err := f.Load()
	if err != nil {
		return nil, err
	}
	list, ok := m.Message.(*tf.OpList)
	if !ok {
		return nil, fmt.Errorf("%s: --ops needs a tensorflow.OpList, not %s", f.Name, m.Type)
	}
	return list, nil
}

func validate(model *input.Model, ops []*tf.OpList) (report inspect.Report, hasRules bool) {
	if m, ok := model.Message.(*onnx.ModelProto); ok && model.Dir != "" {
		return external.Validate(weights.Folder(model.File), m), true
	}
	switch m := model.Message.(type) {
	case interface{ Validate() inspect.Report }:
		return m.Validate(), true
	case interface {
		Validate(...*tf.OpList) inspect.Report
	}:
		return m.Validate(ops...), true
	case *tf.NodeDef:
		return m.Validate(findOp(ops, m.Op)), true
	case *tf.ApiDef:
		return m.Validate(findOp(ops, m.GraphOpName)), true
	}
	return report, false
}

func findOp(lists []*tf.OpList, name string) *tf.OpDef {
	for _, list := range lists {
		if op := list.FindOp(name); op != nil {
			return op
		}
	}
	return nil
}

func describe(m *input.Model, hasRules bool) string {
	if !hasRules {
		return "the encoding of this " + m.Type + ", which is all that can be checked"
	}
	count := 0
	for range nodes.All(m.Message) {
		count++
	}
	if count == 0 {
		return "this " + m.Type
	}
	return "this " + m.Type + " of " + term.Plural(count, "node")
}

func printFault(out *term.Writer, f inspect.Fault) {
	place := f.Path.String()
	out.Print(term.Bold, place)
	if f.Name != "" {
		if place != "" {
			out.Pad(1)
		}
		out.Printf(term.Cyan, "(%s)", f.Name)
	}
	if place != "" || f.Name != "" {
		out.Print(term.Plain, ": ")
	}
	out.Print(term.Plain, f.Err.Error())
	out.Line()
}

func (o *options) printUnchecked(out *term.Writer, unchecked []inspect.Unchecked) {
	var subjects []inspect.Subject
	names := map[inspect.Subject][]string{}
	for _, u := range unchecked {
		if names[u.Subject] = append(names[u.Subject], u.Name); !slices.Contains(subjects, u.Subject) {
			subjects = append(subjects, u.Subject)
		}
	}
	for _, subject := range subjects {
		limit := 5
		if o.all {
			limit = len(names[subject])
		}
		out.Printf(term.Dim, "not checked, %s: %s", subject, term.List(names[subject], limit))
		out.Line()
	}
}
