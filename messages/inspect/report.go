package inspect

import (
	"errors"

	"github.com/attrwire/attrwire/messages/internal/cause"
)

// The causes of look-up errors and faults, for errors.Is. Those about a
// tensor's values are in package tensor.
var (
	// ErrAbsent is an attribute that a node does not have.
	ErrAbsent = errors.New("missing attribute")
	// ErrWrongType is an attribute of another type than was asked for or declared.
	ErrWrongType = errors.New("wrong type")
	// ErrReference is an attribute that stands for one of the enclosing
	// function's, where a value was needed.
	ErrReference = errors.New("reference to a function's attribute")
	// ErrNotAllowed is a value below its minimum or outside its allowed values.
	ErrNotAllowed = errors.New("value not allowed")
	// ErrMalformed is any other breach of the framework's rules.
	ErrMalformed = errors.New("malformed")
)

// Fault is one breach of a framework's rules. Names in its text are quoted, escaped and, if long, cut short.
type Fault struct {
	Path Path
	Name string // of the node, constant or op that it is in, if any
	Err  error
}

// Error returns the place of the fault and what is wrong there.
func (f Fault) Error() string {
	place := f.Path.String()
	if f.Name != "" && place != "" {
		place += " (" + cause.Quote(f.Name) + ")"
	} else if f.Name != "" {
		place = cause.Quote(f.Name)
	}
	if place == "" {
		return f.Err.Error()
	}
	return place + ": " + f.Err.Error()
}

// Unwrap returns f.Err.
func (f Fault) Unwrap() error { return f.Err }

// Subject is a kind of thing that can go unchecked.
type Subject string

// What validation may have to leave unchecked, and what names it in [Unchecked].
const (
	UnknownOp    Subject = "op without an OpDef"        // the op
	UnknownAttr  Subject = "attribute not in its OpDef" // op.attribute
	OpaqueValues Subject = "values of type"             // the element type
	ExternalData Subject = "external data"              // the file
)

// Unchecked is something that is not known to be right or wrong.
type Unchecked struct {
	Subject Subject
	Name    string
	Count   int  // how many times it occurs
	First   Path // where it first does
}

// Report is the result of validation, in the order in which things were found.
type Report struct {
	Faults    []Fault
	Unchecked []Unchecked
}

// Err returns nil if there are no faults, and otherwise all of them joined.
func (r Report) Err() error {
	errs := make([]error, len(r.Faults))
	for i, f := range r.Faults {
		errs[i] = f
	}
	return errors.Join(errs...)
}
