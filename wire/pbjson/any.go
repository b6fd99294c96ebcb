package pbjson

import (
	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/internal/parse"
	"github.com/attrwire/attrwire/wire/internal/schema"
)

// noTypeKey stands for the offset of "@type" in an object that has none.
const noTypeKey = -1

// anyObject reads the Any whose opening brace is at p.Pos.
func (p *parser) anyObject(t *schema.Type) *wire.Error {
	start := p.Pos
	if !p.open('}') {
		return nil
	}
	typeKey, url, err := p.findType(start)
	if err != nil {
		return err
	}
	p.Pos = start
	m, err := schema.Resolver(p.Resolver).Resolve(url)
	switch {
	case err != nil && p.DiscardUnknown:
		return p.skipContents()
	case typeKey == noTypeKey:
		return parse.Fault(start, wire.ErrMalformed, `an Any needs "@type"`)
	case err != nil:
		err.Offset = typeKey
		return err
	}
	return p.PackAny(t, url, m, func(inner *schema.Type) *wire.Error {
		if inner.IsAny {
			return p.wrappedAny(inner, typeKey)
		}
		return p.members(inner, typeKey)
	})
}

// findType returns the offset of the "@type" key in the object at start, and its
// value. p.Pos is at the first key.
func (p *parser) findType(start int) (typeKey int, url string, err *wire.Error) {
	if at, ok := p.typeKeys[start]; ok {
		p.Pos = at
	}
	for more := true; more; {
		at := p.Pos
		name, err := p.key()
		if err != nil {
			return 0, "", err
		}
		if string(name) == "@type" {
			if p.peek() != '"' {
				return 0, "", p.Expected("a type URL in quotes")
			}
			url, err := p.text()
			return at, string(url), err
		}
		if err = p.skipValue(); err != nil {
			return 0, "", err
		}
		if more, err = p.more('}'); err != nil {
			return 0, "", err
		}
	}
	return noTypeKey, "", nil
}

// wrappedAny reads an Any inside an Any, which stands under the key "value".
func (p *parser) wrappedAny(t *schema.Type, typeKey int) *wire.Error {
	given := false
	for more := p.open('}'); more; {
		at := p.Pos
		name, err := p.key()
		switch {
		case err != nil:
		case string(name) != "value":
			err = p.otherMember(t, at, name, typeKey)
		case given:
			err = parse.Fault(at, wire.ErrMalformed, `"value" is given twice`)
		case p.peek() != '{':
			err = p.Expected(`"{"`)
		default:
			given, err = true, p.anyObject(t)
		}
		if err != nil {
			return err
		}
		if more, err = p.more('}'); err != nil {
			return err
		}
	}
	return nil
}
