package cli

import (
	"flag"
	"os"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/input"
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

// checkInputs returns an error if a file has shrunk since it was opened.
func (c *Context) checkInputs() error {
	for _, f := range c.opened {
		if err := f.Check(); err != nil {
			return err
		}
	}
	return nil
}
