// Package findings builds the report of a validation.
package findings

import (
	"github.com/attrwire/attrwire/messages/inspect"
	"github.com/attrwire/attrwire/messages/internal/cause"
)

// Place is a path, and the name of the node, constant or op that it leads into.
type Place struct {
	Name string
	Path inspect.Path
}

// Field returns the place of a singular field of p.
func (p Place) Field(name string, number int32) Place { return p.Index(name, number, -1) }

// Index returns the place of an element of a repeated field of p.
func (p Place) Index(name string, number int32, index int) Place {
	return Place{p.Name, p.Path.Index(name, number, index)}
}

// Entry returns the place of a value in a map of p.
func (p Place) Entry(name string, number int32, index int, key string) Place {
	return Place{p.Name, p.Path.Entry(name, number, index, key)}
}

// Named returns p with another name.
func (p Place) Named(name string) Place { return Place{name, p.Path} }

// List collects findings. The zero List is empty.
type List struct {
	inspect.Report
	unchecked map[subject]int // into Unchecked
}

type subject struct {
	kind inspect.Subject
	name string
}

// Fault records err, unless it is nil.
func (l *List) Fault(at Place, err error) {
	if err != nil {
		l.Faults = append(l.Faults, inspect.Fault{Path: at.Path, Name: at.Name, Err: err})
	}
}

// Malformed records a fault whose cause is inspect.ErrMalformed.
func (l *List) Malformed(at Place, detail string) {
	l.Fault(at, cause.New(inspect.ErrMalformed, detail))
}

// Name records a fault if a name is empty or in seen, and adds it to seen.
func (l *List) Name(at Place, name string, seen map[string]bool) {
	if name == "" {
		l.Malformed(at, "it has no name")
	} else if seen[name] {
		l.Malformed(at, "the name "+cause.Quote(name)+" is used twice")
	}
	seen[name] = true
}

// Skip records that something was not checked.
func (l *List) Skip(at Place, kind inspect.Subject, name string) {
	i, seen := l.unchecked[subject{kind, name}]
	if !seen {
		if l.unchecked == nil {
			l.unchecked = map[subject]int{}
		}
		i = len(l.Unchecked)
		l.unchecked[subject{kind, name}] = i
		l.Unchecked = append(l.Unchecked, inspect.Unchecked{Subject: kind, Name: name, First: at.Path})
	}
	l.Unchecked[i].Count++
}
