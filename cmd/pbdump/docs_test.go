package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/e2e"
	"github.com/attrwire/attrwire/testdata"
)

// A shownCommand is a line of the docs that starts with a dollar, and the lines below it.
type shownCommand struct {
	line   int
	script string
	output []string
}

// shownCommands returns the commands of every fenced block that runs pbdump.
func shownCommands(markdown string) (all []shownCommand) {
	var block []shownCommand
	fenced := false
	for i, line := range strings.Split(markdown, "\n") {
		script, isCommand := strings.CutPrefix(line, "$ ")
		switch {
		case strings.HasPrefix(line, "```"):
			if slices.ContainsFunc(block, func(c shownCommand) bool { return strings.Contains(c.script, "pbdump ") }) {
				all = append(all, block...)
			}
			fenced, block = !fenced, nil
		case fenced && isCommand:
			block = append(block, shownCommand{line: i + 1, script: strings.ReplaceAll(script, "go run ./cmd/pbdump", "pbdump")})
		case len(block) > 0:
			block[len(block)-1].output = append(block[len(block)-1].output, line)
		}
	}
	// Such as go test and go install, which need the checkout.
	return slices.DeleteFunc(all, func(c shownCommand) bool { return strings.HasPrefix(c.script, "go ") })
}

// matches reports whether got is the command's output, where a line of three dots stands for any lines.
func (c shownCommand) matches(got string) bool {
	pattern := "^"
	for line := range strings.SplitSeq(strings.TrimRight(strings.Join(c.output, "\n"), "\n"), "\n") {
		if strings.TrimSpace(line) == "..." {
			pattern += `(?:.*\n)*`
		} else {
			pattern += regexp.QuoteMeta(strings.TrimRight(line, " ")) + ` *\n`
		}
	}
	return regexp.MustCompile(pattern + "$").MatchString(strings.TrimRight(got, "\n") + "\n")
}

func TestDocsShowRealOutput(t *testing.T) {
	binary := e2e.Binary(t)
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip(err)
	}
	pages, _ := filepath.Glob(filepath.Join(testdata.Root(), "docs", "*.md"))
	readme, _ := filepath.Glob(filepath.Join(testdata.Root(), "README.md"))
	ran := 0
	for _, page := range append(readme, pages...) {
		markdown, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		commands := shownCommands(strings.ReplaceAll(string(markdown), "\r\n", "\n"))
		if len(commands) == 0 {
			continue
		}
		dir, status := t.TempDir(), 0
		if err := os.CopyFS(filepath.Join(dir, "testdata"), os.DirFS(testdata.Path("."))); err != nil {
			t.Fatal(err)
		}
		for _, c := range commands {
			cmd := exec.Command("sh", "-c", fmt.Sprintf("(exit %d); %s", status, c.script))
			cmd.Dir = dir
			cmd.Env = append(os.Environ(), "GORACE=atexit_sleep_ms=0", "PATH="+filepath.Dir(binary)+string(os.PathListSeparator)+os.Getenv("PATH"))
			got, _ := cmd.CombinedOutput() // the docs show failures too
			if status, ran = cmd.ProcessState.ExitCode(), ran+1; !c.matches(string(got)) {
				t.Errorf("%s:%d: $ %s\ngot:\n%.4000s\nwant:\n%s", filepath.Base(page), c.line, c.script, got, strings.Join(c.output, "\n"))
			}
		}
	}
	if ran == 0 {
		t.Error("the docs show no commands")
	}
}
