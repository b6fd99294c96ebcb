package onnx_test

import (
	"fmt"
	"iter"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/attrwire/attrwire/messages/onnx"
)

func op(opType, output string, attrs ...onnx.AttributeProto) onnx.NodeProto {
	return onnx.NodeProto{OpType: opType, Output: []string{output}, Attribute: attrs}
}

func graphOf(nodes ...onnx.NodeProto) *onnx.GraphProto { return &onnx.GraphProto{Node: nodes} }

func scalar(name string) onnx.TensorProto {
	return onnx.TensorProto{Name: name, DataType: onnx.DataFloat, FloatData: []float32{1}}
}

func nestedModel() *onnx.ModelProto {
	body := graphOf(op("Constant", "c", onnx.NewAttr("value_ints", []int{1, 2})))
	body.Initializer = []onnx.TensorProto{scalar("w")}
	branches := onnx.NewAttr("branches", []onnx.GraphProto{{}, *graphOf(op("Loop", "loop", onnx.NewAttr("body", body)))})
	main := graphOf(op("Switch", "s", onnx.NewAttr("keys", []onnx.TensorProto{scalar("")}), branches), op("Relu", ""))
	main.SparseInitializer = []onnx.SparseTensorProto{{Dims: []int64{4}, Values: &onnx.TensorProto{Name: "z", DataType: onnx.DataBool, Dims: []int64{0}}}}
	return &onnx.ModelProto{
		IrVersion: 10, Graph: main,
		TrainingInfo: []onnx.TrainingInfoProto{{Algorithm: graphOf(op("Adam", "step"))}},
		Functions: []onnx.FunctionProto{{
			Domain: "d", Name: "F", Overload: "2",
			AttributeProto: []onnx.AttributeProto{onnx.NewAttr("g", graphOf(op("Abs", "abs")))},
			Node: []onnx.NodeProto{
				op("Constant", "r", onnx.NewAttrRef("value_int", "n", onnx.AttributeInt)),
				op("If", "if", onnx.NewAttr("then_branch", graphOf(op("Elu", "e", onnx.NewAttrRef("alpha", "a", onnx.AttributeFloat))))),
			},
		}},
	}
}

func TestWalk(t *testing.T) {
	m := nestedModel()
	var got []string
	for n := range m.Nodes() {
		got = append(got, fmt.Sprint(n.Scope.Name(), " | ", n.Label(), " | ", n.Path()))
	}
	for c := range m.Constants() {
		v, err := c.Tensor()
		if err != nil || v.Type() != c.DataType().ElementType() || !slices.Equal(v.Shape(), c.Shape()) {
			t.Errorf("%s: %v, %v", c.Name, v, err)
		}
		got = append(got, fmt.Sprint(c.Name, " | ", v, " | ", c.Path))
	}
	want := []string{
		" | s | graph.node[0]",
		"s/branches[1] | loop | graph.node[0].attribute[1].graphs[1].node[0]",
		"s/branches[1]/loop/body | c | graph.node[0].attribute[1].graphs[1].node[0].attribute[0].g.node[0]",
		" | Relu#1 | graph.node[1]",
		"training_info[0].algorithm | step | training_info[0].algorithm.node[0]",
		"d.F:2/g | abs | functions[0].attribute_proto[0].g.node[0]",
		"d.F:2 | r | functions[0].node[0]",
		"d.F:2 | if | functions[0].node[1]",
		"d.F:2/if/then_branch | e | functions[0].node[1].attribute[0].g.node[0]",
		"z | bool[4] | graph.sparse_initializer[0]",
		"s:keys[0] | float32[] | graph.node[0].attribute[0].tensors[0]",
		"w | float32[] | graph.node[0].attribute[1].graphs[1].node[0].attribute[0].g.initializer[0]",
		"c | int64[2] | graph.node[0].attribute[1].graphs[1].node[0].attribute[0].g.node[0].attribute[0]",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if err := m.Validate().Err(); err != nil {
		t.Error(err)
	}
}

// stopsAnywhere breaks out at each element in turn; an iterator that goes on panics.
func stopsAnywhere[T any](t *testing.T, seq iter.Seq[T], total int) {
	t.Helper()
	for stop := 1; stop <= total+1; stop++ {
		n := 0
		for range seq {
			if n++; n == stop {
				break
			}
		}
		if n != min(stop, total) {
			t.Errorf("saw %d of %d elements", n, total)
		}
	}
}

func TestWalkStops(t *testing.T) {
	m := nestedModel()
	stopsAnywhere(t, m.Scopes(), 8)
	stopsAnywhere(t, m.Nodes(), 9)
	stopsAnywhere(t, m.Graph.Constants(), 4)
	stopsAnywhere(t, everyAttrType(t).Constants(), 8)
	stopsAnywhere(t, (*onnx.ModelProto)(nil).Nodes(), 0)
}
