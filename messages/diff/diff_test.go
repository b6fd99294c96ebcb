package diff_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/attrwire/attrwire/messages"
	"github.com/attrwire/attrwire/messages/diff"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func decode[M wire.Message](b []byte, m M) M { return must(m, wire.Unmarshal(b, m)) }

func changes(a, b wire.Message) (lines []string) {
	for _, c := range must(diff.Compare(a, b)).Changes {
		lines = append(lines, fmt.Sprint(c.Kind, " ", c.Path))
	}
	return lines
}

func graph() *onnx.GraphProto {
	return &onnx.GraphProto{
		Node: []onnx.NodeProto{
			{Name: "conv", Output: []string{"c"}, Attribute: []onnx.AttributeProto{onnx.NewAttr("group", 0), onnx.NewAttr("alpha", float32(0))}},
			{Output: []string{"r"}, OpType: "Relu"},
			{Output: []string{"s"}, OpType: "Relu"},
		},
		Initializer: []onnx.TensorProto{{Name: "w", DataType: onnx.DataInt32, Dims: []int64{2}, Int32Data: []int32{1, 2}}},
		Input:       []onnx.ValueInfoProto{{Name: "x"}, {Name: "y"}},
	}
}

func TestONNXChanges(t *testing.T) {
	for name, c := range map[string]struct {
		edit func(*onnx.GraphProto)
		want []string
	}{
		"attribute order": {func(g *onnx.GraphProto) { slices.Reverse(g.Node[0].Attribute) }, nil},
		"raw storage": {func(g *onnx.GraphProto) {
			g.Initializer[0].Int32Data, g.Initializer[0].RawData = nil, []byte{1, 0, 0, 0, 2, 0, 0, 0}
		}, nil},
		"negative zero": {func(g *onnx.GraphProto) { onnx.SetAttr(&g.Node[0], "alpha", float32(math.Copysign(0, -1))) },
			[]string{`changed node["conv"].attribute["alpha"].f`}},
		"zero attribute": {func(g *onnx.GraphProto) { g.Node[0].DeleteAttr("group") }, []string{`removed node["conv"].attribute["group"]`}},
		"unnamed node added": {func(g *onnx.GraphProto) {
			g.Node = slices.Insert(g.Node, 1, onnx.NodeProto{Output: []string{"q"}, OpType: "Relu"})
		}, []string{`added node["q"]`}},
		"unnamed node changed": {func(g *onnx.GraphProto) { g.Node[2].OpType = "Tanh" }, []string{`changed node["s"].op_type`}},
		"renamed":              {func(g *onnx.GraphProto) { g.Node[0].Name = "first" }, []string{`changed node["conv"].name`}},
		"input order":          {func(g *onnx.GraphProto) { slices.Reverse(g.Input) }, []string{`moved input["x"]`}},
		"node order":           {func(g *onnx.GraphProto) { slices.Reverse(g.Node[1:]) }, []string{`moved node["r"]`}},
		"reshaped":             {func(g *onnx.GraphProto) { g.Initializer[0].Dims = []int64{1, 2} }, []string{`changed initializer["w"]`}},
		"broken tensor":        {func(g *onnx.GraphProto) { g.Initializer[0].Int32Data = nil }, []string{`changed initializer["w"].int32_data`}},
		"unknown field":        {func(g *onnx.GraphProto) { must(0, wire.SetUnknown(g, []byte{0xf8, 0x07, 1})) }, []string{"added (unknown fields)"}},
	} {
		edited := graph()
		c.edit(edited)
		if d := cmp.Diff(c.want, changes(graph(), edited)); d != "" {
			t.Errorf("%s: %s", name, d)
		}
	}
}

func TestExternalData(t *testing.T) {
	outside := graph()
	outside.Initializer[0] = onnx.TensorProto{
		Name: "w", DataType: onnx.DataInt32, Dims: []int64{2},
		DataLocation: onnx.LocationExternal, ExternalData: []onnx.StringStringEntryProto{{Key: "location", Value: "w.bin"}},
	}
	folder := func(last byte) fstest.MapFS { return fstest.MapFS{"w.bin": {Data: []byte{1, 0, 0, 0, last, 0, 0, 0}}} }
	if r := must(diff.Options{NewFolder: folder(2)}.Compare(graph(), outside)); len(r.Changes)+len(r.Unread) > 0 {
		t.Errorf("moving the values to a file: %v", r)
	}
	if r := must(diff.Options{OldFolder: folder(2), NewFolder: folder(9)}.Compare(outside, outside)); len(r.Changes) != 1 || r.Changes[0].Tensor.Max != 7 {
		t.Errorf("changing the file: %v", r)
	}
	if r := must(diff.Compare(outside, outside)); len(r.Changes) != 0 || len(r.Unread) != 1 {
		t.Errorf("without the file: %v", r)
	}
}

func TestRefusals(t *testing.T) {
	if _, err := diff.Compare(new(tf.GraphDef), new(onnx.GraphProto)); !errors.Is(err, wire.ErrType) {
		t.Errorf("two types: %v", err)
	}
	cyclic := graph()
	onnx.SetAttr(&cyclic.Node[0], "body", cyclic)
	if _, err := diff.Compare(cyclic, cyclic); !errors.Is(err, wire.ErrDepth) {
		t.Errorf("a cycle: %v", err)
	}
}

func exports(t *testing.T) (first, second *tf.SavedModel) {
	return decode(testdata.Read(t, "exports/first.pb"), new(tf.SavedModel)), decode(testdata.Read(t, "exports/second.pb"), new(tf.SavedModel))
}

func TestTwoExportsAreTheSame(t *testing.T) {
	first, second := exports(t)
	if got := append(changes(first, second), changes(second, first)...); len(got) > 0 || wire.Equal(first, second) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

// calls returns the places that call a trace of the model's lambda.
func calls(m *tf.SavedModel) (found []*tf.NameAttrList) {
	for n := range m.Nodes() {
		if f := n.FindAttr("f").GetFunc(); strings.HasPrefix(f.GetName(), "__inference_<lambda>") {
			found = append(found, f)
		}
	}
	return found
}

func TestACallToAnotherTraceIsAChange(t *testing.T) {
	first, second := exports(t)
	redirect := func(m *tf.SavedModel) *tf.SavedModel {
		m = wire.Clone(m)
		all := calls(m)
		all[0].Name = all[slices.IndexFunc(all, func(f *tf.NameAttrList) bool { return f.Name != all[0].Name })].Name
		return m
	}
	if got := changes(first, redirect(second)); len(got) == 0 {
		t.Error("no change is found when the ids differ")
	}
	if got := changes(first, redirect(first)); len(got) != 1 || !strings.HasSuffix(got[0], `.attr["f"].func.name`) {
		t.Errorf("with the same ids: %q", got)
	}
}

func TestChosenNumbersAreNotIDs(t *testing.T) {
	for _, pair := range [][2]string{{"relu_6", "relu_7"}, {"__inference_dense_1_29", "__inference_dense_2_29"}, {"cond_1_true_5", "cond_2_true_5"}} {
		if len(changes(&tf.NameAttrList{Name: pair[0]}, &tf.NameAttrList{Name: pair[1]})) != 1 {
			t.Errorf("%q are taken for one function", pair)
		}
	}
	var a, b tf.NodeDef
	tf.SetAttr(&a, "shared_name", "Variable_1")
	tf.SetAttr(&b, "shared_name", "Variable_2")
	if len(changes(&a, &b)) != 1 {
		t.Error("two variables are taken for one")
	}
}

// A leaf is one scalar of a message.
type leaf struct {
	field wire.Field
	index int // or -1
}

func (l leaf) value() wire.Value {
	if l.index < 0 {
		return l.field.Value()
	}
	return l.field.At(l.index)
}

func (l leaf) set(v any) error {
	if l.index < 0 {
		return l.field.Set(v)
	}
	return l.field.SetAt(l.index, v)
}

func leaves(m wire.Message, found []leaf) []leaf {
	for f := range wire.Fields(m) {
		for i := range min(f.Len(), 500) {
			l := leaf{f, i}
			if !f.IsList() && !f.IsMap() {
				l.index = -1
			}
			if l.value().Kind() == wire.MessageKind {
				found = leaves(l.value().Message(), found)
			} else {
				found = append(found, l)
			}
		}
	}
	return found
}

func altered(v any) any {
	switch v := v.(type) {
	case string:
		return v + "x"
	case []byte:
		if strings.Trim(string(v), "0123456789") == "" { // another number could be another id
			return "x"
		}
		return append([]byte{v[0] ^ 1}, v[1:]...)
	case bool:
		return !v
	case float32:
		return math.Float32frombits(math.Float32bits(v) ^ 1)
	case float64:
		return math.Float64frombits(math.Float64bits(v) ^ 1)
	case int32:
		return v ^ 1
	case int64:
		return v ^ 1
	case uint32:
		return v ^ 1
	}
	return v.(uint64) ^ 1
}

// plant alters up to n of b's scalars, one at a time, and wants each one found.
func plant(t *testing.T, name string, a, b wire.Message, n int) {
	all := leaves(b, nil)
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(all), func(i, k int) { all[i], all[k] = all[k], all[i] })
	for _, l := range all[:min(n, len(all))] {
		was := l.value().Interface()
		if l.set(altered(was)) != nil {
			continue // a closed enum has no such value
		}
		if len(changes(a, b)) == 0 {
			t.Errorf("%s: no change is found in %s, which was %v", name, l.field.Name(), was)
		}
		must(0, l.set(was))
	}
}

func TestEveryPlantedChangeIsFound(t *testing.T) {
	n := 500
	if testing.Short() {
		n = 10
	}
	first, second := exports(t)
	plant(t, "exports", first, second, n)
	for _, f := range testdata.Fixtures(t) {
		m := decode(f.Binary, messages.New(f.Type))
		plant(t, f.Name, m, wire.Clone(m), n)
	}
}

func TestCorpus(t *testing.T) {
	for _, file := range testdata.Corpus(t) {
		m := decode(file.Read(t), messages.New(file.Type))
		canonical := decode(must(wire.MarshalOptions{Canonical: true}.Marshal(m)), messages.New(file.Type))
		if got := changes(m, canonical); len(got) > 0 {
			t.Errorf("%s differs from its canonical form: %s", file.Name, got[0])
		}
		plant(t, file.Name, m, canonical, 5)
	}
}

func BenchmarkCompare(b *testing.B) {
	for _, nodes := range []int{10_000, 100_000} {
		old := new(tf.GraphDef)
		for i := range nodes {
			old.Node = append(old.Node, tf.NodeDef{Name: fmt.Sprint("n", i), Op: "Conv2D", Input: []string{fmt.Sprint("n", i-1)}})
			tf.SetAttr(&old.Node[i], "strides", []int{1, 2, 2, 1})
		}
		reversed := wire.Clone(old)
		slices.Reverse(reversed.Node)
		b.Run(fmt.Sprint(nodes), func(b *testing.B) {
			b.ReportAllocs()
			b.SetBytes(int64(wire.Size(old)))
			for b.Loop() {
				must(diff.Compare(old, reversed))
			}
		})
	}
}
