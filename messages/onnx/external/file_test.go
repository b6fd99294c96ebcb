package external_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/onnx/external"
)

func TestSymbolicLinks(t *testing.T) {
	outer := t.TempDir()
	dir := filepath.Join(outer, "model")
	if err := errors.Join(
		os.MkdirAll(filepath.Join(dir, "data"), 0o777),
		os.WriteFile(filepath.Join(dir, "data", "w.bin"), []byte{1}, 0o666),
		os.WriteFile(filepath.Join(outer, "other.bin"), []byte{2}, 0o666),
	); err != nil {
		t.Fatal(err)
	}
	for name, target := range map[string]string{
		"inside": "data/w.bin", "data/top": "..", "up": "../other.bin", "parent": "..", "chain": "up",
		"absolute": filepath.Join(outer, "other.bin"), "sly": "data/top/../other.bin", "loop": "loop",
	} {
		if err := os.Symlink(filepath.FromSlash(target), filepath.Join(dir, name)); err != nil {
			t.Skip("no symbolic links here:", err)
		}
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		t.Fatal(err)
	}
	defer root.Close()
	for _, fsys := range []fs.FS{os.DirFS(dir), root.FS()} {
		for location, want := range map[string]error{
			"inside": nil, "data/top/inside": nil, "missing": fs.ErrNotExist,
			"up": onnx.ErrLocation, "parent/other.bin": onnx.ErrLocation, "chain": onnx.ErrLocation,
			"absolute": onnx.ErrLocation, "sly": onnx.ErrLocation, "loop": onnx.ErrLocation,
		} {
			proto := bytesAt(1, "location", location)
			_, readErr := external.Read(fsys, &proto)
			model := modelOf(proto)
			for _, err := range []error{readErr, external.Validate(fsys, model).Err(), external.Load(fsys, model)} {
				if !errors.Is(err, want) {
					t.Errorf("%T, %s: got %v, want %v", fsys, location, err, want)
				}
			}
		}
	}
}
