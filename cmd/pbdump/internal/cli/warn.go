package cli

import "github.com/attrwire/attrwire/cmd/pbdump/internal/term"

// Warn prints a line on standard error, after what has been printed so far.
func (c *Context) Warn(format string, args ...any) {
	c.Out.Flush()
	c.Err.Printf(term.Yellow, "warning: "+format, args...)
	c.Err.Line()
}
