package main

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/e2e"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
)

// A constantRow is a line of consts --json, or a row of an expected.json file.
type constantRow struct {
	Name, Dtype, Npy string
	Shape            []int64
	Values           []any
}

func constantRows(t *testing.T, args ...string) (rows []constantRow) {
	t.Helper()
	r := e2e.Run(t, append([]string{"consts", "--json"}, args...)...)
	r.Want(t, 0)
	for line := range strings.Lines(r.Stdout) {
		var row constantRow
		if err := json.Unmarshal([]byte(line), &row); err != nil {
			t.Fatalf("%v in %.200s", err, line)
		}
		rows = append(rows, row)
	}
	return rows
}

func modelWith(tensors ...onnx.TensorProto) *onnx.ModelProto {
	m := modelOf(onnx.NodeProto{OpType: "Identity", Input: []string{"x"}, Output: []string{"y"}})
	m.Graph.Initializer = tensors
	return m
}

func floats(name string, values ...float32) onnx.TensorProto {
	return onnx.TensorProto{Name: name, DataType: onnx.DataFloat, Dims: []int64{int64(len(values))}, FloatData: values}
}

func externalByte(location string) onnx.TensorProto {
	return onnx.TensorProto{
		Name: "w", DataType: onnx.DataUint8,
		DataLocation: onnx.LocationExternal, ExternalData: []onnx.StringStringEntryProto{{Key: "location", Value: location}},
	}
}

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	b, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func writeFile(t *testing.T, path string, content []byte) string {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, content, 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestConstsValuesAreTheFrameworks(t *testing.T) {
	total := 0
	for model, expected := range map[string]string{"all_dtypes.onnx": "all_dtypes", "all_dtypes_const.graph.pb": "all_dtypes_const"} {
		var want []constantRow
		if err := json.Unmarshal(testdata.Read(t, "generated/"+expected+".expected.json"), &want); err != nil {
			t.Fatal(err)
		}
		if d := cmp.Diff(want, constantRows(t, "--values", "testdata/generated/"+model)); d != "" {
			t.Errorf("%s: %s", model, d)
		}
		total += len(want)
	}
	if total != 409 {
		t.Errorf("%d tensors were compared", total)
	}
}

func TestConstsStatistics(t *testing.T) {
	path := e2e.Write(t, "x.pb", encoded(t, modelWith(floats("a", 1, 1, 4, float32(math.NaN())), floats("b\x1b[2J", 7))))
	r := e2e.Run(t, "consts", path)
	if r.Want(t, 0, `b\x1b[2J`, "2 constants, 20 B"); !regexp.MustCompile(`(?m)^a +float32 +\[4\] +16 B +1 +4 +2 +1  █ {10}▄$`).MatchString(r.Stdout) {
		t.Error(r)
	}
	e2e.Run(t, "consts", "--json", "--name=a", path).Want(t, 0, `"bytes":16,"min":1.0,"max":4.0,"mean":2.0,"nans":1`)
	e2e.Run(t, "consts", "--name=c*", path).Want(t, 2, `no constant matches "c*"; the constants are a, b`)
	e2e.Run(t, "consts", "--values", "--type=tensorflow.TensorProto", "--hex=08031204120208043a020102").Want(t, 0, "int32[4]\n  1,2,2,2\n")
	e2e.Run(t, "consts", "testdata/generated/all_attr_types.onnx").Want(t, 0, "y/graphs[1]/c")
}

func TestConstsValuesKeepTheirOrder(t *testing.T) {
	long := onnx.TensorProto{Name: "w", DataType: onnx.DataInt64, Dims: []int64{30011, 11}}
	var want []string
	for i := range 30011 * 11 {
		long.Int64Data, want = append(long.Int64Data, int64(i)), append(want, strconv.Itoa(i))
	}
	path := e2e.Write(t, "x.pb", encoded(t, modelWith(long)))
	_, text, _ := strings.Cut(e2e.Run(t, "consts", "--values", path).Stdout, "\n")
	if !slices.Equal(strings.Fields(strings.ReplaceAll(text, ",", " ")), want) || strings.Count(text, "\n") != 2*30011 {
		t.Errorf("got %.200s", text)
	}
	if got := constantRows(t, "--values", path)[0].Values; !slices.EqualFunc(got, want, func(a any, b string) bool { return a == b }) {
		t.Errorf("got %d values in JSON", len(got))
	}
}

func TestConstsGoesOnPastABadTensor(t *testing.T) {
	short := floats("short", 1)
	short.Dims[0] = 2
	e2e.Run(t, "consts", "--values", e2e.Write(t, "x.pb", encoded(t, modelWith(short, floats("good", 7))))).Want(t, 2, "needs 2 values", "7.0")

	splat := e2e.Write(t, "x.pb", encoded(t, &tf.TensorProto{Dtype: tf.DTFloat, TensorShape: tf.NewShape(1<<30, 1<<30), FloatVal: []float32{3}}))
	e2e.Run(t, "consts", splat).Want(t, 0, "4.0 EiB")
	dir := t.TempDir()
	e2e.Run(t, "consts", "--values", splat).Want(t, 2, "limit")
	e2e.Run(t, "consts", "--npy", dir, splat).Want(t, 2, "limit")
	if left, _ := os.ReadDir(dir); len(left) > 0 {
		t.Errorf("it left %v", left)
	}
}

func TestNpyFormat(t *testing.T) {
	model := modelWith(
		onnx.TensorProto{Name: "matrix", DataType: onnx.DataInt16, Dims: []int64{2, 1}, Int32Data: []int32{1, -2}},
		onnx.TensorProto{Name: "bfloat", DataType: onnx.DataBfloat16, Int32Data: []int32{0x3fc0}},
		onnx.TensorProto{Name: "nibbles", DataType: onnx.DataInt4, Dims: []int64{2}, RawData: []byte{0x7f}},
		onnx.TensorProto{Name: "text", DataType: onnx.DataString, Dims: []int64{2}, StringData: [][]byte{[]byte("ab"), []byte("c")}},
	)
	rows := constantRows(t, "--npy", filepath.Join(t.TempDir(), "new", "dir"), e2e.Write(t, "x.pb", encoded(t, model)))
	for i, want := range []struct{ descr, shape, data string }{
		{"<i2", "(2,1,)", "\x01\x00\xfe\xff"}, {"<f4", "()", "\x00\x00\xc0\x3f"}, {"|i1", "(2,)", "\xff\x07"}, {"|S2", "(2,)", "abc\x00"},
	} {
		file := string(readFile(t, rows[i].Npy))
		end := 10 + int(file[8]) + int(file[9])<<8
		dict := "{'descr': '" + want.descr + "', 'fortran_order': False, 'shape': " + want.shape + "}"
		if file[:8] != "\x93NUMPY\x01\x00" || end%64 != 0 || file[end-1] != '\n' || strings.TrimSpace(file[10:end]) != dict || file[end:] != want.data {
			t.Errorf("%s: %q", rows[i].Name, file)
		}
	}
}

func TestNpyNamesStayInsideAndApart(t *testing.T) {
	names := []string{"a/b", "a_b", "A_B", "a:b", "a_b", "a_b~2", "../up", "/abs", `..\back`, "..", "", "nul", "x\x00y", "link", "model", strings.Repeat("n", 999)}
	var tensors []onnx.TensorProto
	for i, name := range names {
		tensors = append(tensors, floats(name, float32(i)))
	}
	top := t.TempDir()
	dir, outside := filepath.Join(top, "out"), writeFile(t, filepath.Join(top, "outside"), []byte("kept"))
	model := encoded(t, modelWith(tensors...))
	path := writeFile(t, filepath.Join(dir, "model.npy"), model)
	os.Symlink(outside, filepath.Join(dir, "link.npy")) // where the system allows it
	constantRows(t, "--npy", dir, path)
	rows, folded := constantRows(t, "--npy", dir, path), map[string]bool{}
	for i, row := range rows {
		folded[strings.ToLower(row.Npy)] = true
		if filepath.Dir(row.Npy) != dir || !strings.HasSuffix(string(readFile(t, row.Npy)), string(wire.AppendFixed(nil, []float32{float32(i)}))) {
			t.Errorf("%q is not in %s", names[i], row.Npy)
		}
	}
	inside, _ := os.ReadDir(dir)
	around, _ := os.ReadDir(top)
	if len(folded) != len(names) || len(inside) != len(names)+1 || len(around) != 2 || filepath.Base(rows[1].Npy) != "a_b.npy" {
		t.Errorf("it wrote %v in %v", inside, around)
	}
	if string(readFile(t, outside)) != "kept" || !slices.Equal(readFile(t, path), model) {
		t.Error("another file was overwritten")
	}
}

func TestExternalDataIsReadOnlyInsideTheFolder(t *testing.T) {
	top := t.TempDir()
	outside := writeFile(t, filepath.Join(top, "outside"), []byte{213})
	writeFile(t, filepath.Join(top, "model", "data", "inside"), []byte{42})
	model := func(location string) string {
		return writeFile(t, filepath.Join(top, "model", "x.pb"), encoded(t, modelWith(externalByte(location))))
	}
	e2e.Run(t, "consts", "--values", model("data/inside")).Want(t, 0, "in data/inside\n  42\n")
	e2e.Run(t, "check", model("data/inside")).Want(t, 0)
	e2e.Run(t, "consts", model("absent")).Want(t, 0, `"absent"`)

	refused := []string{"../outside", filepath.ToSlash(outside), "absent"}
	if os.Symlink("../outside", filepath.Join(top, "model", "link")) == nil {
		refused = append(refused, "link")
	}
	inline := e2e.Write(t, "x.pb", encoded(t, modelWith(onnx.TensorProto{Name: "w", DataType: onnx.DataUint8, RawData: []byte{213}})))
	for _, location := range refused {
		r := e2e.Run(t, "consts", "--values", model(location))
		if r.Want(t, 2, location); strings.Contains(r.Stdout, "  213") {
			t.Error(r)
		}
		e2e.Run(t, "check", model(location)).Want(t, 1, location)
		e2e.Run(t, "diff", model(location), inline).Want(t, 1, "were not compared")
	}
}
