package detect_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/detect"
	"github.com/attrwire/attrwire/messages"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/pbjson"
	"github.com/attrwire/attrwire/wire/pbtext"
)

func wantDetected(t *testing.T, name string, data []byte, want detect.Result) {
	t.Helper()
	if got, err := detect.Detect(data, detect.Result{}); got != want {
		t.Errorf("%s: got %v, %v; want %v", name, got, err, want)
	}
}

// wantRightOrAsked allows an error that has the right type among its candidates.
func wantRightOrAsked(t *testing.T, name string, data []byte, want detect.Result) {
	t.Helper()
	got, err := detect.Detect(data, detect.Result{})
	if ambiguous := new(detect.AmbiguousError); got != want && !(errors.As(err, &ambiguous) && slices.Contains(ambiguous.Candidates, want.Type)) {
		t.Errorf("%s: got %v, %v; want %v", name, got, err, want)
	}
}

func TestCorpusInEveryFormat(t *testing.T) {
	for _, file := range testdata.Corpus(t) {
		data, m := file.Read(t), messages.New(file.Type)
		wantDetected(t, file.Name, data, detect.Result{Format: detect.Binary, Type: file.Type})
		if len(data) > 500 {
			wantDetected(t, file.Name+" cut", data[:len(data)/2], detect.Result{Format: detect.Binary, Type: file.Type})
			wantDetected(t, file.Name+" zeroed", append(slices.Clone(data[:len(data)/2]), make([]byte, len(data)/2+1)...), detect.Result{Format: detect.Binary, Type: file.Type})
		}
		if err := (wire.UnmarshalOptions{DiscardUnknown: true}).Unmarshal(data, m); err != nil {
			t.Fatal(err)
		}
		text, _ := pbtext.Marshal(m)
		wantDetected(t, file.Name, text, detect.Result{Format: detect.Text, Type: file.Type})
		json, _ := pbjson.MarshalOptions{DiscardUnknown: true}.Marshal(m)
		wantDetected(t, file.Name, json, detect.Result{Format: detect.JSON, Type: file.Type})
	}
	for _, file := range testdata.TextCorpus(t) {
		wantDetected(t, file.Name, file.Read(t), detect.Result{Format: detect.Text, Type: file.Type})
	}
}

// eachInner visits every message inside m.
func eachInner(m wire.Message, visit func(wire.Message)) {
	for f := range wire.Fields(m) {
		for i := 0; f.Kind() == wire.MessageKind && i < f.Len(); i++ {
			v := f.Value()
			if f.IsList() || f.IsMap() {
				v = f.At(i)
			}
			if v.Kind() == wire.MessageKind {
				visit(v.Message())
				eachInner(v.Message(), visit)
			}
		}
	}
}

func TestLoneMessagesAreNeverGuessedWrong(t *testing.T) {
	types, seen := detect.Types(), map[string]bool{"": true}
	for _, file := range testdata.Corpus(t) {
		m := messages.New(file.Type)
		if err := wire.Unmarshal(file.Read(t), m); err != nil {
			t.Fatal(err)
		}
		eachInner(m, func(inner wire.Message) {
			if name := wire.Describe(inner).FullName(); slices.Contains(types, name) {
				if data, _ := wire.Marshal(inner); !seen[string(data)] {
					seen[string(data)] = true
					wantRightOrAsked(t, fmt.Sprintf("%.40x in %s", data, file.Name), data, detect.Result{Format: detect.Binary, Type: name})
				}
			}
		})
	}
}

func TestFixtures(t *testing.T) {
	for _, f := range testdata.Fixtures(t) {
		wantRightOrAsked(t, f.Name, f.Binary, detect.Result{Format: detect.Binary, Type: f.Type})
		wantRightOrAsked(t, f.Name, f.Source, detect.Result{Format: detect.Text, Type: f.Type})
	}
}

// The length of a first field can be any character, and follows a newline.
func TestBinaryThatStartsLikeText(t *testing.T) {
	for length := 1; length < 128; length++ {
		name := []byte(strings.Repeat("w:", 64)[:length])
		node := wire.AppendBytes([]byte{0x0a}, append(wire.AppendBytes([]byte{0x0a}, name), "\x12\x04NoOp"...))
		wantDetected(t, string(name), node, detect.Result{Format: detect.Binary, Type: "tensorflow.GraphDef"})
		got, err := detect.Detect(wire.AppendBytes([]byte{0x0a}, name), detect.Result{Type: "tensorflow.ApiDef.Attr"})
		if got.Format != detect.Binary {
			t.Errorf("a name of %d bytes: got %v, %v", length, got, err)
		}
	}
}

func FuzzDetect(f *testing.F) {
	for _, fixture := range testdata.Fixtures(f) {
		f.Add(fixture.Binary)
		f.Add(fixture.Source)
	}
	f.Add([]byte(`{"irVersion":"8","graph":{"node":[{"opType":"Relu"}]}}`))
	types := detect.Types()
	f.Fuzz(func(t *testing.T, data []byte) {
		found, err := detect.Detect(data, detect.Result{})
		if err != nil {
			return
		}
		if !slices.Contains(types, found.Type) || found.Format == "" {
			t.Fatalf("detected %v", found)
		}
		// Naming the type that was detected must not spoil a file that reads.
		if found.Format.Unmarshal(data, messages.New(found.Type), false) == nil {
			if again, err := detect.Detect(data, detect.Result{Type: found.Type}); again != found {
				t.Fatalf("detected %v, but given the type: %v, %v", found, again, err)
			}
		}
	})
}

func BenchmarkDetect(b *testing.B) {
	for _, name := range []string{"models/convnet.onnx", "models/convnet.savedmodel/saved_model.pb", "generated/all_attr_types.onnx.txtpb"} {
		data := testdata.Read(b, name)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				detect.Detect(data, detect.Result{})
			}
		})
	}
}
