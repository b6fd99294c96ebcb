package consts

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/attr"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/cli"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/term"
	"github.com/attrwire/attrwire/messages/tensor"
)

func (o *options) print(c *cli.Context, chosen []*constant) error {
	if !o.json && (!o.values || len(chosen) == 0) {
		printTable(c.Out, chosen)
		return nil
	}
	p := valuePrinter{out: c.Out, json: o.json}
	if o.values && !c.Out.IsTerminal() {
		p.progress = c.Progress("writing values", totalSize(chosen))
		defer p.progress.Done()
	}
	for _, k := range chosen {
		if o.json {
			c.Out.Write(k.appendJSON(nil))
		} else {
			printHeading(c.Out, k)
		}
		if o.values && k.err == nil && !k.opaque {
			if err := p.print(k); err != nil {
				return err
			}
		}
		if o.json {
			c.Out.WriteString("}\n")
		}
	}
	return nil
}

func printTable(out *term.Writer, constants []*constant) {
	table := out.Table(term.Left, term.Left, term.Left, term.Right, term.Right, term.Right, term.Right, term.Right)
	names := nameColumn(out, constants)
	if len(constants) > 0 {
		var titles []term.Cell
		for _, title := range [...]string{"name", "type", "shape", "bytes", "min", "max", "mean", "NaN", "histogram"} {
			titles = append(titles, term.Dim.Cell(title))
		}
		titles[0].Text = names.pad(titles[0].Text)
		table.Row(titles...)
	}
	for _, k := range constants {
		name := k.title()
		if names.wrap && term.Columns(name) > names.width {
			table.Row(term.Bold.Cell(name))
			name = ""
		}
		row := []term.Cell{
			term.Bold.Cell(names.pad(name)), term.Cyan.Cell(k.element), term.Plain.Cell(string(k.appendShape(nil))), term.Plain.Cell(term.Size(k.size)),
		}
		var figures [4]term.Cell
		if s := k.stats; s.Count > 0 {
			figures = [...]term.Cell{term.Plain.Cell(brief(s.Min)), term.Plain.Cell(brief(s.Max)), term.Plain.Cell(briefFloat(s.Mean)), term.Dim.Cell("0")}
		}
		if k.stats.NaNs > 0 {
			figures[3] = term.Red.Cell(term.Count(k.stats.NaNs))
		}
		table.Row(slices.Concat(row, figures[:], []term.Cell{term.Blue.Cell(term.Sparkline(k.histogram)), k.note()})...)
	}
	table.Flush()
	out.Printf(term.Dim, "%s, %s", term.Plural(len(constants), "constant"), term.Size(totalSize(constants)))
	out.Line()
}

// A column is the room for names, which are often longer than a table allows for.
type column struct {
	width int
	wrap  bool // a longer name takes a line of its own, so that the figures stay on the screen
}

func nameColumn(out *term.Writer, constants []*constant) column {
	const figuresWidth, narrowest, widest = 82, 16, 160
	limit := widest
	if out.IsTerminal() {
		limit = max(out.Width()-figuresWidth, narrowest)
	}
	c := column{wrap: out.IsTerminal()}
	for _, k := range constants {
		if width := term.Columns(k.title()); width <= limit {
			c.width = max(c.width, width)
		}
	}
	return c
}

func (c column) pad(name string) string {
	return name + strings.Repeat(" ", max(c.width-term.Columns(name), 0))
}

func (k *constant) title() string {
	if k.fullName() == "" {
		return "(no name)"
	}
	return k.fullName()
}

func (k *constant) note() term.Cell {
	switch {
	case k.err != nil:
		return term.Red.Cell(k.err.Error())
	case k.file != "":
		return term.Green.Cell("→ " + k.file)
	case k.external != "":
		return term.Dim.Cell("in " + k.external)
	}
	return term.Cell{}
}

func isInteger(n tensor.Number) bool {
	_, signed := n.Int64()
	_, unsigned := n.Uint64()
	return signed || unsigned
}

func brief(n tensor.Number) string {
	if isInteger(n) {
		return n.String()
	}
	return briefFloat(n.Float64())
}

func briefFloat(v float64) string {
	if math.IsNaN(v) || math.IsInf(v, 0) {
		return string(attr.AppendFloat(nil, v))
	}
	return strconv.FormatFloat(v, 'g', 4, 64)
}

func printHeading(out *term.Writer, k *constant) {
	out.Print(term.Bold, k.title())
	out.Print(term.Cyan, "  "+string(k.appendShape([]byte(k.element))))
	if note := k.note(); note.Text != "" {
		out.Print(note.Style, "  "+note.Text)
	}
	out.Line()
}

func (k *constant) appendShape(b []byte) []byte { return appendInts(b, k.shape) }

func appendInts(b []byte, list []int64) []byte {
	b = append(b, '[')
	for i, v := range list {
		if i > 0 {
			b = append(b, ',')
		}
		b = strconv.AppendInt(b, v, 10)
	}
	return append(b, ']')
}
