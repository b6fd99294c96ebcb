package tensor_test

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"math"
	"testing"

	"github.com/attrwire/attrwire/messages/tensor"
	"github.com/attrwire/attrwire/testdata"
)

func digest(t *testing.T, v *tensor.Tensor) string {
	h := sha256.New()
	if _, err := v.WriteTo(h); err != nil {
		t.Fatal(err)
	}
	return hex.EncodeToString(h.Sum(nil))
}

// TestNarrowFloats compares with ml_dtypes; testdata/rounding/make.py describes the inputs.
func TestNarrowFloats(t *testing.T) {
	var records []struct {
		Type, Rounded, Values string
		Least, Greatest       uint32
		Signed                bool
	}
	if err := json.Unmarshal(testdata.Read(t, "rounding/floats.json"), &records); err != nil || len(records) != 9 {
		t.Fatal(len(records), err)
	}
	named := map[string]tensor.Type{}
	for _, typ := range numericTypes() {
		named[typ.String()] = typ
	}
	inputs := make([]float32, 0, 6<<19)
	for _, want := range records {
		t.Run(want.Type, func(t *testing.T) {
			typ := named[want.Type]
			inputs = inputs[:0]
			for high := want.Least; high <= want.Greatest; high += 1 << 12 {
				for _, low := range []uint32{0, 1, 0xfff} {
					if b := high&^0xfff | low; b >= want.Least && b <= want.Greatest {
						inputs = append(inputs, math.Float32frombits(b))
					}
				}
			}
			if want.Signed {
				for _, v := range inputs {
					inputs = append(inputs, -v)
				}
			}
			if digest(t, vector(typ, inputs...)) != want.Rounded {
				t.Error("rounds differently from ml_dtypes")
			}
			if _, err := tensor.From(typ, nil, []float32{math.Float32frombits(want.Greatest + 1)}); !errors.Is(err, tensor.ErrRange) {
				t.Errorf("the first value that overflows gives %v", err)
			}

			codes := make([]int32, 1<<typ.Bits())
			for i := range codes {
				codes[i] = int32(i)
			}
			values := must(tensor.Values[float32](must(tensor.View(typ, []int64{int64(len(codes))}, codes, 0))))
			bits := make([]uint32, len(values))
			for i, v := range values {
				if bits[i] = math.Float32bits(v); v != v {
					bits[i] = 0x7fc00000
				}
			}
			if digest(t, vector(tensor.Uint32, bits...)) != want.Values {
				t.Error("reads codes differently from ml_dtypes")
			}
		})
	}
}

func TestRoundsOnlyOnce(t *testing.T) {
	for _, c := range []struct {
		got  *tensor.Tensor
		want float64
	}{
		// Each input is just past a tie, by less than the next narrower type can see.
		{vector(tensor.Float16, 1+0x1p-11+0x1p-40), 1 + 0x1p-10},
		{vector(tensor.BFloat16, 1+0x1p-8+0x1p-40), 1 + 0x1p-7},
		{vector(tensor.Float16, 0x1p-25+0x1p-70), 0x1p-24},
		{vector[int64](tensor.Float32, 1<<60+1<<36+1), 0x1p60 + 0x1p37},
		{vector[int64](tensor.BFloat16, -(1<<60 + 1<<52 + 1)), -(0x1p60 + 0x1p53)},
		{vector[uint64](tensor.Float32, math.MaxUint64), 0x1p64},
		{vector[int64](tensor.Float32, math.MinInt64), -0x1p63},
		{vector(tensor.Float32, 0.1), float64(float32(0.1))},
		{vector(tensor.Float32, 0x1.8p-149), 0x1p-148},
		{vector(tensor.Float8E8M0, 0x1.4p-127), 0x1p-127},
		{vector(tensor.Float8E8M0, 1e-300), 0x1p-127},
	} {
		if got := must(tensor.Values[float64](c.got))[0]; got != c.want {
			t.Errorf("%v: got %x, want %x", c.got, got, c.want)
		}
	}
}

func TestNonFiniteValues(t *testing.T) {
	hasInfinity := map[tensor.Type]bool{tensor.Float8E5M2: true, tensor.Float16: true, tensor.BFloat16: true, tensor.Float32: true, tensor.Float64: true}
	for _, typ := range numericTypes() {
		if typ.Kind() == tensor.KindComplex {
			continue
		}
		for _, v := range []float64{math.Inf(1), math.Inf(-1), math.NaN(), math.Copysign(math.NaN(), -1)} {
			holds := hasInfinity[typ] || v != v && typ.Kind() == tensor.KindFloat && typ != tensor.Float4E2M1
			got, err := tensor.From(typ, nil, []float64{v})
			if !holds {
				if !errors.Is(err, tensor.ErrRange) {
					t.Errorf("%v as %v: got %v", v, typ, err)
				}
			} else if back := must(tensor.Values[float64](must(got, err)))[0]; back != v && (back == back || v == v) {
				t.Errorf("%v as %v reads back as %v", v, typ, back)
			}
		}
	}
}
