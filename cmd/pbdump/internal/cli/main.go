package cli

import (
	"cmp"
	"errors"
	"os"
	"strings"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/input"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/term"
)

// The exit statuses.
const (
	exitOK    = 0
	exitFound = 1
	exitError = 2
)

// Main runs the command that args ask for, and returns the exit status. The
// first command is the default.
func Main(commands []Command, args []string) int {
	ignoreClosedPipes()
	if len(args) > 0 && args[0] == "help" {
		args = append([]string{"--help"}, args[1:]...)
	}
	command, rest := choose(commands, args)
	c := newContext(command)
	c.Out, c.Err = term.NewWriter(os.Stdout), term.NewWriter(os.Stderr)
	defer c.Err.Flush()

	operands, err := c.parse(rest)
	switch {
	case err != nil:
	case len(args) == 0 && !hasStdin():
		c.printHelp(c.Err, commands)
		return exitError
	case c.help:
		c.printHelp(c.Out, commands)
	case c.version:
		printVersion(c.Out)
	default:
		if err = c.bind(operands); err == nil {
			err = input.Guard(func() error { return c.run(c) })
		}
	}
	return c.finish(err)
}

// finish reports how the command ended, and returns the exit status.
func (c *Context) finish(err error) int {
	for _, p := range c.progress {
		p.Done()
	}
	// A file that shrank explains whatever else went wrong.
	err = cmp.Or(c.checkInputs(), err)
	if flushErr := c.Out.Flush(); flushErr != nil && !isClosedPipe(flushErr) && (err == nil || errors.Is(err, ErrFound)) {
		err = flushErr
	}
	switch {
	case err == nil || isClosedPipe(err):
		return exitOK
	case errors.Is(err, ErrFound):
		return exitFound
	}
	c.Err.Print(term.Red, "pbdump: ")
	c.Err.Print(term.Plain, err.Error())
	c.Err.Line()
	if errors.As(err, new(usageError)) {
		c.Err.Print(term.Plain, "usage: "+c.command.usage())
		c.Err.Line()
		c.Err.Printf(term.Dim, "%s --help has more.", strings.TrimSpace("pbdump "+c.command.word()))
		c.Err.Line()
	}
	if len(c.command.Flags) > 0 {
		return exitFound
	}
	return exitError
}
