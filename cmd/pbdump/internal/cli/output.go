package cli

import (
	"errors"
	"io"
	"os"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/replace"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/term"
)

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

// Warn prints a line on standard error, after what has been printed so far.
func (c *Context) Warn(format string, args ...any) {
	c.Out.Flush()
	c.Err.Printf(term.Yellow, "warning: "+format, args...)
	c.Err.Line()
}
