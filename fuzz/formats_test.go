package fuzz

import (
	"bytes"
	"encoding/json"
	"errors"
	"testing"

	"github.com/attrwire/attrwire/messages"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/pbjson"
	"github.com/attrwire/attrwire/wire/pbtext"
)

// checkFormats checks that m reads back from text and JSON, but for its unknown fields and the bits of its NaNs.
func (t trial) checkFormats(m wire.Message) {
	reader := plainReader{discardUnknown: true, oneNaN: true}
	want, valid := reader.canonical(t.typ, t.marshal(m))
	if !valid {
		return // it needs spareDepth
	}
	readsBack := func(format string, printed []byte, back wire.Message, err error) {
		t.require(err == nil, "reading back %s: %v\n%s", format, err, printed)
		if got := t.canonical(back); !bytes.Equal(got, want) {
			got, _ = reader.canonical(t.typ, got)
			t.same("the message from "+format, got, want)
		}
	}

	_, err := pbtext.MarshalOptions{ExpandAny: true, Resolver: messages.New}.Marshal(m)
	t.require(err == nil, "printing text with unknown fields: %v", err)
	text, err := pbtext.MarshalOptions{DiscardUnknown: true}.Marshal(m)
	t.require(err == nil, "printing text: %v", err)
	back := t.typ.New()
	readsBack("text", text, back, pbtext.Unmarshal(text, back))

	printer := pbjson.MarshalOptions{DiscardUnknown: true, Resolver: messages.New, Indent: " "[:t.choose(2)]}
	printed, err := printer.Marshal(m)
	if err != nil {
		t.require(errors.Is(t.located(err), wire.ErrInvalidUTF8) || reader.sawAny, "printing JSON: %v", err)
		return
	}
	t.require(json.Valid(printed), "not JSON: %s", printed)
	err = pbjson.UnmarshalOptions{Resolver: messages.New}.Unmarshal(printed, back)
	if !reader.sawAny {
		readsBack("JSON", printed, back, err)
		return
	}
	// The message inside an Any is encoded afresh, so only its JSON stays the same.
	t.require(err == nil, "reading back JSON: %v\n%s", err, printed)
	again, _ := printer.Marshal(back)
	t.require(bytes.Equal(again, printed), "JSON changes from\n%s\nto\n%s", printed, again)
}

// parser reads one format. A lenient one discards unknown fields.
type parser func(b []byte, m wire.Message, lenient bool) error

func parseText(b []byte, m wire.Message, lenient bool) error {
	return pbtext.UnmarshalOptions{DiscardUnknown: lenient, Resolver: messages.New}.Unmarshal(b, m)
}

func parseJSON(b []byte, m wire.Message, lenient bool) error {
	return pbjson.UnmarshalOptions{DiscardUnknown: lenient, Resolver: messages.New}.Unmarshal(b, m)
}

// checkParse holds any text or JSON to every property. It returns the message, or nil if it is refused.
func (t trial) checkParse(parse parser) wire.Message {
	strict, lenient, input := t.typ.New(), t.typ.New(), bytes.Clone(t.data)
	err, lenientErr := parse(input, strict, false), parse(input, lenient, true)
	t.same("the input after parsing", input, t.data)
	clear(input)
	for _, err := range []error{err, lenientErr} {
		if err != nil {
			at := t.located(err)
			t.require(at.Line >= 1 && at.Column >= 1 && at.Offset <= len(t.data), "%v has no place in the input", err)
		}
	}
	t.checkEncoding(lenient)
	if lenientErr == nil {
		t.checkFormats(lenient)
	}
	if err != nil {
		t.checkEncoding(strict)
		return nil
	}
	t.require(lenientErr == nil && wire.Equal(strict, lenient), "DiscardUnknown changes a valid input: %v", lenientErr)
	return strict
}

func FuzzText(f *testing.F) {
	for _, fixture := range testdata.Fixtures(f) {
		addTyped(f, fixture.Type, fixture.Source)
		addTyped(f, fixture.Type, fixture.Decoded)
	}
	addVectors(f, "text")
	f.Fuzz(func(t *testing.T, typ uint8, data []byte) {
		trial{t, typeAt(typ), data}.checkParse(parseText)
	})
}

func FuzzJSON(f *testing.F) {
	for _, v := range testdata.PrintVectors(f) {
		addTyped(f, v.Type, []byte(v.JSON))
	}
	addVectors(f, "json")
	f.Fuzz(func(t *testing.T, typ uint8, data []byte) {
		trial := trial{t, typeAt(typ), data}
		if trial.checkParse(parseJSON) != nil {
			trial.require(json.Valid(bytes.TrimPrefix(data, []byte("\ufeff"))), "accepted what is not JSON")
		}
	})
}
