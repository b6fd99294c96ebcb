package pbtext

import (
	"strings"

	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/internal/parse"
	"github.com/attrwire/attrwire/wire/internal/schema"
)

// UnmarshalOptions changes how text is read. A zero limit means the default.
type UnmarshalOptions struct {
	// DiscardUnknown skips fields that the schema does not have, fields given by
	// number, and the contents of an Any of an unknown type. Otherwise they are errors.
	DiscardUnknown bool
	// MaxDepth limits nesting: see [wire.DepthLimit].
	MaxDepth int
	// MaxMemory limits the size of the message and its binary form together: see [wire.MemoryLimit].
	MaxMemory int64
	// Resolver returns a new message of the named type, or nil. It is needed for
	// an Any that is written as [url] { ... }.
	Resolver func(fullName string) wire.Message
}

// Unmarshal replaces m with the message in the text b, and copies what it keeps.
// An error is a [*wire.Error]; what was read before the fault stays in m.
func Unmarshal(b []byte, m wire.Message) error { return UnmarshalOptions{}.Unmarshal(b, m) }

// Unmarshal is like the function [Unmarshal], with options.
func (o UnmarshalOptions) Unmarshal(b []byte, m wire.Message) error {
	var p parser
	p.Options = parse.Options(o)
	return p.Run(b, m, p.document)
}

type parser struct {
	parse.State
	heredocs bool
	lineEnd  byte
}

// endOfInput is what peek returns there. It closes the outermost message.
const endOfInput = -1

func (p *parser) document(t *schema.Type) *wire.Error {
	p.heredocs = strings.HasPrefix(t.FullName(), "tensorflow.ApiDef")
	p.lineEnd = p.LineEnd()
	return p.fields(t, endOfInput)
}

// fields reads the fields of a message, and then its closing bracket.
func (p *parser) fields(t *schema.Type, closer int) *wire.Error {
	start := len(p.Out)
	var seen uint64 // the singular fields that are set
	for c := p.peek(); c != closer; c = p.afterSeparator() {
		at := p.Pos
		name := p.identifier()
		f := t.Find(name, false)
		if f == nil {
			if err := p.otherField(t, at, name, closer, &seen); err != nil {
				return err
			}
			continue
		}
		if seen&(f.Bit|f.Rivals) != 0 {
			return parse.Repeated(at, t, f, seen)
		}
		if !p.accept(':') && f.Kind != wire.MessageKind {
			return schema.Within(p.Expected(`":"`), f.Name, schema.NoIndex)
		}
		if f.Repeated {
			if err := p.elements(f, start); err != nil {
				return err
			}
			continue
		}
		zero, err := p.value(f)
		if err != nil {
			return schema.Within(err, f.Name, schema.NoIndex)
		}
		// To protoc, a proto3 field that was given its zero is not yet set.
		if !zero || f.HasPresence {
			seen |= f.Bit
		}
	}
	if closer != endOfInput {
		p.Pos++
	}
	return nil
}

// elements reads one value of a repeated field, or a list of them in brackets.
// The message that holds them starts at p.Out[start].
func (p *parser) elements(f *schema.Field, start int) *wire.Error {
	if !p.accept('[') {
		return p.element(f, start)
	}
	if p.accept(']') {
		return nil
	}
	for {
		if err := p.element(f, start); err != nil {
			return err
		}
		if p.accept(']') {
			return nil
		}
		if !p.accept(',') {
			return schema.Within(p.Expected(`"," or "]"`), f.Name, schema.NoIndex)
		}
	}
}

func (p *parser) element(f *schema.Field, start int) *wire.Error {
	if !f.Packed {
		p.EndRun()
	}
	end := len(p.Out)
	_, err := p.value(f)
	if err == nil {
		return nil
	}
	// Elements may stand anywhere in their message, so they are counted only after a fault.
	p.EndRun()
	return schema.Within(err, f.Name, countElements(f, p.Out, start, end))
}

// countElements counts the values of f in out[start:end]. For a packed list,
// whose last run has since been closed, it counts to the end of out.
func countElements(f *schema.Field, out []byte, start, end int) (n int) {
	if f.Packed {
		end = len(out)
	}
	for c := wire.NewCursor(out[start:end]); c.Next(); {
		switch {
		case uint64(c.Number()) != f.Tag>>3:
		case !f.Packed:
			n++
		case f.WireType == wire.Fixed32Type:
			n += len(c.Bytes()) / wire.SizeFixed32
		case f.WireType == wire.Fixed64Type:
			n += len(c.Bytes()) / wire.SizeFixed64
		default:
			for _, b := range c.Bytes() {
				n += int(^b >> 7) // the last byte of a varint
			}
		}
	}
	return n
}

// value reads one value of f, and reports whether it is the zero of a scalar.
func (p *parser) value(f *schema.Field) (zero bool, err *wire.Error) {
	switch f.Kind {
	case wire.MessageKind:
		return false, p.submessage(f)
	case wire.StringKind, wire.BytesKind:
		return p.text(f)
	}
	v, err := p.scalar(f)
	if err != nil {
		return false, err
	}
	return v == 0, p.Number(f, v)
}

func (p *parser) submessage(f *schema.Field) *wire.Error {
	closer, ok := closerOf(p.peek())
	if !ok {
		return p.Unsuitable(p.Pos, f)
	}
	start, err := p.Enter(f)
	if err != nil {
		return err
	}
	p.Pos++
	err = p.fields(f.Message, closer)
	p.Leave(start)
	return err
}

func closerOf(opener int) (closer int, ok bool) {
	if opener == '<' {
		return '>', true
	}
	return '}', opener == '{'
}

// otherField deals with whatever stands at an offset in place of one of t's fields.
func (p *parser) otherField(t *schema.Type, at int, name []byte, closer int, seen *uint64) *wire.Error {
	if len(name) == 0 {
		bracketed := p.peek() == '['
		var err *wire.Error
		if name, err = p.otherName(closer); err != nil {
			return err
		}
		if bracketed && t.IsAny {
			return p.expandedAny(t, at, string(name), seen)
		}
	}
	switch {
	case p.DiscardUnknown || t.IsReserved(string(name)):
		return p.skipField()
	case parse.IsDigit(p.In[at]):
		return parse.Fault(at, wire.ErrUnknownField, "field "+schema.Quote(name)+" is given by number, which does not say its type")
	}
	return parse.NoSuchField(at, t, name, false)
}

// expandedAny reads the message that follows [url].
func (p *parser) expandedAny(t *schema.Type, at int, url string, seen *uint64) *wire.Error {
	if *seen != 0 {
		return parse.Fault(at, wire.ErrMalformed, "the Any is given twice")
	}
	m, err := schema.Resolver(p.Resolver).Resolve(url)
	if err != nil && p.DiscardUnknown {
		return p.skipField()
	} else if err != nil {
		err.Offset = at
		return err
	}
	p.accept(':')
	closer, ok := closerOf(p.peek())
	if !ok {
		return p.Expected(`"{"`)
	}
	p.Pos++
	*seen = t.Fields[schema.AnyURL].Bit
	if p.peek() != closer {
		*seen |= t.Fields[schema.AnyValue].Bit
	}
	return p.PackAny(t, url, m, func(t *schema.Type) *wire.Error { return p.fields(t, closer) })
}
