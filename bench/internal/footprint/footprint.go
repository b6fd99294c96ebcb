// Package footprint measures the bytes that a codec adds to a stripped program.
package footprint

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

const library = "github.com/attrwire/attrwire"

// A Program reads standard input, transforms it and writes the result.
type Program struct {
	Imports      []string
	BlankImports []string // imported only for what they run at start-up
	Body         string   // of func transform(in []byte) ([]byte, error)
}

// Baseline copies its input. What another program has beyond it is that program's cost.
var Baseline = Program{Body: "return in, nil"}

// RoundTrip decodes and marshals a type of a package under messages/, such as ("tf", "AttrValue").
func RoundTrip(pkg, typ string) Program {
	return decodeThen(pkg, typ, "return wire.Marshal(m)")
}

// DecodeOnly is like RoundTrip without Marshal: it copies its input if that is valid.
func DecodeOnly(pkg, typ string) Program {
	return decodeThen(pkg, typ, "return in, nil")
}

func decodeThen(pkg, typ, rest string) Program {
	return Program{
		Imports: []string{library + "/wire", library + "/messages/" + pkg},
		Body:    fmt.Sprintf("m := new(%s.%s)\nif err := wire.Unmarshal(in, m); err != nil { return nil, err }\n%s", pkg, typ, rest),
	}
}

// A Target says how to build a program.
type Target struct {
	GOOS, GOARCH string
	// WithOS makes the program, and so the baseline, use package os. Without it the
	// program has only syscall, and a codec pays for every package that it pulls in.
	WithOS bool
}

const mainFormat = `package main

import (
%s)

func transform(in []byte) ([]byte, error) {
%s
}

func main() {
	in := make([]byte, 1<<20)
	n, _ := %sin)
	out, err := transform(in[:n])
	if err != nil {
		panic(err.Error())
	}
	%sout)
}
`

func (t Target) source(p Program) []byte {
	system, read, write := "syscall", "syscall.Read(syscall.Stdin, ", "syscall.Write(syscall.Stdout, "
	if t.WithOS {
		system, read, write = "os", "os.Stdin.Read(", "os.Stdout.Write("
	}
	imports := ""
	for _, path := range append([]string{system}, p.Imports...) {
		imports += fmt.Sprintf("\t%q\n", path)
	}
	for _, path := range p.BlankImports {
		imports += fmt.Sprintf("\t_ %q\n", path)
	}
	return fmt.Appendf(nil, mainFormat, imports, p.Body, read, write)
}

// Build compiles p in the folder dir and returns the executable's path.
// Imports are resolved in the module of the current directory.
func (t Target) Build(p Program, dir string) (string, error) {
	source, executable := filepath.Join(dir, "main.go"), filepath.Join(dir, "program.exe")
	if err := os.WriteFile(source, t.source(p), 0o666); err != nil {
		return "", err
	}
	cmd := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", executable, source)
	cmd.Env = append(os.Environ(), "GOOS="+t.GOOS, "GOARCH="+t.GOARCH, "CGO_ENABLED=0")
	if out, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("go build: %w\n%s", err, out)
	}
	return executable, nil
}

// Added returns how many bytes larger p is than Baseline.
func (t Target) Added(p Program) (int64, error) {
	with, err := t.size(p)
	if err != nil {
		return 0, err
	}
	without, err := t.size(Baseline)
	return with - without, err
}

func (t Target) size(p Program) (int64, error) {
	dir, err := os.MkdirTemp("", "footprint")
	if err != nil {
		return 0, err
	}
	defer os.RemoveAll(dir)
	executable, err := t.Build(p, dir)
	if err != nil {
		return 0, err
	}
	info, err := os.Stat(executable)
	if err != nil {
		return 0, err
	}
	return info.Size(), nil
}
