package bench

import (
	"bytes"
	"testing"

	"github.com/attrwire/attrwire/wire"
)

func BenchmarkStreamWrite(b *testing.B) {
	forEachInput(b, func(b *testing.B, m wire.Message, _ []byte) {
		var stream bytes.Buffer
		w := wire.NewStreamWriter(&stream)
		for b.Loop() {
			stream.Reset()
			check(b, w.Write(m))
		}
	})
}

func BenchmarkStreamRead(b *testing.B) {
	forEachInput(b, func(b *testing.B, m wire.Message, encoded []byte) {
		delimited := wire.AppendBytes(nil, encoded)
		var stream bytes.Reader
		r := wire.NewStreamReader(&stream)
		for b.Loop() {
			stream.Reset(delimited)
			check(b, r.Read(m))
		}
	})
}
