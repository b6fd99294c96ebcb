package tf

import (
	"strconv"

	"github.com/attrwire/attrwire/messages/inspect"
	"github.com/attrwire/attrwire/messages/internal/cause"
	"github.com/attrwire/attrwire/messages/internal/lists"
	"github.com/attrwire/attrwire/wire"
)

// opRules is an OpDef, arranged so that checking a node takes time in
// proportion to the node, however large the OpDef that a file supplies.
type opRules struct {
	attrs    map[string]*attrRule
	required []string // attributes without defaults

	// The inputs of a node that has only default attributes, and how many
	// attributes that count inputs have no usable default.
	defaultInputs int64
	unknownCounts int
}

type attrRule struct {
	def     *OpDefAttrDef
	typ     attrType
	types   map[DataType]bool // allowed values
	strings map[string]bool
	counts  int64 // how many of the op's input arguments take their length from it
}

func newOpRules(op *OpDef) *opRules {
	r := &opRules{attrs: make(map[string]*attrRule, len(op.Attr))}
	for i := range op.Attr {
		if def := &op.Attr[i]; r.attrs[def.Name] == nil {
			if r.attrs[def.Name] = newAttrRule(def); def.DefaultValue == nil {
				r.required = append(r.required, def.Name)
			}
		}
	}
	for i := range op.InputArg {
		counter := op.InputArg[i].NumberAttr
		if counter == "" {
			counter = op.InputArg[i].TypeListAttr
		}
		rule := r.attrs[counter]
		if counter == "" {
			r.defaultInputs++
		} else if rule == nil {
			r.unknownCounts++
		} else if rule.counts++; rule.count(rule.def.DefaultValue) >= 0 {
			r.defaultInputs += rule.count(rule.def.DefaultValue)
		} else if rule.counts == 1 {
			r.unknownCounts++
		}
	}
	return r
}

func newAttrRule(def *OpDefAttrDef) *attrRule {
	allowed := def.AllowedValues.GetList()
	return &attrRule{def: def, typ: parseAttrType(def.Type), types: setOf(allowed.GetType()), strings: setOf(lists.Strings(allowed.GetS()))}
}

func setOf[T comparable](values []T) map[T]bool {
	if len(values) == 0 {
		return nil
	}
	set := make(map[T]bool, len(values))
	for _, v := range values {
		set[v] = true
	}
	return set
}

// count returns how many inputs a value stands for, or -1 if it is unusable.
func (r *attrRule) count(value *AttrValue) int64 {
	const most = 1 << 31 // more than a file has room for, and too few to overflow a sum
	typ, length := value.describe()
	switch {
	case value == nil || value.checkType(r.typ) != nil:
		return -1
	case typ == typeInt:
		return min(max(value.GetI(), -1), most)
	}
	return int64(length)
}

// inputs returns how many data inputs a node must have, if that can be known.
func (r *opRules) inputs(n *NodeDef) (int64, bool) {
	total, unknown := r.defaultInputs, r.unknownCounts
	for i := range n.Attr {
		rule := r.attrs[n.Attr[i].Key]
		if rule == nil || rule.counts == 0 {
			continue
		}
		given, usual := rule.count(&n.Attr[i].Value), rule.count(rule.def.DefaultValue)
		if given < 0 {
			return 0, false
		}
		if usual < 0 {
			unknown--
		}
		total += rule.counts * (given - max(usual, 0))
	}
	return total, unknown == 0
}

// check returns the first way in which a value breaks the rule.
func (r *attrRule) check(value *AttrValue) error {
	if r.typ == 0 { // a fault of the OpDef, not of the value
		return nil
	}
	if err := value.checkType(r.typ); err != nil {
		return err
	}
	if err := r.checkMinimum(value); err != nil {
		return err
	}
	list := value.GetList()
	switch r.typ {
	case typeType:
		return r.checkTypes(value.GetType())
	case listOf | typeType:
		return r.checkTypes(list.GetType()...)
	case typeString:
		return r.checkStrings(value.GetS())
	case listOf | typeString:
		return r.checkStrings(list.GetS()...)
	case typeShape:
		return value.GetShape().check()
	case listOf | typeShape:
		for i := range list.GetShape() {
			if err := list.Shape[i].check(); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *attrRule) checkMinimum(value *AttrValue) error {
	n, what := value.GetI(), "it"
	if r.typ&listOf != 0 {
		_, length := value.describe()
		n, what = int64(length), "its length"
	} else if r.typ != typeInt {
		return nil
	}
	if r.def.HasMinimum && n < r.def.Minimum {
		return cause.New(inspect.ErrNotAllowed, what+" is "+strconv.FormatInt(n, 10)+", below the minimum of "+strconv.FormatInt(r.def.Minimum, 10))
	}
	return nil
}

func (r *attrRule) checkTypes(types ...DataType) error {
	name := func(d DataType) string { return wire.EnumName(d) }
	for _, d := range types {
		if !d.ofValues() {
			return cause.New(inspect.ErrNotAllowed, name(d)+" is not a type of values")
		}
		if r.types != nil && !r.types[d] {
			return errNotAmong(name(d), r.def.AllowedValues.GetList().Type, name)
		}
	}
	return nil
}

func (r *attrRule) checkStrings(values ...[]byte) error {
	quote := func(s []byte) string { return cause.Quote(string(s[:min(len(s), 256)])) }
	for _, s := range values {
		if r.strings != nil && !r.strings[string(s)] {
			return errNotAmong(quote(s), r.def.AllowedValues.GetList().S, quote)
		}
	}
	return nil
}

func errNotAmong[T any](value string, allowed []T, spell func(T) string) error {
	const room = 300
	text := value + " is not among " + spell(allowed[0])
	for _, v := range allowed[1:] {
		if len(text) > room {
			text += ", ..."
			break
		}
		text += ", " + spell(v)
	}
	return cause.New(inspect.ErrNotAllowed, text)
}

// check returns an error unless s is a shape, which may be partly unknown.
func (s *TensorShapeProto) check() error {
	for _, d := range s.GetDim() {
		if s.UnknownRank {
			return cause.New(inspect.ErrMalformed, "a shape of unknown rank has dimensions")
		}
		if d.Size < -1 {
			return cause.New(inspect.ErrMalformed, "a shape has a dimension of "+strconv.FormatInt(d.Size, 10))
		}
	}
	return nil
}
