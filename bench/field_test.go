package bench

import (
	"testing"

	"github.com/attrwire/attrwire/wire"
)

// BenchmarkFieldWalk visits every value of a message without knowing its Go type.
func BenchmarkFieldWalk(b *testing.B) {
	forEachInput(b, func(b *testing.B, m wire.Message, _ []byte) {
		for b.Loop() {
			countValues(m)
		}
	})
}

func countValues(m wire.Message) int {
	count := 0
	for f := range wire.Fields(m) {
		for i := range f.Len() {
			v := f.Value()
			if f.IsList() || f.IsMap() {
				v = f.At(i)
			}
			count++
			if v.Kind() == wire.MessageKind {
				count += countValues(v.Message())
			}
		}
	}
	return count
}

func BenchmarkFieldByName(b *testing.B) {
	for _, c := range []struct {
		name, field string
		use         func(wire.Field) error
	}{
		{"Value", "name", func(f wire.Field) error { f.Value().Text(); return nil }},
		{"Get", "ints", func(f wire.Field) error { f.Get(); return nil }},
		{"SetInt", "i", func(f wire.Field) error { return f.Set(1000) }},
		{"SetString", "doc_string", func(f wire.Field) error { return f.Set("The padding.") }},
		{"SetEnumByName", "type", func(f wire.Field) error { return f.Set("INTS") }},
		{"SetList", "ints", func(f wire.Field) error { return f.Set([]int64{1, 2, 2, 1}) }},
		{"Append1000", "ints", appendThousand},
	} {
		b.Run(c.name, func(b *testing.B) {
			m := fixture("onnx.AttributeProto", "ints")(b)
			b.ReportAllocs()
			for b.Loop() {
				f, err := wire.FieldByName(m, c.field)
				check(b, err)
				check(b, c.use(f))
			}
		})
	}
}

func appendThousand(f wire.Field) error {
	f.Clear()
	for i := range 1000 {
		if err := f.Append(i); err != nil {
			return err
		}
	}
	return nil
}
