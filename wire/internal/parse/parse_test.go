package parse

import (
	"errors"
	"testing"

	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/internal/schema"
)

// Both parsers ask for room before they write, so asking stands in for 2 GiB of input.
func TestRefusesTwoGiB(t *testing.T) {
	for maxMemory, want := range map[int64]error{1 << 40: wire.ErrTooLarge, 1 << 30: wire.ErrMemory} {
		s, m := State{Options: Options{MaxMemory: maxMemory}}, new(onnx.TensorProto)
		err := s.Run([]byte("a\nbc"), m, func(typ *schema.Type) *wire.Error {
			if err := s.Bytes(typ.Find([]byte("name"), false), []byte("kept")); err != nil {
				return err
			}
			if s.Pos = 3; s.Room(wire.MaxSize - len(s.Out) + 1) {
				return nil
			}
			return s.MemoryError()
		})
		var fault *wire.Error
		if !errors.Is(err, want) || !errors.As(err, &fault) || fault.Line != 2 || fault.Column != 2 || m.Name != "kept" {
			t.Errorf("MaxMemory %d: got %v and the name %q, want %v at 2:2 and the name kept", maxMemory, err, m.Name, want)
		}
	}
}
