package formattest

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"

	"github.com/attrwire/attrwire/messages"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/wire"
)

// Printer is the MarshalOptions of either format.
type Printer interface {
	Marshal(wire.Message) ([]byte, error)
	MarshalTo(io.Writer, wire.Message) error
}

// A Mistake is an input and the error that it must give.
type Mistake struct {
	Type, Input string
	Cause       error
	Want        string
}

// Mistakes checks the cause and the text of each error.
func Mistakes(t *testing.T, unmarshal Unmarshal, mistakes []Mistake) {
	for _, m := range mistakes {
		if got := Located(t, unmarshal([]byte(m.Input), messages.New(m.Type)), m.Cause).Error(); got != m.Want {
			t.Errorf("%q:\n got %s\nwant %s", m.Input, got, m.Want)
		}
	}
}

// Allocated returns the bytes that f allocates.
func Allocated(f func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

type failingWriter struct{ calls int }

func (w *failingWriter) Write([]byte) (int, error) {
	w.calls++
	return 0, io.ErrClosedPipe
}

// Streams checks MarshalTo on values far larger than its buffer.
func Streams(t *testing.T, p Printer, unmarshal Unmarshal) {
	m := &onnx.TensorProto{Name: strings.Repeat("é\x01name\"", 1<<16), RawData: make([]byte, 1<<21+1), Int64Data: make([]int64, 1<<17)}
	for i := range m.RawData {
		m.RawData[i] = byte(i * i >> 5)
	}
	printed, err := p.Marshal(m)
	var streamed bytes.Buffer
	if err = errors.Join(err, p.MarshalTo(&streamed, m)); err != nil || !bytes.Equal(printed, streamed.Bytes()) {
		t.Fatalf("Marshal and MarshalTo differ, or failed: %v", err)
	}
	Reads(t, unmarshal, "onnx.TensorProto", printed, Canonical(t, m))
	if n := Allocated(func() { err = p.MarshalTo(io.Discard, m) }); n > 1<<19 || err != nil {
		t.Errorf("MarshalTo allocated %d bytes: %v", n, err)
	}
	var w failingWriter
	if err := p.MarshalTo(&w, m); err != io.ErrClosedPipe || w.calls != 1 {
		t.Errorf("got %v after %d writes, want the error of the first", err, w.calls)
	}
}

// A Hostile input is Head, then Piece until there are 10 MB, then Tail.
// Piece is a format for fmt if it holds a verb, which gets a counter.
type Hostile struct {
	Name, Type        string
	Head, Piece, Tail string
	Cause             error // nil if it must be read
}

// Costs checks that each input is read or refused within 800 MB allocated.
func Costs(t *testing.T, unmarshal Unmarshal, inputs []Hostile) {
	if testing.Short() {
		t.Skip("allocates hundreds of megabytes")
	}
	for _, h := range inputs {
		t.Run(h.Name, func(t *testing.T) {
			input := []byte(h.Head)
			for i, counted := 0, strings.Contains(h.Piece, "%"); len(input) < 10e6; i++ {
				if counted {
					input = fmt.Appendf(input, h.Piece, uint32(i)*2654435761)
				} else {
					input = append(input, h.Piece...)
				}
			}
			input = append(input, h.Tail...)
			var err error
			n := Allocated(func() { err = unmarshal(input, messages.New(h.Type)) })
			if t.Logf("%d MB allocated", n/1e6); n > 800e6 || !errors.Is(err, h.Cause) {
				t.Errorf("got %.200v, want %v within 800 MB", err, h.Cause)
			}
		})
	}
}

// Prefixes checks that every cut of input is read or gives a located error, and
// leaves a message that can be encoded.
func Prefixes(t *testing.T, unmarshal Unmarshal, fullName string, input []byte) {
	for n := range input {
		m := messages.New(fullName)
		if err := unmarshal(input[:n:n], m); err != nil && errors.Is(Located(t, err, nil), wire.ErrMemory) {
			t.Fatalf("%q: %v", input[:n], err)
		}
		Canonical(t, m)
	}
}
