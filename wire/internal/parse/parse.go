// Package parse holds what reading text and reading JSON share. Both translate
// their input to the binary format and leave the rest to wire.Unmarshal, so
// presence, maps and the memory limit are the same in every format.
package parse

import (
	"bytes"
	"strconv"
	"sync"
	"unicode/utf8"

	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/internal/schema"
)

// Options are the UnmarshalOptions of either format.
type Options struct {
	DiscardUnknown bool
	MaxDepth       int
	MaxMemory      int64
	Resolver       func(fullName string) wire.Message
}

// State is one translation in progress.
type State struct {
	Options
	In  []byte
	Pos int    // of the next byte to read
	Out []byte // the translation so far

	limit    int           // on the length of Out
	ready    int           // the length up to which Out is within both its capacity and limit
	run      *schema.Field // the packed list that Out ends in, if any
	runStart int
	depth    int // the levels that may still open
	anys     *anyScratch
}

// scratch is what one translation leaves for the next.
type scratch struct {
	out  []byte
	root *schema.Type // looking it up is a twentieth of reading one attribute
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// Run replaces m with the message in the input. Translate reads from s.In, and
// must leave whole fields in s.Out even when it fails.
func (s *State) Run(in []byte, m wire.Message, translate func(*schema.Type) *wire.Error) error {
	d := wire.Describe(m)
	if d == nil {
		return wire.Unmarshal(nil, m)
	}
	pooled := scratches.Get().(*scratch)
	if pooled.root == nil || pooled.root.Descriptor != d {
		pooled.root = schema.Of(m)
	}
	t := pooled.root
	budget := wire.MemoryLimit(s.MaxMemory, len(in))
	s.In, s.Out = in, pooled.out
	fault := s.pass(t, int(min(budget, wire.MaxSize-slack)), translate)

	decoding := wire.UnmarshalOptions{MaxDepth: s.MaxDepth, MaxMemory: max(budget-int64(len(s.Out)), 1)}
	if err, ok := decoding.Unmarshal(s.Out, m).(*wire.Error); ok {
		// Memory ran out. Translating again, only as far as that, finds the place in the input.
		if fault = s.pass(t, err.Offset, translate); fault == nil {
			fault = s.MemoryError()
		}
	}
	pooled.out = s.Out
	scratches.Put(pooled)
	if fault != nil {
		return s.locate(fault)
	}
	return nil
}

func (s *State) pass(t *schema.Type, limit int, translate func(*schema.Type) *wire.Error) *wire.Error {
	s.Pos, s.Out, s.depth = s.start(), s.Out[:0], wire.DepthLimit(s.MaxDepth)
	s.limit, s.ready = limit, min(cap(s.Out)-slack, limit)
	err := translate(t)
	s.EndRun()
	return err
}

// start returns the offset after any byte order mark.
func (s *State) start() int {
	const mark = "\xef\xbb\xbf"
	if len(s.In) >= len(mark) && string(s.In[:len(mark)]) == mark {
		return len(mark)
	}
	return 0
}

// LineEnd returns LF or, if the input has none, CR. Otherwise one comment would
// swallow a whole file whose lines end in CR.
func (s *State) LineEnd() byte {
	if bytes.IndexByte(s.In, '\n') < 0 {
		return '\r'
	}
	return '\n'
}

// locate gives err the line and column of its offset. Columns count characters.
func (s *State) locate(err *wire.Error) *wire.Error {
	before := s.In[s.start():err.Offset]
	err.Line = 1 + bytes.Count(before, []byte{s.LineEnd()})
	err.Column = 1 + utf8.RuneCount(before[bytes.LastIndexByte(before, s.LineEnd())+1:])
	return err
}

// Descend counts a level of nesting. Unless it fails, Ascend must follow.
func (s *State) Descend() *wire.Error {
	if s.depth == 0 {
		return s.depthError()
	}
	s.depth--
	return nil
}

// Ascend undoes Descend.
func (s *State) Ascend() { s.depth++ }

//go:noinline
func (s *State) depthError() *wire.Error {
	return schema.DepthError(s.Pos, wire.DepthLimit(s.MaxDepth))
}

// MemoryError is the error for when Room has returned false.
func (s *State) MemoryError() *wire.Error {
	budget := wire.MemoryLimit(s.MaxMemory, len(s.In))
	if s.limit == wire.MaxSize-slack {
		return Fault(s.Pos, wire.ErrTooLarge, "a message must be smaller than 2 GiB")
	}
	return Fault(s.Pos, wire.ErrMemory, "more than "+strconv.FormatInt(budget, 10)+" bytes (MaxMemory)")
}

type anyScratch struct {
	arena   wire.Arena
	encoded []byte
}

// PackAny writes the fields of an Any of type t that holds a message like m.
// Contents translates that message's fields.
func (s *State) PackAny(t *schema.Type, url string, m wire.Message, contents func(*schema.Type) *wire.Error) *wire.Error {
	at := s.Pos
	if err := s.Bytes(&t.Fields[schema.AnyURL], []byte(url)); err != nil {
		return err
	}
	value := &t.Fields[schema.AnyValue]
	start, err := s.Enter(value)
	if err != nil {
		return err
	}
	if err = contents(schema.Of(m)); err == nil {
		err = s.normalize(at, start, m)
	}
	s.Leave(start)
	if err != nil {
		return schema.Within(err, value.Name, schema.NoIndex)
	}
	return nil
}

// normalize rewrites s.Out[start:] as Marshal would write it, because the bytes
// inside an Any are part of its value.
func (s *State) normalize(at, start int, m wire.Message) *wire.Error {
	s.EndRun()
	if s.anys == nil {
		s.anys = new(anyScratch)
	}
	a := s.anys
	a.arena.Reset()
	err := wire.UnmarshalOptions{Alias: true, Arena: &a.arena, MaxDepth: s.MaxDepth, MaxMemory: s.MaxMemory}.Unmarshal(s.Out[start:], m)
	if err == nil {
		a.encoded, err = wire.MarshalOptions{MaxDepth: s.MaxDepth}.MarshalAppend(a.encoded[:0], m)
	}
	wire.Reset(m) // it points into memory that is about to change
	if fault, ok := err.(*wire.Error); ok {
		fault.Offset = at
		return fault
	}
	s.Out = append(s.Out[:start], a.encoded...)
	return nil
}
