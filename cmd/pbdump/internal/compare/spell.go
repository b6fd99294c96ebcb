package compare

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/attr"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/term"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire"
)

// maxValue is the most bytes of a value's text that are shown, unless all are asked for.
const maxValue = 60

// spell returns a value of a diff.Change as one line.
func spell(value any, all bool) string {
	s := speller{all: all, room: math.MaxInt}
	if !all {
		s.room = 2 * maxValue
	}
	s.value(value)
	return excerpt(s.String(), 0, s.room)
}

// excerpts returns two texts whole if they are short, and else from near their first difference.
func excerpts(a, b string) (string, string) {
	from := 0
	for from < min(len(a), len(b)) && a[from] == b[from] {
		from++
	}
	if from -= maxValue / 4; from < maxValue/2 || max(len(a), len(b)) <= maxValue {
		from = 0
	} else if comma := strings.IndexByte(a[from:from+maxValue/4], ','); comma >= 0 {
		from += comma
	}
	return excerpt(a, from, maxValue), excerpt(b, from, maxValue)
}

func excerpt(s string, from, size int) string {
	wholeRune := func(at int) int {
		for at > 0 && at < len(s) && !utf8.RuneStart(s[at]) {
			at--
		}
		return at
	}
	from = wholeRune(from)
	to := wholeRune(from + min(size, len(s)-from))
	text := s[from:to]
	if from > 0 {
		text = "..." + text
	}
	if to < len(s) {
		text += "..."
	}
	return text
}

// A speller stops soon after it runs out of room.
type speller struct {
	strings.Builder
	all  bool
	room int
}

func (s *speller) value(value any) {
	switch v := value.(type) {
	case wire.Message:
		s.message(v)
	case []any:
		s.list(len(v), func(i int) { s.value(v[i]) })
	case string:
		s.WriteString(strconv.Quote(v[:min(len(v), s.room)]))
	case []byte:
		s.WriteString(strconv.Quote(string(v[:min(len(v), s.room)])))
	case float32:
		s.attr(attr.TF(&tf.AttrValue{Value: tf.AttrFloat(v)}))
	case float64:
		s.Write(attr.AppendFloat(nil, v))
	case wire.EnumValue:
		if s.WriteString(v.Name); v.Name == "" {
			s.value(v.Number)
		}
	default:
		fmt.Fprint(s, v)
	}
}

func (s *speller) attr(v attr.Value) { s.WriteString(v.Text(s.all)) }

func (s *speller) call(op string, inputs []string) {
	s.WriteString(op + "(" + strings.Join(inputs, ", ") + ")")
}

func (s *speller) list(n int, element func(int)) {
	s.WriteString("[")
	for i := 0; i < n && s.Len() <= s.room; i++ {
		if i > 0 {
			s.WriteString(",")
		}
		element(i)
	}
	s.WriteString("]")
}

func (s *speller) message(message wire.Message) {
	switch m := message.(type) {
	case *onnx.AttributeProto:
		s.attr(attr.ONNX(m))
	case *tf.AttrValue:
		s.attr(attr.TF(m))
	case *onnx.TensorProto:
		s.attr(attr.ONNXTensor(m))
	case *onnx.SparseTensorProto:
		s.message(&onnx.AttributeProto{SparseTensor: m})
	case *tf.TensorProto:
		s.attr(attr.TFTensor(m))
	case *tf.GraphTransferConstNodeInfo:
		s.attr(attr.ConstNode(m))
	case *tf.TensorShapeProto:
		s.message(&tf.AttrValue{Value: m})
	case *onnx.TypeProto:
		s.WriteString(attr.ONNXType(m))
	case *onnx.ValueInfoProto:
		s.message(m.Type)
	case *onnx.NodeProto:
		s.call(m.OpType, m.Input)
		for i := range m.Attribute {
			s.WriteString(" " + m.Attribute[i].Name + "=")
			s.message(&m.Attribute[i])
		}
	case *tf.NodeDef:
		s.call(m.Op, m.Input)
		for _, entry := range m.Attr {
			s.WriteString(" " + entry.Key + "=")
			s.message(&entry.Value)
		}
	case *onnx.GraphProto:
		s.WriteString(term.Plural(len(m.Node), "node"))
	case *onnx.FunctionProto:
		s.WriteString(term.Plural(len(m.Node), "node"))
	case *tf.GraphDef:
		s.WriteString(term.Plural(len(m.Node), "node"))
	case *tf.FunctionDef:
		s.WriteString(term.Plural(len(m.NodeDef), "node"))
	default:
		s.fields(m)
	}
}

func (s *speller) fields(m wire.Message) {
	s.WriteString("{")
	separator := ""
	for f := range wire.Fields(m) {
		s.WriteString(separator + f.Name() + ":")
		if separator = " "; !f.IsList() && !f.IsMap() {
			s.field(f.Value())
			continue
		}
		s.list(f.Len(), func(i int) {
			if f.IsMap() {
				s.field(f.KeyAt(i))
				s.WriteString(":")
			}
			s.field(f.At(i))
		})
	}
	s.WriteString("}")
}

func (s *speller) field(v wire.Value) {
	if v.Kind() == wire.EnumKind {
		name, _ := v.Descriptor().Enum().NameOf(int32(v.Int()))
		s.value(wire.EnumValue{Name: name, Number: int32(v.Int())})
	} else {
		s.value(v.Interface())
	}
}
