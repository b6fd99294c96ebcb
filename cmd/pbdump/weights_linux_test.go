package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/e2e"
)

const int32DataField, rawDataField = 5, 9

// The limit on data counts the heap, and not the files that are mapped.
func TestWeightsAreNotCopied(t *testing.T) {
	if testing.Short() || e2e.Race {
		t.Skip("it passes over a gigabyte several times, with little memory")
	}
	// As varints, these weights would take 512 MiB once decoded.
	for _, model := range []string{hollowModel(t, 2, 512<<20, rawDataField), hollowModel(t, 64, 2<<20, int32DataField)} {
		for _, args := range [][]string{{"consts", model}, {"diff", model, model}, {"check", model}, {"set", model, "Add#0", "k=1", "-o", os.DevNull}} {
			script := append([]string{"-c", `ulimit -d 400000 && GOMAXPROCS=2 exec "$0" "$@"`, e2e.Binary(t)}, args...)
			if out, err := exec.Command("sh", script...).CombinedOutput(); err != nil {
				t.Errorf("%s: %v\n%.500s", args[0], err, out)
			}
		}
	}
}

func TestShrinkingUnderConstsAndSet(t *testing.T) {
	for _, args := range [][]string{{"consts", "--values"}, {"set", "Add#0", "k=1", "-o", "-"}} {
		path := hollowModel(t, 4, 1<<20, rawDataField)
		cmd, rest := startBlocked(t, append([]string{args[0], path}, args[1:]...)...)
		if err := os.Truncate(path, 100); err != nil {
			t.Fatal(err)
		}
		if out := rest(); cmd.ProcessState.ExitCode() != 2 || !strings.HasSuffix(out, "shrank while it was being read\n") {
			t.Errorf("%v: %v, ending in %q", args, cmd.ProcessState, out[max(len(out)-300, 0):])
		}
	}
}

func TestSlowSetShowsProgress(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	go func() {
		if f, err := os.Open(pipe); err == nil {
			time.Sleep(2 * time.Second)
			io.Copy(io.Discard, f)
			f.Close()
		}
	}()
	e2e.Cmd{Terminal: true}.Run(t, "set", hollowModel(t, 4, 1<<20, rawDataField), "Add#0", "k=1", "-o", pipe).Want(t, 0, "\rwriting ", "%")
}

func TestSlowDiffAndConstsShowProgress(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes seconds")
	}
	// Holding the process back makes a second pass, however fast the machine is.
	slowly := e2e.Cmd{Terminal: true, Meanwhile: func(p *os.Process, shown func() string) {
		for !strings.Contains(shown(), "%") && p.Signal(syscall.SIGSTOP) == nil {
			time.Sleep(200 * time.Millisecond)
			p.Signal(syscall.SIGCONT)
			time.Sleep(10 * time.Millisecond)
		}
	}}
	model := hollowModel(t, 256, 1<<20, int32DataField)
	slowly.Run(t, "diff", model, model).Want(t, 0, "\rcomparing ", "%", " \r", "0 differences")
	slowly.Run(t, "consts", model).Want(t, 0, "\rreading constants ", "%", " \r", "256 constants")
}
