package detect

import (
	"bytes"
	"errors"
	"slices"
)

// signatures are the marks of files that get mistaken for models.
var signatures = []struct {
	offset int
	mark   string
	says   string
}{
	{0, "version https://git-lfs", "it is a Git LFS pointer, not the file itself: fetch that with git lfs pull"},
	{0, "\x1f\x8b", "it is compressed with gzip: unpack it first, with gunzip or tar"},
	{0, "\x28\xb5\x2f\xfd", "it is compressed with zstd: unpack it first"},
	{0, "\xfd7zXZ\x00", "it is compressed with xz: unpack it first"},
	{0, "BZh", "it is compressed with bzip2: unpack it first"},
	{0, "PK\x03\x04", "it is a zip archive, as .keras, .pt and .npz files are, and not protobuf"},
	{0, "PK\x05\x06", "it is an empty zip archive, not protobuf"},
	{257, "ustar", "it is a tar archive: unpack it first"},
	{0, "\x89HDF\r\n\x1a\n", "it is an HDF5 file, as Keras .h5 models are, and not protobuf"},
	{4, "TFL3", "it is a TFLite model, which is a FlatBuffer and not protobuf"},
	{4, "ORTM", "it is an ORT model, ONNX Runtime's FlatBuffer format: use the .onnx file that it was made from"},
	{0, "GGUF", "it is a GGUF file, not protobuf"},
	{0, "\x93NUMPY", "it is a NumPy .npy array, not protobuf"},
	{0, "\x80\x02\x8a\x0a", "it is a Python pickle, as older PyTorch files are, and not protobuf"},
	{0, "\x80\x04\x95", "it is a Python pickle, not protobuf"},
	{0, "\x80\x05\x95", "it is a Python pickle, not protobuf"},
	{5, "\x00\x00\x00{", "it is a safetensors file, not protobuf"},
	{0, "\xff\xfe", utf16Text},
	{0, "\xfe\xff", utf16Text},
}

const utf16Text = "it is UTF-16 text, as PowerShell's > writes: save it as UTF-8"

// Foreign returns an error that names the kind of file, if data is a known kind
// other than protobuf. A message can hold any bytes, so ask only about data
// that is not a sound one.
func Foreign(data []byte) error {
	start := bytes.TrimPrefix(head(data), []byte(byteOrderMark))
	for _, s := range signatures {
		if len(start) > s.offset && bytes.HasPrefix(start[s.offset:], []byte(s.mark)) {
			return errors.New(s.says)
		}
	}
	markup := bytes.ToLower(bytes.TrimLeft(start, whiteSpace))
	has := func(tag string) bool { return bytes.Contains(markup, []byte(tag)) }
	switch {
	case isUTF16(start):
		return errors.New(utf16Text)
	case !bytes.HasPrefix(markup, []byte("<")):
		return nil
	case slices.ContainsFunc([]string{"<!doctype html", "<html", "<head", "<body", "<title", "<a href"}, has):
		return errors.New("it is an HTML page, probably from a failed download")
	case has("ir_version:"):
		return errors.New("it is ONNX's own text syntax, as in .onnxtxt files, and not protobuf's: load and save it with the onnx library")
	case has("<?xml"):
		return errors.New("it is XML, perhaps a server's answer to a failed download")
	}
	return nil
}

// isUTF16 reports whether b starts with ASCII text in which every other byte is zero.
func isUTF16(b []byte) bool {
	const units = 4
	if len(b) < 2*units {
		return false
	}
	low := oneIf(b[0] == 0)
	for i := 0; i < 2*units; i += 2 {
		if c := b[i+low]; b[i+1-low] != 0 || isControl(c) || c > '~' {
			return false
		}
	}
	return true
}
