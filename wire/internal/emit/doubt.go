package emit

import (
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
		// A oneof that holds a type that is not a member looks empty. Only Size
		// can tell, and it would walk any other fields again at every level.
		if members&printed == 0 && o.unvetted != nil && (printed&t.Messages != 0 || wire.Size(m) < 0) {
			o.Doubt()
		}
	}
	if unknown = wire.Unknown(m); len(unknown) > 0 {
		o.Doubt()
	}
	return unknown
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

// distinctKeys returns false for keys that are not strings, which are rare.
func distinctKeys(field wire.Field) bool {
	var few [12]string
	if field.Len() > len(few) {
		order := field.KeyOrder()
		for i := 1; i < len(order); i++ {
			if field.KeyAt(int(order[i-1])).Text() == field.KeyAt(int(order[i])).Text() {
				return false
			}
		}
		return true
	}
	for i := range field.Len() {
		few[i] = field.KeyAt(i).Text()
		for _, earlier := range few[:i] {
			if earlier == few[i] {
				return false
			}
		}
	}
	return true
}
