package pbjson

import (
	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/internal/parse"
	"github.com/attrwire/attrwire/wire/internal/schema"
)

// UnmarshalOptions changes how JSON is read. A zero limit means the default.
type UnmarshalOptions struct {
	// DiscardUnknown skips fields and enum names that the schema does not have,
	// and the contents of an Any of an unknown type. Otherwise they are errors.
	DiscardUnknown bool
	// MaxDepth limits nesting, counted as in the binary format: see [wire.DepthLimit].
	MaxDepth int
	// MaxMemory limits the size of the message and its binary form together: see [wire.MemoryLimit].
	MaxMemory int64
	// Resolver returns a new message of the named type, or nil. It is needed for an Any.
	Resolver func(fullName string) wire.Message
}

// Unmarshal replaces m with the message in the JSON b, and copies what it keeps.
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
	unescaped []byte      // the last string that had escapes
	typeKeys  map[int]int // from the offset of an object to that of its "@type" key, where skipping saw one
}

func (p *parser) document(t *schema.Type) *wire.Error {
	if p.peek() != '{' {
		return p.Expected(`"{"`)
	}
	if err := p.object(t); err != nil {
		return err
	}
	if p.peek() != endOfInput {
		return p.Expected("the end of the input")
	}
	return nil
}

// object reads the message whose opening brace is at p.Pos.
func (p *parser) object(t *schema.Type) *wire.Error {
	if t.IsAny {
		return p.anyObject(t)
	}
	return p.members(t, noTypeKey)
}

// members is object for an ordinary message. It passes over the key at offset
// typeKey, which names the message's type inside an Any.
func (p *parser) members(t *schema.Type, typeKey int) *wire.Error {
	var given, set uint64 // a field that is null is given, but not set
	for more := p.open('}'); more; {
		at := p.Pos
		name, err := p.key()
		if err != nil {
			return err
		}
		switch f := t.Find(name, true); {
		case f == nil:
			err = p.otherMember(t, at, name, typeKey)
		case given&f.Bit != 0:
			err = parse.Repeated(at, t, f, given)
		case p.peek() == 'n' && p.acceptWord("null"):
			given |= f.Bit
		case set&f.Rivals != 0:
			err = parse.Repeated(at, t, f, set)
		default:
			given, set = given|f.Bit, set|f.Bit
			err = p.field(f)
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

// otherMember deals with a key that is not one of t's fields.
func (p *parser) otherMember(t *schema.Type, at int, name []byte, typeKey int) *wire.Error {
	switch {
	case at != typeKey && typeKey != noTypeKey && string(name) == "@type":
		return parse.Fault(at, wire.ErrMalformed, `"@type" is given twice`)
	case at == typeKey || p.DiscardUnknown:
		return p.skipValue()
	}
	return parse.NoSuchField(at, t, name, true)
}

func (p *parser) field(f *schema.Field) *wire.Error {
	switch {
	case f.IsMap:
		return p.entries(f)
	case f.Repeated:
		return p.elements(f)
	}
	return within(p.value(f), f, schema.NoIndex)
}

// within puts f before the path of err, if there is one.
func within(err *wire.Error, f *schema.Field, index int) *wire.Error {
	if err == nil {
		return nil
	}
	return schema.Within(err, f.Name, index)
}

func (p *parser) elements(f *schema.Field) *wire.Error {
	if p.peek() != '[' {
		return within(p.Expected(`"["`), f, schema.NoIndex)
	}
	for i, more := 0, p.open(']'); more; i++ {
		err := p.value(f)
		if err != nil {
			return within(err, f, i)
		}
		if more, err = p.more(']'); err != nil {
			return within(err, f, schema.NoIndex)
		}
	}
	return nil
}

func (p *parser) value(f *schema.Field) *wire.Error {
	switch c := p.peek(); {
	case f.WireType != wire.BytesType:
		return p.scalar(f)
	case f.Kind == wire.MessageKind && c == '{':
		start, err := p.Enter(f)
		if err == nil {
			err = p.object(f.Message)
			p.Leave(start)
		}
		return err
	case f.Kind == wire.StringKind && c == '"':
		s, err := p.text()
		if err != nil {
			return err
		}
		return p.Bytes(f, s)
	case f.Kind == wire.BytesKind && c == '"':
		return p.base64(f)
	}
	return p.Unsuitable(p.Pos, f)
}
