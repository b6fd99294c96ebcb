package onnx

import (
	"errors"
	"math"
	"path"
	"strconv"

	"github.com/attrwire/attrwire/messages/internal/cause"
	"github.com/attrwire/attrwire/messages/tensor"
	"github.com/attrwire/attrwire/wire"
)

var (
	// ErrExternal means that a tensor's values are in another file. Package
	// external reads them.
	ErrExternal = errors.New("values are in an external file")
	// ErrLocation means that a reference to external data is incomplete, or
	// leads outside the model's folder.
	ErrLocation = errors.New("invalid external data reference")
)

// Location says where a tensor's external data is.
type Location struct {
	File           string // clean, slash-separated, and inside the model's folder
	Offset, Length int64
}

// IsExternal reports whether the tensor's values are in another file.
func (t *TensorProto) IsExternal() bool { return wire.OrEmpty(t).DataLocation == LocationExternal }

// externalValue returns the last value for key, as ONNX's own readers do.
func (t *TensorProto) externalValue(key string) (value string) {
	for _, entry := range t.ExternalData {
		if entry.Key == key {
			value = entry.Value
		}
	}
	return value
}

// Location checks and returns the reference of an external tensor. Its Length
// is what the type and shape need; a reference that states another is an error.
func (t *TensorProto) Location() (Location, error) {
	if !t.IsExternal() {
		return Location{}, cause.New(ErrLocation, "the tensor is not external")
	}
	file, err := localFile(t.externalValue("location"))
	if err != nil {
		return Location{}, err
	}
	typ, err := t.elementType()
	if err != nil {
		return Location{}, err
	}
	size, err := tensor.PackedSize(typ, t.Dims)
	if err != nil {
		return Location{}, err
	}
	offset, err := t.externalNumber("offset", math.MaxInt64-size)
	if err != nil {
		return Location{}, err
	}
	length, err := t.externalNumber("length", math.MaxInt64)
	if err != nil {
		return Location{}, err
	}
	if length != 0 && length != size {
		return Location{}, cause.New(tensor.ErrData, "the type and shape need "+strconv.FormatInt(size, 10)+
			" bytes, but the external length is "+strconv.FormatInt(length, 10))
	}
	return Location{file, offset, size}, nil
}

func (t *TensorProto) externalNumber(key string, most int64) (int64, error) {
	text := t.externalValue(key)
	if text == "" {
		return 0, nil
	}
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil || n < 0 || n > most {
		return 0, cause.New(ErrLocation, key+" is "+cause.Quote(text))
	}
	return n, nil
}

// localFile cleans a location. Backslashes separate too, as models saved on Windows have them.
func localFile(location string) (string, error) {
	slashed := []byte(location)
	for i, c := range slashed {
		if c == '\\' {
			slashed[i] = '/'
		}
	}
	file := path.Clean(string(slashed))
	if file == "." {
		return "", cause.New(ErrLocation, "it names no file")
	}
	hasDrive := len(file) > 2 && file[1:3] == ":/"
	if hasDrive || path.IsAbs(file) || file == ".." || len(file) > 2 && file[:3] == "../" {
		return "", cause.New(ErrLocation, cause.Quote(location)+" is outside the model's folder")
	}
	return file, nil
}
