package input

import (
	"errors"
	"fmt"
	"strings"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/detect"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/term"
	"github.com/attrwire/attrwire/messages"
)

// Format is how a message is written.
type Format = detect.Format

// The formats. A [Model] read from hex is Binary.
const (
	Binary = detect.Binary
	Text   = detect.Text
	JSON   = detect.JSON
	Hex    = detect.Hex
)

// Options says what is known of an input. What is left empty is detected.
type Options struct {
	Type   string // a message's full name
	Format Format
	Output string // a file that the command will replace
}

// SetType sets Type to the message that name stands for. That is its full name,
// or an end of that which no other has, such as GraphDef.
func (o *Options) SetType(name string) error {
	name = strings.TrimPrefix(name, ".")
	if messages.New(name) != nil {
		o.Type = name
		return nil
	}
	fold := func(s string) string { return strings.ToLower(strings.ReplaceAll(s, ".", "")) }
	short := name[strings.IndexByte(name, '.')+1:]
	if rest, ok := strings.CutPrefix(name, "tf."); ok {
		name = "tensorflow." + rest
	}
	var same, similar []string
	for full := range messages.Names() {
		switch _, local, _ := strings.Cut(full, "."); {
		case fold(full) == fold(name) || fold(local) == fold(name):
			same = append(same, full)
		case short != "" && strings.Contains(fold(full), fold(short)):
			similar = append(similar, full)
		}
	}
	switch {
	case len(same) == 1:
		o.Type = same[0]
		return nil
	case len(same) > 1:
		return fmt.Errorf("say which: %s", strings.Join(same, " or "))
	case len(similar) > 0:
		return fmt.Errorf("there is no such message type; similar ones are %s", term.List(similar, 6))
	}
	return errors.New("there is no such message type; files usually hold " + strings.Join(detect.Types(), ", "))
}
