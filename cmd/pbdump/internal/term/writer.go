// Package term writes for people: colour, aligned columns, bars and progress.
// What a file says stays text, because everything printed with a style has its
// control characters escaped.
package term

import (
	"bufio"
	"fmt"
	"io"
	"os"
)

// Style is how text looks on a terminal.
type Style string

// The styles. Each is the parameter of its escape sequence.
const (
	Plain   Style = ""
	Bold    Style = "1"
	Dim     Style = "2"
	Red     Style = "31"
	Green   Style = "32"
	Yellow  Style = "33"
	Blue    Style = "34"
	Magenta Style = "35"
	Cyan    Style = "36"
)

const defaultWidth = 100

// Writer is buffered output. After its first error it drops what it is given.
type Writer struct {
	buf      *bufio.Writer
	terminal bool
	colour   bool
	width    int
}

// NewWriter returns a Writer that uses colour if to is a terminal, unless
// NO_COLOR is set or TERM is dumb.
func NewWriter(to io.Writer) *Writer {
	w := &Writer{buf: bufio.NewWriterSize(to, 64<<10), width: defaultWidth}
	if f, ok := to.(*os.File); ok {
		var columns int
		if columns, w.terminal = terminalWidth(f); columns > 0 {
			w.width = columns
		}
		w.colour = w.terminal && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && enableEscapes(f)
	}
	return w
}

// IsTerminal reports whether f is a terminal.
func IsTerminal(f *os.File) bool {
	_, ok := terminalWidth(f)
	return ok
}

// IsTerminal reports whether the output goes to a terminal.
func (w *Writer) IsTerminal() bool { return w.terminal }

// Width returns the terminal's columns, or a fixed number for other output.
func (w *Writer) Width() int { return w.width }

// Write writes p without escaping it.
func (w *Writer) Write(p []byte) (int, error) { return w.buf.Write(p) }

// WriteString writes s without escaping it.
func (w *Writer) WriteString(s string) (int, error) { return w.buf.WriteString(s) }

// Print writes s as [Escape] returns it.
func (w *Writer) Print(style Style, s string) {
	if !w.colour || style == Plain || s == "" {
		w.buf.WriteString(Escape(s))
		return
	}
	for _, part := range [...]string{"\x1b[", string(style), "m", Escape(s), "\x1b[0m"} {
		w.buf.WriteString(part)
	}
}

// Printf formats, and then prints as Print does. Newlines are escaped too: use Line.
func (w *Writer) Printf(style Style, format string, args ...any) {
	w.Print(style, fmt.Sprintf(format, args...))
}

// Pad writes n spaces, or none if n is negative.
func (w *Writer) Pad(n int) {
	const spaces = "                                "
	for ; n > 0; n -= len(spaces) {
		w.buf.WriteString(spaces[:min(n, len(spaces))])
	}
}

// Line ends a line.
func (w *Writer) Line() { w.buf.WriteByte('\n') }

// Flush writes what is buffered, and returns the first error so far.
func (w *Writer) Flush() error { return w.buf.Flush() }

// Err returns the first error so far. A long loop asks in order to stop early.
func (w *Writer) Err() error {
	_, err := w.buf.Write(nil)
	return err
}
