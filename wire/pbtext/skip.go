package pbtext

import (
	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/internal/parse"
)

// skipField moves past what follows the name of a field whose type is not known.
func (p *parser) skipField() *wire.Error {
	colon := p.accept(':')
	if _, message := closerOf(p.peek()); !colon && !message && (p.peek() != '[' || !p.DiscardUnknown) {
		return p.Expected(`":" or "{"`)
	}
	if !p.accept('[') {
		return p.skipValue()
	}
	for first := true; !p.accept(']'); first = false {
		if !first && !p.accept(',') {
			return p.Expected(`"," or "]"`)
		}
		if err := p.skipValue(); err != nil {
			return err
		}
	}
	return nil
}

func (p *parser) skipValue() *wire.Error {
	c := p.peek()
	if isQuote(c) || p.atHeredoc() {
		before := len(p.Out)
		err := p.appendText()
		p.Out = p.Out[:before]
		return err
	}
	if closer, ok := closerOf(c); ok {
		return p.skipMessage(closer)
	}
	if len(p.identifier()) > 0 {
		return nil
	}
	p.accept('-')
	p.peek()
	at := p.Pos
	if _, ok := p.integer(); ok {
		return nil
	}
	p.Pos = at
	if _, ok := p.float(); ok {
		return nil
	}
	p.Pos = at
	return p.Expected("a value")
}

func (p *parser) skipMessage(closer int) *wire.Error {
	if err := p.Descend(); err != nil {
		return err
	}
	defer p.Ascend()
	p.Pos++
	for c := p.peek(); c != closer; c = p.afterSeparator() {
		if parse.IsDigit(byte(c)) && !p.DiscardUnknown {
			return p.Expected("a field name")
		}
		if len(p.identifier()) == 0 {
			if _, err := p.otherName(closer); err != nil {
				return err
			}
		}
		if err := p.skipField(); err != nil {
			return err
		}
	}
	p.Pos++
	return nil
}
