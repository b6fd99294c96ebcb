package diff

import (
	"cmp"
	"slices"
	"strings"

	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire"
)

// scope compares two messages that each have their own generated ids.
func (c *comparison) scope(a, b wire.Message) {
	outer := c.ids
	c.ids = new(ids)
	c.fields(a, b)
	for _, queue := range [...]*[]func(){&c.ids.libraries, &c.ids.tables} {
		for i := 0; i < len(*queue); i++ {
			(*queue)[i]()
		}
	}
	c.ids = outer
}

// postpone queues compare, to run at the present path.
func (c *comparison) postpone(queue *[]func(), compare func()) {
	here := slices.Clone(c.path)
	*queue = append(*queue, func() {
		outer := c.path
		c.path = here
		compare()
		c.path = outer
	})
}

// A library is the functions of one side.
type library struct {
	names []string
	index map[string]int
	stems map[string][]int // the functions with generated names, newest first
}

func newLibrary(f wire.Field) library {
	l := library{make([]string, f.Len()), map[string]int{}, map[string][]int{}}
	for i := range l.names {
		l.names[i] = nameOf(f, i)
		l.index[l.names[i]] = i
	}
	for _, i := range l.newestFirst() {
		if key, generated := functionStem(l.names[i]); generated {
			l.stems[key] = append(l.stems[key], i)
		}
	}
	return l
}

// newestFirst orders the functions by their ids, which puts callers before what they call.
func (l library) newestFirst() []int {
	order, id := make([]int, len(l.names)), make([]string, len(l.names))
	for i, name := range l.names {
		name = strings.TrimSuffix(name, "_rewritten")
		order[i], id[i] = i, name[len(strings.TrimRight(name, digits)):]
	}
	slices.SortStableFunc(order, func(i, k int) int {
		return cmp.Or(len(id[k])-len(id[i]), strings.Compare(id[k], id[i]), strings.Compare(l.names[i], l.names[k]))
	})
	return order
}

// functions compares two libraries. A function with a generated name is matched
// with the one that is called in its place or, if nothing calls it, by the order of ids.
func (c *comparison) functions(a, b wire.Field) {
	old, new, names := newLibrary(a), newLibrary(b), &c.ids.pairings[functionName]
	m := newMatching(a.Len(), b.Len())
	compare := func(i, k int) {
		m.join(i, k)
		c.value(elementStep(a, i), a.At(i), b.At(k), plain)
	}
	followCalls := func() {
		for ; len(c.ids.called) > 0; c.ids.called = c.ids.called[1:] {
			name := c.ids.called[0]
			partner := names.translate(name)
			i, isOld := old.index[name]
			if k, isNew := new.index[partner]; isOld && isNew && m.partner[i] == unmatched && !m.taken[k] {
				_, stays := new.index[name]
				c.crossedIDs = c.crossedIDs || stays && name != partner
				compare(i, k)
			}
		}
	}
	followCalls()
	for _, name := range old.names {
		key, generated := functionStem(name)
		if _, stays := new.index[name]; stays && !generated && names.pair(name, name) {
			c.ids.called = append(c.ids.called, name)
		} else if stays && len(old.stems[key]) != len(new.stems[key]) {
			c.ids.same(functionName, name, name) // with some added or removed, order misleads
		}
	}
	followCalls()
	for _, i := range old.newestFirst() {
		key, generated := functionStem(old.names[i])
		for generated && !names.has(oldSide, old.names[i]) && len(new.stems[key]) > 0 {
			c.ids.same(functionName, old.names[i], new.names[new.stems[key][0]])
			new.stems[key] = new.stems[key][1:]
		}
		followCalls()
	}
	// Only functions that share a name with another can still have a partner.
	done := slices.Clone(m.partner)
	m.by(func(i int) string { return names.translate(old.names[i]) }, func(k int) string { return new.names[k] })
	for i, k := range m.partner {
		if done[i] == unmatched {
			c.value(elementStep(a, i), a.At(i), b.At(k), plain)
		}
	}
	c.added(m, b)
}

// function compares two functions, once it has paired the names within them
// that have ids: those of what a trace captures, and of table initializers.
func (c *comparison) function(a, b *tf.FunctionDef) {
	locals, outputs := &c.ids.pairings[localName], &c.ids.pairings[outputName]
	if _, generated := functionStem(a.Signature.GetName()); generated && !c.literalIDs {
		x, y := a.Signature, wire.OrEmpty(b.Signature)
		chosen := namedByUser(a)
		for i := range min(len(x.InputArg), len(y.InputArg)) {
			if !chosen[x.InputArg[i].Name] {
				locals.pairIfAlike(x.InputArg[i].Name, y.InputArg[i].Name)
			}
		}
		for i := range min(len(x.OutputArg), len(y.OutputArg)) {
			outputs.pairIfAlike(x.OutputArg[i].Name, y.OutputArg[i].Name)
		}
		for i := range min(len(a.NodeDef), len(b.NodeDef)) {
			if name := a.NodeDef[i].Name; strings.HasPrefix(name, "key_value_init") || strings.HasPrefix(name, "text_file_init") {
				locals.pairIfAlike(name, b.NodeDef[i].Name)
			}
		}
	}
	c.fields(a, b)
	*locals, *outputs = pairing{}, pairing{}
}

// namedByUser returns the arguments that are parameters of the Python function.
func namedByUser(f *tf.FunctionDef) map[string]bool {
	names := map[string]bool{}
	for _, arg := range f.ArgAttr {
		names[strings.ToLower(string(arg.Value.Attr.Find("_user_specified_name").GetS()))] = true
	}
	return names
}

// pairIfAlike pairs two names that differ, but only in their numbers.
func (p *pairing) pairIfAlike(a, b string) {
	isDigit := func(r rune) bool { return r >= '0' && r <= '9' }
	if a != b && slices.Equal(strings.FieldsFunc(a+".", isDigit), strings.FieldsFunc(b+".", isDigit)) {
		p.pair(a, b)
	}
}
