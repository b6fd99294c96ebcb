package diff

import "strings"

// A side is one of the two messages.
type side int

const (
	oldSide side = iota
	newSide
)

// key returns a key for text or, if that is empty, one that matches nothing on the other side.
func (s side) key(text string) string {
	if text == "" {
		return [...]string{"old", "new"}[s]
	}
	return "=" + text
}

// A pairing is a one-to-one map between old and new names, indexed by side.
type pairing [2]map[string]string

// pair reports whether a and b stand for each other, and makes them do so if both are free.
func (p *pairing) pair(a, b string) bool {
	if partner, paired := p[oldSide][a]; paired || p.has(newSide, b) {
		return paired && partner == b
	}
	if p[oldSide] == nil {
		*p = pairing{{}, {}}
	}
	p[oldSide][a], p[newSide][b] = b, a
	return true
}

func (p *pairing) has(s side, name string) bool {
	_, paired := p[s][name]
	return paired
}

// translate returns what an old name must be on the new side.
func (p *pairing) translate(a string) string {
	if b, paired := p[oldSide][a]; paired {
		return b
	}
	if p.has(newSide, a) {
		return "\xff" + a // the name now stands for something else, and no new name is this
	}
	return a
}

// ids pairs the generated names of two graphs as the walk meets them. The
// first use of two names in one place pairs them, and every other must agree.
type ids struct {
	pairings [outputName + 1]pairing // by role
	called   []string                // old functions that have been paired, and not yet compared

	// What must wait for the pairs: first the libraries, then the tables that have functions for keys.
	libraries, tables []func()
}

func (d *ids) same(r role, a, b string) bool {
	if r == plain || r == localName || r == outputName {
		return d.translate(r, a) == b
	}
	stemA, generated := stem(r, a)
	if stemB, also := stem(r, b); !generated || !also || stemA != stemB {
		return a == b
	}
	p := &d.pairings[r]
	fresh := !p.has(oldSide, a)
	same := p.pair(a, b)
	if same && fresh && r == functionName {
		d.called = append(d.called, a)
	}
	return same
}

func (d *ids) translate(r role, a string) string {
	p := &d.pairings[r]
	if p[oldSide] == nil {
		return a
	}
	if r != localName {
		return p.translate(a)
	}
	// A reference is ^name, name or name:output:0.
	name := strings.TrimPrefix(a, "^")
	control := a[:len(a)-len(name)]
	name, _, _ = strings.Cut(name, ":")
	return control + p.translate(name) + a[len(control)+len(name):]
}

// loose returns a key that a name shares with the free names of its stem, if it is free itself.
func (d *ids) loose(r role, name string, s side) string {
	key, generated := stem(r, name)
	if !generated || d.pairings[r].has(s, name) {
		key = ""
	}
	return s.key(key)
}
