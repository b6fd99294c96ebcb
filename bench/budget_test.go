package bench

import (
	"bytes"
	"os/exec"
	"path"
	"runtime"
	"slices"
	"testing"

	"github.com/attrwire/attrwire/bench/internal/footprint"
	"github.com/attrwire/attrwire/testdata"
)

// The budgets hold for this Go version. Others get two pages more.
const budgetVersion = "go1.26.8"

// AttrValue's budget is a quarter of protobuf-go-lite, and ONNX's a fifth.
func TestSizeBudget(t *testing.T) {
	for _, c := range []struct {
		pkg, typ, sample string
		budget           int64
	}{
		{"onnx", "ModelProto", "models/convnet.onnx", 98 << 10},
		{"tf", "AttrValue", "protoc/tensorflow.AttrValue/list_tensors.binpb", 87 << 10},
	} {
		t.Run(c.typ, func(t *testing.T) {
			program := footprint.RoundTrip(c.pkg, c.typ)
			added, err := footprint.Target{GOOS: "linux", GOARCH: "amd64", WithOS: true}.Added(program)
			if err != nil {
				t.Fatal(err)
			}
			t.Logf("decode and Marshal add %d KiB", added>>10)
			if runtime.Version() != budgetVersion {
				c.budget += 8 << 10
			}
			if added > c.budget {
				t.Errorf("over the budget of %d KiB", c.budget>>10)
			}

			sample := testdata.Read(t, c.sample)
			cmd := exec.Command(build(t, host, program))
			cmd.Stdin = bytes.NewReader(sample)
			if out, err := cmd.Output(); err != nil || !bytes.Equal(out, sample) {
				t.Errorf("the measured program does not reproduce %s: %d of %d bytes, error %v", c.sample, len(out), len(sample), err)
			}
		})
	}
}

// A bare baseline that held these packages would hide their cost.
func TestBaselineIsBare(t *testing.T) {
	for _, f := range linkedFunctions(t, build(t, amd64, footprint.Baseline)) {
		// The runtime defines a few functions under these names, so go by the source folder.
		if slices.Contains(largePackages, path.Dir(f.file)) {
			t.Fatalf("the baseline links %s", f.Name)
		}
	}
}
