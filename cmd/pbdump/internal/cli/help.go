package cli

import (
	"flag"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/term"
)

// Version is what --version prints. A release build sets it with the linker's
// -X flag; otherwise it is the module's version.
var Version string

func printVersion(w *term.Writer) {
	version := Version
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		version = info.Main.Version
	}
	w.Printf(term.Plain, "pbdump %s (%s %s/%s)", strings.Trim(version, "()"), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	w.Line()
}

const aboutFiles = `FILE is binary, text format or JSON. It may be a SavedModel's folder, or - for
standard input. Flags may come before or after it.`

const aboutCommands = `pbdump COMMAND --help has a command's flags and more examples. The exit status
is 0 for success, 1 if files differ or have faults, and 2 for an error.`

// word returns what chooses the command.
func (c *Command) word() string {
	if len(c.Flags) > 0 {
		return spellFlag(c.Flags[0])
	}
	return c.Name
}

func (c *Command) usage() string {
	return "pbdump " + strings.TrimSpace(c.Name+" "+c.Usage)
}

// printHelp describes the command and, for the default one, lists the others.
func (c *Context) printHelp(w *term.Writer, commands []Command) {
	command, isDefault := c.command, c.command == &commands[0]
	w.Print(term.Bold, "Usage: ")
	w.Print(term.Plain, command.usage())
	w.Line()
	printParagraph(w, strings.ToUpper(command.Summary[:1])+strings.TrimSuffix(command.Summary[1:], ".")+".")
	printParagraph(w, command.Details)
	if command.Files > 0 {
		printParagraph(w, aboutFiles)
	}
	examples := command.Examples
	if isDefault {
		table := section(w, "Commands")
		for _, other := range commands[1:] {
			table.Row(term.Cyan.Cell(other.word()), term.Plain.Cell(other.Summary))
			examples = append(examples, other.Examples[:min(1, len(other.Examples))]...)
		}
		table.Flush()
	}
	table := section(w, "Flags")
	c.flags.VisitAll(func(f *flag.Flag) {
		if value, usage := flag.UnquoteUsage(f); usage != "" {
			table.Row(term.Cyan.Cell(strings.TrimSpace(spellFlag(f.Name)+" "+value)), term.Plain.Cell(usage))
		}
	})
	table.Row(term.Cyan.Cell("--help, --version"))
	table.Flush()

	table = section(w, "Examples")
	for _, example := range examples {
		table.Row(term.Dim.Cell("# " + example.Says))
		table.Row(term.Plain.Cell(example.Line))
	}
	table.Flush()
	if isDefault {
		printParagraph(w, aboutCommands)
	}
}

func printParagraph(w *term.Writer, text string) {
	if text = strings.TrimSpace(text); text != "" {
		w.WriteString("\n" + text + "\n")
	}
}

func section(w *term.Writer, title string) *term.Table {
	w.Line()
	w.Print(term.Bold, title+":")
	w.Line()
	table := w.Table()
	table.Indent = "  "
	return table
}
