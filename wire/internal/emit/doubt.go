package emit

import (
	"slices"
	"unicode/utf8"

	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/internal/schema"
)

// Vetting a message takes a pass of its own, which most messages can do without.
// The printers only look out for what might be refused, and leave the verdict
// and the error to Rules.Vet. A false alarm costs that one pass.

// Doubt vets the whole message, unless that is done, and stops the print if it is refused.
func (o *Output) Doubt() {
	if m := o.unvetted; m != nil {
		o.unvetted = nil
		if o.err = o.rules.Vet(m); o.err != nil {
			o.stop()
		}
	}
}

// CheckDepth comes before the fields of a message that is at most depth levels down.
func (o *Output) CheckDepth(depth int) {
	if depth >= wire.DepthLimit(o.rules.MaxDepth) {
		o.Doubt()
	}
}

// CheckRest comes after the fields of m, whose bits are in printed. It returns the unknown ones.
func (o *Output) CheckRest(t *schema.Type, m wire.Message, printed uint64) (unknown []byte) {
	for _, members := range t.Oneofs {
		if members&printed == 0 && o.unvetted != nil {
			o.checkOneofs(m)
		}
	}
	if unknown = wire.Unknown(m); len(unknown) > 0 {
		o.Doubt()
	}
	return unknown
}

// checkOneofs tells an empty oneof from one that holds a type that is not a
// member. Only Size can, and it walks all of m, so its use is rationed.
func (o *Output) checkOneofs(m wire.Message) {
	const ration = 256 << 10
	size := wire.Size(m)
	if size < 0 || size > ration-o.measured {
		o.Doubt()
	}
	o.measured += size
}

// CheckText is for a string that must be UTF-8, and may not be ASCII.
func (o *Output) CheckText(s string) {
	if o.unvetted != nil && !utf8.ValidString(s) {
		o.Doubt()
	}
}

// CheckKeys looks for one key twice in a map.
func (o *Output) CheckKeys(field wire.Field) {
	if field.Len() > 1 && o.unvetted != nil && !distinctKeys(field) {
		o.Doubt()
	}
}

// A key is one of any kind. Bools all look alike, which is a false alarm.
type key struct {
	number uint64
	text   string
}

func keyAt(field wire.Field, i int) key {
	v := field.KeyAt(i)
	if v.Kind() == wire.StringKind {
		return key{text: v.Text()}
	}
	return key{number: uint64(v.Int()) | v.Uint()}
}

func distinctKeys(field wire.Field) bool {
	var few [12]key
	if field.Len() > len(few) {
		order := field.KeyOrder()
		for i := 1; i < len(order); i++ {
			if keyAt(field, int(order[i-1])) == keyAt(field, int(order[i])) {
				return false
			}
		}
		return true
	}
	for i := range field.Len() {
		if few[i] = keyAt(field, i); slices.Contains(few[:i], few[i]) {
			return false
		}
	}
	return true
}
