package onnx_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/attrwire/attrwire/messages/inspect"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/testdata"
)

func TestAgreesWithChecker(t *testing.T) {
	var verdicts []struct{ Type, Name, Hex, Error string }
	if err := json.Unmarshal(testdata.Read(t, "checker/verdicts.json"), &verdicts); err != nil || len(verdicts) == 0 {
		t.Fatal(err)
	}
	for _, v := range verdicts {
		var report inspect.Report
		switch v.Type {
		case "AttributeProto":
			a := decodeHex(t, new(onnx.AttributeProto), v.Hex)
			report = (&onnx.ModelProto{IrVersion: 10, Graph: graphOf(op("Op", "y", *a))}).Validate()
		case "TensorProto":
			report = decodeHex(t, new(onnx.TensorProto), v.Hex).Validate()
		default:
			report = decodeHex(t, new(onnx.SparseTensorProto), v.Hex).Validate()
		}
		if (report.Err() == nil) != (v.Error == "") {
			t.Errorf("%s, %s: got %v; onnx.checker says %q", v.Type, v.Name, report.Err(), v.Error)
		}
	}
}

func TestTypeTagIsNeededFromIRVersion2(t *testing.T) {
	a := decodeHex(t, new(onnx.AttributeProto), "0a01611801")
	for version, want := range map[int64]int{1: 0, 2: 1} {
		m := onnx.ModelProto{IrVersion: version, Graph: graphOf(op("Op", "y", *a))}
		if faults := m.Validate().Faults; len(faults) != want {
			t.Errorf("IR version %d: got %v", version, faults)
		}
	}
	if err := a.Validate().Err(); err != nil {
		t.Errorf("alone: %v", err)
	}
}

func TestEveryFaultHasItsPath(t *testing.T) {
	short, future, outside := scalar("w"), scalar("f"), scalar("x")
	short.Dims, future.DataType = []int64{2}, 99
	outside.FloatData, outside.DataLocation = nil, onnx.LocationExternal
	outside.ExternalData = []onnx.StringStringEntryProto{{Key: "location", Value: "./a//x.bin"}}
	both := onnx.NewAttr("b", 1)
	both.RefAttrName = "r"
	body := onnx.NewAttr("body", graphOf(op("Elu", "e\x1b", onnx.NewAttrRef("alpha", "a", onnx.AttributeFloat), onnx.NewAttr("t", &short))))
	m := onnx.ModelProto{
		IrVersion: 10,
		Graph:     graphOf(op("Loop", "l", onnx.NewAttr("n", 1), onnx.NewAttr("n", 2), body)),
		Functions: []onnx.FunctionProto{{Name: "F", Node: []onnx.NodeProto{op("Op", "o", both)}}},
	}
	m.Graph.Initializer = []onnx.TensorProto{scalar("w"), scalar("w"), future, outside}
	var got []string
	for _, report := range []inspect.Report{m.Validate(), body.Validate(), new(onnx.ModelProto).Validate()} {
		for _, f := range report.Faults {
			got = append(got, f.Error())
		}
		for _, u := range report.Unchecked {
			got = append(got, fmt.Sprint(u))
		}
	}
	want := []string{
		`graph.initializer[1] ("w"): malformed: the name "w" is used twice`,
		`graph.node[0].attribute[1] ("l"): malformed: the name "n" is used twice`,
		`graph.node[0].attribute[2].g.node[0].attribute[0] ("e\x1b"): attribute "alpha": reference to a function's attribute: it refers to "a" outside any function`,
		`graph.node[0].attribute[2].g.node[0].attribute[1].t ("e\x1b"): invalid tensor data: float32[2] needs 2 values, has 1`,
		`functions[0].node[0].attribute[0] ("o"): attribute "b": malformed: it has both a reference and a value`,
		`{values of type 99 1 graph.initializer[2]}`,
		`{external data a/x.bin 1 graph.initializer[3]}`,
		`g.node[0].attribute[1].t ("e\x1b"): invalid tensor data: float32[2] needs 2 values, has 1`,
		`malformed: the model has no graph`,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
