package diff

import (
	"bytes"
	"math"
	"slices"

	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire"
)

// A comparison walks two messages side by side. Throughout, a is old and b is new.
type comparison struct {
	Options
	Report
	err  error
	path Path

	ids        *ids
	literalIDs bool // generated ids count like any other text
	crossedIDs bool // a function was paired with another, though its name is on both sides
}

func (c *comparison) enter(s Step) { c.path = append(c.path, s) }
func (c *comparison) leave()       { c.path = c.path[:len(c.path)-1] }

// report records a change one step further on. Its kind follows from which values there are.
func (c *comparison) report(s Step, a, b any) {
	change := Change{Path: append(slices.Clip(c.path), s), Old: a, New: b}
	if a == nil {
		change.Kind = Added
	} else if b == nil {
		change.Kind = Removed
	}
	c.Changes = append(c.Changes, change)
}

func (c *comparison) message(a, b wire.Message) {
	if len(c.path) > wire.DepthLimit(math.MaxInt) {
		c.err = &wire.Error{Offset: -1, Err: wire.ErrDepth}
	}
	if c.err != nil {
		return
	}
	switch a := a.(type) {
	case *tf.MetaGraphDef:
		c.scope(a, b)
	case *tf.FunctionDef:
		c.function(a, b.(*tf.FunctionDef))
	default:
		c.fields(a, b)
	}
}

func (c *comparison) fields(a, b wire.Message) {
	shown := Change{Old: a, New: b}
	if a, b = c.supply(c.OldTensor, a), c.supply(c.NewTensor, b); c.err != nil {
		return
	}
	compared := c.tensors(a, b, shown)
	var set uint64
	for _, m := range [...]wire.Message{a, b} {
		for f := range wire.Fields(m) {
			set |= 1 << f.Index()
		}
	}
	typ := wire.Describe(a)
	for fd := range typ.Fields() {
		if set&(1<<fd.Index()) != 0 && !slices.Contains(compared, fd.Name()) {
			x, _ := wire.FieldByNumber(a, fd.Number())
			y, _ := wire.FieldByNumber(b, fd.Number())
			c.field(x, y, c.roleOf(typ, fd))
		}
	}
	if x, y := wire.Unknown(a), wire.Unknown(b); !bytes.Equal(x, y) {
		c.report(Step{Field: UnknownFields, Index: -1}, ifAny(x), ifAny(y))
	}
}

func ifAny(b []byte) any {
	if len(b) == 0 {
		return nil
	}
	return b
}

func (c *comparison) field(a, b wire.Field, r role) {
	step := Step{Field: a.Name(), Index: -1}
	switch {
	case r == functionList:
		c.postpone(&c.ids.libraries, func() { c.functions(a, b) })
	case r == byFunction:
		c.postpone(&c.ids.tables, func() { c.collection(a, b, r) })
	case a.IsMap() || a.IsList() && a.Kind() == wire.MessageKind:
		c.collection(a, b, r)
	case a.IsList():
		if !c.sameList(a, b, r) {
			c.report(step, exportList(a), exportList(b))
		}
	case a.HasPresence() && !b.Has():
		c.value(step, a.Value(), wire.Value{}, r)
	case a.HasPresence() && !a.Has():
		c.value(step, wire.Value{}, b.Value(), r)
	default:
		c.value(step, a.Value(), b.Value(), r)
	}
}

// value compares two values, either of which may be the zero Value.
func (c *comparison) value(step Step, a, b wire.Value, r role) {
	if a.Kind() == wire.MessageKind {
		step.Old = a.Message()
	}
	if b.Kind() == wire.MessageKind {
		step.New = b.Message()
	}
	if step.Old != nil && step.New != nil {
		c.enter(step)
		c.message(step.Old, step.New)
		c.leave()
	} else if a.Kind() != b.Kind() || !c.same(a, b, r) {
		c.report(step, export(a), export(b))
	}
}

func (c *comparison) sameList(a, b wire.Field, r role) bool {
	same := a.Len() == b.Len()
	for i := range min(a.Len(), b.Len()) {
		same = c.same(a.At(i), b.At(i), r) && same // goes on, to pair the ids in the rest
	}
	return same
}

func (c *comparison) same(a, b wire.Value, r role) bool {
	switch a.Kind() {
	case wire.StringKind:
		return c.ids.same(r, a.Text(), b.Text())
	case wire.BytesKind:
		if r == plain {
			return bytes.Equal(a.Bytes(), b.Bytes())
		}
		return c.ids.same(r, string(a.Bytes()), string(b.Bytes()))
	case wire.FloatKind:
		return math.Float32bits(a.Float32()) == math.Float32bits(b.Float32())
	case wire.DoubleKind:
		return math.Float64bits(a.Float64()) == math.Float64bits(b.Float64())
	}
	return a.Int() == b.Int() && a.Uint() == b.Uint() && a.Bool() == b.Bool()
}

func export(v wire.Value) any {
	switch v.Kind() {
	case 0:
		return nil
	case wire.EnumKind:
		name, _ := v.Descriptor().Enum().NameOf(int32(v.Int()))
		return wire.EnumValue{Name: name, Number: int32(v.Int())}
	}
	return v.Interface()
}

func exportList(f wire.Field) []any {
	list := make([]any, f.Len())
	for i := range list {
		list[i] = export(f.At(i))
	}
	return list
}
