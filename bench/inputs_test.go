package bench

import (
	"bytes"
	"math/rand/v2"
	"path"
	"slices"
	"strconv"
	"testing"

	"github.com/attrwire/attrwire/bench/internal/suite"
	"github.com/attrwire/attrwire/messages"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
)

// An input is made only when its benchmark runs: other live data would change how often the collector does.
type input struct {
	name string
	make func(testing.TB) wire.Message
}

func inputs() []input {
	all := []input{
		{"small/AttributeProto", fixture("onnx.AttributeProto", "ints")},
		{"small/AttrValue", fixture("tensorflow.AttrValue", "tensor")},
		{"small/ApiDefAttr", fixture("tensorflow.ApiDef.Attr", "full")},
		{"small/ConstNode", fixture("tensorflow.GraphTransferConstNodeInfo", "full")},
		{"model/onnx", repeated("onnx.ModelProto", "models/convnet.onnx", 1)},
		{"model/graph", repeated("tensorflow.GraphDef", "models/convnet.graph.pb", 1)},
		{"large/onnx", repeated("onnx.ModelProto", "generated/all_attr_types.onnx", 1000)},
		{"large/savedmodel", repeated("tensorflow.SavedModel", "models/convnet.savedmodel/saved_model.pb", 64)},
		{"large/numbers", longLists},
		{"large/weights", weights},
	}
	if testdata.CorpusDir() != "" {
		for _, name := range slices.Concat(suite.Tuned.Structure, suite.Tuned.Weights) {
			all = append(all, input{"corpus/" + path.Base(name), corpusFile(name)})
		}
	}
	return all
}

func decode(tb testing.TB, fullName string, b []byte) wire.Message {
	m := messages.New(fullName)
	check(tb, wire.Unmarshal(b, m))
	return m
}

func fixture(fullName, name string) func(testing.TB) wire.Message {
	return repeated(fullName, "protoc/"+fullName+"/"+name+".binpb", 1)
}

// repeated merges a file with itself, which multiplies its lists of nodes.
func repeated(fullName, name string, times int) func(testing.TB) wire.Message {
	return func(tb testing.TB) wire.Message {
		return decode(tb, fullName, bytes.Repeat(testdata.Read(tb, name), times))
	}
}

func corpusFile(name string) func(testing.TB) wire.Message {
	return func(tb testing.TB) wire.Message {
		fullName, _ := testdata.TypeOf(name)
		return decode(tb, fullName, testdata.File{Path: testdata.CorpusPath(tb, name)}.Read(tb))
	}
}

// longLists resembles a tree ensemble: unpacked numbers, in varints of unpredictable length.
func longLists(testing.TB) wire.Message {
	random := rand.New(rand.NewPCG(1, 2))
	m := &onnx.AttributeProto{Name: "nodes"}
	for range 100_000 {
		m.Ints = append(m.Ints, random.Int64N(1<<random.IntN(24)))
		m.Floats = append(m.Floats, random.Float32())
	}
	return m
}

// weights has 5 MB in constants of 256 bytes to 512 KiB.
func weights(testing.TB) wire.Message {
	m := new(tf.GraphTransferInfo)
	for i := range 60 {
		data := bytes.Repeat([]byte{byte(i)}, 256<<(i%12))
		m.ConstNodeInfo = append(m.ConstNodeInfo, tf.GraphTransferConstNodeInfo{
			Name: "layer" + strconv.Itoa(i) + "/kernel", NodeId: int32(i), Shape: []int64{1, 1, 1, int64(len(data))}, Data: data,
		})
	}
	return m
}

// check is not marked as a helper until it fails, because that would be timed.
func check(tb testing.TB, err error) {
	if err != nil {
		tb.Helper()
		tb.Fatal(err)
	}
}

// forEachInput runs a benchmark on every input, given both decoded and encoded.
func forEachInput(b *testing.B, benchmark func(b *testing.B, m wire.Message, encoded []byte)) {
	for _, in := range inputs() {
		b.Run(in.name, func(b *testing.B) {
			m := in.make(b)
			encoded, err := wire.Marshal(m)
			check(b, err)
			b.SetBytes(int64(len(encoded)))
			b.ReportAllocs()
			benchmark(b, m, encoded)
		})
	}
}
