// Package splice edits an encoded message and leaves all other bytes as they are.
//
// Decoding and encoding again would put fields in number order, join a
// submessage that came in pieces, and copy every payload. A splice changes only
// the fields that it is told to, and the lengths of the messages around them.
//
// Edits are noted, and applied by [Message.WriteTo]. Look-ups and later edits see
// the input as it was, so set each field, or each key of a map, only once.
package splice

import (
	"strconv"

	"github.com/attrwire/attrwire/wire"
)

// Message is an encoded message, or one inside it. It serves one goroutine at a time.
type Message struct {
	typ *wire.Descriptor
	// A submessage that occurs several times reads as all of its pieces joined.
	pieces []*field

	// The last look-up is kept, so that going through a list takes linear time.
	lastField *wire.FieldDescriptor
	lastFound []*field
}

// A field is one field of the input, and the edits to it.
type field struct {
	number wire.Number
	typ    wire.Type
	// encoded is the whole field, and payload the end of it that follows any length.
	encoded, payload []byte
	offset           int // of payload in the input

	inner   []field // the payload's fields, once they have been needed
	front   []byte  // new fields at the start of the payload
	after   []byte  // new fields that follow this one
	removed bool
}

// New returns the message in b, which has the same type as like. It neither
// copies nor changes b, and reads only the parts that are asked for.
func New(b []byte, like wire.Message) *Message {
	return &Message{typ: wire.Describe(like), pieces: []*field{{encoded: b, payload: b}}}
}

// parse finds the fields in f's payload.
func (f *field) parse() error {
	if f.inner != nil {
		return nil
	}
	var inner []field
	c := wire.NewCursor(f.payload)
	for c.Next() {
		start, end := c.Span()
		inner = append(inner, field{
			number: c.Number(), typ: c.Type(),
			encoded: f.payload[start:end], payload: c.Bytes(), offset: f.offset + end - len(c.Bytes()),
		})
	}
	if fault, ok := c.Err().(*wire.Error); ok {
		fault.Offset += f.offset
		return fault
	}
	f.inner = inner
	return nil
}

// holds reports whether f is a value of fd. With another wire type it is an unknown field.
func (f *field) holds(fd *wire.FieldDescriptor) bool {
	return f.number == fd.Number() && (f.typ == fd.Kind().WireType() || fd.IsList() && f.typ == wire.BytesType)
}

// all yields the fields of every piece, which must have been parsed.
func (m *Message) all(yield func(*field) bool) {
	for _, piece := range m.pieces {
		for i := range piece.inner {
			if !yield(&piece.inner[i]) {
				return
			}
		}
	}
}

// find returns the named field and its occurrences.
func (m *Message) find(name string) (fd *wire.FieldDescriptor, found []*field, err error) {
	if fd = m.typ.ByName(name); fd == nil {
		return nil, nil, fault(name, wire.ErrUnknownField, m.typ.FullName()+" has no such field")
	}
	if fd == m.lastField {
		return fd, m.lastFound, nil
	}
	for _, piece := range m.pieces {
		if err := piece.parse(); err != nil {
			return nil, nil, err
		}
	}
	for f := range m.all {
		if f.holds(fd) {
			found = append(found, f)
		}
	}
	m.lastField, m.lastFound = fd, found
	return fd, found, nil
}

// inOneof reports whether f is any member of fd's oneof.
func (m *Message) inOneof(f *field, fd *wire.FieldDescriptor) bool {
	member := m.typ.ByNumber(f.number)
	return fd.Oneof() != "" && member != nil && member.Oneof() == fd.Oneof() && f.holds(member)
}

func fault(name string, cause error, detail string) error {
	return &wire.Error{Offset: -1, Path: name, Err: cause, Detail: detail}
}

// Submessage returns the message in a singular field. If there is none, the
// error wraps wire.ErrIndex.
func (m *Message) Submessage(name string) (*Message, error) {
	fd, _, err := m.find(name)
	if err != nil {
		return nil, err
	}
	if fd.Message() == nil || fd.IsList() || fd.IsMap() {
		return nil, fault(name, wire.ErrType, "it is not a single message")
	}
	sub := &Message{typ: fd.Message()}
	for f := range m.all {
		if f.holds(fd) {
			sub.pieces = append(sub.pieces, f)
		} else if m.inOneof(f, fd) {
			sub.pieces = nil
		}
	}
	if sub.pieces == nil {
		return nil, fault(name, wire.ErrIndex, "it is not set")
	}
	return sub, nil
}

// Element returns message i of a list.
func (m *Message) Element(name string, i int) (*Message, error) {
	fd, found, err := m.find(name)
	switch {
	case err != nil:
		return nil, err
	case fd.Message() == nil || !fd.IsList():
		return nil, fault(name, wire.ErrType, "it is not a list of messages")
	case i < 0 || i >= len(found):
		return nil, fault(name, wire.ErrIndex, "it has "+strconv.Itoa(len(found))+" elements")
	}
	return messageIn(fd, found[i]), nil
}

// messageIn returns the element or map entry that f, a value of fd, holds.
func messageIn(fd *wire.FieldDescriptor, f *field) *Message {
	return &Message{typ: fd.Message(), pieces: []*field{f}}
}
