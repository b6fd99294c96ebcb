package wire_test

import (
	"bytes"
	"testing"

	"github.com/attrwire/attrwire/messages"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
)

func TestCorpusRoundTrip(t *testing.T) {
	files, exact := testdata.Corpus(t), 0
	modes := decodeModes()
	for _, f := range files {
		input := f.Read(t)
		m := decode(t, f.Type, input)
		b := marshal(t, m)
		if bytes.Equal(b, input) {
			exact++
		} else if t.Log("re-encoded differently:", f.Name); !wire.Equal(m, decode(t, f.Type, b)) {
			t.Errorf("%s: changed by a round trip", f.Name)
		}
		if wire.Size(m) != len(b) || !bytes.Equal(marshal(t, wire.Clone(m)), b) {
			t.Errorf("%s: Size or Clone disagrees with Marshal", f.Name)
		}
		for mode, options := range modes {
			if !bytes.Equal(marshal(t, decodeWith(t, options(), f.Type, input)), b) {
				t.Errorf("%s: %s decodes differently", f.Name, mode)
			}
		}
	}
	t.Logf("%d of %d files come back byte for byte", exact, len(files))
	if exact*100 < len(files)*98 {
		t.Error("that is under 98%")
	}
}

func TestCorpusNeedsUnderHalfTheMemoryLimit(t *testing.T) {
	for _, f := range testdata.Corpus(t) {
		input := f.Read(t)
		// Half of the multiple, and next to nothing of the floor.
		limit := (wire.MemoryLimit(0, len(input))-wire.MemoryLimit(0, 0))/2 + 4<<10
		if err := (wire.UnmarshalOptions{MaxMemory: limit}).Unmarshal(input, messages.New(f.Type)); err != nil {
			t.Errorf("%s: %v", f.Name, err)
		}
	}
}
