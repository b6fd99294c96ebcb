package main

import (
	"bytes"
	"flag"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/attrwire/attrwire/bench/internal/suite"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
)

const (
	structure = "structure"
	single    = "single"
	weights   = "weights"
)

var classes = []string{structure, single, weights}

var centralTypes = []string{
	"onnx.AttributeProto",
	"tensorflow.AttrValue",
	"tensorflow.ApiDef.Attr",
	"tensorflow.GraphTransferConstNodeInfo",
}

const (
	maxSingleSize  = 1024 // larger messages are weights
	maxSingleCount = 4096 // an even sample, so that the live heap stays small
)

// A source says where an input is. It is loaded only while it is measured:
// other live data would change how often the collector runs.
type source struct {
	name, class, fullName string
	paths                 []string // one file, or all those from which single messages are cut
}

// An input is the messages of one measurement, each handled by a call of its own.
type input struct {
	kind
	fullName string
	messages [][]byte
}

func chooseSet() (set suite.Set, dir string) {
	corpus := testdata.CorpusDir()
	switch {
	case flag.NArg() > 0:
		return suite.Set{Structure: flag.Args()}, ""
	case *setFlag == "fixtures", *setFlag == "" && corpus == "":
		return suite.Fixtures, testdata.Path(".")
	case corpus == "":
		log.Fatalf("-set %s needs ATTRWIRE_CORPUS", *setFlag)
	case *setFlag == "heldout":
		return suite.HeldOut, corpus
	case *setFlag != "" && *setFlag != "tuned":
		log.Fatalf("-set: %q is not one of tuned, heldout, fixtures", *setFlag)
	}
	return suite.Tuned, corpus
}

func chooseSources() []source {
	set, dir := chooseSet()
	var sources []source
	for class, names := range map[string][]string{structure: set.Structure, weights: set.Weights} {
		for _, name := range names {
			sources = append(sources, source{filepath.Base(name), class, typeOf(name), []string{filepath.Join(dir, name)}})
		}
	}
	var all []string
	for _, name := range slices.Concat(set.Structure, set.Weights, set.Extra) {
		all = append(all, filepath.Join(dir, name))
	}
	for _, fullName := range centralTypes {
		sources = append(sources, source{fullName, single, fullName, all})
	}

	chosen, pattern := choose("class", *classFlag, classes), must(regexp.Compile(*filesFlag))
	sources = slices.DeleteFunc(sources, func(s source) bool {
		return !slices.Contains(chosen, s.class) || !pattern.MatchString(s.name) || len(s.load().messages) == 0
	})
	if len(sources) == 0 {
		log.Fatal("no input matches -class and -files")
	}
	for _, s := range sources {
		s.verify()
	}
	return sources
}

func typeOf(path string) string {
	fullName, text := testdata.TypeOf(path)
	if fullName == "" || text {
		log.Fatalf("%s: the suffix is not that of a binary message", path)
	}
	return fullName
}

func (s source) load() input {
	in := input{kind: kindOf(s.fullName), fullName: s.fullName}
	if s.class != single {
		in.messages = [][]byte{must(os.ReadFile(s.paths[0]))}
		return in
	}
	schema, _, _ := strings.Cut(s.fullName, ".")
	var found [][]byte
	for _, path := range s.paths {
		if fileType := typeOf(path); strings.HasPrefix(fileType, schema) {
			found = cut(found, must(os.ReadFile(path)), kindOf(fileType).descriptor(), in.descriptor())
		}
	}
	count := min(len(found), maxSingleCount)
	for i := range count {
		in.messages = append(in.messages, bytes.Clone(found[i*len(found)/count]))
	}
	return in
}

// cut appends to found the small messages of type want within b, as their writer encoded them.
func cut(found [][]byte, b []byte, have, want protoreflect.MessageDescriptor) [][]byte {
	if have == want && len(b) <= maxSingleSize {
		found = append(found, b)
	}
	for len(b) > 0 {
		number, wireType, size := protowire.ConsumeField(b)
		check(protowire.ParseError(size))
		if f := have.Fields().ByNumber(number); f != nil && f.Message() != nil && wireType == protowire.BytesType {
			_, _, tagSize := protowire.ConsumeTag(b)
			body, _ := protowire.ConsumeBytes(b[tagSize:])
			found = cut(found, body, f.Message(), want)
		}
		b = b[size:]
	}
	return found
}

// verify makes sure that attrwire does the whole job before it is timed.
func (s source) verify() {
	in := s.load()
	want := in.decodeGenerated()
	for i, m := range in.decodeOurs() {
		got := in.newGenerated()
		check(proto.Unmarshal(must(wire.Marshal(m)), got))
		if !proto.Equal(got, want[i]) {
			log.Fatalf("%s: attrwire's round trip changes the message", s.name)
		}
	}
}

func (in input) size() int {
	size := 0
	for _, b := range in.messages {
		size += len(b)
	}
	return size
}

func (in input) decodeOurs() []wire.Message {
	decoded := make([]wire.Message, len(in.messages))
	for i, b := range in.messages {
		decoded[i] = in.newOurs()
		check(wire.Unmarshal(b, decoded[i]))
	}
	return decoded
}

func (in input) decodeGenerated() []generated {
	decoded := make([]generated, len(in.messages))
	for i, b := range in.messages {
		decoded[i] = in.newGenerated()
		check(decoded[i].UnmarshalVT(b))
	}
	return decoded
}
