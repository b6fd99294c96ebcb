package pbjson

import (
	"bytes"
	"strconv"

	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/internal/parse"
	"github.com/attrwire/attrwire/wire/internal/schema"
)

func (p *parser) entries(f *schema.Field) *wire.Error {
	if p.peek() != '{' {
		return within(p.Expected(`"{"`), f, schema.NoIndex)
	}
	var keys keySet
	for i, more := 0, p.open('}'); more; i++ {
		err := p.entry(f, &keys)
		if err != nil {
			return within(err, f, i)
		}
		if more, err = p.more('}'); err != nil {
			return within(err, f, schema.NoIndex)
		}
	}
	return nil
}

func (p *parser) entry(f *schema.Field, keys *keySet) *wire.Error {
	keyField, valueField := &f.Message.Fields[schema.EntryKey], &f.Message.Fields[schema.EntryValue]
	at := p.Pos
	key, err := p.key()
	if err != nil {
		return err
	}
	var number uint64
	if keyField.Kind != wire.StringKind {
		var ok bool
		if number, ok = numericKey(keyField, key); !ok {
			return p.Unsuitable(at, keyField)
		}
	}
	escaped := bytes.IndexByte(p.In[at:p.Pos], '\\') >= 0
	if !keys.add(key, escaped) {
		return parse.Fault(at, wire.ErrDuplicateKey, schema.Quote(key))
	}
	p.EndRun()
	before := len(p.Out)
	start, err := p.Enter(f)
	if err != nil {
		return err
	}
	if keyField.Kind == wire.StringKind {
		err = p.Bytes(keyField, key)
	} else {
		err = p.Number(keyField, number)
	}
	keyEnd := len(p.Out)
	if err == nil {
		err = within(p.value(valueField), valueField, schema.NoIndex)
	}
	hasValue := len(p.Out) > keyEnd
	if p.Leave(start); !hasValue {
		p.Out = p.Out[:before] // the value was faulty or discarded: do not make up a zero
	}
	return err
}

// numericKey returns the wire value of a key that is not a string. Each has one
// spelling, so two keys are equal only if their text is.
func numericKey(f *schema.Field, key []byte) (uint64, bool) {
	if f.Kind == wire.BoolKind {
		if string(key) == "true" {
			return 1, true
		}
		return 0, string(key) == "false"
	}
	negative := len(key) > 0 && key[0] == '-'
	if negative {
		key = key[1:]
	}
	magnitude, err := strconv.ParseUint(string(key), 10, 64)
	if err != nil || key[0] == '0' && (len(key) > 1 || negative) {
		return 0, false
	}
	return parse.Integer(f, negative, magnitude)
}

// keySet holds the keys of one map. Most maps are small, and need no allocation.
type keySet struct {
	few  [12][]byte
	n    int
	many map[string]struct{}
}

// add reports whether key is new. A key is transient if its bytes will change.
func (s *keySet) add(key []byte, transient bool) bool {
	for _, old := range s.few[:s.n] {
		if string(old) == string(key) {
			return false
		}
	}
	if s.many == nil && s.n < len(s.few) && !transient {
		s.few[s.n] = key
		s.n++
		return true
	}
	if s.many == nil {
		s.many = map[string]struct{}{}
	}
	before := len(s.many)
	s.many[string(key)] = struct{}{}
	return len(s.many) > before
}
