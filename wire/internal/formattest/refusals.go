package formattest

import (
	"bytes"
	"errors"
	"strconv"
	"strings"
	"testing"

	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire"
)

// Refuses checks that m is refused for that cause at that path, and that nothing is written.
func Refuses(t *testing.T, p Printer, m wire.Message, cause error, path string) {
	t.Helper()
	var written bytes.Buffer
	printed, marshalErr := p.Marshal(m)
	for _, err := range []error{marshalErr, p.MarshalTo(&written, m)} {
		var fault *wire.Error
		if !errors.As(err, &fault) || !errors.Is(err, cause) || fault.Path != path {
			t.Errorf("got %v, want %v at %s", err, cause, path)
		}
	}
	if len(printed)+written.Len() > 0 {
		t.Error("a refused message was printed")
	}
}

// RefusesInvalid checks that p refuses what wire.Marshal does.
func RefusesInvalid(t *testing.T, p Printer) {
	cycle := new(onnx.AttributeProto)
	cycle.G = &onnx.GraphProto{Node: []onnx.NodeProto{{Attribute: []onnx.AttributeProto{{}}}}}
	cycle.G.Node[0].Attribute[0].G = cycle.G
	Refuses(t, p, cycle, wire.ErrDepth, strings.Repeat("g.node[0].attribute[0].", 33)+"g.node[0]")
	Refuses(t, p, &tf.NodeDef{Input: []string{"a", "\xff"}}, wire.ErrInvalidUTF8, "input[1]")
	Refuses(t, p, &tf.NodeDef{Attr: wire.Map[string, tf.AttrValue]{{Key: "a"}, {Key: "a"}}}, wire.ErrDuplicateKey, "attr[1]")

	// Each fault also stands behind more than a buffer of sound print.
	long, member := strings.Repeat("a", 1<<17), tf.AttrInt(1)
	var many wire.Map[string, tf.AttrValue]
	for i := range 40 {
		many = append(many, wire.Entry[string, tf.AttrValue]{Key: strconv.Itoa(i % 39)})
	}
	for _, name := range []string{"", long} {
		Refuses(t, p, &tf.NodeDef{Name: name, Op: name + "\xc3"}, wire.ErrInvalidUTF8, "op")
		Refuses(t, p, &tf.NodeDef{Name: name, Attr: wire.Map[string, tf.AttrValue]{{Key: "\xff"}}}, wire.ErrInvalidUTF8, "attr[0].key")
		Refuses(t, p, &tf.NodeDef{Name: name, Attr: many}, wire.ErrDuplicateKey, "attr[39]")
		foreign := wire.Map[string, tf.AttrValue]{{Key: "a", Value: tf.AttrValue{Value: &member}}}
		Refuses(t, p, &tf.NodeDef{Name: name, Attr: foreign}, wire.ErrType, "attr[0].value")
	}
	Refuses(t, p, &Kinds{ByInt: wire.Map[int32, []byte]{{Key: -1}, {Key: 2}, {Key: -1}}}, wire.ErrDuplicateKey, "by_int[2]")
	Refuses(t, p, &Kinds{ByBool: wire.Map[bool, float64]{{Key: true}, {Key: true}}}, wire.ErrDuplicateKey, "by_bool[1]")
}

// Nests checks that the default depth limit falls where it does in binary, and
// that a list prints as well at every depth.
func Nests(t *testing.T, p Printer, unmarshal Unmarshal) {
	m := &tf.AttrValue{Value: &tf.AttrValueListValue{I: []int64{0, 10, -1, 12345}, F: []float32{1, 0.5}}}
	const levelsEach = 3 // a function, a map entry and its value
	for depth := 1; depth <= wire.DefaultMaxDepth; depth += levelsEach {
		printed, err := p.Marshal(m)
		if err != nil {
			t.Fatalf("%d levels: %v", depth, err)
		}
		Reads(t, unmarshal, "tensorflow.AttrValue", printed, Canonical(t, m))
		if depth < wire.DefaultMaxDepth {
			m = &tf.AttrValue{Value: &tf.NameAttrList{Attr: wire.Map[string, tf.AttrValue]{{Value: *m}}}}
		}
	}
	Refuses(t, p, &tf.ApiDefAttr{DefaultValue: m}, wire.ErrDepth, "default_value."+strings.Repeat("func.attr[0].value.", 33)+"list")
}
