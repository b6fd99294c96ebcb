package nodes

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/term"
	"github.com/attrwire/attrwire/wire"
)

// Glob reports whether s is pattern, or matches it with * for any characters
// and ? for one. Slashes and brackets are ordinary, since names are full of them.
func Glob(pattern, s string) bool {
	var afterStar, retry string
	starred := false
	for s != "" {
		_, size := utf8.DecodeRuneInString(s)
		switch {
		case strings.HasPrefix(pattern, "*"):
			pattern = pattern[1:]
			starred, afterStar, retry = true, pattern, s
		case strings.HasPrefix(pattern, "?"):
			pattern, s = pattern[1:], s[size:]
		case strings.HasPrefix(pattern, s[:size]):
			pattern, s = pattern[size:], s[size:]
		case starred:
			_, size = utf8.DecodeRuneInString(retry)
			retry = retry[size:]
			pattern, s = afterStar, retry
		default:
			return false
		}
	}
	return strings.Trim(pattern, "*") == ""
}

// Matches reports whether a glob matches the node's label or one of its outputs,
// with or without the scope, or is the node's position. A name may also be
// given as it is printed, with its control characters escaped.
func (n Node) Matches(pattern string) bool {
	matches := func(name string) bool {
		return Glob(pattern, name) || n.Scope != "" && Glob(pattern, n.within(name)) ||
			strings.Contains(pattern, `\`) && Glob(pattern, term.Escape(name))
	}
	return matches(n.Label) || slices.ContainsFunc(n.Outputs, matches) || n.isAt(pattern)
}

func (n Node) isAt(position string) bool {
	return strings.Contains(position, "#") && position == n.Position() ||
		strings.HasSuffix(position, "]") && position == n.Path().String()
}

// Find returns the one node of m that selector stands for. A node's full name
// counts before its bare label, and that before whatever else [Node.Matches].
func Find(m wire.Message, selector string) (Node, error) {
	var byFullName, byLabel, others []Node
	for n := range All(m) {
		switch {
		case n.FullName() == selector:
			byFullName = append(byFullName, n)
		case n.Label == selector:
			byLabel = append(byLabel, n)
		case n.Matches(selector):
			others = append(others, n)
		}
	}
	for _, found := range [][]Node{byFullName, byLabel, others} {
		if len(found) == 1 {
			return found[0], nil
		} else if len(found) > 1 {
			return Node{}, fmt.Errorf("%s match %q; choose one of %s", term.Plural(len(found), "node"), selector, term.List(selectors(found), 8))
		}
	}
	var names []string
	for n := range All(m) {
		names = append(names, n.FullName())
	}
	if len(names) == 0 {
		return Node{}, fmt.Errorf("no node matches %q: this %s has no nodes", selector, wire.Describe(m).FullName())
	}
	return Node{}, fmt.Errorf("no node matches %q; the nodes are %s", selector, term.List(LikeFirst(names, selector), 8))
}

// selectors returns names that tell the nodes apart.
func selectors(found []Node) []string {
	var names []string
	for _, spell := range []func(Node) string{Node.FullName, Node.Position, func(n Node) string { return n.Path().String() }} {
		names = names[:0]
		distinct := map[string]bool{}
		for _, n := range found {
			names, distinct[spell(n)] = append(names, spell(n)), true
		}
		if len(distinct) == len(found) {
			break
		}
	}
	return names
}

// LikeFirst moves to the front of names those that contain wanted, in any case
// and leaving out its stars, and returns names.
func LikeFirst(names []string, wanted string) []string {
	wanted = strings.ToLower(strings.Trim(wanted, "*"))
	var like, unlike []string
	for _, name := range names {
		if strings.Contains(strings.ToLower(name), wanted) {
			like = append(like, name)
		} else {
			unlike = append(unlike, name)
		}
	}
	return append(append(names[:0], like...), unlike...)
}

// ByCount returns the keys of counts, the largest count first.
func ByCount[T int | int64](counts map[string]T) []string {
	return slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(cmp.Compare(counts[b], counts[a]), strings.Compare(a, b))
	})
}
