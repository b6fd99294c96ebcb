package input

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/detect"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/skim"
	"github.com/attrwire/attrwire/messages"
	"github.com/attrwire/attrwire/wire"
)

// Model is a file and the message in it, which need not be a whole model.
type Model struct {
	*File
	Format  Format
	Type    string       // the message's full name
	Message wire.Message // it points into Data

	Deferred   skim.Deferred // see [File.Defer]
	firstFault func() error
}

// Detect returns the file with its format and type, and an empty message.
func (f *File) Detect() (*Model, error) {
	found, err := detect.Detect(f.Data, detect.Result{Format: f.options.Format, Type: f.options.Type})
	if err != nil {
		return nil, f.locate(err)
	}
	return f.As(found.Format, found.Type), nil
}

// As is Detect for a format and a type that are known.
func (f *File) As(format Format, fullName string) *Model {
	return &Model{File: f, Format: format, Type: fullName, Message: messages.New(fullName)}
}

// Load decodes the file. If that fails part of the way, it returns what came
// before the fault along with an error that wraps a [*wire.Error].
func (f *File) Load() (*Model, error) {
	m, err := f.Detect()
	if err != nil {
		return nil, err
	}
	return m, m.Decode(false)
}

// Skim is Load without the values of large tensors: see package skim.
func (f *File) Skim() (*Model, error) {
	m, err := f.Detect()
	if err != nil {
		return nil, err
	}
	if m.Format == Binary {
		if err := skim.Unmarshal(f.reader(), len(f.Data), m.Message); err != skim.ErrOtherFault {
			return m, m.describe(err)
		}
	}
	return m, m.Decode(false)
}

// reader reads Data without mapping it in. Touching a mapped page brings in its
// neighbours too, and that many times over is most of the weights.
func (f *File) reader() io.ReaderAt {
	if f.mapped != nil {
		return f.mapped
	}
	return bytes.NewReader(f.Data)
}

// Decode fills the message that [File.Detect] left empty.
func (m *Model) Decode(discardUnknown bool) error {
	return m.describe(m.Format.Unmarshal(m.Data, m.Message, discardUnknown))
}

// describe adds the file's name and the likely cause to an error in decoding.
func (m *Model) describe(err error) error {
	if err == nil {
		return nil
	}
	if m.Format == Binary {
		err = m.Explain(err)
	}
	return m.locate(err)
}

// Explain adds to a fault in binary data what its likely cause is.
func (f *File) Explain(err error) error {
	fault := new(wire.Error)
	if !errors.As(err, &fault) || fault.Offset < 0 {
		return err
	}
	// No field starts with a zero, so a fault is at most one header before them.
	const maxHeader = 15
	zeros := detect.ZeroTail(f.Data)
	if zeros < len(f.Data) && zeros <= fault.Offset+maxHeader && (len(f.Data)-zeros >= 4 || zeros <= fault.Offset) {
		return fmt.Errorf("%w; %w", detect.ZerosError(f.Data, zeros), err)
	}
	return err
}

// locate puts the file's name before err, as file:line:column if it has those.
func (f *File) locate(err error) error {
	if fault := new(wire.Error); errors.As(err, &fault) && fault.Line > 0 && strings.HasPrefix(err.Error(), fault.Error()) {
		return fmt.Errorf("%s:%w", f.Name, err)
	}
	return f.errorf("%w", err)
}
