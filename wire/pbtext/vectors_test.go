package pbtext_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/attrwire/attrwire/messages"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire/internal/formattest"
	"github.com/attrwire/attrwire/wire/pbtext"
)

var withAny = pbtext.UnmarshalOptions{Resolver: messages.New}

func TestParseVectors(t *testing.T) { formattest.Vectors(t, "text", pbtext.Unmarshal) }

func checkPrints(t *testing.T, fullName string, binary []byte, want string) {
	t.Helper()
	got, err := pbtext.Marshal(formattest.Decode(t, fullName, binary))
	if err != nil {
		t.Fatal(err)
	}
	if string(got) != want {
		t.Errorf("-want +got:\n%.2000s", cmp.Diff(want, string(got)))
	}
}

func TestPrintVectors(t *testing.T) {
	for _, v := range formattest.PrintVectors(t) {
		t.Run(v.Name, func(t *testing.T) { checkPrints(t, v.Type, v.Input, v.Text) })
	}
}

func TestFixtures(t *testing.T) {
	for _, f := range testdata.Fixtures(t) {
		t.Run(f.Name, func(t *testing.T) {
			checkPrints(t, f.Type, f.Binary, string(f.Decoded))
			formattest.Reads(t, withAny.Unmarshal, f.Type, f.Source, f.Binary)
			formattest.Reads(t, pbtext.Unmarshal, f.Type, f.Decoded, f.Binary)
		})
	}
}
