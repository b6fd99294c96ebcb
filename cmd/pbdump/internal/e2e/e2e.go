// Package e2e runs the built pbdump in tests.
package e2e

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/attrwire/attrwire/testdata"
)

// Write returns the path of a new temporary file.
func Write(tb testing.TB, name string, content []byte) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), name)
	if err := os.WriteFile(path, content, 0o644); err != nil {
		tb.Fatal(err)
	}
	return path
}

// Cmd says how to run pbdump.
type Cmd struct {
	Stdin []byte   // sent through a pipe, unless nil
	Env   []string // added to the environment
	Dir   string   // the root of the checkout, if empty
	// Terminal connects standard output and standard error to one terminal,
	// and gives all that it receives as Stdout. It skips the test except on Linux.
	Terminal bool
	// Meanwhile, if not nil, runs beside a process that has a Terminal, and can ask what that has shown.
	Meanwhile func(p *os.Process, shown func() string)
}

// Result is what a run printed, and how it ended.
type Result struct {
	Stdout, Stderr string
	Code           int
	args           []string
}

// Run runs pbdump in the root of the checkout.
func Run(tb testing.TB, args ...string) Result {
	tb.Helper()
	return Cmd{}.Run(tb, args...)
}

// Command returns the process unstarted, for a test that has to handle it as it runs.
func (c Cmd) Command(tb testing.TB, args ...string) *exec.Cmd {
	tb.Helper()
	cmd := exec.Command(Binary(tb), args...)
	cmd.Env = append(append(os.Environ(), "NO_COLOR=", "TERM=xterm", "GORACE=atexit_sleep_ms=0"), c.Env...)
	if cmd.Dir = c.Dir; c.Dir == "" {
		cmd.Dir = testdata.Root()
	}
	if c.Stdin != nil {
		cmd.Stdin = bytes.NewReader(c.Stdin)
	}
	return cmd
}

// Run runs pbdump to its end.
func (c Cmd) Run(tb testing.TB, args ...string) Result {
	tb.Helper()
	cmd := c.Command(tb, args...)
	var stdout, stderr strings.Builder
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	var screen, device *os.File
	if c.Terminal {
		screen, device = openTerminal(tb)
		defer screen.Close()
		cmd.Stdout, cmd.Stderr = device, device
	}
	if err := cmd.Start(); err != nil {
		tb.Fatal(err)
	}
	if c.Terminal {
		device.Close()
		var shown transcript
		if c.Meanwhile != nil {
			go c.Meanwhile(cmd.Process, shown.String)
		}
		io.Copy(&shown, screen) // it ends with an error when the process does
		stdout.WriteString(strings.ReplaceAll(shown.String(), "\r\n", "\n"))
	}
	if err := cmd.Wait(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		tb.Fatal(err)
	}
	return Result{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode(), args}
}

// A transcript can be read while it is written.
type transcript struct {
	mu   sync.Mutex
	text strings.Builder
}

func (t *transcript) Write(b []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(b)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}

// Want fails the test unless the run had that exit status and printed each of
// the substrings, on either stream.
func (r Result) Want(tb testing.TB, code int, substrings ...string) {
	tb.Helper()
	if r.Code != code {
		tb.Errorf("exit status %d, want %d\n%v", r.Code, code, r)
	}
	for _, s := range substrings {
		if !strings.Contains(r.Stdout, s) && !strings.Contains(r.Stderr, s) {
			tb.Errorf("the output lacks %q\n%v", s, r)
		}
	}
}

// String returns the command line and the start of its output.
func (r Result) String() string {
	return fmt.Sprintf("$ pbdump %.300s\n%.3000s%.1000s", strings.Join(r.args, " "), r.Stdout, r.Stderr)
}
