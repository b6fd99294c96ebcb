// Package docs checks the manual against the code. cmd/pbdump runs its commands.
package docs

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// files returns the content of the project's files whose names match, by path.
func files(t *testing.T, pattern string) map[string]string {
	found := map[string]string{}
	err := filepath.WalkDir("..", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && (entry.Name() == ".git" || entry.Name() == "gen") {
			return fs.SkipDir
		}
		if matched, _ := filepath.Match(pattern, entry.Name()); matched {
			b, err := os.ReadFile(path)
			found[filepath.ToSlash(path)] = strings.ReplaceAll(string(b), "\r\n", "\n")
			return err
		}
		return nil
	})
	if err != nil || len(found) == 0 {
		t.Fatalf("%d files match %s, error %v", len(found), pattern, err)
	}
	return found
}

func oneLine(s string) string { return strings.Join(strings.Fields(s), " ") }

func TestSnippetsComeFromExamples(t *testing.T) {
	var examples strings.Builder
	for _, source := range files(t, "*_test.go") {
		if strings.Contains(source, "\nfunc Example") {
			examples.WriteString(oneLine(source))
		}
	}
	block := regexp.MustCompile("(?s)```go\n(.*?)```")
	for path, page := range files(t, "*.md") {
		for _, snippet := range block.FindAllStringSubmatch(page, -1) {
			if !strings.Contains(examples.String(), oneLine(snippet[1])) {
				t.Errorf("%s: no Example has this:\n%s", path, snippet[1])
			}
		}
	}
}

func TestLinksLeadSomewhere(t *testing.T) {
	link := regexp.MustCompile(`(?:^|\s)\[[^][\n]+\]\(([^):#\s]+)(#[^)]*)?\)`)
	for path, page := range files(t, "*.md") {
		for _, target := range link.FindAllStringSubmatch(page, -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(path), target[1])); err != nil {
				t.Errorf("%s: %v", path, err)
			}
		}
	}
}

func TestNamedTestsExist(t *testing.T) {
	var tests strings.Builder
	for _, source := range files(t, "*_test.go") {
		tests.WriteString(source)
	}
	name := regexp.MustCompile("`((?:Test|Fuzz)[A-Z]\\w*)`")
	for path, page := range files(t, "*.md") {
		for _, found := range name.FindAllStringSubmatch(page, -1) {
			if !strings.Contains(tests.String(), "func "+found[1]+"(") {
				t.Errorf("%s: there is no %s", path, found[1])
			}
		}
	}
}

func TestExportedNamesHaveDocComments(t *testing.T) {
	for path, source := range files(t, "*.go") {
		if strings.HasSuffix(path, "_test.go") || strings.Contains(path, "/internal/") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, source, parser.ParseComments)
		if err != nil {
			t.Fatal(err)
		}
		ast.FileExports(file)
		for _, decl := range file.Decls {
			if name := undocumented(decl); name != "" {
				t.Errorf("%s: %s has no doc comment", path, name)
			}
		}
	}
}

// undocumented returns a name in decl that has no comment of its own or of its group.
func undocumented(decl ast.Decl) string {
	switch decl := decl.(type) {
	case *ast.FuncDecl:
		if decl.Doc == nil && (decl.Recv == nil || isExportedType(decl.Recv.List[0].Type)) {
			return decl.Name.Name
		}
	case *ast.GenDecl:
		for _, spec := range decl.Specs {
			if s, ok := spec.(*ast.TypeSpec); ok && decl.Doc == nil && s.Doc == nil {
				return s.Name.Name
			}
			if s, ok := spec.(*ast.ValueSpec); ok && decl.Doc == nil && s.Doc == nil && s.Comment == nil {
				return s.Names[0].Name
			}
		}
	}
	return ""
}

func isExportedType(receiver ast.Expr) bool {
	for node := range ast.Preorder(receiver) {
		if name, ok := node.(*ast.Ident); ok {
			return name.IsExported()
		}
	}
	return false
}
