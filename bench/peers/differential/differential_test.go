package differential

import (
	"errors"
	"maps"
	"slices"
	"testing"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/encoding/prototext"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protodesc"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/descriptorpb"
	"google.golang.org/protobuf/types/dynamicpb"

	"github.com/attrwire/attrwire/fuzz/random"
	"github.com/attrwire/attrwire/messages"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/pbjson"
	"github.com/attrwire/attrwire/wire/pbtext"
)

func FuzzDifferential(f *testing.F) {
	names, types := slices.Collect(messages.Names()), peerTypes(f)
	add := func(name string, data []byte) { f.Add(uint8(slices.Index(names, name)), data) }
	for _, fixture := range testdata.Fixtures(f) {
		add(fixture.Type, fixture.Binary)
	}
	for _, v := range testdata.Vectors(f, "binary") {
		add(v.Type, v.Input)
	}
	for i, name := range names {
		add(name, random.New(uint64(i)).Odd(wire.Describe(messages.New(name))))
	}
	f.Fuzz(func(t *testing.T, i uint8, data []byte) {
		compare(t, types[names[int(i)%len(names)]], data)
	})
}

func TestGeneratedMessages(t *testing.T) {
	types := peerTypes(t)
	for i, name := range slices.Sorted(maps.Keys(types)) {
		source, typ := random.New(uint64(i)), wire.Describe(messages.New(name))
		for range 30 {
			odd := source.Odd(typ)
			for _, data := range [][]byte{source.Standard(typ), odd, source.Mutate(odd)} {
				compare(t, types[name], data)
			}
		}
	}
}

// peerTypes reads the upstream descriptors, so that the peer owes nothing to our declarations.
func peerTypes(tb testing.TB) map[string]protoreflect.MessageDescriptor {
	var set descriptorpb.FileDescriptorSet
	if err := proto.Unmarshal(append(testdata.Read(tb, "schemas/onnx.binpb"), testdata.Read(tb, "schemas/tensorflow.binpb")...), &set); err != nil {
		tb.Fatal(err)
	}
	files, err := protodesc.NewFiles(&set)
	if err != nil {
		tb.Fatal(err)
	}
	types := map[string]protoreflect.MessageDescriptor{}
	for name := range messages.Names() {
		d, err := files.FindDescriptorByName(protoreflect.FullName(name))
		if err != nil {
			tb.Fatal(err)
		}
		types[name] = d.(protoreflect.MessageDescriptor)
	}
	return types
}

func compare(t *testing.T, typ protoreflect.MessageDescriptor, data []byte) {
	fail := func(what string, detail any) {
		t.Fatalf("%s: %v\ninput %s %x", what, detail, typ.FullName(), data)
	}
	var found features
	if found.scan(typ, data, 0); found.strayKey {
		return
	}
	ours, theirs := messages.New(string(typ.FullName())), dynamicpb.NewMessage(typ)
	ourErr, theirErr := wire.Unmarshal(data, ours), proto.Unmarshal(data, theirs)
	if ourErr != nil && theirErr != nil || errors.Is(ourErr, wire.ErrMemory) {
		return
	}
	switch {
	case ourErr != nil && !found.refusedByCPP:
		fail("only attrwire refuses", ourErr)
	case theirErr != nil && !found.wideVarint:
		fail("only protobuf-go refuses", theirErr)
	case ourErr != nil, theirErr != nil, found.strangeEnum:
		return
	}
	if err := sameMessage(ours, theirs); err != nil {
		fail("decoded differently", err)
	}
	if found.atDepthLimit || found.hasAny {
		return
	}

	wire.DiscardUnknown(ours)
	for _, format := range formats {
		printed, err := format.ourPrint(ours)
		if errors.Is(err, wire.ErrInvalidUTF8) {
			continue
		}
		back := messages.New(string(typ.FullName()))
		if err := errors.Join(err, format.theirParse(printed, theirs), sameMessage(ours, theirs)); err != nil {
			fail("protobuf-go misreads our "+format.name, err)
		}
		printed, err = format.theirPrint(theirs)
		if err := errors.Join(err, format.ourParse(printed, back), sameMessage(back, theirs)); err != nil {
			fail("we misread protobuf-go's "+format.name, err)
		}
	}
}

var formats = []struct {
	name       string
	ourPrint   func(wire.Message) ([]byte, error)
	ourParse   func([]byte, wire.Message) error
	theirPrint func(proto.Message) ([]byte, error)
	theirParse func([]byte, proto.Message) error
}{
	{"binary", wire.Marshal, wire.Unmarshal, proto.Marshal, proto.Unmarshal},
	{"text", pbtext.Marshal, pbtext.Unmarshal, prototext.Marshal, prototext.Unmarshal},
	{"JSON", pbjson.Marshal, pbjson.Unmarshal, protojson.Marshal, protojson.Unmarshal},
}
