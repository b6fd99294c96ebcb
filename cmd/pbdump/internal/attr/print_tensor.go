package attr

import (
	"encoding/hex"
	"math"
	"strconv"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/skim"
	"github.com/attrwire/attrwire/messages/tensor"
	"github.com/attrwire/attrwire/wire"
)

// The most elements of a tensor whose values are shown, by default and when all is asked for.
const (
	smallTensor  = 8
	modestTensor = 64
)

type tensorSource interface {
	wire.Message
	Tensor() (*tensor.Tensor, error)
}

// A shownTensor is what is known of a tensor without touching its data.
type shownTensor struct {
	dtype     wire.Enum
	element   string
	shape     []int64
	source    tensorSource
	mayRepeat bool // one stored value may fill the shape
	external  bool
	location  string
}

func (p *printer) tensor(t shownTensor) {
	if p.json {
		p.put(`{"dtype":"` + wire.EnumName(t.dtype) + `","shape":`)
	} else {
		p.put(t.element)
	}
	p.list(len(t.shape), func(i int) { p.int(t.shape[i]) })
	if t.external {
		p.either("{in ", `,"external":`)
		p.bytes([]byte(t.location))
		p.either("}", "")
	} else {
		p.tensorValues(t)
	}
	p.either("", "}")
}

func (p *printer) tensorValues(t shownTensor) {
	limit := int64(smallTensor)
	if p.all {
		limit = modestTensor
	}
	n, err := tensor.Count(tensor.Uint8, t.shape)
	if err != nil || n > limit && !t.mayRepeat || skim.Omitted(t.source) > 0 {
		return
	}
	values, err := t.source.Tensor()
	switch {
	case err != nil:
	case n <= limit:
		p.either("{", `,"values":[`)
		p.tensorElements(values, 0, int(n))
		p.either("}", "]")
	case values.Stored() <= 1:
		p.either("{all ", `,"all":`)
		p.tensorElements(values, 0, 1)
		p.either("}", "")
	}
}

// AppendElements appends n elements of t from a row-major index, with commas between them.
func AppendElements(b []byte, t *tensor.Tensor, from int64, n int) []byte {
	p := printer{b: b, all: true}
	p.tensorElements(t, from, n)
	return p.b
}

// AppendJSONElements is [AppendElements] in JSON. Numbers are strings, so that
// 64-bit integers, NaN and infinities survive any reader; a float is spelled as
// the float64 that equals it, a complex number is a pair, and a string is in hex.
func AppendJSONElements(b []byte, t *tensor.Tensor, from int64, n int) []byte {
	p := printer{b: b, json: true}
	p.tensorElements(t, from, n)
	return p.b
}

func (p *printer) tensorElements(t *tensor.Tensor, from int64, n int) {
	bits := floatBits(t.Type())
	if p.json {
		bits = 64
	}
	switch t.Type().Kind() {
	case tensor.KindBool:
		each(p, t, from, n, "", func(v bool) { p.b = strconv.AppendBool(p.b, v) })
	case tensor.KindInt:
		each(p, t, from, n, `"`, p.int)
	case tensor.KindUint:
		each(p, t, from, n, `"`, func(v uint64) { p.b = strconv.AppendUint(p.b, v, 10) })
	case tensor.KindFloat:
		each(p, t, from, n, `"`, func(v float64) { p.b = appendFloat(p.b, v, bits) })
	case tensor.KindComplex:
		each(p, t, from, n, "", func(v complex128) { p.complex(v, bits) })
	case tensor.KindString:
		each(p, t, from, n, `"`, func(v []byte) {
			if p.json {
				p.b = hex.AppendEncode(p.b, v)
			} else {
				p.bytes(v)
			}
		})
	}
}

// each puts elements as T, the widest type of their kind, and in JSON between quotes.
func each[T tensor.Element](p *printer, t *tensor.Tensor, from int64, n int, quote string, put func(T)) {
	for i, v := range read[T](t, from, n) {
		if i > 0 {
			p.put(",")
		}
		p.either("", quote)
		put(v)
		p.either("", quote)
	}
}

func (p *printer) complex(v complex128, bits int) {
	p.either("", `["`)
	p.b = appendFloat(p.b, real(v), bits)
	if im := imag(v); im != im || !math.Signbit(im) {
		p.either("+", `","`)
	} else {
		p.either("", `","`)
	}
	p.b = appendFloat(p.b, imag(v), bits)
	p.either("i", `"]`)
}

// read returns elements that t is known to have, and T to hold.
func read[T tensor.Element](t *tensor.Tensor, from int64, n int) []T {
	values := make([]T, n)
	if err := tensor.Read(t, values, from); err != nil {
		panic(err)
	}
	return values
}

// floatBits returns the width of the Go float that holds the values, or their parts.
func floatBits(typ tensor.Type) int {
	if typ == tensor.Float64 || typ == tensor.Complex128 {
		return 64
	}
	return 32
}
