// Package inspect holds what walking and validating have in common between
// packages onnx and tf: field paths, faults, and the causes of their errors.
package inspect

import (
	"slices"
	"strconv"

	"github.com/attrwire/attrwire/messages/internal/cause"
)

// Step is one field on the way from a message to a value inside it.
type Step struct {
	Field  string // as the schema spells it
	Number int32
	Index  int    // within a repeated field or map, or -1
	Key    string // of a map entry
	Keyed  bool   // whether the field is a map
}

// Path leads from a message to a value inside it. The zero Path is the message
// itself. Paths are immutable, and share their beginnings.
type Path struct {
	parent *Path
	last   Step
}

func (p *Path) with(s Step) Path { return Path{p, s} }

// Field returns p extended by a singular field.
func (p Path) Field(name string, number int32) Path { return p.Index(name, number, -1) }

// Index returns p extended by an element of a repeated field.
func (p Path) Index(name string, number int32, index int) Path {
	return p.with(Step{Field: name, Number: number, Index: index})
}

// Entry returns p extended by the value of a map's index'th entry.
func (p Path) Entry(name string, number int32, index int, key string) Path {
	return p.with(Step{Field: name, Number: number, Index: index, Key: key, Keyed: true})
}

// Steps returns the fields of the path, outermost first.
func (p Path) Steps() []Step {
	var steps []Step
	for ; p.parent != nil; p = *p.parent {
		steps = append(steps, p.last)
	}
	slices.Reverse(steps)
	return steps
}

// String spells the path as graph.node[4].attribute[1].g, or node[0].attr["value"].tensor.
func (p Path) String() string {
	var b []byte
	for i, s := range p.Steps() {
		if i > 0 {
			b = append(b, '.')
		}
		b = append(b, s.Field...)
		if s.Keyed {
			b = append(append(append(b, '['), cause.Quote(s.Key)...), ']')
		} else if s.Index >= 0 {
			b = append(strconv.AppendInt(append(b, '['), int64(s.Index), 10), ']')
		}
	}
	return string(b)
}

// Equal reports whether two paths have the same steps.
func (p Path) Equal(q Path) bool { return slices.Equal(p.Steps(), q.Steps()) }
