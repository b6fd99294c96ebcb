// Package pbtext reads and writes the protobuf text format, as in .pbtxt files.
//
// It prints byte for byte what protoc --decode prints. It reads what protoc
// --encode reads, and the <<END heredocs of TensorFlow's api_def files.
// Every NaN is printed as nan, so its sign and payload are lost.
package pbtext

import (
	"io"

	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/internal/emit"
	"github.com/attrwire/attrwire/wire/internal/schema"
)

// MarshalOptions changes how a message is printed. A zero limit means the default.
type MarshalOptions struct {
	// DiscardUnknown leaves out the fields that the schema does not have.
	// Otherwise they are printed by number, which no parser reads back.
	DiscardUnknown bool
	// RefuseUnknown makes such a field an error, unless DiscardUnknown is set.
	RefuseUnknown bool
	// ExpandAny prints the message inside an Any as [url] { ... }, where Resolver
	// knows its type and all its fields. Protoc prints the bytes instead.
	ExpandAny bool
	// MaxDepth limits nesting, and so stops at a cycle: see [wire.DepthLimit].
	MaxDepth int
	// Resolver serves ExpandAny. It returns a new message of the named type, or nil.
	Resolver func(fullName string) wire.Message
}

// Marshal prints m. It returns a [*wire.Error] for what [wire.Marshal] refuses.
func Marshal(m wire.Message) ([]byte, error) { return MarshalOptions{}.Marshal(m) }

// Marshal is like the function [Marshal], with options.
func (o MarshalOptions) Marshal(m wire.Message) ([]byte, error) {
	p := printer{options: o}
	p.print(nil, m)
	return p.Bytes()
}

// MarshalTo prints m to w through a buffer of fixed size. If it refuses m, it
// writes nothing. An error from w is returned as it is.
func (o MarshalOptions) MarshalTo(w io.Writer, m wire.Message) error {
	p := printer{options: o}
	p.print(w, m)
	return p.Close()
}

type printer struct {
	emit.Output
	options MarshalOptions
	depth   int
}

func (p *printer) print(w io.Writer, m wire.Message) {
	o := &p.options
	p.Start(w, m, emit.Rules{NoUnknown: o.RefuseUnknown && !o.DiscardUnknown, MaxDepth: o.MaxDepth})
	if t := schema.Of(m); t != nil {
		p.message(t, m)
	}
}

func (p *printer) message(t *schema.Type, m wire.Message) {
	p.CheckDepth(p.depth)
	var printed uint64
	if !t.IsAny || !p.options.ExpandAny || !p.expandAny(m) {
		printed = p.fields(t, m)
	}
	if unknown := p.CheckRest(t, m, printed); len(unknown) > 0 && !p.options.DiscardUnknown {
		p.rawFields(unknown, maxGuesses)
	}
}

func (p *printer) fields(t *schema.Type, m wire.Message) (printed uint64) {
	for field := range wire.Fields(m) {
		f := &t.Fields[field.Index()]
		switch printed |= f.Bit; {
		case f.IsMap:
			p.entries(f, field)
		case f.Repeated && f.WireType != wire.BytesType && f.Enum == nil:
			p.numbers(f, field)
		case f.Repeated:
			for i, n := 0, field.Len(); i < n && p.Room(); i++ {
				p.field(f, field.At(i))
			}
		case p.Room():
			p.field(f, field.Value())
		}
	}
	return printed
}

// numbers is the loop in fields, cut down for the lists that can be very long.
func (p *printer) numbers(f *schema.Field, field wire.Field) {
	if !p.Room() {
		return
	}
	start := len(p.Buf)
	p.indent()
	p.AddPadded(f.Label)
	p.AddLines(start, field)
}

func (p *printer) entries(f *schema.Field, field wire.Field) {
	p.CheckKeys(field)
	order := []int32{0}
	if field.Len() > 1 {
		order = field.KeyOrder()
	}
	for _, i := range order {
		if !p.Room() {
			return
		}
		p.open(f.Opener)
		p.field(&f.Message.Fields[schema.EntryKey], field.KeyAt(int(i)))
		p.field(&f.Message.Fields[schema.EntryValue], field.At(int(i)))
		p.close()
	}
}

func (p *printer) field(f *schema.Field, v wire.Value) {
	if f.Kind == wire.MessageKind {
		p.open(f.Opener)
		p.message(f.Message, v.Message())
		p.close()
		return
	}
	p.indent()
	p.AddPadded(f.Label)
	switch f.Kind {
	case wire.StringKind:
		if escaped := quote(p, v.Text()); escaped && f.RequiresUTF8 {
			p.CheckText(v.Text())
		}
	case wire.BytesKind:
		quote(p, v.Bytes())
	case wire.EnumKind:
		if name, ok := f.Enum.NameOf(int32(v.Int())); ok {
			p.Add(name)
			break
		}
		fallthrough
	default:
		p.AddNumber(v)
	}
	p.AddByte('\n')
}

func (p *printer) indent() {
	// Appending a constant takes no call, so append too much and cut it off.
	end := len(p.Buf) + 2*p.depth
	for len(p.Buf) < end {
		p.Add("                ")
	}
	p.Buf = p.Buf[:end]
}

func (p *printer) open(opener schema.Padded) {
	p.indent()
	p.AddPadded(opener)
	p.depth++
}

func (p *printer) close() {
	p.depth--
	p.Room()
	p.indent()
	p.Add("}\n")
}

// expandAny prints the message inside an Any, if that loses nothing.
func (p *printer) expandAny(anyMessage wire.Message) bool {
	url, value := emit.AnyParts(anyMessage)
	if !isURL([]byte(url)) {
		return false
	}
	m, err := schema.Resolver(p.options.Resolver).Resolve(url)
	if err != nil || emit.Unpack(value, m, p.depth+1, p.options.MaxDepth) != nil {
		return false
	}
	if rules := (emit.Rules{NoUnknown: true, MaxDepth: p.options.MaxDepth}); rules.Vet(m) != nil {
		return false
	}
	p.Doubt() // the contents may print far shorter than they are stored
	p.open(schema.Pad("[" + url + "] {\n"))
	p.message(schema.Of(m), m)
	p.close()
	return true
}
