package bench

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/attrwire/attrwire/messages/tensor"
)

// Throughput in these benchmarks counts the bytes of the Go slice that is read
// or written, and for summaries those of the tensor.

const smallTensor, largeTensor = 16, 1 << 20

// sampleValues returns numbers that typ can hold, spread as weights are.
func sampleValues(typ tensor.Type, n int) []float32 {
	random, values := rand.New(rand.NewPCG(1, 2)), make([]float32, n)
	for i := range values {
		switch {
		case typ.Kind() != tensor.KindFloat:
			values[i] = float32(random.IntN(1 << min(typ.Bits()-1, 20)))
		case typ == tensor.Float8E8M0:
			values[i] = 0.01 + random.Float32()
		default:
			values[i] = float32(random.NormFloat64() / 8)
		}
	}
	return values
}

func sampleTensor(b *testing.B, typ tensor.Type, n int) *tensor.Tensor {
	shape := []int64{int64(n)}
	must := func(v *tensor.Tensor, err error) *tensor.Tensor {
		if err != nil {
			b.Fatal(err)
		}
		return v
	}
	raw, err := must(tensor.From(typ, shape, sampleValues(typ, n))).AppendRaw(nil, tensor.Packed)
	if err != nil {
		b.Fatal(err)
	}
	return must(tensor.View(typ, shape, raw, tensor.Packed))
}

func runTensor(b *testing.B, typ tensor.Type, n int, run func(*testing.B, *tensor.Tensor)) {
	b.Run(fmt.Sprintf("%v/%d", typ, n), func(b *testing.B) { run(b, sampleTensor(b, typ, n)) })
}

func eachRealType(b *testing.B, run func(*testing.B, *tensor.Tensor)) {
	runTensor(b, tensor.Float32, smallTensor, run)
	for typ := tensor.Int2; typ <= tensor.Float64; typ++ {
		runTensor(b, typ, largeTensor, run)
	}
}

func eachCommonType(b *testing.B, run func(*testing.B, *tensor.Tensor)) {
	runTensor(b, tensor.Float32, smallTensor, run)
	for _, typ := range []tensor.Type{tensor.Int4, tensor.Int64, tensor.Float16, tensor.Float32} {
		runTensor(b, typ, largeTensor, run)
	}
}

func benchmarkRead[T tensor.Element](b *testing.B, v *tensor.Tensor) {
	dst := make([]T, v.Len())
	clear(dst) // so that page faults are not timed
	b.SetBytes(v.Len() * int64(tensor.TypeOf[T]().Bits()/8))
	for b.Loop() {
		if err := tensor.Read(v, dst, 0); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkTensorCopy is the ceiling for BenchmarkTensorRead/float32.
func BenchmarkTensorCopy(b *testing.B) {
	src := sampleValues(tensor.Float32, largeTensor)
	dst := make([]float32, len(src))
	b.SetBytes(4 * largeTensor)
	for b.Loop() {
		copy(dst, src)
	}
}

// BenchmarkTensorRead reads raw data into the narrowest Go type that holds it.
func BenchmarkTensorRead(b *testing.B) {
	eachRealType(b, func(b *testing.B, v *tensor.Tensor) {
		switch typ := v.Type(); {
		case typ == tensor.Float64:
			benchmarkRead[float64](b, v)
		case typ.Kind() == tensor.KindFloat:
			benchmarkRead[float32](b, v)
		case typ.Kind() == tensor.KindInt:
			readNarrowest[int8, int16, int32, int64](b, v)
		default:
			readNarrowest[uint8, uint16, uint32, uint64](b, v)
		}
	})
	b.Run("bool", readZeros[bool])
	b.Run("complex64", readZeros[complex64])
	b.Run("complex128", readZeros[complex128])
	b.Run("string", readZeros[[]byte])
}

func readNarrowest[T8, T16, T32, T64 tensor.Element](b *testing.B, v *tensor.Tensor) {
	switch v.Type().Bits() {
	case 64:
		benchmarkRead[T64](b, v)
	case 32:
		benchmarkRead[T32](b, v)
	case 16:
		benchmarkRead[T16](b, v)
	default:
		benchmarkRead[T8](b, v)
	}
}

func readZeros[T tensor.Element](b *testing.B) {
	v, err := tensor.Of([]int64{largeTensor}, make([]T, largeTensor))
	if err != nil {
		b.Fatal(err)
	}
	benchmarkRead[T](b, v)
}

func BenchmarkTensorReadAsFloat64(b *testing.B) { eachCommonType(b, benchmarkRead[float64]) }

func BenchmarkTensorFromFloat32(b *testing.B) {
	eachRealType(b, func(b *testing.B, v *tensor.Tensor) {
		values := sampleValues(v.Type(), int(v.Len()))
		b.SetBytes(4 * v.Len())
		for b.Loop() {
			if _, err := tensor.From(v.Type(), v.Shape(), values); err != nil {
				b.Fatal(err)
			}
		}
	})
}

func BenchmarkTensorStats(b *testing.B) {
	eachCommonType(b, func(b *testing.B, v *tensor.Tensor) {
		b.SetBytes(v.Size())
		for b.Loop() {
			v.Stats()
		}
	})
}

func BenchmarkTensorHistogram(b *testing.B) {
	eachCommonType(b, func(b *testing.B, v *tensor.Tensor) {
		s := v.Stats()
		b.SetBytes(v.Size())
		for b.Loop() {
			v.Histogram(16, s.Low, s.High)
		}
	})
}

func BenchmarkTensorCompare(b *testing.B) {
	const n = largeTensor
	v, shifted := sampleTensor(b, tensor.Float32, n), sampleValues(tensor.Float32, n+1)
	for name, values := range map[string][]float32{"same": shifted[:n], "different": shifted[1:]} {
		b.Run(name, func(b *testing.B) {
			typed, err := tensor.View(tensor.Float32, v.Shape(), values, 0)
			if err != nil {
				b.Fatal(err)
			}
			b.SetBytes(v.Size())
			for b.Loop() {
				tensor.Compare(v, typed)
			}
		})
	}
}
