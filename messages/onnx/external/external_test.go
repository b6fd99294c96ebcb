package external_test

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"path"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/onnx/external"
	"github.com/attrwire/attrwire/messages/tensor"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
)

var folder = fstest.MapFS{"data/w.bin": {Data: []byte{0, 1, 2, 3, 4}}}

// bytesAt returns a tensor of n bytes, with keys and values in turn as its reference.
func bytesAt(n int64, reference ...string) onnx.TensorProto {
	t := onnx.TensorProto{Name: "w", DataType: onnx.DataUint8, Dims: []int64{n}, DataLocation: onnx.LocationExternal}
	for pair := range slices.Chunk(reference, 2) {
		t.ExternalData = append(t.ExternalData, onnx.StringStringEntryProto{Key: pair[0], Value: pair[1]})
	}
	return t
}

func modelOf(initializers ...onnx.TensorProto) *onnx.ModelProto {
	return &onnx.ModelProto{Graph: &onnx.GraphProto{Initializer: initializers}}
}

// streams hides that files can seek, and records what is opened.
type streams struct{ opened []string }

func (s *streams) Open(name string) (fs.File, error) {
	s.opened = append(s.opened, name)
	f, err := folder.Open(name)
	return struct{ fs.File }{f}, err
}

func TestRead(t *testing.T) {
	for _, location := range []string{"data/w.bin", "./data//w.bin", `data\w.bin`, "data/../data/w.bin"} {
		for _, fsys := range []fs.FS{folder, new(streams)} {
			proto := bytesAt(2, "location", location, "offset", "3")
			v, err := external.Read(fsys, &proto)
			if err != nil {
				t.Fatal(err)
			}
			if got, _ := tensor.Values[int](v); !slices.Equal(got, []int{3, 4}) {
				t.Errorf("%s: got %v", location, got)
			}
			if _, err := proto.Tensor(); !errors.Is(err, onnx.ErrExternal) {
				t.Errorf("the message itself gives %v", err)
			}
		}
	}
}

func TestNothingOutsideIsOpened(t *testing.T) {
	for _, location := range []string{"", ".", "..", "../x", "data/../../x", `..\x`, "/x", `\\host\x`, `C:\x`} {
		fsys, m := new(streams), modelOf(bytesAt(1, "location", location))
		_, err := external.Read(fsys, &m.Graph.Initializer[0])
		for _, err := range []error{err, external.Load(fsys, m), external.Validate(fsys, m).Err()} {
			if !errors.Is(err, onnx.ErrLocation) || len(fsys.opened) > 0 {
				t.Errorf("%q: got %v, opened %q", location, err, fsys.opened)
			}
		}
	}
}

func TestBadReferences(t *testing.T) {
	const file = "data/w.bin"
	for _, c := range []struct {
		proto onnx.TensorProto
		want  error
	}{
		{bytesAt(1, "location", "missing"), fs.ErrNotExist},
		{bytesAt(1, "location", "data"), onnx.ErrLocation},
		{bytesAt(1, "location", file, "offset", "-1"), onnx.ErrLocation},
		{bytesAt(1, "location", file, "offset", "9223372036854775807"), onnx.ErrLocation},
		{bytesAt(1, "location", file, "length", "one"), onnx.ErrLocation},
		{bytesAt(1, "location", file, "length", "2"), tensor.ErrData},
		{bytesAt(2, "location", file, "offset", "4"), io.ErrUnexpectedEOF},
		{bytesAt(1<<30, "location", file), io.ErrUnexpectedEOF},
		{bytesAt(-1, "location", file), tensor.ErrShape},
	} {
		good := bytesAt(1, "location", file)
		good.Name = "good"
		m := modelOf(good, c.proto)
		before, report := wire.Clone(m), external.Validate(folder, m)
		_, err := external.Read(folder, &c.proto)
		for _, err := range []error{err, external.Load(folder, m), report.Err()} {
			if !errors.Is(err, c.want) {
				t.Errorf("%v: got %v, want %v", c.proto.ExternalData, err, c.want)
			}
		}
		if !wire.Equal(m, before) || len(report.Faults) != 1 || len(report.Unchecked) != 0 {
			t.Errorf("%v: the model changed, or the report is %v", c.proto.ExternalData, report)
		}
	}
	huge := bytesAt(1<<30, "location", file)
	if err := external.Load(folder, modelOf(huge, huge, huge)); !errors.Is(err, wire.ErrTooLarge) {
		t.Errorf("3 GiB gives %v", err)
	}
}

func TestSparseWithExternalParts(t *testing.T) {
	values, indices := bytesAt(2, "location", "data/w.bin", "offset", "3"), bytesAt(2, "location", "data/w.bin", "offset", "1")
	m := modelOf()
	m.Graph.SparseInitializer = []onnx.SparseTensorProto{{Dims: []int64{4}, Values: &values, Indices: &indices}}
	c := slices.Collect(m.Constants())[0]
	read, err := external.ReadConstant(folder, c)
	if err != nil || !values.IsExternal() {
		t.Fatal(err)
	}
	if err := external.Load(folder, m); err != nil {
		t.Fatal(err)
	}
	loaded, err := c.Tensor()
	if got, _ := tensor.Values[int](read); err != nil || !tensor.Equal(read, loaded) || !slices.Equal(got, []int{0, 3, 4, 0}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestCorpusModels(t *testing.T) {
	models, _ := fs.Glob(os.DirFS(testdata.CorpusPath(t, ".")), "onnx/*/*.onnx")
	for _, name := range models {
		dir := os.DirFS(testdata.CorpusPath(t, filepath.FromSlash(path.Dir(name))))
		data, err := fs.ReadFile(dir, path.Base(name))
		var m onnx.ModelProto
		if err := errors.Join(err, wire.Unmarshal(data, &m), external.Validate(dir, &m).Err(), external.Load(dir, &m)); err != nil {
			t.Fatal(name, err)
		}
		if report := m.Validate(); len(report.Faults)+len(report.Unchecked) > 0 {
			t.Errorf("%s, once loaded: %v", name, report)
		}
	}
}

func ExampleRead() {
	proto := &onnx.TensorProto{
		DataType: onnx.DataFloat, Dims: []int64{2}, DataLocation: onnx.LocationExternal,
		ExternalData: []onnx.StringStringEntryProto{{Key: "location", Value: "weights.bin"}},
	}
	folder, err := os.OpenRoot("testdata")
	if err != nil {
		log.Fatal(err)
	}
	defer folder.Close()
	t, err := external.Read(folder.FS(), proto)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(tensor.Values[float32](t))
	// Output: [1.5 -2] <nil>
}
