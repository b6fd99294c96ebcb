package fuzz

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/attrwire/attrwire/fuzz/random"
	"github.com/attrwire/attrwire/messages"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/pbtext"
)

// TestProtocJudges has protoc read generated messages of every type, and mutations of them.
func TestProtocJudges(t *testing.T) {
	judge := newJudge(t)
	var accepted, refused []trial
	for i, typ := range judge.types {
		for seed := range 20 {
			source := random.New(uint64(i<<16 | seed))
			standard, odd := source.Standard(typ), source.Odd(typ)
			for _, data := range [][]byte{standard, odd, source.Mutate(standard), source.Mutate(odd)} {
				if wire.Unmarshal(data, typ.New()) == nil {
					accepted = append(accepted, trial{t, typ, data})
				} else {
					refused = append(refused, trial{t, typ, data})
				}
			}
		}
	}
	judge.checkDecodes(accepted)
	judge.checkEncodes(accepted)

	// A refusal ends protoc's run, so each takes a process, and a sample must do.
	const sample = 250
	for i := range sample {
		c := refused[i*len(refused)/sample]
		name := c.typ.FullName()
		_, err := judge.run(c.data, "--descriptor_set_in="+testdata.SchemaPath(name), "--decode="+name)
		c.require(err != nil && strings.Contains(err.Error(), "Failed to parse input") || hasOverlongNumber(c),
			"refused here, but protoc gives %v", err)
	}
	t.Logf("protoc judged %d accepted inputs and %d refused ones", len(accepted), sample)
}

// hasOverlongNumber reports whether c is refused at a tag of more than 32 bits, whose top C++ drops.
func hasOverlongNumber(c trial) bool {
	at := c.located(wire.Unmarshal(c.data, c.typ.New())).Offset
	tag, _, _ := readVarint(c.data[at:], 5)
	return tag>>32 != 0
}

// judge gives protoc many messages at once, as the fields of a Batch, which has a list for each type.
type judge struct {
	*testing.T
	protoc, dir string
	types       []*wire.Descriptor
}

func newJudge(t *testing.T) judge {
	protoc, err := exec.LookPath(cmp.Or(os.Getenv("PROTOC"), "protoc"))
	if err != nil || testing.Short() {
		t.Skip("needs protoc, and a full run")
	}
	j := judge{T: t, protoc: protoc, dir: t.TempDir()}
	// Older releases read some odd inputs otherwise than the vectors record.
	const oldest = 35
	version, _ := j.run(nil, "--version")
	var major int
	if fmt.Sscanf(string(version), "libprotoc %d", &major); major < oldest {
		t.Skipf("needs protoc %d or later, not %s", oldest, version)
	}

	// The numbers are those of descriptor.proto.
	text := func(num wire.Number, s string) []byte {
		return wire.AppendBytes(appendTag(nil, num, wire.BytesType), []byte(s))
	}
	number := func(num wire.Number, v int) []byte {
		return wire.AppendVarint(appendTag(nil, num, wire.VarintType), uint64(v))
	}
	schemas := slices.Concat(testdata.Read(t, "schemas/onnx.binpb"), testdata.Read(t, "schemas/tensorflow.binpb"))
	file, batch := text(1, "batch.proto"), text(1, "Batch")
	for files := wire.NewCursor(schemas); files.Next(); {
		name := wire.NewCursor(files.Bytes())
		name.Next()
		file = append(file, text(3, string(name.Bytes()))...)
	}
	for name := range messages.Names() {
		j.types = append(j.types, typeNamed(name))
		const repeated = 3
		field := slices.Concat(text(1, fmt.Sprint("m", len(j.types))), number(3, len(j.types)),
			number(4, repeated), number(5, int(wire.MessageKind)), text(6, "."+name))
		batch = append(batch, text(2, string(field))...)
	}
	file = append(file, text(4, string(batch))...)
	if err := os.WriteFile(filepath.Join(j.dir, "batch.binpb"), append(schemas, text(1, string(file))...), 0o600); err != nil {
		t.Fatal(err)
	}
	return j
}

// checkDecodes checks that protoc accepts each input, and finds in it what we do.
func (j judge) checkDecodes(cases []trial) {
	var batch []byte
	for _, c := range cases {
		batch = wire.AppendBytes(appendTag(batch, j.number(c), wire.BytesType), c.data)
	}
	texts := strings.SplitAfter(string(j.runBatch(batch, "--decode=Batch")), "\n}\n")
	for i, c := range cases {
		// Protoc prints every entry that a map was given, though only the last of a key counts.
		var reader plainReader
		if reader.canonical(c.typ, c.data); !reader.sawKeyTwice {
			got := j.print(c, pbtext.MarshalOptions{}, c.decode(wire.UnmarshalOptions{}, c.data))
			c.require(got == texts[i], "printed as\n%s\nbut by protoc as\n%s", got, texts[i])
		}
	}
}

// checkEncodes checks that protoc makes of our text the canonical bytes that we do.
func (j judge) checkEncodes(cases []trial) {
	var batch []byte
	for _, c := range cases {
		batch = append(batch, j.print(c, pbtext.MarshalOptions{DiscardUnknown: true}, c.decode(wire.UnmarshalOptions{}, c.data))...)
	}
	encoded := wire.NewCursor(j.runBatch(batch, "--encode=Batch", "--deterministic_output"))
	for _, c := range cases {
		c.require(encoded.Next(), "protoc's output ends early")
		plain, _ := (&plainReader{discardUnknown: true, oneNaN: true}).canonical(c.typ, c.data)
		c.same("the canonical encoding", c.canonical(c.decode(wire.UnmarshalOptions{}, plain)), encoded.Bytes())
	}
}

func (j judge) number(c trial) wire.Number { return wire.Number(1 + slices.Index(j.types, c.typ)) }

// print returns m as a field of a Batch.
func (j judge) print(c trial, o pbtext.MarshalOptions, m wire.Message) string {
	text, err := o.Marshal(m)
	c.require(err == nil, "printing: %v", err)
	b := fmt.Appendf(nil, "m%d {\n", j.number(c))
	for line := range bytes.Lines(text) {
		b = append(append(b, "  "...), line...)
	}
	return string(b) + "}\n"
}

func (j judge) runBatch(input []byte, args ...string) []byte {
	out, err := j.run(input, append(args, "--descriptor_set_in=batch.binpb")...)
	if err != nil {
		j.Fatalf("protoc %s refuses something that is accepted here: %.2000v", args[0], err)
	}
	return out
}

func (j judge) run(input []byte, args ...string) ([]byte, error) {
	cmd := exec.Command(j.protoc, args...)
	cmd.Dir, cmd.Stdin = j.dir, bytes.NewReader(input)
	out, err := cmd.Output()
	if exit := new(exec.ExitError); errors.As(err, &exit) {
		err = fmt.Errorf("%w: %s", err, exit.Stderr)
	}
	return out, err
}
