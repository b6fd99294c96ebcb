package consts

import (
	"errors"
	"io/fs"
	"math"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/nodes"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/skim"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/term"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tensor"
	"github.com/attrwire/attrwire/wire"
)

const histogramBins = 12

// A constant is a tensor of either framework, and what has been learnt of it.
type constant struct {
	scope, name string
	dtype       wire.Enum
	element     string
	shape       []int64
	size        int64             // of all the elements, in bytes
	external    string            // the file that the model says its values are in
	opaque      bool              // its type has no values to read, as a resource's has not
	dense       *onnx.TensorProto // if it is one
	read        func() (*tensor.Tensor, error)

	stats     tensor.Stats
	histogram []int64
	file      string // the .npy file that was written
	err       error
}

func (k *constant) fullName() string {
	if k.scope == "" {
		return k.name
	}
	return k.scope + "/" + k.name
}

func (k *constant) matches(pattern string) bool {
	return nodes.Glob(pattern, k.name) || nodes.Glob(pattern, k.fullName()) || nodes.Glob(pattern, term.Escape(k.fullName()))
}

// summarize fills in the statistics, and returns the values if there are any.
func (k *constant) summarize() *tensor.Tensor {
	values, err := k.read()
	if err != nil {
		if !k.opaque || !errors.Is(err, tensor.ErrType) {
			k.err = err
		}
		return nil
	}
	k.size, k.stats = values.Size(), values.Stats()
	if k.stats.Low < k.stats.High {
		k.histogram = values.Histogram(histogramBins, k.stats.Low, k.stats.High)
	}
	return values
}

// cameWithoutValues reports whether the fault is only that the model was saved or shipped without its weights.
func (k *constant) cameWithoutValues() bool {
	return errors.Is(k.err, fs.ErrNotExist) || errors.Is(k.err, onnx.ErrExternal) ||
		errors.Is(k.err, tensor.ErrData) && k.dense != nil && !k.dense.IsExternal() && skim.Kept(k.dense)+skim.Omitted(k.dense) == 0
}

func totalSize(constants []*constant) (total int64) {
	for _, k := range constants {
		total += min(k.size, math.MaxInt64-total)
	}
	return total
}
