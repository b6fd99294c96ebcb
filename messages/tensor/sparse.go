package tensor

import (
	"slices"

	"github.com/attrwire/attrwire/messages/internal/cause"
)

// Sparse returns a tensor of the given shape that is zero, or the empty string,
// except at indices. The values have shape [n]. The indices are integers of
// shape [n], counting in row-major order, or [n, rank]; they must ascend
// without repeats. Indices may be nil if there are no values.
func Sparse(shape []int64, values, indices *Tensor) (*Tensor, error) {
	n, err := Count(values.typ, shape)
	if err != nil {
		return nil, err
	}
	if len(values.shape) != 1 || values.stored != values.len {
		return nil, cause.New(ErrData, "sparse values must be a fully stored vector, not "+values.String())
	}
	t := *values
	t.shape, t.len, t.sparse = shape, n, true
	if indices == nil {
		if values.len > 0 {
			return nil, cause.New(ErrData, "sparse values have no indices")
		}
		return &t, nil
	}
	dims := shape
	if slices.Equal(indices.shape, values.shape) {
		dims = []int64{n}
	} else if !slices.Equal(indices.shape, []int64{values.len, int64(len(shape))}) {
		return nil, cause.New(ErrData, "indices "+indices.String()+" do not place "+itoa(values.len)+" values in "+formatShape(shape))
	}
	if k := indices.typ.Kind(); k != KindInt && k != KindUint || indices.stored != indices.len {
		return nil, cause.New(ErrData, "sparse indices must be fully stored integers, not "+indices.String())
	}
	if t.positions, err = positions(indices, dims); err != nil {
		return nil, err
	}
	return &t, nil
}

// positions turns each row of indices into a row-major position within dims.
func positions(indices *Tensor, dims []int64) ([]int64, error) {
	coordinates, err := Values[int64](indices)
	if err != nil {
		return nil, err
	}
	// Position k overwrites a coordinate that has been used already.
	out := coordinates[:0]
	for k := range indices.shape[0] {
		var position int64
		for axis, d := range dims {
			c := coordinates[int(k)*len(dims)+axis]
			if c < 0 || c >= d {
				return nil, cause.New(ErrData, "sparse index "+itoa(k)+" is outside the shape")
			}
			position = position*d + c
		}
		if k > 0 && position <= out[k-1] {
			return nil, cause.New(ErrData, "sparse index "+itoa(k)+" does not come after the one before it")
		}
		out = append(out, position)
	}
	return out, nil
}
