package pbjson

import (
	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/internal/parse"
)

// skipValue checks the syntax of a value whose type is not known, and moves past it.
func (p *parser) skipValue() *wire.Error {
	switch p.peek() {
	case '"':
		_, err := p.text()
		return err
	case '[':
		return p.skipArray()
	case '{':
		if err := p.Descend(); err != nil {
			return err
		}
		defer p.Ascend()
		return p.skipContents()
	}
	if p.acceptWord("null") || p.acceptWord("true") || p.acceptWord("false") {
		return nil
	}
	var d parse.Decimal
	if _, n := scanNumber(&d, p.In[p.Pos:]); n > 0 {
		p.Pos += n
		return nil
	}
	return p.Expected("a value")
}

// skipArray counts an array as a level only inside another, since a repeated field is none.
func (p *parser) skipArray() (err *wire.Error) {
	for more := p.open(']'); more; {
		if p.peek() != '[' {
			err = p.skipValue()
		} else if err = p.Descend(); err == nil {
			err = p.skipArray()
			p.Ascend()
		}
		if err != nil {
			return err
		}
		more, err = p.more(']')
	}
	return err
}

// skipContents skips the object whose opening brace is at p.Pos. It notes where
// "@type" stands, or looking for that would read nested Anys once for each level.
func (p *parser) skipContents() *wire.Error {
	start, typed := p.Pos, false
	for first, more := true, p.open('}'); more; first = false {
		at := p.Pos
		name, err := p.key()
		if err != nil {
			return err
		}
		if !typed && string(name) == "@type" {
			if typed = true; !first {
				p.noteTypeKey(start, at)
			}
		}
		if err = p.skipValue(); err != nil {
			return err
		}
		if more, err = p.more('}'); err != nil {
			return err
		}
	}
	return nil
}

func (p *parser) noteTypeKey(object, key int) {
	if p.typeKeys == nil {
		p.typeKeys = map[int]int{}
	}
	p.typeKeys[object] = key
}
