package cli

import (
	"errors"
	"flag"
	"io"
	"os"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/input"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/replace"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/term"
)

const hexFlag = "hex"

type operand struct {
	text    string
	hex     bool
	implied bool // standard input, for want of a FILE
}

var errNoFile = Usagef("a file is missing")

// Context is what a command runs with.
type Context struct {
	Args     []string // the operands after the files
	Out, Err *term.Writer

	command  *Command
	flags    *flag.FlagSet
	run      func(*Context) error
	options  input.Options
	files    []operand
	opened   []*input.File
	progress []*term.Progress

	help, version bool
}

func newContext(command *Command) *Context {
	c := &Context{command: command, flags: flag.NewFlagSet(command.Name, flag.ContinueOnError)}
	c.run = command.Setup(c.flags)
	c.flags.BoolVar(&c.help, "help", false, "")
	c.flags.BoolVar(&c.help, "h", false, "")
	c.flags.BoolVar(&c.version, "version", false, "")
	if len(command.Flags) == 0 {
		c.flags.Func("type", "read FILE as the message type `NAME`, and do not detect it", c.options.SetType)
		c.flags.Func("from", "read FILE as `FORMAT`: binary, text, json or hex", c.options.Format.Set)
		c.flags.String(hexFlag, "", "read these `BYTES` in place of a FILE")
	}
	return c
}

// bind sorts the operands into files and other arguments.
func (c *Context) bind(operands []operand) error {
	wantPaths := c.command.Files
	for _, o := range operands {
		if o.hex {
			wantPaths--
		}
	}
	stdin := 0
	for _, o := range operands {
		switch {
		case o.hex:
			c.files = append(c.files, o)
		case wantPaths > 0:
			c.files, wantPaths = append(c.files, o), wantPaths-1
			if o.text == "-" {
				stdin++
			}
		default:
			c.Args = append(c.Args, o.text)
		}
	}
	switch {
	case wantPaths == 1 && stdin == 0 && c.command.Files == 1 && hasStdin():
		c.files = append(c.files, operand{text: "-", implied: true})
	case wantPaths > 0:
		return errNoFile
	case wantPaths < 0:
		return Usagef("there are too many --hex inputs")
	case stdin > 1:
		return Usagef("standard input can be read only once")
	case len(c.Args) > 0 && !c.command.MoreArgs:
		if _, err := os.Stat(operands[0].text); c.command.Name == "" && !operands[0].hex && operands[0].text != "-" && err != nil {
			return Usagef("%s is neither a command nor a file", operands[0].text)
		}
		return Usagef("%s is one argument too many", c.Args[0])
	}
	return nil
}

// hasStdin reports whether standard input is a pipe or a file.
func hasStdin() bool {
	info, err := os.Stdin.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice == 0
}

// Open returns the bytes of the i'th FILE.
func (c *Context) Open(i int) (*input.File, error) {
	if c.files[i].hex {
		return input.FromHex(c.files[i].text, c.options)
	}
	f, err := c.OpenPath(c.files[i].text)
	if err == nil && c.files[i].implied && len(f.Data) == 0 {
		return nil, errNoFile
	}
	return f, err
}

// OpenPath returns the bytes of a file, or of standard input for "-".
func (c *Context) OpenPath(path string) (*input.File, error) {
	options := c.options
	if output := c.flags.Lookup("o"); output != nil {
		options.Output = output.Value.String()
	}
	f, err := input.Open(path, options)
	if err == nil {
		c.opened = append(c.opened, f)
	}
	return f, err
}

// Load returns the message in the i'th FILE, as [input.File.Load] does.
func (c *Context) Load(i int) (*input.Model, error) {
	f, err := c.Open(i)
	if err != nil {
		return nil, err
	}
	return f.Load()
}

// checkInputs returns an error if a file has shrunk since it was opened.
func (c *Context) checkInputs() error {
	for _, f := range c.opened {
		if err := f.Check(); err != nil {
			return err
		}
	}
	return nil
}

// ErrTerminal is the error for binary output that would go to a terminal.
var ErrTerminal = errors.New("binary output would garble the terminal: send it to a file or a pipe")

// isStdout knows standard output by its other names too: the file behind
// /dev/stdout may be a log that is being added to.
func isStdout(path string) bool { return path == "-" || path == "/dev/stdout" || path == "/dev/fd/1" }

// IsTerminal reports whether output to path, where "-" is standard output, goes to a terminal.
func (c *Context) IsTerminal(path string) bool {
	if isStdout(path) {
		return c.Out.IsTerminal()
	}
	if info, err := os.Stat(path); err != nil || info.Mode()&os.ModeCharDevice == 0 {
		return false
	}
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return false
	}
	defer f.Close()
	return term.IsTerminal(f)
}

// Replace is [Context.ReplaceText] for binary output, which it refuses to send to a terminal.
func (c *Context) Replace(path string, write func(io.Writer) error) error {
	if c.IsTerminal(path) {
		return ErrTerminal
	}
	return c.ReplaceText(path, write)
}

// ReplaceText replaces the file at path once write has succeeded, and no input
// has shrunk meanwhile. The path "-" is standard output.
func (c *Context) ReplaceText(path string, write func(io.Writer) error) error {
	if isStdout(path) {
		return write(c.Out)
	}
	return replace.File(path, func(w io.Writer) error {
		if err := write(w); err != nil {
			return err
		}
		return c.checkInputs()
	})
}

// Progress starts a progress line on standard error, if that is a terminal.
// Call its Done method before printing.
func (c *Context) Progress(label string, total int64) *term.Progress {
	p := c.Err.Progress(label, total)
	c.progress = append(c.progress, p)
	return p
}
