package detect

import (
	"errors"
	"strings"

	"github.com/attrwire/attrwire/wire"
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
	if f != Binary {
		return errors.ErrUnsupported
	}
	return wire.UnmarshalOptions{Alias: true, DiscardUnknown: discardUnknown}.Unmarshal(data, m)
}
