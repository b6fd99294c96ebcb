package fuzz

import (
	"bytes"
	"errors"
	"io"
	"testing"
	"testing/iotest"

	"github.com/attrwire/attrwire/wire"
)

func FuzzStream(f *testing.F) {
	const fullName = "tensorflow.AttrValue"
	var previous []byte
	for i, seed := range binarySeeds(f, fullName) {
		framed := wire.AppendBytes(nil, seed.Input)
		f.Add(append(previous, framed...), i%2 == 0)
		previous = framed
	}
	f.Fuzz(func(tt *testing.T, data []byte, alias bool) {
		t := trial{tt, typeNamed(fullName), data}
		source := bytes.NewReader(data)
		reader := wire.NewStreamReader(iotest.HalfReader(source))
		reader.Options.Alias = alias

		var kept []wire.Message
		var want []byte
		for rest := data; ; {
			m, whole := t.typ.New(), t.typ.New()
			err := reader.Read(m)
			body, after, ok := readPayload(rest)
			if !ok {
				t.require(err != nil && (err == io.EOF) == (len(rest) == 0), "with %d bytes left, Read gives %v", len(rest), err)
				t.require(errors.Is(reader.Read(m), err), "Read goes on after %v", err)
				break
			}
			wholeErr := wire.Unmarshal(body, whole)
			t.require((err == nil) == (wholeErr == nil), "Read gives %v, and Unmarshal %v", err, wholeErr)
			t.require(source.Len() == len(after), "Read leaves %d bytes, not %d", source.Len(), len(after))
			if err != nil {
				offset := len(data) - len(after) - len(body) + t.located(wholeErr).Offset
				t.require(t.located(err).Offset == offset, "%v is not at %d", err, offset)
			}
			kept, want, rest = append(kept, m), wire.AppendBytes(want, t.marshal(whole)), after
		}

		// Writing them only now shows that a later Read left each alone.
		var written bytes.Buffer
		writer := wire.NewStreamWriter(&written)
		writer.Options.MaxDepth = spareDepth
		for _, m := range kept {
			err := writer.Write(m)
			t.require(err == nil, "Write: %v", err)
		}
		t.same("the stream", written.Bytes(), want)
	})
}
