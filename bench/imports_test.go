package bench

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/attrwire/attrwire/testdata"
)

const module = "github.com/attrwire/attrwire"

// corePackages are those that a program needs in order to decode and encode.
var corePackages = []string{module + "/wire", module + "/messages/onnx", module + "/messages/tf", module + "/messages/tensor"}

var largePackages = []string{"fmt", "os", "time", "reflect"}

type listedPackage struct {
	ImportPath, Dir                   string
	Imports, Deps                     []string
	GoFiles, CgoFiles, IgnoredGoFiles []string
}

// run runs a command at the top of the checkout and returns its output.
func run(t *testing.T, env []string, name string, args ...string) []byte {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Env, cmd.Stderr = testdata.Root(), append(os.Environ(), env...), &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s", cmd, err, &stderr)
	}
	return out
}

func goList(t *testing.T, env []string, args ...string) []listedPackage {
	t.Helper()
	var packages []listedPackage
	out := run(t, env, "go", append([]string{"list", "-json"}, args...)...)
	for d := json.NewDecoder(bytes.NewReader(out)); d.More(); {
		var p listedPackage
		if err := d.Decode(&p); err != nil {
			t.Fatal(err)
		}
		packages = append(packages, p)
	}
	if len(packages) == 0 {
		t.Fatalf("no package matches %q", args)
	}
	return packages
}

// layer ranks the product's packages from the bottom up. It is -1 for any other.
func layer(importPath string) int {
	top, _, _ := strings.Cut(strings.TrimPrefix(importPath, module+"/"), "/")
	return slices.Index([]string{"wire", "messages", "cmd"}, top)
}

// productPackages leaves out the internal packages that only help tests.
func productPackages(t *testing.T) []listedPackage {
	return slices.DeleteFunc(goList(t, nil, "./..."), func(p listedPackage) bool {
		helpsTests := strings.Contains(p.ImportPath, "/internal/") && slices.Contains(p.Imports, "testing")
		return helpsTests || layer(p.ImportPath) < 0
	})
}

func TestCorePackagesAvoidLargeImports(t *testing.T) {
	for _, platform := range [][]string{
		{"GOOS=linux", "GOARCH=amd64"},
		{"GOOS=linux", "GOARCH=s390x"},
		{"GOOS=windows", "GOARCH=386"},
		{"GOOS=js", "GOARCH=wasm"},
	} {
		for _, p := range goList(t, platform, corePackages...) {
			for _, large := range largePackages {
				if slices.Contains(p.Deps, large) {
					t.Errorf("%s depends on %s with %v", p.ImportPath, large, platform)
				}
			}
		}
	}
}

func TestImportsPointOneWay(t *testing.T) {
	for _, p := range productPackages(t) {
		if slices.Contains(p.Deps, "testing") {
			t.Errorf("%s depends on a test helper", p.ImportPath)
		}
		for _, imported := range p.Imports {
			if host, _, _ := strings.Cut(imported, "/"); !strings.Contains(host, ".") {
				continue // the standard library
			}
			if l := layer(imported); l < 0 || l > layer(p.ImportPath) {
				t.Errorf("%s imports %s", p.ImportPath, imported)
			}
		}
	}
}

func TestModuleRequiresOnlyGoCmp(t *testing.T) {
	var mod struct{ Require []struct{ Path string } }
	if err := json.Unmarshal(run(t, nil, "go", "mod", "edit", "-json"), &mod); err != nil {
		t.Fatal(err)
	}
	for _, required := range mod.Require {
		if required.Path != "github.com/google/go-cmp" {
			t.Errorf("go.mod requires %s", required.Path)
		}
	}
}

// forEachSource visits the product's files, whatever their build constraints, but not its tests.
func forEachSource(t *testing.T, visit func(path string, file *ast.File)) {
	for _, p := range productPackages(t) {
		for _, name := range slices.Concat(p.GoFiles, p.CgoFiles, p.IgnoredGoFiles) {
			if strings.HasSuffix(name, "_test.go") {
				continue
			}
			file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(p.Dir, name), nil, parser.ImportsOnly|parser.ParseComments)
			if err != nil {
				t.Fatal(err)
			}
			visit(strings.TrimPrefix(p.ImportPath, module+"/")+"/"+name, file)
		}
	}
}

func imports(file *ast.File, path string) bool {
	return slices.ContainsFunc(file.Imports, func(spec *ast.ImportSpec) bool { return spec.Path.Value == `"`+path+`"` })
}

func TestNoCgoOrGeneratedCode(t *testing.T) {
	forEachSource(t, func(path string, file *ast.File) {
		if imports(file, "C") {
			t.Errorf("%s uses cgo", path)
		}
		if ast.IsGenerated(file) {
			t.Errorf("%s is generated", path)
		}
	})
}

func TestUnsafeStaysInAFewFilesOfWire(t *testing.T) {
	const maxFiles = 4
	var files []string
	forEachSource(t, func(name string, file *ast.File) {
		if !imports(file, "unsafe") {
			return
		}
		// pbdump passes pointers to the system, to map a file and to query the terminal.
		if strings.HasPrefix(name, "cmd/") && imports(file, "syscall") {
			return
		}
		files = append(files, name)
		if path.Dir(name) != "wire" {
			t.Errorf("%s imports unsafe", name)
		}
	})
	if len(files) > maxFiles {
		t.Errorf("more than %d files import unsafe: %q", maxFiles, files)
	}
}
