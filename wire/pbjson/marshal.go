// Package pbjson reads and writes ProtoJSON, the standard JSON form of protobuf.
//
// What JSON cannot hold is an error, never a silent loss, with one exception:
// every NaN is written as "NaN", without its sign and payload.
package pbjson

import (
	"io"
	"math"

	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/internal/emit"
	"github.com/attrwire/attrwire/wire/internal/schema"
)

// MarshalOptions changes how a message is written. A zero limit means the default.
type MarshalOptions struct {
	// Indent, if not empty, puts each value on its own line, behind one Indent for
	// each level. It must be spaces or tabs. Either way there is no final newline.
	Indent string
	// DiscardUnknown leaves out fields that the schema does not have, and writes
	// an Any of an unknown type as {}. Otherwise they are errors.
	DiscardUnknown bool
	// MaxDepth limits nesting, and so stops at a cycle: see [wire.DepthLimit].
	MaxDepth int
	// Resolver returns a new message of the named type, or nil. It is needed for an Any.
	Resolver func(fullName string) wire.Message
}

// Marshal writes m on one line, with maps in their own order. It returns a
// [*wire.Error] for what [wire.Marshal] refuses, an unknown field, a string
// that is not UTF-8, or an Any of an unknown type.
func Marshal(m wire.Message) ([]byte, error) { return MarshalOptions{}.Marshal(m) }

// Marshal is like the function [Marshal], with options.
func (o MarshalOptions) Marshal(m wire.Message) ([]byte, error) {
	p := printer{options: o}
	if err := p.print(nil, m); err != nil {
		return nil, err
	}
	return p.Bytes()
}

// MarshalTo writes m to w through a buffer of fixed size. If it refuses m, it
// writes nothing. An error from w is returned as it is.
func (o MarshalOptions) MarshalTo(w io.Writer, m wire.Message) error {
	p := printer{options: o}
	if err := p.print(w, m); err != nil {
		return err
	}
	return p.Close()
}

type printer struct {
	emit.Output
	options MarshalOptions
	level   int  // of brackets
	empty   bool // nothing stands in the innermost bracket yet
}

func (p *printer) print(w io.Writer, m wire.Message) error {
	o := &p.options
	for _, c := range []byte(o.Indent) {
		if c != ' ' && c != '\t' {
			return &wire.Error{Offset: -1, Err: wire.ErrMalformed, Detail: "Indent must be spaces or tabs"}
		}
	}
	p.Start(w, m, emit.Rules{JSON: true, NoUnknown: !o.DiscardUnknown, MaxDepth: o.MaxDepth, Resolver: o.Resolver})
	if t := schema.Of(m); t == nil {
		p.Add("{}")
	} else {
		p.message(t, m)
	}
	return nil
}

func (p *printer) open(bracket byte) {
	p.AddByte(bracket)
	p.level++
	p.empty = true
}

// next starts a member or an element. It returns false once the print has stopped.
func (p *printer) next() bool {
	if !p.empty {
		p.AddByte(',')
	}
	if p.empty = false; p.options.Indent != "" {
		p.newline()
	}
	return p.Room()
}

func (p *printer) close(bracket byte) {
	if p.level--; p.options.Indent != "" && !p.empty {
		p.newline()
	}
	p.AddByte(bracket)
	p.empty = false
}

func (p *printer) newline() {
	p.AddByte('\n')
	for i := 0; i < p.level && p.Room(); i++ {
		p.Add(p.options.Indent)
	}
}

// space follows the colon after a key.
func (p *printer) space() {
	if p.options.Indent != "" {
		p.AddByte(' ')
	}
}

func (p *printer) message(t *schema.Type, m wire.Message) {
	p.open('{')
	if t.IsAny {
		p.anyMembers(m)
	} else {
		p.members(t, m)
	}
	p.close('}')
}

func (p *printer) members(t *schema.Type, m wire.Message) {
	p.CheckDepth(p.level)
	var printed uint64
	for field := range wire.Fields(m) {
		if !p.next() {
			return
		}
		f := &t.Fields[field.Index()]
		printed |= f.Bit
		p.AddPadded(f.Key)
		p.space()
		switch {
		case f.IsMap:
			p.entries(f.Message, field)
		case f.Repeated:
			p.open('[')
			for i, n := 0, field.Len(); i < n && p.next(); i++ {
				p.value(f, field.At(i))
			}
			p.close(']')
		default:
			p.value(f, field.Value())
		}
	}
	p.CheckRest(t, m, printed)
}

func (p *printer) entries(entry *schema.Type, field wire.Field) {
	p.CheckKeys(field)
	p.open('{')
	for i, n := 0, field.Len(); i < n && p.next(); i++ {
		if key := field.KeyAt(i); key.Kind() == wire.StringKind {
			p.quote(key.Text())
		} else {
			p.quoteNumber(key)
		}
		p.AddByte(':')
		p.space()
		p.value(&entry.Fields[schema.EntryValue], field.At(i))
	}
	p.close('}')
}

// anyMembers writes "@type" and the fields of the message inside. Vetting
// refuses an Any that cannot be opened, unless it is empty or to be discarded.
func (p *printer) anyMembers(anyMessage wire.Message) {
	if p.Doubt(); !p.Room() {
		return
	}
	url, value := emit.AnyParts(anyMessage)
	m, err := schema.Resolver(p.options.Resolver).Resolve(url)
	if err != nil || emit.Unpack(value, m, 0, p.options.MaxDepth) != nil {
		return
	}
	p.next()
	p.Add(`"@type":`)
	p.space()
	p.quote(url)
	if t := schema.Of(m); !t.IsAny {
		p.members(t, m)
	} else if p.next() {
		p.Add(`"value":`)
		p.space()
		p.message(t, m)
	}
}

func (p *printer) value(f *schema.Field, v wire.Value) {
	switch f.Kind {
	case wire.MessageKind:
		p.message(f.Message, v.Message())
	case wire.StringKind:
		p.quote(v.Text())
	case wire.BytesKind:
		p.quoteBase64(v.Bytes())
	case wire.Int64Kind, wire.Uint64Kind, wire.Sint64Kind, wire.Fixed64Kind, wire.Sfixed64Kind:
		p.quoteNumber(v)
	case wire.FloatKind, wire.DoubleKind:
		p.float(v)
	case wire.EnumKind:
		if name, ok := f.Enum.NameOf(int32(v.Int())); ok {
			p.Buf = append(append(append(p.Buf, '"'), name...), '"')
			break
		}
		fallthrough
	default:
		p.AddNumber(v)
	}
}

func (p *printer) quoteNumber(v wire.Value) {
	p.AddByte('"')
	p.AddNumber(v)
	p.AddByte('"')
}

func (p *printer) float(v wire.Value) {
	switch x := v.Float64(); {
	case math.Abs(x) <= math.MaxFloat64:
		p.AddNumber(v)
	case x > 0:
		p.Add(`"Infinity"`)
	case x < 0:
		p.Add(`"-Infinity"`)
	default:
		p.Add(`"NaN"`)
	}
}
