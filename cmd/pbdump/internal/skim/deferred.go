package skim

import (
	"io"

	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire"
)

// indexField is the number of the unknown field that says which span a tensor came from.
const indexField = countField - 1

// A span is where a message lies in the input.
type span struct{ start, end int }

// Deferred is the tensors whose values were left out.
type Deferred struct {
	Tensors  []wire.Message          // in field order, which is the quickest to read them in
	Encoding map[wire.Message][]byte // of each of them, whole
}

// UnmarshalDeferred is [Unmarshal] for a caller that wants the values later, a
// tensor at a time. Source reads the same bytes as data. Only dense tensors are
// deferred. It reports false, and leaves m undefined, for a message that has to
// be decoded whole: a faulty one, or one with a submessage in several pieces.
func UnmarshalDeferred(source io.ReaderAt, data []byte, m wire.Message) (Deferred, bool) {
	s := newSkimmer(source, len(data))
	s.deferring = true
	if s.unmarshal(m) != nil || s.inPieces {
		return Deferred{}, false
	}
	c := collector{data: data, spans: s.spans, deferred: Deferred{Encoding: make(map[wire.Message][]byte, len(s.spans))}}
	ok := len(s.spans) == 0 || c.collect(m, false) && c.found == len(s.spans)
	return c.deferred, ok
}

// A collector finds the decoded tensors that spans belong to.
type collector struct {
	data     []byte
	spans    []span
	found    int
	deferred Deferred
}

func (c *collector) collect(m wire.Message, inSparse bool) bool {
	switch m.(type) {
	case *onnx.TensorProto, *tf.TensorProto:
		return c.tensor(m, !inSparse)
	case *tf.GraphTransferConstNodeInfo:
		return c.tensor(m, false) // its data is plain bytes, which are never copied
	}
	_, inSparse = m.(*onnx.SparseTensorProto)
	for f := range wire.Fields(m) {
		if !f.IsList() && !f.IsMap() {
			if v := f.Value(); v.Kind() == wire.MessageKind && !c.collect(v.Message(), inSparse) {
				return false
			}
			continue
		}
		for i := 0; i < f.Len() && f.At(i).Kind() == wire.MessageKind; i++ {
			if !c.collect(f.At(i).Message(), inSparse) {
				return false
			}
		}
	}
	return true
}

// tensor notes where m's values are or, unless they may wait, decodes them.
func (c *collector) tensor(m wire.Message, mayWait bool) bool {
	var encoded []byte
	for fields := wire.NewCursor(wire.Unknown(m)); fields.Next(); {
		if fields.Number() != indexField {
			continue
		}
		// The input may have had such a field of its own.
		if c.found++; fields.Uint64() >= uint64(len(c.spans)) {
			return false
		}
		at := c.spans[fields.Uint64()]
		encoded = c.data[at.start:at.end]
	}
	switch {
	case encoded == nil:
	case mayWait:
		c.deferred.Tensors, c.deferred.Encoding[m] = append(c.deferred.Tensors, m), encoded
	default:
		return wire.UnmarshalOptions{Alias: true}.Unmarshal(encoded, m) == nil
	}
	return true
}
