package cost

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/attrwire/attrwire/messages"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/pbjson"
	"github.com/attrwire/attrwire/wire/pbtext"
)

// These tests measure work without a clock: they build with coverage counters, and add up the statements that ran.

const (
	module  = "github.com/attrwire/attrwire"
	counted = "-coverpkg=" + module + "/wire/...," + module + "/messages/...," + module + "/cmd/...,slices"

	smallSize = 30_000
	// Ten times the input may take this many times the work. Sorting needs a little over 10, and a quadratic step 100.
	maxGrowth = 15

	jobVariable = "ATTRWIRE_COST_JOB"
)

func TestWorkIsLinear(t *testing.T) {
	if job := os.Getenv(jobVariable); job != "" {
		var index, size int
		fmt.Sscan(job, &index, &size)
		exercise(t, inputs[index], size)
		return
	}
	binary := build(t, "test", "-c", "./fuzz/cost")
	for index, in := range inputs {
		checkGrowth(t, in.String(), func(size int) int64 {
			profile := filepath.Join(t.TempDir(), "profile")
			run(t, fmt.Sprint(jobVariable, "=", index, " ", size), binary, "-test.run=^TestWorkIsLinear$", "-test.coverprofile="+profile)
			return statements(t, profile)
		})
	}
}

// exercise reads an input, and puts its message through every operation.
func exercise(t *testing.T, in input, size int) {
	m, err := in.read(in.make(size), 1<<30)
	if !errors.Is(err, in.refusal) {
		t.Fatalf("got %.200v, want %v", err, in.refusal)
	}
	if err != nil || in.format != "binary" {
		return
	}
	clone := wire.Clone(m)
	encoded, err := wire.MarshalOptions{Canonical: true}.Marshal(m)
	if err := errors.Join(err, wire.Unmarshal(encoded, clone)); err != nil && !errors.Is(err, wire.ErrMemory) {
		t.Fatal(err)
	}
	wire.Equal(m, clone)
	wire.Merge(clone, m)
	if err := errors.Join(pbtext.MarshalOptions{}.MarshalTo(io.Discard, m),
		pbjson.MarshalOptions{DiscardUnknown: true, Resolver: messages.New}.MarshalTo(io.Discard, m)); err != nil {
		t.Fatal(err)
	}
}

func TestPbdumpWorkIsLinear(t *testing.T) {
	pbdump := build(t, "build", "./cmd/pbdump")
	covdata := strings.TrimSpace(run(t, "", "go", "tool", "-n", "covdata"))
	constant := field(1, "c#######") + field(2, "Const") +
		field(5, field(1, "dtype")+field(2, "\x30\x01")) + field(5, field(1, "value")+field(2, field(8, "\x08\x01\x12\x00"+field(4, "abcd"))))
	models := map[string]func(size int) []byte{
		"onnx.ModelProto": func(size int) []byte {
			nodes := repeat(field(1, field(2, "y")+field(3, "first")+field(4, "Relu")),
				field(1, field(2, "o#######")+field(4, "Elu")+field(5, field(1, "axis")+"\x18\x01\xa0\x01\x02")), "")
			weights := repeat(field(2, "graph"), field(5, "\x10\x01"+field(8, "w#######")+field(9, "abcd")), "")
			return []byte("\x08\x08" + field(7, string(nodes(size/2))+string(weights(size/2))) + field(8, "\x10\x11"))
		},
		"tensorflow.GraphDef": repeat(field(1, field(1, "first")+field(2, "NoOp")), field(1, constant), ""),
	}
	for typ, model := range models {
		for _, command := range []string{
			"FILE", "--json FILE", "type FILE", "consts FILE", "diff FILE EDITED", "check FILE",
			"set FILE first a=1 -o OUT", "convert --to text FILE", "convert --to json FILE", "raw FILE",
		} {
			checkGrowth(t, typ+": pbdump "+command, func(size int) int64 {
				dir := t.TempDir()
				file, edited, profile := filepath.Join(dir, "a.pb"), filepath.Join(dir, "b.pb"), filepath.Join(dir, "profile")
				data := model(size)
				other := strings.NewReplacer("Elu", "Abs", "abcd", "abce").Replace(string(data))
				if err := errors.Join(os.WriteFile(file, data, 0o600), os.WriteFile(edited, []byte(other), 0o600)); err != nil {
					t.Fatal(err)
				}
				args := strings.Fields(command)
				for i, arg := range args {
					args[i] = strings.NewReplacer("FILE", file, "EDITED", edited, "OUT", filepath.Join(dir, "out.pb")).Replace(arg)
				}
				cmd := exec.Command(pbdump, args...)
				cmd.Env = append(os.Environ(), "GOCOVERDIR="+dir)
				if out, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode()&^1 != 0 { // 1 is for differences and faults
					t.Fatalf("pbdump %s: %.500s", command, out)
				}
				run(t, "", covdata, "textfmt", "-i="+dir, "-o="+profile)
				return statements(t, profile)
			})
		}
	}
}

func checkGrowth(t *testing.T, name string, work func(size int) int64) {
	small, large := work(smallSize), work(10*smallSize)
	t.Logf("%s: %d statements a byte, %.1f times those for a tenth", name, large/(10*smallSize), float64(large)/float64(small))
	if small == 0 || large > maxGrowth*small {
		t.Errorf("%s: %d statements, and %d for ten times the input", name, small, large)
	}
}

// build returns the path of a program that counts its statements. The last argument is its package.
func build(t *testing.T, args ...string) string {
	if _, err := exec.LookPath("go"); err != nil || testing.Short() {
		t.Skip("needs the go command, and a full run")
	}
	binary := filepath.Join(t.TempDir(), "counted.exe")
	run(t, "", "go", append([]string{args[0], "-covermode=count", counted, "-o", binary}, args[1:]...)...)
	return binary
}

func run(t *testing.T, variable, program string, args ...string) string {
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Env = testdata.Root(), append(os.Environ(), variable)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s %s %v: %v\n%s", variable, program, args, err, out)
	}
	return string(out)
}

// statements adds up a coverage profile, whose lines end in a block's statements and how often it ran.
func statements(t *testing.T, profile string) (total int64) {
	text, err := os.ReadFile(profile)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		if words := strings.Fields(line); len(words) == 3 {
			size, _ := strconv.ParseInt(words[1], 10, 64)
			count, _ := strconv.ParseInt(words[2], 10, 64)
			total += size * count
		}
	}
	return total
}
