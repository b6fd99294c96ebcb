package tensor_test

import (
	"errors"
	"math"
	"math/big"
	"testing"

	"github.com/attrwire/attrwire/messages/tensor"
)

// edges returns tensors of one element each: every power of two, its
// neighbours and their negatives, in every real type that takes them.
func edges() (all []*tensor.Tensor) {
	for _, typ := range numericTypes() {
		add := func(v *tensor.Tensor, err error) {
			if err == nil {
				all = append(all, v)
			}
		}
		for shift := range 65 {
			for _, u := range []uint64{1<<shift - 1, 1 << shift, 1<<shift + 1} {
				add(tensor.From(typ, nil, []uint64{u}))
				add(tensor.From(typ, nil, []int64{-int64(u)}))
			}
			add(tensor.From(typ, nil, []float64{math.Ldexp(-1.5, shift-8)}))
		}
	}
	return all
}

func exactValue(v *tensor.Tensor) *big.Float {
	switch v.Type().Kind() {
	case tensor.KindInt:
		return new(big.Float).SetInt64(must(tensor.Values[int64](v))[0])
	case tensor.KindUint:
		return new(big.Float).SetUint64(must(tensor.Values[uint64](v))[0])
	}
	return big.NewFloat(must(tensor.Values[float64](v))[0])
}

func readsExactly[T int | uint | int8 | uint8 | int16 | uint16 | int32 | uint32 | int64 | uint64 | float32 | float64](t *testing.T, all []*tensor.Tensor) {
	toBig := func(x T) *big.Float { return exactValue(must(tensor.Of(nil, []T{x}))) }
	for _, v := range all {
		want := exactValue(v)
		f, _ := want.Float64()
		i, _ := want.Int64()
		u, _ := want.Uint64()
		fits := toBig(T(i)).Cmp(want) == 0 || toBig(T(u)).Cmp(want) == 0 || T(1)/2 != 0 && toBig(T(f)).Cmp(want) == 0
		got, err := tensor.Values[T](v)
		if fits && (err != nil || toBig(got[0]).Cmp(want) != 0) || !fits && !errors.Is(err, tensor.ErrRange) {
			t.Fatalf("%v %v as %T: got %v, %v", v.Type(), want, got, got, err)
		}
	}
}

func TestEveryConversionIsExactOrFails(t *testing.T) {
	all := edges()
	for _, check := range []func(*testing.T, []*tensor.Tensor){
		readsExactly[int], readsExactly[int8], readsExactly[int16], readsExactly[int32], readsExactly[int64], readsExactly[float32],
		readsExactly[uint], readsExactly[uint8], readsExactly[uint16], readsExactly[uint32], readsExactly[uint64], readsExactly[float64],
	} {
		check(t, all)
	}
}
