package emit

import (
	"strconv"
	"unicode/utf8"

	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/internal/schema"
)

// Rules say what a format cannot hold, beyond what the binary format cannot.
type Rules struct {
	NoUnknown bool // unknown fields and, in JSON, an Any of an unknown type
	JSON      bool // strings must be UTF-8, and every Any is opened
	MaxDepth  int
	Resolver  schema.Resolver
}

// Vet returns the first reason not to print m, which must not be nil.
func (r *Rules) Vet(m wire.Message) error {
	if err := (wire.MarshalOptions{MaxDepth: r.MaxDepth}).Check(m); err != nil {
		return err
	}
	if r.NoUnknown || r.JSON {
		if err := r.message(schema.Of(m), m, 0); err != nil {
			return err
		}
	}
	return nil
}

func (r *Rules) message(t *schema.Type, m wire.Message, depth int) *wire.Error {
	for field := range wire.Fields(m) {
		f := &t.Fields[field.Index()]
		if !r.concerns(f) {
			continue
		}
		if !f.Repeated {
			if err := r.value(f, field.Value(), depth); err != nil {
				return schema.Within(err, f.Name, schema.NoIndex)
			}
			continue
		}
		for i := range field.Len() {
			var err *wire.Error
			if f.IsMap {
				err = r.entry(f.Message, field.KeyAt(i), field.At(i), depth+1)
			} else {
				err = r.value(f, field.At(i), depth)
			}
			if err != nil {
				return schema.Within(err, f.Name, i)
			}
		}
	}
	if r.NoUnknown {
		if unknown := wire.Unknown(m); len(unknown) > 0 {
			return unknownError(t, unknown)
		}
	}
	if r.JSON && t.IsAny {
		return r.contents(m, depth+1)
	}
	return nil
}

// concerns reports whether the field can break a rule. Check has seen to proto3's strings.
func (r *Rules) concerns(f *schema.Field) bool {
	return f.Kind == wire.MessageKind || r.JSON && f.Kind == wire.StringKind && !f.RequiresUTF8
}

func (r *Rules) entry(t *schema.Type, key, value wire.Value, depth int) *wire.Error {
	for i, v := range [...]wire.Value{key, value} {
		if f := &t.Fields[i]; r.concerns(f) {
			if err := r.value(f, v, depth); err != nil {
				return schema.Within(err, f.Name, schema.NoIndex)
			}
		}
	}
	return nil
}

func (r *Rules) value(f *schema.Field, v wire.Value, depth int) *wire.Error {
	if f.Kind == wire.MessageKind {
		return r.message(f.Message, v.Message(), depth+1)
	}
	if !utf8.ValidString(v.Text()) {
		return &wire.Error{Offset: -1, Err: wire.ErrInvalidUTF8, Detail: "JSON cannot hold " + schema.Quote(v.Text())}
	}
	return nil
}

func unknownError(t *schema.Type, unknown []byte) *wire.Error {
	number, _, _, _ := wire.ConsumeTag(unknown)
	detail := t.FullName() + " has no such field"
	if f := t.ByNumber(number); f != nil {
		detail = "the value does not suit " + t.FullName() + "." + f.Name()
	}
	return &wire.Error{
		Offset: -1, Path: strconv.Itoa(int(number)), Err: wire.ErrUnknownField,
		Detail: detail + ", and only the binary format can keep it",
	}
}

// contents vets the message inside an Any.
func (r *Rules) contents(anyMessage wire.Message, depth int) *wire.Error {
	url, value := AnyParts(anyMessage)
	if url == "" && len(value) == 0 {
		return nil
	}
	m, err := r.Resolver.Resolve(url)
	if err != nil {
		if r.NoUnknown {
			return err
		}
		return nil
	}
	if err = Unpack(value, m, depth, r.MaxDepth); err == nil {
		err = r.message(schema.Of(m), m, depth)
	}
	if err != nil {
		return schema.Within(err, "value", schema.NoIndex)
	}
	return nil
}

// AnyParts returns the two fields of a google.protobuf.Any.
func AnyParts(m wire.Message) (url string, value []byte) {
	for field := range wire.Fields(m) {
		if field.Index() == schema.AnyURL {
			url = field.Value().Text()
		} else {
			value = field.Value().Bytes()
		}
	}
	return url, value
}

// Unpack decodes the value of an Any into m, which stands depth levels down.
func Unpack(value []byte, m wire.Message, depth, maxDepth int) *wire.Error {
	limit := wire.DepthLimit(maxDepth)
	if depth > limit {
		return schema.DepthError(-1, limit)
	}
	// A MaxDepth of zero means the default, so the last level needs a check of its own.
	err := wire.UnmarshalOptions{Alias: true, MaxDepth: max(limit-depth, 1)}.Unmarshal(value, m)
	if fault, ok := err.(*wire.Error); ok {
		if fault.Err == wire.ErrDepth {
			fault.Detail = schema.DepthError(-1, limit).Detail
		}
		fault.Offset = -1
		return fault
	}
	for field := range wire.Fields(m) {
		if depth == limit && field.Kind() == wire.MessageKind {
			return schema.Within(schema.DepthError(-1, limit), field.Name(), schema.NoIndex)
		}
	}
	return nil
}
