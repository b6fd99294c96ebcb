package set

import (
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/cli"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/input"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/term"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/splice"
)

// target lets -o name a SavedModel's folder, as FILE may.
func (o *options) target(m *input.Model) string {
	inside := filepath.Join(o.output, "saved_model.pb")
	if _, err := os.Stat(inside); err == nil && m.Type == "tensorflow.SavedModel" {
		return inside
	}
	return o.output
}

func isSameFile(a, b string) bool {
	x, _ := os.Stat(a)
	y, _ := os.Stat(b)
	return os.SameFile(x, y)
}

func hasExternalData(m wire.Message) bool {
	model, _ := m.(*onnx.ModelProto)
	for c := range model.Constants() {
		if c.Dense.IsExternal() {
			return true
		}
	}
	return false
}

func write(c *cli.Context, path string, file *splice.Message, from *input.File) error {
	progress := c.Progress("writing", int64(len(from.Data)))
	defer progress.Done()
	return c.Replace(path, func(w io.Writer) error {
		_, err := file.WriteTo(pacedWriter{w, from, progress})
		return err
	})
}

// A pacedWriter passes on long runs of the input a piece at a time, and lets go of each.
type pacedWriter struct {
	w        io.Writer
	from     *input.File
	progress *term.Progress
}

func (p pacedWriter) Write(b []byte) (written int, err error) {
	for piece := range slices.Chunk(b, 4<<20) {
		n, err := p.w.Write(piece)
		if written += n; err != nil {
			return written, err
		}
		p.from.Release(piece)
		p.progress.Add(int64(n))
	}
	return written, nil
}
