package tf_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/attrwire/attrwire/messages/inspect"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
)

func TestJudgesNodesAsTensorFlowDoes(t *testing.T) {
	ops := readOps()
	for _, c := range readRows[struct{ Name, Node, Error string }](t, "apidef/nodes.json") {
		n := decodeHex(t, new(tf.NodeDef), c.Node)
		if err := n.Validate(ops.FindOp(n.Op)).Err(); (err == nil) != (c.Error == "") {
			t.Errorf("%s: got %v; TensorFlow says %q", c.Name, err, c.Error)
		}
	}
}

func reports(t *testing.T, r inspect.Report, want ...string) {
	t.Helper()
	var got []string
	for _, f := range r.Faults {
		got = append(got, f.Error())
	}
	for _, u := range r.Unchecked {
		got = append(got, fmt.Sprint(u))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func with[T tf.AttrType](n tf.NodeDef, name string, value T) tf.NodeDef {
	tf.SetAttr(&n, name, value)
	return n
}

func nodeOf(name, op string, inputs ...string) tf.NodeDef {
	return tf.NodeDef{Name: name, Op: op, Input: inputs}
}

func twoMetaGraphs() *tf.SavedModel {
	short := &tf.TensorProto{Dtype: tf.DTFloat, TensorContent: []byte{1}}
	sum := func(name string, inputs ...string) tf.NodeDef {
		return with(with(nodeOf(name, "AddN", inputs...), "T", tf.AttrPlaceholder("T")), "N", 2)
	}
	graph := &tf.GraphDef{
		Node: []tf.NodeDef{
			with(with(nodeOf("c", "Const"), "dtype", tf.DTInt32), "value", short),
			with(nodeOf("c", "Custom"), "keys", []tf.TensorProto{{Dtype: tf.DTVariant}}),
			nodeOf("call", "f"),
		},
		Library: &tf.FunctionDefLibrary{Function: []tf.FunctionDef{{
			Signature: &tf.OpDef{Name: "f", InputArg: []tf.OpDefArgDef{{Name: "x", Type: tf.DTFloat}}},
			NodeDef:   []tf.NodeDef{sum("list", "split:output"), sum("one", "x"), with(nodeOf("p", "Placeholder"), "new", 1)},
		}}},
	}
	return &tf.SavedModel{MetaGraphs: []tf.MetaGraphDef{
		{GraphDef: graph, MetaInfoDef: &tf.MetaGraphDefMetaInfoDef{Tags: []string{"serve", "gpu"}, StrippedOpList: readOps()}},
		{GraphDef: &tf.GraphDef{Node: []tf.NodeDef{nodeOf("p", "Placeholder")}}},
	}}
}

func TestEveryFaultHasItsPath(t *testing.T) {
	const graph, function = "meta_graphs[0].graph_def.", "meta_graphs[0].graph_def.library.function[0]."
	reports(t, twoMetaGraphs().Validate(),
		graph+`node[0] ("c"): wrong type: dtype is DT_INT32, but the value is DT_FLOAT`,
		graph+`node[0].attr["value"].tensor ("c"): invalid tensor data: float32[] needs 4 bytes, has 1`,
		graph+`node[1] ("c"): malformed: the name "c" is used twice`,
		graph+`node[2] ("call"): malformed: the op's input count is 1, and the node's 0`,
		function+`node_def[1] ("one"): malformed: the op's input count is 2, and the node's 1`,
		function+`node_def[2] ("p"): missing attribute: "dtype"`,
		`{op without an OpDef Custom 1 `+graph+`node[1]}`,
		`{values of type DT_VARIANT 1 `+graph+`node[1].attr["keys"].list.tensor[0]}`,
		`{attribute not in its OpDef Placeholder.new 1 `+function+`node_def[2].attr["new"]}`,
		`{op without an OpDef Placeholder 1 meta_graphs[1].graph_def.node[0]}`,
	)
}

func TestWalk(t *testing.T) {
	m := twoMetaGraphs()
	var got []string
	for n := range m.Nodes() {
		got = append(got, n.Scope.Name()+" "+n.Label())
	}
	for c := range m.Constants() {
		got = append(got, c.Name+" "+wire.EnumName(c.DataType())+" "+c.Path.String())
	}
	want := []string{
		"serve,gpu c", "serve,gpu c", "serve,gpu call", "serve,gpu/f list", "serve,gpu/f one", "serve,gpu/f p", "meta_graphs[1] p",
		`c DT_FLOAT meta_graphs[0].graph_def.node[0].attr["value"].tensor`,
		`c:keys[0] DT_VARIANT meta_graphs[0].graph_def.node[1].attr["keys"].list.tensor[0]`,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	for range m.Constants() {
		break // an iterator that went on would panic
	}
}

func TestFillDefaults(t *testing.T) {
	m, ops := twoMetaGraphs(), readOps()
	added, unknown, err := m.FillDefaults(ops)
	if again, _, _ := m.FillDefaults(ops); err != nil || added != 2 || again != 0 || len(unknown) != 1 || unknown[0].Name != "Custom" {
		t.Fatalf("added %d, then %d; unknown: %v", added, again, unknown)
	}
	shape := m.MetaGraphs[1].GraphDef.Node[0].FindAttr("shape").GetShape()
	if !shape.GetUnknownRank() || shape == ops.FindOp("Placeholder").FindAttr("shape").DefaultValue.GetShape() {
		t.Errorf("%v is not a copy of the default", shape)
	}
}

func TestFillDefaultsIsBounded(t *testing.T) {
	large := tf.NewAttr(make([]byte, 1<<20))
	ops := &tf.OpList{Op: []tf.OpDef{{Name: "A", Attr: []tf.OpDefAttrDef{{Name: "s", Type: "string", DefaultValue: &large}}}}}
	g := tf.GraphDef{Node: slices.Repeat([]tf.NodeDef{{Op: "A"}}, 10000)}
	if _, _, err := g.FillDefaults(ops); !errors.Is(err, wire.ErrMemory) || g.Node[0].Attr != nil {
		t.Errorf("10 GB of defaults gives %v", err)
	}
}

func TestValidateOpsAndApiDefs(t *testing.T) {
	one, text := tf.NewAttr(1), tf.NewAttr("x")
	ops := &tf.OpList{Op: []tf.OpDef{{
		Name: "A",
		Attr: []tf.OpDefAttrDef{
			{Name: "n", Type: "int", HasMinimum: true, Minimum: 2, DefaultValue: &one},
			{Name: "f", Type: "float", HasMinimum: true, AllowedValues: &one},
			{Name: "q", Type: "list(list(int))"},
		},
		InputArg:  []tf.OpDefArgDef{{Name: "n", TypeAttr: "f"}},
		OutputArg: []tf.OpDefArgDef{{Name: "n", NumberAttr: "m"}},
	}, {Name: "A"}}}
	reports(t, ops.Validate(),
		`op[0].attr[0].default_value ("A"): value not allowed: it is 1, below the minimum of 2`,
		`op[0].attr[1] ("A"): malformed: only an int or a list can have a minimum`,
		`op[0].attr[1].allowed_values ("A"): wrong type: it is int, not list(float)`,
		`op[0].attr[2] ("A"): malformed: there is no attribute type "list(list(int))"`,
		`op[0].input_arg[0] ("A"): malformed: the name "n" is used twice`,
		`op[0].input_arg[0] ("A"): attribute "f": wrong type: it is "float", not type`,
		`op[0].output_arg[0] ("A"): malformed: it needs exactly one of type, type_attr and type_list_attr`,
		`op[0].output_arg[0] ("A"): missing attribute: "m"`,
		`op[1] ("A"): malformed: the name "A" is used twice`,
	)
	defs := &tf.ApiDefs{Op: []tf.ApiDef{
		{GraphOpName: "Blend", Attr: []tf.ApiDefAttr{{Name: "ratio", DefaultValue: &text}, {Name: "alpha"}}},
		{GraphOpName: "Other", Endpoint: []tf.ApiDefEndpoint{{}}},
	}}
	reports(t, defs.Validate(readOps()),
		`op[0].attr[1] ("Blend"): malformed: the op has no attr "alpha"`,
		`op[0].attr[0].default_value ("Blend"): wrong type: it is string, not float`,
		`op[1].endpoint[0] ("Other"): malformed: it has no name`,
		`{op without an OpDef Other 1 op[1]}`,
	)
}

func TestValidateConstNodes(t *testing.T) {
	ones := []int64{1, 1, 1, 1}
	info := tf.GraphTransferInfo{ConstNodeInfo: []tf.GraphTransferConstNodeInfo{
		{Shape: []int64{1, 1, 1, 2}, Dtype: tf.DTFloat, Data: make([]byte, 8)},
		{Shape: []int64{1, 2, 2, 1}},
		{Shape: []int64{1, 1, 0, 3}, Dtype: tf.DTFloat},
		{Shape: ones, Data: make([]byte, 4)},
		{Shape: ones, Dtype: tf.DTFloat},
		{Shape: []int64{2}, Data: make([]byte, 8)},
		{Shape: []int64{-1}},
		{Shape: []int64{1 << 60}, Dtype: tf.DTString, Data: []byte{1, 'a'}},
	}}
	reports(t, info.Validate(),
		"const_node_info[4]: invalid tensor data: float32[1,1,1,1] needs 4 bytes, has 0",
		"const_node_info[5]: unsupported element type: dtype is DT_INVALID",
		"const_node_info[6]: invalid shape: [-1] has a negative dimension",
		"const_node_info[7]: invalid tensor data: the bytes do not spell 1152921504606846976 strings",
		"{values of type DT_INVALID 1 const_node_info[3]}",
	)
}

func TestConstNodesOfAFrozenGraph(t *testing.T) {
	g := decodeFile(new(tf.GraphDef), testdata.CorpusPath(t, "generated/mobilenetv2_frozen.graph.pb"))
	for _, want := range decodeFile(new(tf.GraphTransferInfo), testdata.CorpusPath(t, "generated/mobilenetv2.transferinfo.pb")).ConstNodeInfo {
		got, err := tf.NewConstNodeInfo(&g.Node[want.NodeId], want.NodeId)
		if err != nil {
			t.Fatal(err)
		}
		if got.PadShape(); !wire.Equal(got, &want) {
			t.Errorf("%s differs", want.Name)
		}
	}
}
