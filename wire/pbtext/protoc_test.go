package pbtext_test

import (
	"bytes"
	"cmp"
	"encoding/hex"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"testing"

	"github.com/attrwire/attrwire/messages"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/internal/formattest"
	"github.com/attrwire/attrwire/wire/pbtext"
)

// protoc runs $PROTOC or protoc on input, and skips the test if there is none.
func protoc(t *testing.T, input []byte, args ...string) []byte {
	t.Helper()
	path, err := exec.LookPath(cmp.Or(os.Getenv("PROTOC"), "protoc"))
	if err != nil || testing.Short() {
		t.Skip("needs protoc, and a full run")
	}
	cmd := exec.Command(path, args...)
	cmd.Stdin = bytes.NewReader(input)
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("protoc %v: %v", args, err)
	}
	return out
}

func protocDecode(t *testing.T, fullName string, binary []byte) []byte {
	return protoc(t, binary, "--descriptor_set_in="+testdata.SchemaPath(fullName), "--decode="+fullName)
}

func TestBinaryCorpus(t *testing.T) {
	refused := 0
	for _, f := range testdata.Corpus(t) {
		t.Run(f.Name, func(t *testing.T) {
			m := formattest.Decode(t, f.Type, f.Read(t))
			text, err := pbtext.MarshalOptions{RefuseUnknown: true}.Marshal(m)
			if errors.Is(err, wire.ErrUnknownField) {
				refused++
				text, err = pbtext.MarshalOptions{DiscardUnknown: true}.Marshal(m)
				wire.DiscardUnknown(m)
			}
			if err != nil {
				t.Fatal(err)
			}
			formattest.Reads(t, pbtext.Unmarshal, f.Type, text, formattest.Canonical(t, m))
			checkPrints(t, f.Type, f.Read(t), string(protocDecode(t, f.Type, f.Read(t))))
			checkRaw(t, f.Read(t))
		})
	}
	if refused > 2 {
		t.Errorf("%d files were refused for unknown fields, which only 2 have", refused)
	}
}

func checkRaw(t *testing.T, binary []byte) {
	t.Helper()
	var got bytes.Buffer
	if err := pbtext.MarshalRawTo(&got, binary); err != nil {
		t.Fatal(err)
	}
	if want := protoc(t, binary, "--decode_raw"); !bytes.Equal(got.Bytes(), want) {
		t.Errorf("%.100x:\n got %.500s\nwant %.500s", binary, &got, want)
	}
}

var heredoc = regexp.MustCompile(`(?ms): <<END\n(.*?)\n?^END`)

func TestTextCorpus(t *testing.T) {
	for _, f := range testdata.TextCorpus(t) {
		t.Run(f.Name, func(t *testing.T) {
			// TensorFlow turns each heredoc into a quoted string, and parses the result.
			quoted := heredoc.ReplaceAllFunc(f.Read(t), func(match []byte) []byte {
				return strconv.AppendQuote([]byte(": "), string(heredoc.FindSubmatch(match)[1]))
			})
			want := protoc(t, quoted, "--descriptor_set_in="+testdata.SchemaPath(f.Type), "--encode="+f.Type, "--deterministic_output")
			formattest.Reads(t, withAny.Unmarshal, f.Type, f.Read(t), want)
		})
	}
}

func TestFloatsAgainstProtoc(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var m onnx.TensorProto
	for range 20000 {
		short := float64(random.IntN(2e6)) * math.Pow10(random.IntN(40)-25)
		m.FloatData = append(m.FloatData, math.Float32frombits(random.Uint32()&^(1<<24)), float32(short), float32(random.NormFloat64()))
		m.DoubleData = append(m.DoubleData, math.Float64frombits(random.Uint64()&^(1<<53)), short)
	}
	binary := formattest.Canonical(t, &m)
	text := protocDecode(t, "onnx.TensorProto", binary)
	checkPrints(t, "onnx.TensorProto", binary, string(text))
	formattest.Reads(t, pbtext.Unmarshal, "onnx.TensorProto", text, binary)
}

func TestRawGuessesAgainstProtoc(t *testing.T) {
	groups := func(n int, inside []byte) []byte {
		return append(append(bytes.Repeat([]byte{0x0b}, n), inside...), bytes.Repeat([]byte{0x0c}, n)...)
	}
	field := func(payload []byte) []byte { return wire.AppendBytes([]byte{0x0a}, payload) }
	var binary []byte
	for _, payload := range []string{"", "00", "080100", "0c", "0b0c", "0b14", "0b", "0e", "88808080100a", "88808080800001",
		"0a81808080800041", "0a818080801041", "0affffffff0f", "08ffffffffffffffffff7f", "08ffffffffffffffffffff01", "0d010203", "090102030405060708"} {
		b, _ := hex.DecodeString(payload)
		binary = append(binary, field(b)...)
	}
	for n := 8; n < 13; n++ {
		binary = append(binary, field(groups(n, []byte{8, 1}))...)
		binary = append(binary, groups(n, field(field([]byte{8, 1})))...)
	}
	checkRaw(t, binary)
}

func TestRawRefusesBeforeWriting(t *testing.T) {
	var out bytes.Buffer
	if err := pbtext.MarshalRawTo(&out, []byte{8, 1, 0x12, 5, 0}); !errors.Is(err, wire.ErrTruncated) || out.Len() > 0 {
		t.Errorf("got %q, %v", &out, err)
	}
}

// The bytes are what protoc 35.1 gives.
func TestAny(t *testing.T) {
	const list = "tensorflow.CollectionDef.AnyList"
	want := []byte("\n\x27\n\x14x/tensorflow.NodeDef\x12\x0f\n\x01n\x1a\x01a\x1a\x00*\x05\n\x01k\x12\x00")
	for _, text := range []string{
		`value { [x/tensorflow.NodeDef] { attr { key: "k" } input: "a" op: "" name: "n" input: "" } }`,
		`value { [ x / tensorflow . NodeDef ]: < name: "n" input: ["a", ""] attr { key: "k" } >; }`,
	} {
		formattest.Reads(t, withAny.Unmarshal, list, []byte(text), want)
	}
	formattest.Reads(t, pbtext.UnmarshalOptions{DiscardUnknown: true}.Unmarshal, list, []byte(`value { [x/y] { a: 1 } }`), []byte("\n\x00"))

	for binary, wantExpanded := range map[string]bool{
		string(want): true,
		"\n\x19\n\x14x/tensorflow.NodeDef\x12\x01\xff":     false, // does not decode
		"\n\x1a\n\x14x/tensorflow.NodeDef\x12\x02\x78\x01": false, // has an unknown field
		"\n\x16\n\x14#/tensorflow.NodeDef":                 false, // cannot stand in brackets
		"\n\x05\n\x03x/y":                                  false,
	} {
		text, err := pbtext.MarshalOptions{ExpandAny: true, Resolver: messages.New}.Marshal(formattest.Decode(t, list, []byte(binary)))
		if err != nil || bytes.Contains(text, []byte("[")) != wantExpanded {
			t.Errorf("got %s, %v", text, err)
		}
		formattest.Reads(t, withAny.Unmarshal, list, text, []byte(binary))
	}
}
