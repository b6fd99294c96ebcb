package tf

import (
	"iter"

	"github.com/attrwire/attrwire/messages/inspect"
	"github.com/attrwire/attrwire/messages/internal/cause"
	"github.com/attrwire/attrwire/messages/internal/findings"
	"github.com/attrwire/attrwire/wire"
)

// FindOp returns the named op, or nil. It searches the whole list.
func (l *OpList) FindOp(name string) *OpDef {
	return find(l.GetOp(), name, (*OpDef).GetName)
}

// FindAttr returns the declaration of the named attribute, or nil.
func (op *OpDef) FindAttr(name string) *OpDefAttrDef {
	return find(wire.OrEmpty(op).Attr, name, (*OpDefAttrDef).name)
}

func (d *OpDefAttrDef) name() string { return d.Name }

func find[T any](list []T, name string, nameOf func(*T) string) *T {
	for i := range list {
		if nameOf(&list[i]) == name {
			return &list[i]
		}
	}
	return nil
}

// byName indexes a list. The first of each name wins, as it does for find.
func byName[T any](list []T, nameOf func(*T) string) map[string]*T {
	index := make(map[string]*T, len(list))
	for i := len(list) - 1; i >= 0; i-- {
		index[nameOf(&list[i])] = &list[i]
	}
	return index
}

// An opTable finds the OpDef of a node among the functions of its graph, then
// in the list that its meta graph carries, then in the caller's lists.
type opTable struct {
	given     []map[string]*OpDef
	carried   map[string]*OpDef
	functions map[string]*FunctionDef
}

func newOpTable(lists []*OpList) *opTable {
	t := new(opTable)
	for _, l := range lists {
		t.given = append(t.given, byName(l.GetOp(), (*OpDef).GetName))
	}
	return t
}

// enter takes each scope in the order of a walk.
func (t *opTable) enter(s *Scope) {
	if s.Function == nil {
		t.carried = byName(s.MetaGraph.GetMetaInfoDef().GetStrippedOpList().GetOp(), (*OpDef).GetName)
		t.functions = byName(s.Graph.Library.GetFunction(), func(f *FunctionDef) string { return f.Signature.GetName() })
	}
}

func (t *opTable) find(name string) *OpDef {
	if op := t.functions[name].GetSignature(); op != nil {
		return op
	}
	op := t.carried[name]
	for i := 0; op == nil && i < len(t.given); i++ {
		op = t.given[i][name]
	}
	return op
}

// FillDefaults gives the node a copy of the default of each attribute that op
// declares and the node lacks, and returns how many it added.
func (n *NodeDef) FillDefaults(op *OpDef) (added int) {
	present, declared := n.attrNames(), wire.OrEmpty(op).Attr
	for i := range declared {
		if def := &declared[i]; def.DefaultValue != nil && !present[def.Name] {
			n.Attr = append(n.Attr, wire.Entry[string, AttrValue]{Key: def.Name, Value: *wire.Clone(def.DefaultValue)})
			present[def.Name] = true
			added++
		}
	}
	return added
}

func (n *NodeDef) attrNames() map[string]bool {
	names := make(map[string]bool, len(n.Attr))
	for i := range n.Attr {
		names[n.Attr[i].Key] = true
	}
	return names
}

// FillDefaults puts back the attributes that TensorFlow strips when they equal
// their defaults, in every scope. It returns how many it added, and the ops for
// which neither ops nor the graph's functions gave an OpDef.
//
// A file's own OpDefs could make it grow without bound, so if the nodes' ops
// declare more than 64 MiB plus 2 KiB a node, nothing changes and the error
// wraps wire.ErrMemory.
func (g *GraphDef) FillDefaults(ops ...*OpList) (added int, unknown []inspect.Unchecked, err error) {
	return fillDefaults(g.Scopes(), ops)
}

// FillDefaults is like [GraphDef.FillDefaults], but looks first in the OpList that the meta graph carries.
func (m *MetaGraphDef) FillDefaults(ops ...*OpList) (added int, unknown []inspect.Unchecked, err error) {
	return fillDefaults(m.Scopes(), ops)
}

// FillDefaults is [MetaGraphDef.FillDefaults] for each meta graph.
func (m *SavedModel) FillDefaults(ops ...*OpList) (added int, unknown []inspect.Unchecked, err error) {
	return fillDefaults(m.Scopes(), ops)
}

func fillDefaults(scopes iter.Seq[*Scope], lists []*OpList) (added int, unknown []inspect.Unchecked, err error) {
	type job struct {
		node *NodeDef
		op   *OpDef
	}
	var jobs []job
	var l findings.List
	ops, sizes, room := newOpTable(lists), map[*OpDef]int64{}, int64(64<<20)
	for s := range scopes {
		ops.enter(s)
		for n := range s.Nodes() {
			op := ops.find(n.Op)
			if op == nil {
				l.Skip(findings.Place{Path: n.Path()}, inspect.UnknownOp, n.Op)
				continue
			}
			if sizes[op] == 0 {
				sizes[op] = op.defaultsSize()
			}
			jobs, room = append(jobs, job{n.NodeDef, op}), room+2<<10-sizes[op]
		}
	}
	if room < 0 {
		return 0, l.Unchecked, cause.New(wire.ErrMemory, "the defaults come to more than 64 MiB plus 2 KiB a node")
	}
	for _, j := range jobs {
		added += j.node.FillDefaults(j.op)
	}
	return added, l.Unchecked, nil
}

// defaultsSize estimates the most that FillDefaults adds to one node.
func (op *OpDef) defaultsSize() int64 {
	const entry = 48
	size := int64(len(op.Attr)) * entry
	for i := range op.Attr {
		if value := op.Attr[i].DefaultValue; value != nil {
			size += int64(wire.Size(value))
		}
	}
	return size
}
