package wire_test

import (
	"bytes"
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/attrwire/attrwire/messages"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
)

func TestBinaryVectors(t *testing.T) {
	for mode, options := range decodeModes() {
		for _, v := range testdata.Vectors(t, "binary") {
			t.Run(mode+"/"+v.Name, func(t *testing.T) {
				m := messages.New(v.Type)
				err := options().Unmarshal(v.Input, m)
				if v.Refuse {
					var located *wire.Error
					if !errors.As(err, &located) || located.Offset < 0 || located.Offset > len(v.Input) {
						t.Fatalf("error = %v, want one located in the input", err)
					}
					return
				}
				if err != nil {
					t.Fatal(err)
				}
				if got := canonical(t, m); !bytes.Equal(got, v.Want) {
					t.Errorf("canonical bytes = %x, want %x", got, v.Want)
				}
				b := marshal(t, m)
				if size := wire.Size(m); size != len(b) {
					t.Errorf("Size = %d, want %d", size, len(b))
				}
				again := decode(t, v.Type, b)
				if diff := structDiff(m, again); diff != "" || !wire.Equal(m, again) {
					t.Errorf("changed by a round trip:\n%s", diff)
				}
			})
		}
	}
}

// structDiff compares with go-cmp, whose time is exponential in the nesting of
// slices. So it leaves out the vectors that test the depth limit.
func structDiff(a, b wire.Message) string {
	if (wire.MarshalOptions{MaxDepth: 20}).Check(a) != nil {
		return ""
	}
	return cmp.Diff(a, b, cmpopts.EquateNaNs())
}

func TestFixturesRoundTrip(t *testing.T) {
	for _, f := range testdata.Fixtures(t) {
		m := decode(t, f.Type, f.Binary)
		if !bytes.Equal(marshal(t, m), f.Binary) || !bytes.Equal(canonical(t, m), f.Binary) {
			t.Errorf("%s: not protoc's bytes", f.Name)
		}
		if len(wire.Unknown(m)) > 0 {
			t.Errorf("%s: has unknown fields", f.Name)
		}
	}
}

func TestEveryPairOfVectors(t *testing.T) {
	byType := map[string][]testdata.Vector{}
	for _, v := range testdata.Vectors(t, "binary") {
		if !v.Refuse {
			byType[v.Type] = append(byType[v.Type], v)
		}
	}
	for name, vectors := range byType {
		for _, a := range vectors {
			for _, b := range vectors {
				input := bytes.Clone(b.Input)
				dst, src := decode(t, name, a.Input), decodeWith(t, wire.UnmarshalOptions{Alias: true}, name, input)
				if got, want := wire.Equal(dst, src), bytes.Equal(a.Want, b.Want); got != want {
					t.Errorf("Equal(%s, %s) = %t", a.Name, b.Name, got)
				}
				second := marshal(t, src)
				want := decode(t, name, append(marshal(t, dst), second...))
				merged := wire.Clone(dst)
				if err := (wire.UnmarshalOptions{Merge: true}).Unmarshal(second, merged); err != nil {
					t.Fatal(err)
				}
				wire.Merge(dst, src)
				clone := wire.Clone(src)
				clear(input)
				scribble(src)
				for how, got := range map[string]wire.Message{"Merge": dst, "the Merge option": merged} {
					if !bytes.Equal(canonical(t, got), canonical(t, want)) || structDiff(got, want) != "" {
						t.Errorf("%s of %s and %s = %x, want %x", how, a.Name, b.Name, marshal(t, got), marshal(t, want))
					}
				}
				if !bytes.Equal(marshal(t, clone), second) {
					t.Errorf("the clone of %s changed with its source", b.Name)
				}
			}
		}
	}
}
