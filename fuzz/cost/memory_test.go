package cost

import (
	"errors"
	"io"
	"runtime"
	"strings"
	"testing"

	"github.com/attrwire/attrwire/messages"
	"github.com/attrwire/attrwire/messages/tensor"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire"
)

const fullSize = 10_000_000

func allocatedBy(work func()) int64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return int64(after.TotalAlloc - before.TotalAlloc)
}

func TestAllocation(t *testing.T) {
	size := fullSize
	if testing.Short() {
		size /= 50
	}
	for _, in := range inputs {
		t.Run(in.String(), func(t *testing.T) {
			data := in.make(size)
			var err error
			used := allocatedBy(func() { _, err = in.read(data, 0) })
			if !errors.Is(err, in.refusal) && !errors.Is(err, wire.ErrMemory) {
				t.Errorf("got %.200v, want %v", err, in.refusal)
			}
			if limit := int64(20e6 + 78*size); used > limit { // 800 MB at the full size
				t.Errorf("allocated %d bytes, over %d", used, limit)
			}
		})
	}
}

func TestMaxMemoryBoundsBinaryDecoding(t *testing.T) {
	const limit = 100_000
	for _, in := range inputs {
		if in.format != "binary" {
			continue // a parser also needs room for a token, or for the keys of a map
		}
		data := in.make(10 * limit)
		in.read(in.make(1000), 0) // builds the tables
		if used := allocatedBy(func() { in.read(data, limit) }); used > 3*limit {
			t.Errorf("%v: allocated %d bytes under a MaxMemory of %d", in, used, limit)
		}
	}
}

func TestClaimedLengthsAreNotAllocated(t *testing.T) {
	claim := string(wire.AppendVarint(nil, wire.MaxSize-100)) + "abcdefgh"
	check := func(what string, read func() error) {
		var err error
		if used := allocatedBy(func() { err = read() }); used > 1<<20 || !errors.Is(err, wire.ErrTruncated) {
			t.Errorf("%s allocates %d bytes, and gives %v", what, used, err)
		}
	}
	for name := range messages.Names() {
		m := messages.New(name)
		check(name, func() (err error) {
			for f := range wire.Describe(m).Fields() {
				if err = wire.Unmarshal(append(wire.AppendTag(nil, f.Number(), wire.BytesType), claim...), m); !errors.Is(err, wire.ErrTruncated) {
					return err
				}
			}
			return wire.Unmarshal([]byte("\xfa\x7f"+claim), m)
		})
	}
	check("a stream", func() error {
		reader := wire.NewStreamReader(strings.NewReader(claim))
		reader.MaxSize = wire.MaxSize
		return reader.Read(new(tf.AttrValue))
	})
}

func TestHugeSplatIsNotExpanded(t *testing.T) {
	splat, err := (&tf.TensorProto{Dtype: tf.DTFloat, TensorShape: tf.NewShape(1<<30, 1<<30), FloatVal: []float32{1.5}}).Tensor()
	if err != nil {
		t.Fatal(err)
	}
	used := allocatedBy(func() {
		_, valuesErr := tensor.Values[float32](splat)
		_, rawErr := splat.AppendRaw(nil, 0)
		_, writeErr := splat.WriteTo(io.Discard)
		errs := []error{valuesErr, rawErr, writeErr}
		for _, err := range tensor.Chunks[float32](splat) {
			errs = append(errs, err)
			break
		}
		for i, err := range errs {
			if !errors.Is(err, tensor.ErrLimit) {
				t.Errorf("way %d of expanding gives %v", i, err)
			}
		}
		if stats := splat.Stats(); stats.Count != 1<<60 || stats.Mean != 1.5 || !tensor.Equal(splat, splat) {
			t.Errorf("it has %+v", stats)
		}
	})
	if used > 1<<20 {
		t.Errorf("allocated %d bytes", used)
	}
}

// BenchmarkInputs times each input at a tenth of the full size, and at all of it.
func BenchmarkInputs(b *testing.B) {
	for _, in := range inputs {
		for i, size := range []int{fullSize / 10, fullSize} {
			b.Run(in.String()+[]string{"/1MB", "/10MB"}[i], func(b *testing.B) {
				data := in.make(size)
				b.SetBytes(int64(len(data)))
				b.ReportAllocs()
				for b.Loop() {
					in.read(data, 0)
				}
			})
		}
	}
}
