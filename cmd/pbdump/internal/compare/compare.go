// Package compare is the diff command.
package compare

import (
	"bytes"
	"flag"
	"fmt"
	"io/fs"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/cli"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/input"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/term"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/weights"
	"github.com/attrwire/attrwire/messages/diff"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tf"
)

// Command is pbdump diff.
var Command = cli.Command{
	Name:    "diff",
	Usage:   "[--all] A B",
	Summary: "show which nodes, attributes and constants differ",
	Details: `Prints a line for each thing that was changed (~), added (+), removed (-) or
moved (>) from A to B. Nodes are matched by name, or else by their outputs.

It ignores the order of maps, attributes and functions, how lists and tensors
are stored, and the ids that TensorFlow generates, as in __inference_f_29.
Everything else counts. A and B may be in different formats.

The exit status is 0 if nothing differs, 1 if something does, and 2 on an error.`,
	Examples: []cli.Example{
		{Line: "pbdump diff old.onnx new.onnx", Says: "what changed"},
		{Line: "pbdump diff export/1 export/2", Says: "the graphs of two SavedModels"},
		{Line: "git show HEAD:model.onnx | pbdump diff - model.onnx", Says: "against the last commit"},
	},
	Files: 2,
	Setup: func(flags *flag.FlagSet) func(*cli.Context) error {
		all := flags.Bool("all", false, "do not shorten long values")
		return func(c *cli.Context) error { return run(c, *all) }
	},
}

func run(c *cli.Context, all bool) error {
	a, err := weights.Load(c, 0)
	if err != nil {
		return err
	}
	b, err := weights.Load(c, 1)
	if err != nil {
		return err
	}
	if a.Type != b.Type {
		return fmt.Errorf("the files hold different types: %s has %s, and %s has %s", a.Name, a.Type, b.Name, b.Type)
	}
	progress := c.Progress("comparing", size(a))
	report, err := diff.Options{
		OldFolder: weights.Folder(a.File), NewFolder: weights.Folder(b.File),
		OldTensor: a.Whole, NewTensor: b.Whole, Progress: progress.Add,
	}.Compare(a.Message, b.Message)
	if progress.Done(); err != nil {
		return err
	}
	severalGraphs := func(m *input.Model) bool {
		saved, ok := m.Message.(*tf.SavedModel)
		return ok && len(saved.MetaGraphs) > 1
	}
	lines := printer{all: all, severalGraphs: severalGraphs(a) || severalGraphs(b), a: a.Message, b: b.Message}.print(c.Out, report.Changes)
	if c.Out.IsTerminal() {
		c.Out.Print(term.Dim, term.Plural(lines, "difference"))
		c.Out.Line()
	}
	warnOfOmissions(c, a, b, report.Unread)
	if lines > 0 {
		return cli.ErrFound
	}
	return nil
}

// size estimates the bytes to compare.
func size(m *input.Model) int64 {
	total := int64(len(m.Data))
	if model, ok := m.Message.(*onnx.ModelProto); ok {
		for c := range model.Constants() {
			if c.Dense.IsExternal() {
				where, _ := c.Dense.Location()
				total += where.Length
			}
		}
	}
	return total
}

func warnOfOmissions(c *cli.Context, a, b *input.Model, unread []diff.Unread) {
	if len(unread) > 0 {
		c.Warn("the values of %s were not compared; %v: %v", term.Plural(len(unread), "tensor"), unread[0].Path, unread[0].Err)
	}
	if _, saved := a.Message.(*tf.SavedModel); saved {
		if x, y := variablesIndex(a), variablesIndex(b); x != nil && y != nil && !bytes.Equal(x, y) {
			c.Warn("the checkpoints in variables/ are not the same; only the graphs were compared")
		}
	}
}

// variablesIndex returns the part of a SavedModel that has a checksum of each variable, or nil.
func variablesIndex(m *input.Model) []byte {
	const name = "variables/variables.index"
	folder := weights.Folder(m.File)
	if folder == nil {
		return nil
	}
	if info, err := fs.Stat(folder, name); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	index, _ := fs.ReadFile(folder, name)
	return index
}
