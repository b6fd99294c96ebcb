package tf

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/attrwire/attrwire/messages/internal/cause"
	"github.com/attrwire/attrwire/messages/internal/findings"
	"github.com/attrwire/attrwire/wire"
)

// ApiDefMap holds an ApiDef for each op of a list, and merges overrides into
// them as TensorFlow's class of the same name does. It shares no memory with
// the messages that it is given or returns.
type ApiDefMap struct {
	defs map[string]*ApiDef
}

// NewApiDefMap returns a map that holds the base ApiDef of each op.
func NewApiDefMap(ops *OpList) *ApiDefMap {
	m := &ApiDefMap{make(map[string]*ApiDef, len(ops.GetOp()))}
	for i := range ops.GetOp() {
		m.defs[ops.Op[i].Name] = NewApiDef(&ops.Op[i])
	}
	return m
}

// Put merges overrides in order, skipping those of ops that the map lacks. What
// an override leaves empty stays as it was; endpoints and arg_order are replaced
// whole; and as in TensorFlow, deprecation_message and deprecation_version are
// not carried over.
//
// It is an error to name an argument or attribute that the op does not have, or
// to give an arg_order that is not a permutation. Renames could make docs grow
// without bound, so it is also an error, wrapping wire.ErrMemory, if merging and
// renaming would go through more than 16 MiB plus 256 times the definitions
// involved. After an error the map stays as it was.
func (m *ApiDefMap) Put(overrides *ApiDefs) error {
	var l findings.List
	defs := wire.OrEmpty(overrides).Op
	const multiple = 256
	room := budget(16<<20 + multiple*int64(wire.Size(overrides)))
	merged := map[string]*ApiDef{}
	for i := 0; i < len(defs) && room >= 0; i++ {
		op := defs[i].GraphOpName
		if m.defs[op] == nil {
			continue
		}
		if merged[op] == nil {
			merged[op] = wire.Clone(m.defs[op])
			room += multiple * budget(wire.Size(merged[op]))
		}
		room.spend(wire.Size(merged[op]))
		if merged[op].checkOverride(&defs[i], &l, findings.Place{Name: op}.Index("op", 1, i)); len(l.Faults) == 0 {
			merged[op].override(wire.Clone(&defs[i]))
		}
	}
	if err := l.Err(); err != nil {
		return err
	}
	for _, a := range merged {
		a.renamed(&room) // a trial, so that Get needs no limit
	}
	if room < 0 {
		return cause.New(wire.ErrMemory, "merging and renaming come to more than 16 MiB plus 256 times the definitions")
	}
	maps.Copy(m.defs, merged)
	return nil
}

// Get returns the merged ApiDef of an op, or nil. Throughout its docs, the name
// in backticks of anything that was renamed is replaced by the new name.
func (m *ApiDefMap) Get(op string) *ApiDef {
	if m.defs[op] == nil {
		return nil
	}
	room := budget(math.MaxInt64)
	return m.defs[op].renamed(&room)
}

// Ops returns the names of the ops, sorted.
func (m *ApiDefMap) Ops() []string { return slices.Sorted(maps.Keys(m.defs)) }

// NewApiDef returns an op's base ApiDef: visible, with one endpoint, and with
// the op's own names, defaults and docs.
func NewApiDef(op *OpDef) *ApiDef {
	a := &ApiDef{
		GraphOpName: op.Name, Visibility: VisibilityVisible, Endpoint: []ApiDefEndpoint{{Name: op.Name}},
		Summary: op.Summary, Description: op.Description,
	}
	for _, arg := range op.InputArg {
		a.InArg = append(a.InArg, ApiDefArg{Name: arg.Name, RenameTo: arg.Name, Description: arg.Description})
		a.ArgOrder = append(a.ArgOrder, arg.Name)
	}
	for _, arg := range op.OutputArg {
		a.OutArg = append(a.OutArg, ApiDefArg{Name: arg.Name, RenameTo: arg.Name, Description: arg.Description})
	}
	for _, attr := range op.Attr {
		a.Attr = append(a.Attr, ApiDefAttr{Name: attr.Name, RenameTo: attr.Name, DefaultValue: attr.DefaultValue, Description: attr.Description})
	}
	return wire.Clone(a)
}

// FindAttr returns the attribute that has this name in the graph, or nil. In an
// ApiDef from [ApiDefMap.Get], its DefaultValue is the one in effect.
func (a *ApiDef) FindAttr(name string) *ApiDefAttr {
	return find(wire.OrEmpty(a).Attr, name, (*ApiDefAttr).name)
}

// EffectiveName returns the name that the attribute has in the API.
func (a *ApiDefAttr) EffectiveName() string {
	return cmp.Or(wire.OrEmpty(a).RenameTo, wire.OrEmpty(a).Name)
}

func (a *ApiDefAttr) name() string     { return a.Name }
func (a *ApiDefArg) name() string      { return a.Name }
func (e *ApiDefEndpoint) name() string { return e.Name }

// checkOverride records whatever keeps o from being merged into a.
func (a *ApiDef) checkOverride(o *ApiDef, l *findings.List, at findings.Place) {
	checkKnown(a.InArg, o.InArg, (*ApiDefArg).name, l, at, "in_arg", 4)
	checkKnown(a.OutArg, o.OutArg, (*ApiDefArg).name, l, at, "out_arg", 5)
	checkKnown(a.Attr, o.Attr, (*ApiDefAttr).name, l, at, "attr", 6)
	if len(o.ArgOrder) > 0 && !slices.Equal(slices.Sorted(slices.Values(o.ArgOrder)), slices.Sorted(slices.Values(a.ArgOrder))) {
		l.Malformed(at.Field("arg_order", 11), "it does not name each of the op's inputs once")
	}
}

func checkKnown[T any](base, overrides []T, nameOf func(*T) string, l *findings.List, at findings.Place, field string, number int32) {
	known := byName(base, nameOf)
	for i := range overrides {
		if name := nameOf(&overrides[i]); known[name] == nil {
			l.Malformed(at.Index(field, number, i), "the op has no "+field+" "+cause.Quote(name))
		}
	}
}

// override merges o, which has been checked, and keeps parts of it.
func (a *ApiDef) override(o *ApiDef) {
	a.Visibility = cmp.Or(o.Visibility, a.Visibility)
	if len(o.Endpoint) > 0 {
		a.Endpoint = o.Endpoint
	}
	if len(o.ArgOrder) > 0 {
		a.ArgOrder = o.ArgOrder
	}
	overrideArgs(a.InArg, o.InArg)
	overrideArgs(a.OutArg, o.OutArg)
	attrs := byName(a.Attr, (*ApiDefAttr).name)
	for _, attr := range o.Attr {
		base := attrs[attr.Name]
		base.RenameTo = cmp.Or(attr.RenameTo, base.RenameTo)
		base.DefaultValue = cmp.Or(attr.DefaultValue, base.DefaultValue)
		base.Description = cmp.Or(attr.Description, base.Description)
	}
	a.Summary = cmp.Or(o.Summary, a.Summary)
	a.Description = cmp.Or(o.Description, a.Description)
	if o.DescriptionPrefix != "" {
		a.Description = o.DescriptionPrefix + "\n" + a.Description
	}
	if o.DescriptionSuffix != "" {
		a.Description += "\n" + o.DescriptionSuffix
	}
}

func overrideArgs(args, overrides []ApiDefArg) {
	named := byName(args, (*ApiDefArg).name)
	for _, arg := range overrides {
		base := named[arg.Name]
		base.RenameTo = cmp.Or(arg.RenameTo, base.RenameTo)
		base.Description = cmp.Or(arg.Description, base.Description)
	}
}
