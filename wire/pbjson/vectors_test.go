package pbjson_test

import (
	"encoding/json"
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/internal/formattest"
	"github.com/attrwire/attrwire/wire/pbjson"
)

func TestParseVectors(t *testing.T) { formattest.Vectors(t, "json", pbjson.Unmarshal) }

func TestPrintVectors(t *testing.T) {
	for _, v := range formattest.PrintVectors(t) {
		t.Run(v.Name, func(t *testing.T) {
			printed, err := pbjson.MarshalOptions{DiscardUnknown: true}.Marshal(formattest.Decode(t, v.Type, v.Input))
			if v.JSON == "" {
				if !errors.Is(err, wire.ErrInvalidUTF8) {
					t.Fatalf("got %s, %v; want it refused", printed, err)
				}
				return
			}
			var got, want any
			if err := errors.Join(err, json.Unmarshal(printed, &got), json.Unmarshal([]byte(v.JSON), &want)); err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("-want +got:\n%s", diff)
			}
		})
	}
}
