package wire_test

import (
	"encoding/hex"
	"errors"
	"reflect"
	"testing"

	"github.com/attrwire/attrwire/messages"
	"github.com/attrwire/attrwire/wire"
)

// decodeModes returns each way to decode. The arena is reset and reused at each call.
func decodeModes() map[string]func() wire.UnmarshalOptions {
	var arena wire.Arena
	return map[string]func() wire.UnmarshalOptions{
		"copy":  func() wire.UnmarshalOptions { return wire.UnmarshalOptions{} },
		"alias": func() wire.UnmarshalOptions { return wire.UnmarshalOptions{Alias: true} },
		"arena": func() wire.UnmarshalOptions { arena.Reset(); return wire.UnmarshalOptions{Arena: &arena} },
		"both":  func() wire.UnmarshalOptions { arena.Reset(); return wire.UnmarshalOptions{Arena: &arena, Alias: true} },
	}
}

func decode(t testing.TB, fullName string, b []byte) wire.Message {
	t.Helper()
	return decodeWith(t, wire.UnmarshalOptions{}, fullName, b)
}

func decodeWith(t testing.TB, o wire.UnmarshalOptions, fullName string, b []byte) wire.Message {
	t.Helper()
	m := messages.New(fullName)
	must(t, o.Unmarshal(b, m))
	return m
}

func marshal(t testing.TB, m wire.Message) []byte {
	t.Helper()
	b, err := wire.Marshal(m)
	must(t, err)
	return b
}

func canonical(t testing.TB, m wire.Message) []byte {
	t.Helper()
	b, err := wire.MarshalOptions{Canonical: true}.Marshal(m)
	must(t, err)
	return b
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func unhex(s string) []byte {
	b, err := hex.DecodeString(s)
	if err != nil {
		panic(err)
	}
	return b
}

func wantBytes(t testing.TB, m wire.Message, want string) {
	t.Helper()
	if got := hex.EncodeToString(marshal(t, m)); got != want {
		t.Errorf("bytes = %s, want %s", got, want)
	}
}

func wantError(t testing.TB, err, cause error, path string) *wire.Error {
	t.Helper()
	var located *wire.Error
	if !errors.As(err, &located) || !errors.Is(err, cause) || located.Path != path {
		t.Fatalf("error = %v, want %q at %q", err, cause, path)
	}
	return located
}

// scribble overwrites all the memory that can be reached from m and changed.
func scribble(m wire.Message) {
	clear(wire.Unknown(m))
	scribbleValue(reflect.ValueOf(m))
}

func scribbleValue(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		if !v.IsNil() {
			scribbleValue(v.Elem())
		}
	case reflect.Slice:
		for i := range v.Len() {
			scribbleValue(v.Index(i))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if v.Type().Field(i).IsExported() {
				scribbleValue(v.Field(i))
			}
		}
	}
	if v.CanSet() {
		v.SetZero()
	}
}

func wantPanic(t testing.TB, cause error, f func()) (err error) {
	t.Helper()
	defer func() {
		if err, _ = recover().(error); !errors.Is(err, cause) {
			t.Errorf("panic = %v, want %q", err, cause)
		}
	}()
	f()
	return nil
}
