// Package convert is the convert command.
package convert

import (
	"encoding/hex"
	"errors"
	"flag"
	"fmt"
	"io"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/cli"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/input"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/term"
	"github.com/attrwire/attrwire/messages"
	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/pbjson"
	"github.com/attrwire/attrwire/wire/pbtext"
)

// Command writes a file in another format.
var Command = cli.Command{
	Name:    "convert",
	Usage:   "--to FORMAT [--canonical] [--discard-unknown] [-o OUT] FILE",
	Summary: "write a file as binary, text, JSON or hex",
	Details: `Nothing is lost silently: text and JSON have no place for fields that the schema
lacks, so such a file is refused unless they may be discarded. OUT is replaced
only once it is whole, and may be FILE.`,
	Examples: []cli.Example{
		{Line: "pbdump convert --to text graph.pb -o graph.pbtxt", Says: "make a file editable"},
		{Line: "pbdump convert --to binary graph.pbtxt -o graph.pb", Says: "and turn it back"},
		{Line: "pbdump convert --to binary --canonical saved_model/ | sha256sum", Says: "a hash that ignores map order"},
	},
	Files: 1,
	Setup: func(flags *flag.FlagSet) func(*cli.Context) error {
		var o options
		flags.Func("to", "write `FORMAT`: binary, text, json or hex", o.to.Set)
		flags.BoolVar(&o.canonical, "canonical", false, "sort maps and pack lists, as deterministic C++ does")
		flags.BoolVar(&o.discard, "discard-unknown", false, "drop the fields that the schema does not have")
		flags.StringVar(&o.out, "o", "-", "write to the file `OUT`, and not to standard output")
		return o.run
	},
}

type options struct {
	to                 input.Format
	canonical, discard bool
	out                string
}

func (o *options) run(c *cli.Context) error {
	onTerminal := c.IsTerminal(o.out)
	if o.to == "" {
		return cli.Usagef("say which format to write: --to binary, text, json or hex")
	} else if o.to == input.Binary && onTerminal {
		return cli.ErrTerminal
	}
	f, err := c.Open(0)
	if err != nil {
		return err
	}
	m, err := f.Detect()
	if err != nil {
		return err
	}
	if err := m.Decode(o.discard); err != nil {
		return err
	}
	err = c.ReplaceText(o.out, func(w io.Writer) error { return o.write(w, m.Message, onTerminal) })
	switch {
	case errors.Is(err, wire.ErrUnknownField):
		return fmt.Errorf("%s: %w; --discard-unknown drops such fields", f.Name, err)
	case errors.As(err, new(*wire.Error)):
		return fmt.Errorf("%s: %w", f.Name, err)
	}
	return err
}

func (o *options) write(w io.Writer, m wire.Message, onTerminal bool) error {
	switch o.to {
	case input.Text:
		return pbtext.MarshalOptions{RefuseUnknown: true, DiscardUnknown: o.discard}.MarshalTo(w, m)
	case input.JSON:
		return o.writeJSON(w, m, onTerminal)
	}
	b, err := wire.MarshalOptions{Canonical: o.canonical}.Marshal(m)
	if err != nil {
		return err
	}
	if o.to == input.Binary {
		_, err = w.Write(b)
		return err
	}
	_, err = hex.NewEncoder(w).Write(b)
	return endLine(w, err)
}

func (o *options) writeJSON(w io.Writer, m wire.Message, onTerminal bool) error {
	json := pbjson.MarshalOptions{Indent: "  ", DiscardUnknown: o.discard, Resolver: messages.New}
	if !onTerminal {
		return endLine(w, json.MarshalTo(w, m))
	}
	b, err := json.Marshal(m)
	if err == nil {
		_, err = w.Write(term.EscapeJSON(b))
	}
	return endLine(w, err)
}

// endLine writes a newline, unless what came before it failed with err.
func endLine(w io.Writer, err error) error {
	if err == nil {
		_, err = io.WriteString(w, "\n")
	}
	return err
}
