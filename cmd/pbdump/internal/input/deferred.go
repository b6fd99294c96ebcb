package input

import (
	"cmp"
	"sync"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/skim"
	"github.com/attrwire/attrwire/wire"
)

// deferAbove is the size up to which one pass over a file matters more than its memory.
const deferAbove = 8 << 20

// Defer is Load, but that the large tensors of a large file have no values
// until [Model.Whole] reads them. Decoding varints, as half floats and small
// integers often are, would otherwise make a copy of all the weights.
func (f *File) Defer() (*Model, error) {
	m, err := f.Detect()
	if err != nil {
		return nil, err
	}
	if m.Format == Binary && len(f.Data) > deferAbove {
		if deferred, ok := skim.UnmarshalDeferred(f.reader(), f.Data, m.Message); ok {
			m.Deferred = deferred
			m.firstFault = sync.OnceValue(func() error { return f.As(m.Format, m.Type).Decode(false) })
			return m, nil
		}
	}
	return m, m.Decode(false)
}

// Whole returns a new message with the values of a tensor that is deferred, and
// any other message as it is. Several goroutines may call it.
func (m *Model) Whole(tensor wire.Message) (wire.Message, error) {
	encoded, deferred := m.Deferred.Encoding[tensor]
	if !deferred {
		return tensor, nil
	}
	whole := wire.Describe(tensor).New()
	if err := Binary.Unmarshal(encoded, whole, false); err != nil {
		return nil, cmp.Or(m.firstFault(), err) // that one has the offset and path in the file
	}
	return whole, nil
}
