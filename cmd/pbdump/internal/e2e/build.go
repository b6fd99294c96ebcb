package e2e

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"testing"

	"github.com/attrwire/attrwire/testdata"
)

var buildDir string

// Race says whether the tests, and so the command, are built with the race
// detector. It multiplies the memory that a program takes.
var Race = func() bool {
	info, ok := debug.ReadBuildInfo()
	return ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}()

// Main runs the tests, and then removes the binary. Call it from TestMain.
func Main(m *testing.M) {
	m.Run()
	os.RemoveAll(buildDir)
}

var build = sync.OnceValues(func() (path string, err error) {
	if buildDir, err = os.MkdirTemp("", "pbdump"); err != nil {
		return "", err
	}
	if path = filepath.Join(buildDir, "pbdump"); runtime.GOOS == "windows" {
		path += ".exe"
	}
	// go test reuses a result unless the test binary, which lacks the command's
	// code, or a folder that it has read has changed.
	for _, source := range []string{"cmd", "messages", "wire"} {
		filepath.WalkDir(filepath.Join(testdata.Root(), source), func(string, fs.DirEntry, error) error { return nil })
	}
	cmd := exec.Command("go", "build", "-buildvcs=false", fmt.Sprint("-race=", Race), "-o", path, "./cmd/pbdump")
	cmd.Dir = testdata.Root()
	if out, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building pbdump: %w\n%s", err, out)
	}
	return path, nil
})

// Binary returns the path of the command, which it builds once. It skips the
// test where programs cannot be started.
func Binary(tb testing.TB) string {
	tb.Helper()
	if runtime.GOARCH == "wasm" {
		tb.Skip("wasm cannot start programs")
	}
	path, err := build()
	if err != nil {
		tb.Fatal(err)
	}
	return path
}
