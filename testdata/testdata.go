// Package testdata gives the project's tests its fixtures, its vectors and the
// optional corpus of real files. It imports nothing else of the project, so any
// test may use it.
package testdata

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// startDir is read once, because tests may change directory.
var startDir, _ = os.Getwd()

// Root returns the folder of the checkout. It panics outside one.
func Root() string {
	for dir := startDir; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "testdata", "make.sh")); err == nil {
			return dir
		}
	}
	panic("testdata: not inside the checkout: " + startDir)
}

// Path returns the absolute path of a file under testdata/, such as "models/convnet.onnx".
func Path(name string) string {
	return filepath.Join(Root(), "testdata", name)
}

// Read returns the content of the file at Path(name).
func Read(tb testing.TB, name string) []byte {
	tb.Helper()
	return readFile(tb, Path(name))
}

// SchemaPath returns the path of the descriptor set that declares a message
// type, for protoc's --descriptor_set_in.
func SchemaPath(fullName string) string {
	if strings.HasPrefix(fullName, "onnx.") {
		return Path("schemas/onnx.binpb")
	}
	return Path("schemas/tensorflow.binpb")
}

// A Fixture is one message in the three forms that protoc read and wrote.
type Fixture struct {
	Name    string // such as "onnx.AttributeProto/ints"
	Type    string // the message's full name
	Source  []byte // the text given to protoc --encode
	Binary  []byte // what protoc made of it: the canonical encoding
	Decoded []byte // what protoc --decode prints for Binary
}

// Fixtures returns every fixture under protoc/.
func Fixtures(tb testing.TB) []Fixture {
	tb.Helper()
	var fixtures []Fixture
	for _, source := range glob(tb, Path("protoc"), "*/*.txtpb") {
		name := strings.TrimSuffix(source, ".txtpb")
		fullName, _, _ := strings.Cut(name, "/")
		fixtures = append(fixtures, Fixture{
			Name:    name,
			Type:    fullName,
			Source:  Read(tb, "protoc/"+source),
			Binary:  Read(tb, "protoc/"+name+".binpb"),
			Decoded: Read(tb, "protoc/"+name+".decoded"),
		})
	}
	return fixtures
}

func readFile(tb testing.TB, path string) []byte {
	tb.Helper()
	b, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return b
}

// glob fails when nothing matches, so that no test passes by ranging over nothing.
func glob(tb testing.TB, dir, pattern string) []string {
	tb.Helper()
	names, err := fs.Glob(os.DirFS(dir), pattern)
	if err != nil || len(names) == 0 {
		tb.Fatalf("no %s in %s", pattern, dir)
	}
	return names
}
