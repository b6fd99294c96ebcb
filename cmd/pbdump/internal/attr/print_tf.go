package attr

import (
	"slices"
	"strconv"
	"strings"

	"github.com/attrwire/attrwire/messages/tensor"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire"
)

const (
	unset       = "unset"
	unknownRank = "unknown_rank"
)

func (p *printer) tfValue(a *tf.AttrValue) {
	switch v := a.Value.(type) {
	case tf.AttrBytes:
		p.bytes(v)
	case tf.AttrInt:
		p.int(int64(v))
	case tf.AttrFloat:
		p.float(float32(v))
	case tf.AttrBool:
		p.b = strconv.AppendBool(p.b, bool(v))
	case tf.DataType:
		p.dataType(v)
	case *tf.TensorShapeProto:
		p.shape(v)
	case *tf.TensorProto:
		p.tfTensor(v)
	case *tf.NameAttrList:
		p.function(v)
	case tf.AttrPlaceholder:
		p.reference(string(v))
	case *tf.AttrValueListValue:
		p.tfList(wire.OrEmpty(v))
	default:
		p.either(unset, "null")
	}
}

// tfList puts every element, even of a list that wrongly holds several types.
func (p *printer) tfList(l *tf.AttrValueListValue) {
	runs := [...]struct {
		len     int
		element func(int)
	}{
		{len(l.S), func(i int) { p.bytes(l.S[i]) }},
		{len(l.I), func(i int) { p.int(l.I[i]) }},
		{len(l.F), func(i int) { p.float(l.F[i]) }},
		{len(l.B), func(i int) { p.b = strconv.AppendBool(p.b, l.B[i]) }},
		{len(l.Type), func(i int) { p.dataType(l.Type[i]) }},
		{len(l.Shape), func(i int) { p.shape(&l.Shape[i]) }},
		{len(l.Tensor), func(i int) { p.tfTensor(&l.Tensor[i]) }},
		{len(l.Func), func(i int) { p.function(&l.Func[i]) }},
	}
	total := 0
	for _, run := range runs {
		total += run.len
	}
	p.list(total, func(i int) {
		run := 0
		for ; i >= runs[run].len; run++ {
			i -= runs[run].len
		}
		runs[run].element(i)
	})
}

func (p *printer) dataType(d tf.DataType) { p.name(dataTypeName(d)) }

// dataTypeName spells a number that has no name as DT_77, so that it does not look like an int.
func dataTypeName(d tf.DataType) string {
	name := wire.EnumName(d)
	if !strings.HasPrefix(name, "DT_") {
		return "DT_" + name
	}
	return name
}

func (p *printer) shape(s *tf.TensorShapeProto) {
	if s.GetUnknownRank() {
		p.either(unknownRank, "null")
		return
	}
	p.either("(", "[")
	p.dims(s.GetDim())
	p.either(")", "]")
}

func (p *printer) dims(dims []tf.TensorShapeProtoDim) {
	p.elements(len(dims), func(i int) {
		if dims[i].Name != "" && !p.json {
			p.name(dims[i].Name)
			p.put("=")
		}
		if dims[i].Size == -1 {
			p.either("?", "-1")
		} else {
			p.int(dims[i].Size)
		}
	})
}

func tfTensor(dtype tf.DataType, shape []int64, source tensorSource) shownTensor {
	return shownTensor{dtype: dtype, element: TFElement(dtype), shape: shape, source: source}
}

func (p *printer) tfTensor(t *tf.TensorProto) {
	shown := tfTensor(t.GetDtype(), t.GetTensorShape().Sizes(), t)
	shown.mayRepeat = len(wire.OrEmpty(t).TensorContent) == 0
	p.tensor(shown)
}

func (p *printer) function(f *tf.NameAttrList) {
	p.either("@", `{"name":`)
	p.name(f.GetName())
	if attrs := slices.Clone(f.GetAttr()); len(attrs) > 0 {
		slices.SortFunc(attrs, func(a, b wire.Entry[string, tf.AttrValue]) int { return strings.Compare(a.Key, b.Key) })
		p.either("(", `,"attr":{`)
		p.elements(len(attrs), func(i int) {
			p.name(attrs[i].Key)
			p.either("=", ":")
			p.tfValue(&attrs[i].Value)
		})
		p.either(")", "}")
	}
	p.either("", "}")
}

// TFElement returns the name of an element type, such as float32 or resource.
func TFElement(d tf.DataType) string {
	if typ := d.ElementType(); typ != tensor.Invalid {
		return typ.String()
	}
	name := wire.EnumName(d)
	if rest, named := strings.CutPrefix(name, "DT_"); named {
		return strings.ToLower(rest)
	}
	return "dtype" + name
}

// TFType spells an element type and a shape as [ONNXType] does. A nil shape is a scalar's.
func TFType(d tf.DataType, shape *tf.TensorShapeProto) string {
	if shape.GetUnknownRank() {
		return TFElement(d) + "[*]"
	}
	p := printer{all: true}
	p.dims(shape.GetDim())
	return TFElement(d) + "[" + string(p.b) + "]"
}
