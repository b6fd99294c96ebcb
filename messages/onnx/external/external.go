// Package external reads ONNX tensors whose values are in files beside the model.
//
// Each function takes the model's folder as an fs.FS, and opens nothing but
// regular files in it. Locations that are absolute or climb out are refused, and
// so are symbolic links that do, where the file system shows them (fs.ReadLinkFS).
// Only that of an os.Root is also safe from a folder that changes meanwhile.
package external

import (
	"io/fs"

	"github.com/attrwire/attrwire/messages/inspect"
	"github.com/attrwire/attrwire/messages/internal/cause"
	"github.com/attrwire/attrwire/messages/internal/findings"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tensor"
	"github.com/attrwire/attrwire/wire"
)

// Read is like [onnx.TensorProto.Tensor], but reads the values if they are
// external. It does not change t, and nothing is kept between calls.
func Read(folder fs.FS, t *onnx.TensorProto) (*tensor.Tensor, error) {
	return ReadConstant(folder, onnx.Constant{Dense: t})
}

// ReadConstant is [Read] for a constant, dense or sparse.
func ReadConstant(folder fs.FS, c onnx.Constant) (*tensor.Tensor, error) {
	parts := []**onnx.TensorProto{&c.Dense}
	if c.Sparse != nil {
		sparse := *c.Sparse
		c.Sparse, parts = &sparse, []**onnx.TensorProto{&sparse.Values, &sparse.Indices}
	}
	for _, part := range parts {
		if (*part).IsExternal() {
			t, err := inlined(folder, *part)
			if err != nil {
				return nil, err
			}
			*part = &t
		}
	}
	return c.Tensor()
}

// Load moves all external data into the model, which can then be saved as one
// file. It refuses more than a message can hold, 2 GiB, before reading any.
// After an error the model is as it was.
func Load(folder fs.FS, m *onnx.ModelProto) error {
	parts := externalParts(m)
	var total int64
	for _, p := range parts {
		where, err := p.tensor.Location()
		if err != nil {
			return p.fault(err)
		}
		if where.Length > wire.MaxSize-total {
			return cause.New(wire.ErrTooLarge, "the external data comes to more than 2 GiB")
		}
		total += where.Length
	}
	loaded := make([]onnx.TensorProto, len(parts))
	for i, p := range parts {
		var err error
		if loaded[i], err = inlined(folder, p.tensor); err != nil {
			return p.fault(err)
		}
	}
	for i, p := range parts {
		*p.tensor = loaded[i]
	}
	return nil
}

// Validate is like [onnx.ModelProto.Validate], but also checks that the file of
// each external tensor exists and is long enough. It reads none of them.
func Validate(folder fs.FS, m *onnx.ModelProto) inspect.Report {
	inside := m.Validate()
	report := inspect.Report{Faults: inside.Faults}
	for _, u := range inside.Unchecked {
		if u.Subject != inspect.ExternalData {
			report.Unchecked = append(report.Unchecked, u)
		}
	}
	for _, p := range externalParts(m) {
		// A bad reference is among the model's own faults.
		if where, err := p.tensor.Location(); err == nil {
			if err := checkFile(folder, where); err != nil {
				report.Faults = append(report.Faults, p.fault(err))
			}
		}
	}
	return report
}

// A part is an external tensor, which may be half of a sparse one.
type part struct {
	tensor *onnx.TensorProto
	at     findings.Place
}

func (p part) fault(err error) inspect.Fault {
	return inspect.Fault{Path: p.at.Path, Name: p.at.Name, Err: err}
}

func externalParts(m *onnx.ModelProto) (parts []part) {
	for c := range m.Constants() {
		at := findings.Place{Name: c.Name, Path: c.Path}
		if c.Dense.IsExternal() {
			parts = append(parts, part{c.Dense, at})
		}
		if wire.OrEmpty(c.Sparse).Values.IsExternal() {
			parts = append(parts, part{c.Sparse.Values, at.Field("values", 1)})
		}
		if wire.OrEmpty(c.Sparse).Indices.IsExternal() {
			parts = append(parts, part{c.Sparse.Indices, at.Field("indices", 2)})
		}
	}
	return parts
}

// inlined returns a shallow copy of t that holds its own data.
func inlined(folder fs.FS, t *onnx.TensorProto) (onnx.TensorProto, error) {
	where, err := t.Location()
	if err != nil {
		return onnx.TensorProto{}, err
	}
	if err := checkFile(folder, where); err != nil {
		return onnx.TensorProto{}, err
	}
	whole := *t
	whole.ExternalData, whole.DataLocation = nil, onnx.LocationDefault
	whole.RawData, err = readRange(folder, where)
	return whole, fileError(where, err)
}
