package testdata

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// A File is a real file of the corpus.
type File struct {
	Name string // within the corpus, such as "onnx/silero_vad.onnx"
	Path string
	Type string // the message's full name
}

// Read returns the file's content.
func (f File) Read(tb testing.TB) []byte {
	tb.Helper()
	return readFile(tb, f.Path)
}

// CorpusDir returns the folder that ATTRWIRE_CORPUS names, or "" if it is unset.
func CorpusDir() string { return os.Getenv("ATTRWIRE_CORPUS") }

// Corpus returns the binary files of the corpus, and skips the test if there is none.
func Corpus(tb testing.TB) []File {
	tb.Helper()
	return corpus(tb, false)
}

// TextCorpus is like Corpus, for the files in text format.
func TextCorpus(tb testing.TB) []File {
	tb.Helper()
	return corpus(tb, true)
}

// CorpusPath returns the path of one corpus file, and skips the test if there is no corpus.
func CorpusPath(tb testing.TB, name string) string {
	tb.Helper()
	if CorpusDir() == "" {
		tb.Skip("ATTRWIRE_CORPUS is not set")
	}
	return filepath.Join(CorpusDir(), name)
}

func corpus(tb testing.TB, wantText bool) []File {
	tb.Helper()
	var files []File
	for _, name := range glob(tb, CorpusPath(tb, "."), "*/*") {
		if fullName, text := TypeOf(name); fullName != "" && text == wantText {
			files = append(files, File{name, CorpusPath(tb, name), fullName})
		}
	}
	if len(files) == 0 {
		tb.Fatalf("no corpus files in %s", CorpusDir())
	}
	return files
}

var typeBySuffix = map[string]string{
	".onnx":         "onnx.ModelProto",
	".onnxtensor":   "onnx.TensorProto",
	".graph":        "tensorflow.GraphDef",
	".savedmodel":   "tensorflow.SavedModel",
	".meta":         "tensorflow.MetaGraphDef",
	".oplist":       "tensorflow.OpList",
	".apidefs":      "tensorflow.ApiDefs",
	".transferinfo": "tensorflow.GraphTransferInfo",
}

// TypeOf returns the message type that a test file's suffix stands for, or "",
// and whether the file is in text format.
func TypeOf(name string) (fullName string, text bool) {
	ext := filepath.Ext(name)
	text = ext == ".pbtxt" || ext == ".txtpb"
	if text || ext == ".pb" {
		ext = filepath.Ext(strings.TrimSuffix(name, ext))
	}
	return typeBySuffix[ext], text
}
