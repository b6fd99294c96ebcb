package consts

import (
	"strconv"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/attr"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/term"
	"github.com/attrwire/attrwire/messages/tensor"
	"github.com/attrwire/attrwire/wire"
)

// appendJSON appends all of the constant's object but its values and the closing brace.
func (k *constant) appendJSON(b []byte) []byte {
	key := func(name string) []byte { return append(append(append(b, `,"`...), name...), `":`...) }
	b = term.AppendJSONString(append(b, `{"name":`...), k.name)
	b = term.AppendJSONString(key("scope"), k.scope)
	b = term.AppendJSONString(key("dtype"), wire.EnumName(k.dtype))
	b = k.appendShape(key("shape"))
	b = strconv.AppendInt(key("bytes"), k.size, 10)
	if s := k.stats; s.Count > 0 {
		b = appendNumber(key("min"), s.Min)
		b = appendNumber(key("max"), s.Max)
		b = attr.AppendJSONFloat(key("mean"), s.Mean)
	}
	if k.stats.Count+k.stats.NaNs > 0 {
		b = strconv.AppendInt(key("nans"), k.stats.NaNs, 10)
	}
	if k.histogram != nil {
		b = appendInts(key("histogram"), k.histogram)
	}
	if k.external != "" {
		b = term.AppendJSONString(key("external"), k.external)
	}
	if k.file != "" {
		b = term.AppendJSONString(key("npy"), k.file)
	}
	if k.err != nil {
		b = term.AppendJSONString(key("error"), k.err.Error())
	}
	return b
}

func appendNumber(b []byte, n tensor.Number) []byte {
	if isInteger(n) {
		return append(b, n.String()...)
	}
	return attr.AppendJSONFloat(b, n.Float64())
}
