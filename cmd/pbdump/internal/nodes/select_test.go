package nodes_test

import (
	"strings"
	"testing"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/nodes"
	"github.com/attrwire/attrwire/messages/onnx"
)

func TestGlob(t *testing.T) {
	for _, c := range []struct {
		pattern, name string
		want          bool
	}{
		{"a/*", "a/b/c", true}, {"*b*c", "abcbc", true}, {"?b", "éb", true}, {"w[0]", "w[0]", true}, {"a*b", "a*b", true},
		{"**", "", true}, {"?", "", false}, {"a", "ab", false}, {"*a", "ab", false}, {"", "a", false},
	} {
		if nodes.Glob(c.pattern, c.name) != c.want {
			t.Errorf("Glob(%q, %q) is not %v", c.pattern, c.name, c.want)
		}
	}
}

func TestFind(t *testing.T) {
	body := &onnx.GraphProto{Node: []onnx.NodeProto{{Name: "a", OpType: "Neg"}, {Name: "inner", OpType: "Abs"}}}
	graph := &onnx.GraphProto{Node: []onnx.NodeProto{
		{Name: "a", OpType: "Relu", Output: []string{"out"}},
		{Name: "loop", OpType: "Loop", Attribute: []onnx.AttributeProto{onnx.NewAttr("body", body)}},
		{Name: "twin", OpType: "Sin"}, {Name: "twin", OpType: "Cos"},
	}}
	for selector, want := range map[string]string{
		"a": "Relu", "out": "Relu", "loop/body/a": "Neg", "inner": "Abs", "inn*": "Abs", "Cos#3": "Cos", "node[2]": "Sin",
		"twin": "choose one of Sin#2, Cos#3", "nner": "the nodes are loop/body/inner, a",
	} {
		n, err := nodes.Find(graph, selector)
		if n.Op != want && (err == nil || !strings.Contains(err.Error(), want) || len(want) < 5) {
			t.Errorf("%s: got %q, %v; want %s", selector, n.Op, err, want)
		}
	}
}
