package bench

import (
	"testing"

	"github.com/attrwire/attrwire/wire"
)

func BenchmarkUnmarshal(b *testing.B) {
	forEachInput(b, func(b *testing.B, m wire.Message, encoded []byte) {
		d := wire.Describe(m)
		for b.Loop() {
			check(b, wire.Unmarshal(encoded, d.New()))
		}
	})
}

func BenchmarkUnmarshalAliasArena(b *testing.B) {
	forEachInput(b, func(b *testing.B, m wire.Message, encoded []byte) {
		options := wire.UnmarshalOptions{Alias: true, Arena: new(wire.Arena)}
		check(b, options.Unmarshal(encoded, m))
		for b.Loop() {
			options.Arena.Reset()
			check(b, options.Unmarshal(encoded, m))
		}
	})
}

func BenchmarkMarshal(b *testing.B) { benchmarkMarshal(b, wire.MarshalOptions{}) }

func BenchmarkMarshalCanonical(b *testing.B) {
	benchmarkMarshal(b, wire.MarshalOptions{Canonical: true})
}

func benchmarkMarshal(b *testing.B, options wire.MarshalOptions) {
	forEachInput(b, func(b *testing.B, m wire.Message, _ []byte) {
		for b.Loop() {
			_, err := options.Marshal(m)
			check(b, err)
		}
	})
}

func BenchmarkMarshalAppend(b *testing.B) {
	forEachInput(b, func(b *testing.B, m wire.Message, encoded []byte) {
		for b.Loop() {
			_, err := wire.MarshalOptions{}.MarshalAppend(encoded[:0], m)
			check(b, err)
		}
	})
}

func BenchmarkSize(b *testing.B) {
	forEachInput(b, func(b *testing.B, m wire.Message, _ []byte) {
		for b.Loop() {
			wire.Size(m)
		}
	})
}

func BenchmarkClone(b *testing.B) {
	forEachInput(b, func(b *testing.B, m wire.Message, _ []byte) {
		for b.Loop() {
			wire.Clone(m)
		}
	})
}

func BenchmarkEqual(b *testing.B) {
	forEachInput(b, func(b *testing.B, m wire.Message, _ []byte) {
		twin := wire.Clone(m)
		for b.Loop() {
			if !wire.Equal(m, twin) {
				b.Fatal("a clone is unequal")
			}
		}
	})
}

// The first merge fills an empty message; the second appends to its lists and replaces its scalars.
func BenchmarkMerge(b *testing.B) {
	forEachInput(b, func(b *testing.B, m wire.Message, encoded []byte) {
		b.SetBytes(2 * int64(len(encoded)))
		for b.Loop() {
			merged := wire.Describe(m).New()
			wire.Merge(merged, m)
			wire.Merge(merged, m)
		}
	})
}

func BenchmarkCursor(b *testing.B) {
	forEachInput(b, func(b *testing.B, m wire.Message, encoded []byte) {
		// Finding the submessages takes the schema, so it is not timed.
		bodies := appendBodies(nil, encoded, wire.Describe(m))
		for b.Loop() {
			for _, body := range bodies {
				c := wire.NewCursor(body)
				for c.Next() {
					c.Uint64()
				}
				check(b, c.Err())
			}
		}
	})
}

// appendBodies appends an encoded message and every message within it.
func appendBodies(bodies [][]byte, body []byte, d *wire.Descriptor) [][]byte {
	bodies = append(bodies, body)
	c := wire.NewCursor(body)
	for c.Next() {
		if f := d.ByNumber(c.Number()); f != nil && f.Message() != nil {
			bodies = appendBodies(bodies, c.Bytes(), f.Message())
		}
	}
	return bodies
}
