package bench

import (
	"bytes"
	"debug/elf"
	"debug/gosym"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/attrwire/attrwire/bench/internal/footprint"
	"github.com/attrwire/attrwire/testdata"
)

var (
	amd64 = footprint.Target{GOOS: "linux", GOARCH: "amd64"}
	host  = footprint.Target{GOOS: runtime.GOOS, GOARCH: runtime.GOARCH}
)

func build(t *testing.T, target footprint.Target, p footprint.Program) string {
	t.Helper()
	executable, err := target.Build(p, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	return executable
}

type function struct {
	*gosym.Sym
	file string // such as "wire/decode.go" for the module's own
}

// linkedFunctions reads the runtime's table of functions, which a stripped ELF file keeps.
func linkedFunctions(t *testing.T, executable string) []function {
	t.Helper()
	file, err := elf.Open(executable)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	lines, err := file.Section(".gopclntab").Data()
	if err != nil {
		t.Fatal(err)
	}
	table, err := gosym.NewTable(nil, gosym.NewLineTable(lines, file.Section(".text").Addr))
	if err != nil || len(table.Funcs) == 0 {
		t.Fatalf("no functions in %s: %v", executable, err)
	}
	var functions []function
	for _, f := range table.Funcs {
		source, _, _ := table.PCToLine(f.Entry)
		functions = append(functions, function{f.Sym, strings.TrimPrefix(source, module+"/")})
	}
	return functions
}

// optionalWireFiles hold what decoding has no use for.
var optionalWireFiles = []string{
	"enum.go", "equal.go", "field.go", "field_convert.go", "field_set.go", "marshal.go", "merge.go", "stream.go", "value.go",
}

// notForDecoding returns the names of the module's functions in a program that decoding does not need.
func notForDecoding(t *testing.T, executable string) []string {
	var names []string
	for _, f := range linkedFunctions(t, executable) {
		switch pkg := f.PackageName(); {
		case !strings.HasPrefix(pkg, module+"/"):
		case pkg == module+"/wire" && !slices.Contains(optionalWireFiles, path.Base(f.file)):
		case f.BaseName() == "Members":
		default:
			names = append(names, f.Name)
		}
	}
	return names
}

func holds(t *testing.T, executable, s string) bool {
	t.Helper()
	b, err := os.ReadFile(executable)
	if err != nil {
		t.Fatal(err)
	}
	return bytes.Contains(b, []byte(s))
}

func TestDecodingLinksNoConveniences(t *testing.T) {
	for _, name := range optionalWireFiles {
		if _, err := os.Stat(filepath.Join(testdata.Root(), "wire", name)); err != nil {
			t.Errorf("optionalWireFiles is out of date: %v", err)
		}
	}
	for _, c := range []struct{ pkg, typ, enum, enumName string }{
		{"onnx", "ModelProto", "AttributeType", "SPARSE_TENSORS"},
		{"tf", "SavedModel", "DataType", "DT_BFLOAT16"},
		{"tf", "ApiDefs", "Visibility", "DEFAULT_VISIBILITY"},
		{"tf", "GraphTransferInfo", "Destination", "HEXAGON"},
	} {
		t.Run(c.typ, func(t *testing.T) {
			program := footprint.DecodeOnly(c.pkg, c.typ)
			executable := build(t, amd64, program)
			if names := notForDecoding(t, executable); len(names) > 0 {
				t.Errorf("a program that only decodes links:\n%s", strings.Join(names, "\n"))
			}
			if holds(t, executable, c.enumName) {
				t.Errorf("a program that only decodes holds the enum name %s", c.enumName)
			}

			// Both checks must notice a program that does use a convenience.
			program.Body = "println(wire.EnumName(" + c.pkg + "." + c.enum + "(len(in))))\n" + program.Body
			executable = build(t, amd64, program)
			if len(notForDecoding(t, executable)) == 0 || !holds(t, executable, c.enumName) {
				t.Error("the checks miss wire.EnumName")
			}
		})
	}
}

func TestNothingRunsAtStartUp(t *testing.T) {
	program := footprint.Baseline
	program.BlankImports = corePackages
	cmd := exec.Command(build(t, host, program))
	cmd.Env = append(cmd.Environ(), "GODEBUG=inittrace=1")
	trace, err := cmd.CombinedOutput()
	if err != nil || !bytes.Contains(trace, []byte("init runtime ")) {
		t.Fatalf("no trace of initialization: %v\n%s", err, trace)
	}
	for line := range strings.Lines(string(trace)) {
		if strings.Contains(line, module) {
			t.Error(line)
		}
	}
}

// The tables reach nested types, their oneofs and their enums through Go's type
// descriptors alone, so the linker must keep their methods unasked.
func TestNestedTypesKeepTheirMethods(t *testing.T) {
	program := footprint.DecodeOnly("tf", "GraphDef")
	program.Imports = append(program.Imports, module+"/wire/pbtext")
	program.Body = strings.Replace(program.Body, "return in, nil", "return pbtext.Marshal(m)", 1)
	cmd := exec.Command(build(t, host, program))
	cmd.Stdin = bytes.NewReader(testdata.Read(t, "models/convnet.graph.pb"))
	if out, err := cmd.Output(); err != nil || !bytes.Contains(out, []byte("      type: DT_FLOAT\n")) {
		t.Errorf("no attribute is printed as DT_FLOAT: %d bytes, error %v", len(out), err)
	}
}
