package tensor_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/attrwire/attrwire/messages/tensor"
)

var inf, nan = math.Inf(1), math.NaN()

func TestStats(t *testing.T) {
	for _, c := range []struct {
		tensor *tensor.Tensor
		want   string // count, NaNs, infinities, min, max, mean, low, high
	}{
		{vector(tensor.Float32, 0.1, nan, -2), "{2 1 0 -2 0.1 -0.9499999992549419 -2 0.10000000149011612}"},
		{vector(tensor.Float16, 1, inf, 3), "{3 0 1 1 +Inf +Inf 1 3}"},
		{vector(tensor.Float16, -inf), "{1 0 1 -Inf -Inf -Inf 0 0}"},
		{vector(tensor.Float16, -inf, inf, 2), "{3 0 2 -Inf +Inf NaN 2 2}"},
		{vector(tensor.Float32, nan, nan), "{0 2 0 0 0 0 0 0}"},
		{vector(tensor.Float64, 0x1p1023, 0x1p1023, 0, 0), "{4 0 0 0 8.98846567431158e+307 4.49423283715579e+307 0 8.98846567431158e+307}"},
		{vector[int64](tensor.Int64, math.MaxInt64, math.MinInt64), "{2 0 0 -9223372036854775808 9223372036854775807 -0.5 -9.223372036854776e+18 9.223372036854776e+18}"},
		{vector[uint64](tensor.Uint64, math.MaxUint64, 1), "{2 0 0 1 18446744073709551615 9.223372036854776e+18 1 1.8446744073709552e+19}"},
		{vector(tensor.Uint64, 1, 2), "{2 0 0 1 2 1.5 1 2}"},
		{vector(tensor.Int4, -8, 7, -8, 0), "{4 0 0 -8 7 -2.25 -8 7}"},
		{vector(tensor.Bool, true, false), "{2 0 0 0 1 0.5 0 1}"},
		{vector(tensor.Complex64, 3+4i, complex(inf, nan)), "{1 1 0 5 5 5 5 5}"},
		{vector(tensor.String, "a"), "{0 0 0 0 0 0 0 0}"},
		{vector[int](tensor.Int8), "{0 0 0 0 0 0 0 0}"},
		{splat(tensor.Float64, 6, 0.1), "{6 0 0 0.1 0.1 0.1 0.1 0.1}"},
		{splat[float32](tensor.Float32, 1<<60, 1, 2), "{1152921504606846976 0 0 1 2 2 1 2}"},
		{splat[int64](tensor.Int64, 1<<59, -1<<62), "{576460752303423488 0 0 -4611686018427387904 -4611686018427387904 -4.611686018427388e+18 -4.611686018427388e+18 -4.611686018427388e+18}"},
		{splat(tensor.Float64, 1<<40, 1, nan), "{1 1099511627775 0 1 1 1 1 1}"},
	} {
		if got := fmt.Sprint(c.tensor.Stats()); got != c.want {
			t.Errorf("%v:\n got %s\nwant %s", c.tensor, got, c.want)
		}
	}
	s := vector[uint64](tensor.Uint64, math.MaxUint64).Stats()
	if v, ok := s.Max.Uint64(); !ok || v != math.MaxUint64 {
		t.Errorf("got %v, %v", v, ok)
	}
	if _, ok := s.Max.Int64(); ok {
		t.Error("2^64-1 fits an int64")
	}
}

func TestHistogram(t *testing.T) {
	for _, c := range []struct {
		tensor *tensor.Tensor
		want   []int64
	}{
		{vector(tensor.Float32, 0, 0.9, 1, 3, 4, nan, inf), []int64{2, 1, 0, 2}},
		{vector(tensor.Float64, -math.MaxFloat64, 1e307, math.MaxFloat64), []int64{1, 0, 1, 1}},
		{vector(tensor.Float64, 0, math.SmallestNonzeroFloat64), []int64{1, 0, 0, 1}},
		{vector(tensor.Int8, 5, 5), []int64{2, 0, 0, 0}},
		{splat[int32](tensor.Int32, 1<<60, 0, 8), []int64{1, 0, 0, 1<<60 - 1}},
	} {
		s := c.tensor.Stats()
		if got := c.tensor.Histogram(4, s.Low, s.High); !slices.Equal(got, c.want) {
			t.Errorf("%v: got %v, want %v", c.tensor, got, c.want)
		}
	}
}

func TestCompare(t *testing.T) {
	type diff = tensor.Difference
	for i, c := range []struct {
		a, b *tensor.Tensor
		want diff
	}{
		{vector(tensor.Float32, nan, inf), vector(tensor.Float32, nan, inf), diff{Compared: true}},
		{vector(tensor.Float32, 1, 2, 3, inf), vector(tensor.Float32, 1, 2.5, nan, inf), diff{Compared: true, Count: 2, First: 1, NaNs: 1, Max: 0.5}},
		{vector(tensor.Float16, 0), vector(tensor.Float16, math.Copysign(0, -1)), diff{Compared: true, Count: 1}},
		{vector[int64](tensor.Int64, math.MaxInt64), vector[int64](tensor.Int64, math.MaxInt64-1), diff{Compared: true, Count: 1, Max: 1}},
		{vector[uint64](tensor.Uint64, math.MaxUint64), vector(tensor.Int64, -1), diff{Type: true, Compared: true, Count: 1, Max: 0x1p64}},
		{vector[int64](tensor.Int64, 1<<60, -1<<60-3), vector(tensor.Float32, 0x1p60, -0x1p60), diff{Type: true, Compared: true, Count: 1, First: 1, Max: 3}},
		{vector[uint64](tensor.Uint64, math.MaxUint64), vector(tensor.Float64, 0x1p64), diff{Type: true, Compared: true, Count: 1, Max: 1}},
		{vector(tensor.Float32, nan, 1, 2049), vector(tensor.Float16, nan, 1, 2049), diff{Type: true, Compared: true, Count: 1, First: 2, Max: 1}},
		{vector(tensor.Complex64, 1, complex(inf, 1)), vector(tensor.Complex64, 4+4i, complex(inf, 2)), diff{Compared: true, Count: 2, Max: 5}},
		{vector(tensor.String, "a", "b"), splat(tensor.String, 2, []byte("a")), diff{Compared: true, Count: 1, First: 1}},
		{vector(tensor.Int8, 1), must(tensor.Of(nil, []int8{1})), diff{Shape: true, Compared: true}},
		{vector(tensor.Int8, 1), vector(tensor.Int8, 1, 1), diff{Shape: true}},
		{vector(tensor.Int8, 1), vector(tensor.String, "1"), diff{Type: true}},
		{splat[int32](tensor.Int32, 1<<60, 1, 2), splat[int32](tensor.Int32, 1<<60, 1), diff{Compared: true, Count: 1<<60 - 1, First: 1, Max: 1}},
		{splat[int32](tensor.Int32, 1<<60), must(tensor.Sparse([]int64{1 << 60}, vector(tensor.Int32, 9), vector[int64](tensor.Int64, 1<<50))), diff{Compared: true, Count: 1, First: 1 << 50, Max: 9}},
	} {
		if got, back := tensor.Compare(c.a, c.b), tensor.Compare(c.b, c.a); got != c.want || back != c.want {
			t.Errorf("case %d: got %+v and %+v, want %+v", i, got, back, c.want)
		}
		if got := tensor.Equal(c.a, c.b); got != c.want.Equal() {
			t.Errorf("case %d: Equal is %v", i, got)
		}
	}
}
