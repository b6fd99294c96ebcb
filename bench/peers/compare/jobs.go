package main

import (
	"bytes"
	"runtime"
	"slices"

	"buf.build/go/hyperpb"
	"github.com/attrwire/attrwire/wire"
	"google.golang.org/protobuf/proto"
)

// each returns the function that does work on every item. No result outlives its call.
func each[T any](items []T, work func(T)) func() {
	return func() {
		for _, item := range items {
			work(item)
		}
	}
}

// copyInput is the least that a copying codec must do: one allocation, not zeroed, and one copy.
func copyInput(in input) func() {
	return each(in.messages, func(b []byte) { runtime.KeepAlive(bytes.Clone(b)) })
}

// copyTwin stands beside Marshal. Like it, it keeps a second copy of the data
// alive, so that the collector runs as often for both.
func copyTwin(in input) func() {
	in.messages = [][]byte{bytes.Join(in.messages, nil)}
	return copyInput(in)
}

func oursDecode(in input) func() {
	return each(in.messages, func(b []byte) { check(wire.Unmarshal(b, in.newOurs())) })
}

func vtDecode(in input) func() {
	return each(in.messages, func(b []byte) { check(in.newGenerated().UnmarshalVT(b)) })
}

func protoDecode(in input) func() {
	return each(in.messages, func(b []byte) { check(proto.Unmarshal(b, in.newGenerated())) })
}

func hyperDecode(compile func(input) *hyperpb.MessageType) job {
	return func(in input) func() {
		compiled := compile(in)
		return each(in.messages, func(b []byte) { check(hyperpb.NewMessage(compiled).Unmarshal(b)) })
	}
}

func oursReuse(in input) func() {
	options, m := wire.UnmarshalOptions{Alias: true, Arena: new(wire.Arena)}, in.newOurs()
	return each(in.messages, func(b []byte) {
		check(options.Unmarshal(b, m))
		options.Arena.Reset()
	})
}

func hyperReuse(compile func(input) *hyperpb.MessageType) job {
	return func(in input) func() {
		compiled, shared := compile(in), new(hyperpb.Shared)
		options := []hyperpb.UnmarshalOption{hyperpb.WithAllowAlias(true)}
		return each(in.messages, func(b []byte) {
			check(shared.NewMessage(compiled).Unmarshal(b, options...))
			shared.Free()
		})
	}
}

func compilePlain(in input) *hyperpb.MessageType {
	return hyperpb.CompileMessageDescriptor(in.descriptor())
}

// compileWithProfile trains hyperpb on the very input that it is then timed on.
func compileWithProfile(in input) *hyperpb.MessageType {
	compiled := compilePlain(in)
	profile := compiled.NewProfile()
	for _, b := range in.messages {
		check(hyperpb.NewMessage(compiled).Unmarshal(b, hyperpb.WithRecordProfile(profile, 1)))
	}
	return compiled.Recompile(profile)
}

func oursMarshal(in input) func() {
	return each(in.decodeOurs(), func(m wire.Message) { must(wire.Marshal(m)) })
}

func vtMarshal(in input) func() {
	return each(in.decodeGenerated(), func(m generated) { must(m.MarshalVT()) })
}

func protoMarshal(in input) func() {
	return each(in.decodeGenerated(), func(m generated) { must(proto.Marshal(m)) })
}

func oursClone(in input) func() {
	return each(in.decodeOurs(), func(m wire.Message) { wire.Clone(m) })
}

func vtClone(in input) func() {
	return each(in.decodeGenerated(), func(m generated) { m.CloneMessageVT() })
}

func oursEqual(in input) func() {
	return allEqual(in.decodeOurs(), in.decodeOurs(), func(a, b wire.Message) bool { return wire.Equal(a, b) })
}

func vtEqual(in input) func() {
	return allEqual(in.decodeGenerated(), in.decodeGenerated(), func(a, b generated) bool { return a.EqualMessageVT(b) })
}

// allEqual has no work to offer if a comparison would stop early, as EqualVT does at a NaN.
func allEqual[T any](a, b []T, equal func(T, T) bool) func() {
	if !slices.EqualFunc(a, b, equal) {
		return nil
	}
	return func() { runtime.KeepAlive(slices.EqualFunc(a, b, equal)) }
}
