// Package cli runs a table of commands: it reads the command line, opens the
// inputs, prints help and errors, and gives the exit status.
package cli

import (
	"errors"
	"flag"
	"fmt"
	"strings"
)

// Command is one thing that pbdump does.
type Command struct {
	Name     string // empty for the default command
	Usage    string // what follows the name
	Summary  string // one line, in lower case
	Details  string // paragraphs, wrapped at 80 columns
	Examples []Example

	Files    int  // how many FILE operands come first
	MoreArgs bool // whether other operands may follow them

	// Flags, if not empty, choose the command in place of its name. Such a
	// command stands in for another program: it takes none of the flags that
	// describe FILE, and any error gives exit status 1.
	Flags []string

	// Setup declares the command's flags, and returns what runs once they are read.
	Setup func(*flag.FlagSet) func(*Context) error
}

// Example is a whole command line and what it does.
type Example struct{ Line, Says string }

// ErrFound makes the exit status 1, and prints nothing. It means that files
// differ, or that one has faults.
var ErrFound = errors.New("found")

type usageError struct{ error }

// Usagef returns an error in the command line. It is printed with the command's usage.
func Usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// Strings is a flag that may be repeated.
type Strings []string

// String joins the values with commas.
func (s *Strings) String() string { return strings.Join(*s, ",") }

// Set adds a value.
func (s *Strings) Set(value string) error {
	*s = append(*s, value)
	return nil
}
