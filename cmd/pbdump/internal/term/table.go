package term

// Align is the side of its column that a cell keeps to.
type Align bool

// The alignments.
const (
	Left  Align = false
	Right Align = true
)

// MaxColumn is the widest that a column grows. A longer cell pushes the rest of
// its own row along, so that one long name does not spread out every row.
const MaxColumn = 60

// Cell is text and its style.
type Cell struct {
	Text  string
	Style Style
}

// Cell returns text in the style.
func (s Style) Cell(text string) Cell { return Cell{text, s} }

// Table gathers rows, and prints them in columns two spaces apart. A column
// that is empty in every row takes no room.
type Table struct {
	Indent string

	w      *Writer
	aligns []Align
	rows   [][]Cell
	widths []int
}

// Table starts a table. Columns beyond those given keep to the left.
func (w *Writer) Table(aligns ...Align) *Table { return &Table{w: w, aligns: aligns} }

// Row adds a row. The table keeps cells until it is flushed.
func (t *Table) Row(cells ...Cell) {
	for len(cells) > 0 && cells[len(cells)-1].Text == "" {
		cells = cells[:len(cells)-1]
	}
	for i, cell := range cells {
		if i == len(t.widths) {
			t.widths = append(t.widths, 0)
		}
		if i == len(cells)-1 && t.align(i) == Left {
			break // nothing follows that it could push
		}
		if width := Columns(cell.Text); width <= MaxColumn {
			t.widths[i] = max(t.widths[i], width)
		}
	}
	t.rows = append(t.rows, cells)
}

func (t *Table) align(column int) Align {
	if column < len(t.aligns) {
		return t.aligns[column]
	}
	return Left
}

// Flush prints the rows so far. Later rows get columns at least as wide.
func (t *Table) Flush() {
	for _, row := range t.rows {
		if len(row) > 0 {
			t.w.Print(Plain, t.Indent)
		}
		for i, cell := range row {
			room := max(t.widths[i]-Columns(cell.Text), 0)
			if t.align(i) == Right {
				t.w.Pad(room)
				room = 0
			}
			t.w.Print(cell.Style, cell.Text)
			if i < len(row)-1 && (t.widths[i] > 0 || cell.Text != "") {
				t.w.Pad(room + 2)
			}
		}
		t.w.Line()
	}
	t.rows = t.rows[:0]
}
