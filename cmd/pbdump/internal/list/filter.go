package list

import (
	"fmt"
	"slices"
	"strings"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/cli"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/nodes"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/term"
)

// A filter passes what matches one pattern of each kind that it has.
type filter struct {
	ops, names, attrs cli.Strings
	matched           bool // whether anything has passed
}

// prepare splits lists. Names are left whole, since they can hold commas.
func (f *filter) prepare() {
	for _, patterns := range []*cli.Strings{&f.ops, &f.attrs} {
		if len(*patterns) > 0 {
			*patterns = strings.Split(patterns.String(), ",")
		}
	}
}

func (f *filter) isEmpty() bool { return len(f.ops)+len(f.names)+len(f.attrs) == 0 }

func passes(patterns []string, matches func(pattern string) bool) bool {
	return len(patterns) == 0 || slices.ContainsFunc(patterns, matches)
}

func (f *filter) passesOp(it *item) bool {
	return passes(f.ops, func(p string) bool { return nodes.Glob(p, it.Op) || nodes.Glob(p, qualifiedOp(it.Node)) })
}

func (f *filter) apply(all items) items {
	if f.isEmpty() {
		return all
	}
	return func(yield func(*item) bool) {
		var kept item
		for it := range all {
			if !f.passesOp(it) || !passes(f.names, it.Matches) {
				continue
			}
			attrs := kept.attrs[:0]
			for _, a := range it.attrs {
				if passes(f.attrs, func(p string) bool { return nodes.Glob(p, a.name) }) {
					attrs = append(attrs, a)
				}
			}
			if len(attrs) == 0 && len(f.attrs) > 0 {
				continue
			}
			kept, f.matched = *it, true
			if kept.attrs = attrs; !yield(&kept) {
				return
			}
		}
	}
}

// explainNoMatch finds the first filter that nothing passes, and says what could have.
func (f *filter) explainNoMatch(all items, whole bool) string {
	ops, attrs := map[string]int{}, map[string]int{}
	var names []string
	named := false
	for it := range all {
		ops[qualifiedOp(it.Node)]++
		if !f.passesOp(it) {
			continue
		}
		if names = append(names, it.FullName()); passes(f.names, it.Matches) {
			named = true
			for _, a := range it.attrs {
				attrs[a.name]++
			}
		}
	}
	list := func(choices, patterns []string, limit int) string {
		if whole {
			limit = len(choices)
		}
		if len(patterns) > 0 {
			choices = nodes.LikeFirst(choices, patterns[0])
		}
		return term.List(choices, limit)
	}
	const manyOps, manyNames = 30, 8
	delete(ops, "")
	opList := "the ops are " + list(nodes.ByCount(ops), f.ops, manyOps)
	switch {
	case len(ops) == 0:
		return "no node matches: the file has no nodes"
	case len(names) == 0:
		return fmt.Sprintf("no node matches --op %s; %s", &f.ops, opList)
	case !named:
		return fmt.Sprintf("no node matches --name %s; the names are %s; %s", &f.names, list(names, f.names, manyNames), opList)
	case len(attrs) == 0:
		return fmt.Sprintf("no node matches --attr %s: the nodes have no attributes; %s", &f.attrs, opList)
	}
	return fmt.Sprintf("no node matches --attr %s; the attributes are %s; %s", &f.attrs, list(nodes.ByCount(attrs), f.attrs, manyOps), opList)
}
