package emit

import (
	"flag"
	"math"
	"strconv"
	"testing"
)

var floatStep = flag.Uint64("floatstep", 4099, "check every nth float; 1 checks them all")

func TestQuickFloatsMatchStrconv(t *testing.T) {
	var got, want []byte
	check := func(v float32) {
		got, want = appendFloat(got[:0], v), appendWithStrconv(want[:0], float64(v), 6, 9, 32)
		if string(got) != string(want) {
			t.Fatalf("%#x: got %s, want %s", math.Float32bits(v), got, want)
		}
	}
	step := *floatStep
	if testing.Short() {
		step *= 31
	}
	for bits := uint64(0); bits <= math.MaxUint32; bits += step {
		check(math.Float32frombits(uint32(bits)))
	}
	around := func(v float32) {
		for _, offset := range []uint32{0, 1, 2, 3, 4} {
			check(math.Float32frombits(math.Float32bits(v) + offset - 2))
		}
	}
	for whole := range 10_010 {
		around(float32(whole))
	}
	for exp := -149; exp < 128; exp++ {
		around(float32(math.Ldexp(1, exp)))
	}
	for exp := -45; exp < 39; exp++ {
		around(float32(math.Pow10(exp)))
		for digits := uint64(100000); digits < 1000000; digits += step {
			v, _ := strconv.ParseFloat(strconv.FormatUint(digits, 10)+"e"+strconv.Itoa(exp-5), 32)
			around(float32(v))
		}
	}
}
