package detect

import (
	"errors"
	"strings"

	"github.com/attrwire/attrwire/messages"
	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/pbjson"
	"github.com/attrwire/attrwire/wire/pbtext"
)

// Format is how a message is written.
type Format string

// The formats. Hex is binary spelled in digits, and is never detected.
const (
	Binary Format = "binary"
	Text   Format = "text"
	JSON   Format = "json"
	Hex    Format = "hex"
)

// Set sets f to the format of that name.
func (f *Format) Set(name string) error {
	switch *f = Format(strings.ToLower(name)); *f {
	case Binary, Text, JSON, Hex:
		return nil
	}
	return errors.New("the formats are binary, text, json and hex")
}

// Unmarshal decodes data into m, which may then point into it.
func (f Format) Unmarshal(data []byte, m wire.Message, discardUnknown bool) error {
	switch f {
	case Text:
		return pbtext.UnmarshalOptions{Resolver: messages.New, DiscardUnknown: discardUnknown}.Unmarshal(data, m)
	case JSON:
		return pbjson.UnmarshalOptions{Resolver: messages.New, DiscardUnknown: discardUnknown}.Unmarshal(data, m)
	}
	return wire.UnmarshalOptions{Alias: true, DiscardUnknown: discardUnknown}.Unmarshal(data, m)
}
