package consts

import (
	"bufio"
	"cmp"
	"fmt"
	"os"
	"path"
	"path/filepath"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/input"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/npy"
	"github.com/attrwire/attrwire/messages/tensor"
)

// An exporter writes constants to .npy files in one folder.
type exporter struct {
	root  *os.Root
	files map[*constant]string
}

// newExporter names the files of all the constants, so that a name does not depend on which are chosen.
func newExporter(dir string, model *input.File, all []*constant) (*exporter, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	var names []string
	inputs := []string{filepath.Base(model.Path)}
	for _, k := range all {
		if names = append(names, k.fullName()); k.external != "" {
			inputs = append(inputs, path.Base(k.external))
		}
	}
	e := &exporter{root, map[*constant]string{}}
	for i, file := range npy.FileNames(names, inputs) {
		e.files[all[i]] = file
	}
	return e, nil
}

// write returns an error only for a fault of the folder, which would fail the other constants too.
func (e *exporter) write(k *constant, values *tensor.Tensor) error {
	file := e.files[k]
	where := filepath.Join(e.root.Name(), file)
	// Writing into an old file would follow a link to some other.
	if info, err := e.root.Lstat(file); err == nil && !info.IsDir() {
		e.root.Remove(file)
	}
	f, err := e.root.OpenFile(file, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", where, err)
	}
	defer func() {
		if k.file == "" {
			e.root.Remove(file)
		}
	}()
	w := bufio.NewWriterSize(f, int(min(k.size, 256<<10)))
	refusal := npy.Write(w, values)
	if err := cmp.Or(w.Flush(), f.Close()); err != nil {
		return fmt.Errorf("cannot write %s: %w", where, err)
	}
	if k.err = cmp.Or(k.err, refusal); refusal == nil {
		k.file = where
	}
	return nil
}
