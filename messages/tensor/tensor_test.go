package tensor_test

import (
	"bytes"
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/attrwire/attrwire/messages/tensor"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func errorOf[T any](_ T, err error) error { return err }

func vector[T tensor.Element](typ tensor.Type, values ...T) *tensor.Tensor {
	return must(tensor.From(typ, []int64{int64(len(values))}, values))
}

func splat[S tensor.Storage](typ tensor.Type, n int64, stored ...S) *tensor.Tensor {
	return must(tensor.View(typ, []int64{n}, stored, tensor.RepeatLast))
}

func numericTypes() (types []tensor.Type) {
	for typ := tensor.Int2; typ.Kind() != tensor.KindInvalid; typ++ {
		types = append(types, typ)
	}
	return types
}

func TestErrors(t *testing.T) {
	two, floats := []int64{2}, []float32{1, 2}
	values := vector(tensor.Float32, 1, 2)
	indices := func(shape []int64, at ...int64) *tensor.Tensor { return must(tensor.Of(shape, at)) }
	for want, cases := range map[error]map[string]error{
		tensor.ErrShape: {
			"negative":        errorOf(tensor.View(tensor.Float32, []int64{-1, -2}, floats, 0)),
			"overflow":        errorOf(tensor.View(tensor.Float32, []int64{1 << 32, 1 << 32}, floats[:0], 0)),
			"bytes overflow":  errorOf(tensor.View(tensor.Float32, []int64{1 << 62}, floats, tensor.RepeatLast)),
			"overflow with 0": errorOf(tensor.View(tensor.Float32, []int64{0, 1 << 40, 1 << 40}, floats[:0], 0)),
		},
		tensor.ErrData: {
			"too few":           errorOf(tensor.View(tensor.Float32, []int64{3}, floats, 0)),
			"too many":          errorOf(tensor.View(tensor.Float32, nil, floats, tensor.RepeatLast)),
			"ragged bytes":      errorOf(tensor.View(tensor.Float32, two, make([]byte, 7), tensor.RepeatLast)),
			"half a complex":    errorOf(tensor.View(tensor.Complex64, two, floats[:1], tensor.RepeatLast)),
			"not packed":        errorOf(tensor.View(tensor.Int4, two, make([]byte, 2), tensor.Packed)),
			"from too few":      errorOf(tensor.Of([]int64{1 << 40}, floats)),
			"sparse unsorted":   errorOf(tensor.Sparse([]int64{4}, values, indices(two, 2, 1))),
			"sparse repeated":   errorOf(tensor.Sparse([]int64{4}, values, indices(two, 1, 1))),
			"sparse outside":    errorOf(tensor.Sparse([]int64{4}, values, indices(two, 1, 4))),
			"sparse negative":   errorOf(tensor.Sparse([]int64{4}, values, indices(two, -1, 1))),
			"sparse off a row":  errorOf(tensor.Sparse([]int64{4, 2}, values, indices([]int64{2, 2}, 0, 0, 0, 2))),
			"sparse wrong rank": errorOf(tensor.Sparse([]int64{4}, values, indices([]int64{2, 2}, 0, 0, 0, 1))),
			"sparse no indices": errorOf(tensor.Sparse([]int64{4}, values, nil)),
			"sparse floats":     errorOf(tensor.Sparse([]int64{4}, values, values)),
		},
		tensor.ErrType: {
			"invalid":         errorOf(tensor.View(tensor.Type(200), two, floats, 0)),
			"wrong storage":   errorOf(tensor.View(tensor.Int32, two, floats, 0)),
			"raw strings":     errorOf(vector(tensor.String, "a").AppendRaw(nil, 0)),
			"number as bool":  errorOf(tensor.Values[bool](values)),
			"complex as real": errorOf(tensor.Values[float64](vector(tensor.Complex64, 1i))),
			"from strings":    errorOf(tensor.From(tensor.Int8, nil, []string{"1"})),
		},
		tensor.ErrRange: {
			"read past the end":  tensor.Read(values, floats, 1),
			"read before":        tensor.Read(values, floats, -1),
			"128 as int8":        errorOf(tensor.Values[int8](vector(tensor.Int64, 128))),
			"200 as int8":        errorOf(tensor.Values[int8](vector(tensor.Uint8, 200))),
			"-1 as uint64":       errorOf(tensor.Values[uint64](vector(tensor.Int8, -1))),
			"2^63 as int64":      errorOf(tensor.Values[int64](vector[uint64](tensor.Uint64, 1<<63))),
			"2.0^63 as int64":    errorOf(tensor.Values[int64](vector(tensor.Float64, 0x1p63))),
			"2.0^64 as uint64":   errorOf(tensor.Values[uint64](vector(tensor.Float32, 0x1p64))),
			"2^63-1 as float64":  errorOf(tensor.Values[float64](vector[int64](tensor.Int64, math.MaxInt64))),
			"2^64-1 as float32":  errorOf(tensor.Values[float32](vector[uint64](tensor.Uint64, math.MaxUint64))),
			"2^24+1 as float32":  errorOf(tensor.Values[float32](vector(tensor.Int32, 1<<24+1))),
			"1.5 as int":         errorOf(tensor.Values[int](vector(tensor.Float16, 1.5))),
			"NaN as int":         errorOf(tensor.Values[int](vector(tensor.Float32, math.NaN()))),
			"0.1 as float32":     errorOf(tensor.Values[float32](vector(tensor.Float64, 0.1))),
			"0.1i as complex64":  errorOf(tensor.Values[complex64](vector(tensor.Complex128, 0.1i))),
			"from 8 to int4":     errorOf(tensor.From(tensor.Int4, nil, []int8{8})),
			"from -3 to int2":    errorOf(tensor.From(tensor.Int2, nil, []int{-3})),
			"from -1 to uint64":  errorOf(tensor.From(tensor.Uint64, nil, []int{-1})),
			"from 0.5 to int32":  errorOf(tensor.From(tensor.Int32, nil, []float32{0.5})),
			"from 1e39":          errorOf(tensor.From(tensor.Float32, nil, []float64{1e39})),
			"from 1e39i":         errorOf(tensor.From(tensor.Complex64, nil, []complex128{1e39i})),
			"from 0 to an E8M0":  errorOf(tensor.From(tensor.Float8E8M0, nil, []int{0})),
			"from 2.0^63 to int": errorOf(tensor.From(tensor.Int64, nil, []float32{0x1p63})),
		},
	} {
		for name, err := range cases {
			if !errors.Is(err, want) {
				t.Errorf("%s: got %v, want %v", name, err, want)
			}
		}
	}
}

func TestExpansionLimit(t *testing.T) {
	huge := splat[float32](tensor.Float32, 1<<60, 1, 2)
	for _, v := range []*tensor.Tensor{
		huge,
		must(tensor.Sparse([]int64{1 << 30, 1 << 30}, vector(tensor.Float32, 1), vector(tensor.Int64, 7))),
		splat[float32](tensor.Float32, 11, 1).WithMaxExpansion(39),
	} {
		errs := []error{v.CheckExpansion(), errorOf(tensor.Values[float32](v)), errorOf(v.AppendRaw(nil, 0)), errorOf(v.WriteTo(io.Discard))}
		for _, err := range tensor.Chunks[float32](v) {
			errs = append(errs, err)
		}
		if len(errs) != 5 || slices.ContainsFunc(errs, func(err error) bool { return !errors.Is(err, tensor.ErrLimit) }) {
			t.Errorf("%v: got %v", v, errs)
		}
	}
	small := splat[float32](tensor.Float32, 11, 1).WithMaxExpansion(40)
	if got := must(tensor.Values[float32](small)); len(got) != 11 {
		t.Errorf("at the limit: got %v", got)
	}
	for name, err := range map[string]error{
		"a wider Go type": errorOf(tensor.Values[float64](small)),
		"a long string":   errorOf(tensor.Values[string](splat(tensor.String, 1<<20, make([]byte, 1<<20)))),
		"no limit":        errorOf(tensor.Values[float32](huge.WithMaxExpansion(math.MaxInt64))),
	} {
		if !errors.Is(err, tensor.ErrLimit) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	last := make([]float32, 2)
	if err := tensor.Read(huge, last, 1<<60-2); err != nil || last[0] != 2 || last[1] != 2 {
		t.Errorf("reading the end gives %v, %v", last, err)
	}
}

// TestStorageDoesNotMatter spells one tensor in every way, over many blocks, and reads each at odd offsets.
func TestStorageDoesNotMatter(t *testing.T) {
	const n, stored = 5003, 1501
	random := rand.New(rand.NewPCG(1, 2))
	for _, typ := range append(numericTypes(), tensor.Bool) {
		size := (typ.Bits() + 7) / 8
		raw := make([]byte, n*size)
		var positions []int64
		var nonzero []byte
		for i := range stored - 1 {
			if random.IntN(3) > 0 {
				for k := range size {
					raw[i*size+k] = byte(random.IntN(1 << min(typ.Bits(), 6)))
				}
				positions, nonzero = append(positions, int64(i)), append(nonzero, raw[i*size:][:size]...)
			}
		}
		shape := []int64{n}
		dense := must(tensor.View(typ, shape, raw, 0))
		for name, v := range map[string]*tensor.Tensor{
			"packed": must(tensor.View(typ, shape, must(dense.AppendRaw(nil, tensor.Packed)), tensor.Packed)),
			"short":  splat(typ, n, raw[:stored*size]...),
			"sparse": must(tensor.Sparse(shape, splat(typ, int64(len(positions)), nonzero...), vector(tensor.Int64, positions...))),
		} {
			if !tensor.Equal(dense, v) || !tensor.Compare(v, dense).Equal() || digest(t, v) != digest(t, dense) {
				t.Errorf("%v %s differs from raw", typ, name)
			}
			got, want := v.Stats(), dense.Stats()
			if math.Abs(got.Mean-want.Mean) <= 1e-12*math.Abs(want.Mean) {
				got.Mean = want.Mean
			}
			if got != want || !slices.Equal(v.Histogram(7, got.Low, got.High), dense.Histogram(7, got.Low, got.High)) {
				t.Errorf("%v %s: got %+v, want %+v", typ, name, got, want)
			}
			switch typ.Kind() {
			case tensor.KindComplex:
				checkReads[complex128](t, dense, v)
			case tensor.KindFloat:
				checkReads[float64](t, dense, v)
			case tensor.KindBool:
				checkReads[bool](t, dense, v)
			default:
				checkReads[int64](t, dense, v)
				if typ.Bits() <= 8 && typ.Kind() == tensor.KindInt {
					checkReads[int8](t, dense, v)
				} else if typ.Bits() <= 8 {
					checkReads[uint8](t, dense, v)
				}
			}
		}
	}
}

func checkReads[T interface {
	tensor.Element
	comparable
}](t *testing.T, dense, v *tensor.Tensor) {
	t.Helper()
	want := must(tensor.Values[T](dense))
	var joined []T
	for chunk, err := range tensor.Chunks[T](v) {
		joined = append(joined, must(chunk, err)...)
	}
	if !slices.Equal(joined, want) || !tensor.Equal(vector(v.Type(), want...), v) {
		t.Errorf("%v: chunks or the way back differ", v)
	}
	for _, from := range []int{0, 1, 3, 1499, 1501, 4000} {
		part := make([]T, 601)
		if err := tensor.Read(v, part, int64(from)); err != nil || !slices.Equal(part, want[from:from+601]) {
			t.Errorf("%v: reading at %d differs: %v", v, from, err)
		}
	}
}

func TestExactConversions(t *testing.T) {
	got := []any{
		must(tensor.Values[int](vector(tensor.Int64, -5, 7))),
		must(tensor.Values[uint8](vector(tensor.Float16, 255, 0))),
		must(tensor.Values[float32](vector[int64](tensor.Int64, 1<<62, math.MinInt64))),
		must(tensor.Values[float32](vector(tensor.Float64, 0.25, math.Inf(-1)))),
		must(tensor.Values[uint64](vector(tensor.Float64, 0x1p63))),
		must(tensor.Values[int8](vector(tensor.Int4, -8, 7))),
		must(tensor.Values[int8](vector(tensor.QInt8, -128))),
		must(tensor.Values[int](splat[byte](tensor.Bool, 2, 0, 2))),
		must(tensor.Values[complex64](vector(tensor.Complex128, 1+2i))),
		must(tensor.Values[string](splat(tensor.String, 3, []byte("a"), []byte("b")))),
		must(tensor.Values[string](must(tensor.Sparse([]int64{3}, vector(tensor.String, "a"), vector(tensor.Int64, 1))))),
	}
	want := []any{
		[]int{-5, 7}, []uint8{255, 0}, []float32{0x1p62, -0x1p63}, []float32{0.25, float32(math.Inf(-1))}, []uint64{1 << 63},
		[]int8{-8, 7}, []int8{-128}, []int{0, 1}, []complex64{1 + 2i}, []string{"a", "b", "b"}, []string{"", "a", ""},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestFromCopies(t *testing.T) {
	shape, values := []int64{1}, [][]byte{[]byte("a")}
	v := must(tensor.Of(shape, values))
	shape[0], values[0][0] = 9, 'b'
	if got := must(tensor.Values[[]byte](v)); v.Shape()[0] != 1 || !bytes.Equal(got[0], []byte("a")) {
		t.Errorf("%v holds %q", v, got)
	}
}

func TestReadDoesNotAllocate(t *testing.T) {
	for _, v := range []*tensor.Tensor{vector(tensor.Float32, 1, 2), vector(tensor.Int4, 1, 2), splat[int32](tensor.Float16, 2, 0x3c00)} {
		var dst [2]float32
		if n := testing.AllocsPerRun(10, func() { must(0, tensor.Read(v, dst[:], 0)) }); n != 0 || dst[0] != 1 {
			t.Errorf("%v: %v allocations, read %v", v, n, dst)
		}
	}
}
