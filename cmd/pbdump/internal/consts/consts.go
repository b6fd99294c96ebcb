// Package consts is the command that lists, prints and exports a model's constants.
package consts

import (
	"errors"
	"flag"
	"fmt"
	"slices"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/cli"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/nodes"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/term"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/weights"
	"github.com/attrwire/attrwire/messages/tf"
)

// Command is pbdump consts.
var Command = cli.Command{
	Name:    "consts",
	Usage:   "[--name GLOB] [--values] [--json] [--npy DIR] FILE",
	Summary: "list weights and other constants, print them or export them",
	Details: `Lists each constant with its type, shape, size, range, mean and NaN count, and a
histogram from its least to its greatest finite value. External data is read
only from inside the model's folder.

In --npy files, floats that numpy lacks become float32. A file is named after
its constant, with _ for what is not safe in a file name, and ~2, ~3 and so on
where two would be the same.`,
	Examples: []cli.Example{
		{Line: "pbdump consts model.onnx", Says: "every constant, with statistics"},
		{Line: "pbdump consts --name '*bias' --values model.onnx", Says: "the values of some"},
		{Line: "pbdump consts --npy weights frozen.pb", Says: "a file for numpy.load from each"},
	},
	Files: 1,
	Setup: func(flags *flag.FlagSet) func(*cli.Context) error {
		var o options
		flags.Var(&o.names, "name", "take only the constants that match `GLOB`; may be repeated")
		flags.BoolVar(&o.values, "values", false, "print every element")
		flags.BoolVar(&o.json, "json", false, "write a line of JSON for each constant")
		flags.Func("npy", "write each constant to a .npy file in `DIR`", func(dir string) error {
			if o.npyDir = dir; dir == "" {
				return errors.New("the folder needs a name")
			}
			return nil
		})
		return o.run
	},
}

type options struct {
	names        cli.Strings
	values, json bool
	npyDir       string
}

func (o *options) run(c *cli.Context) error {
	m, err := weights.Load(c, 0)
	if err != nil {
		return err
	}
	all := source{m, weights.Folder(m.File)}.collect(m.Message)
	chosen, err := o.choose(all)
	if err != nil {
		return err
	}
	var out *exporter
	if o.npyDir != "" {
		if out, err = newExporter(o.npyDir, m.File, all); err != nil {
			return err
		}
	}
	if err := o.survey(c, chosen, out); err != nil {
		return err
	}
	if err := o.print(c, chosen); err != nil {
		return err
	}
	switch m.Message.(type) {
	case *tf.SavedModel, *tf.MetaGraphDef:
		if !o.json {
			c.Out.Print(term.Dim, "Variables are not constants: their values are in the checkpoint.")
			c.Out.Line()
		}
	}
	return o.failure(chosen)
}

func (o *options) choose(all []*constant) ([]*constant, error) {
	if len(o.names) == 0 {
		return all, nil
	}
	var chosen []*constant
	var names []string
	for _, k := range all {
		names = append(names, k.fullName())
		if slices.ContainsFunc(o.names, k.matches) {
			chosen = append(chosen, k)
		}
	}
	switch {
	case len(all) == 0:
		return nil, fmt.Errorf("no constant matches %q: the file has none", o.names.String())
	case len(chosen) == 0:
		return nil, fmt.Errorf("no constant matches %q; the constants are %s", o.names.String(), term.List(nodes.LikeFirst(names, o.names[0]), 8))
	}
	return chosen, nil
}

// survey reads each constant once, for its statistics and its file.
func (o *options) survey(c *cli.Context, chosen []*constant, out *exporter) error {
	progress := c.Progress("reading constants", totalSize(chosen))
	defer progress.Done()
	return inParallel(len(chosen), func(i int) error {
		k := chosen[i]
		defer progress.Add(k.size)
		values := k.summarize()
		if values != nil && o.values {
			k.err = values.CheckExpansion()
		}
		if values == nil || out == nil {
			return nil
		}
		return out.write(k, values)
	})
}

// failure returns an error if a constant could not be given as was asked. A
// model that came without its weights can still be listed.
func (o *options) failure(chosen []*constant) error {
	listOnly := !o.values && o.npyDir == ""
	failed := slices.DeleteFunc(slices.Clone(chosen), func(k *constant) bool {
		return k.err == nil || listOnly && k.cameWithoutValues()
	})
	switch len(failed) {
	case 0:
		return nil
	case 1:
		return fmt.Errorf("constant %q: %w", failed[0].fullName(), failed[0].err)
	}
	return fmt.Errorf("constant %q: %w (and %s more could not be read)", failed[0].fullName(), failed[0].err, term.Count(len(failed)-1))
}
