package splice

import (
	"io"

	"github.com/attrwire/attrwire/wire"
)

// An output is the pieces of the result, most of them parts of the input.
type output struct {
	parts [][]byte
	size  int64
}

func (o *output) add(part []byte) {
	if len(part) > 0 {
		o.parts = append(o.parts, part)
		o.size += int64(len(part))
	}
}

// payload adds f's payload with its edits. A run of untouched fields is one part.
func (o *output) payload(f *field) {
	o.add(f.front)
	done, at := 0, 0
	for i := range f.inner {
		inner := &f.inner[i]
		start := at
		if at += len(inner.encoded); !inner.removed && inner.inner == nil && inner.front == nil && inner.after == nil {
			continue
		}
		o.add(f.payload[done:start])
		if done = at; !inner.removed {
			o.field(inner)
		}
		o.add(inner.after)
	}
	o.add(f.payload[done:])
}

func (o *output) field(f *field) {
	if f.inner == nil && f.front == nil {
		o.add(f.encoded)
		return
	}
	header, sizeBefore := len(o.parts), o.size
	o.parts = append(o.parts, nil)
	o.payload(f)
	o.parts[header] = f.header(uint64(o.size - sizeBefore))
	o.size += int64(len(o.parts[header]))
}

// header returns f's tag and a new length. One that was padded keeps its width, if that is enough.
func (f *field) header(length uint64) []byte {
	old := f.encoded[:len(f.encoded)-len(f.payload)]
	_, _, tagSize, _ := wire.ConsumeTag(old)
	b := wire.AppendVarint(old[:tagSize:tagSize], length)
	for padded := len(old)-tagSize > wire.SizeVarint(uint64(len(f.payload))); padded && len(b) < len(old); {
		b[len(b)-1] |= 0x80
		b = append(b, 0)
	}
	return b
}

// WriteTo writes the message with its edits. It passes the rest of the input
// to w in place, without copying it. If the result would be larger than
// wire.MaxSize, it writes nothing.
func (m *Message) WriteTo(w io.Writer) (written int64, err error) {
	var o output
	for _, piece := range m.pieces {
		o.payload(piece)
	}
	if o.size > wire.MaxSize {
		return 0, fault("", wire.ErrTooLarge, "the result would pass 2 GiB")
	}
	for _, part := range o.parts {
		n, err := w.Write(part)
		if written += int64(n); err != nil {
			return written, err
		}
	}
	return written, nil
}
