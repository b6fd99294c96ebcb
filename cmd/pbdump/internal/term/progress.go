package term

import (
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

const (
	progressDelay    = time.Second
	progressInterval = 100 * time.Millisecond
	progressWidth    = 20
)

// Progress is a line that shows how far slow work has come. It appears only on
// a terminal, and only once the work has taken a second.
type Progress struct {
	done atomic.Int64
	stop func()
}

// Progress starts to show progress towards total. Nothing else may use w, or
// should reach the same terminal, before [Progress.Done].
func (w *Writer) Progress(label string, total int64) *Progress {
	p := &Progress{stop: func() {}}
	if !w.terminal {
		return p
	}
	finished, erased := make(chan struct{}), make(chan struct{})
	p.stop = sync.OnceFunc(func() {
		close(finished)
		<-erased
	})
	go func() {
		defer close(erased)
		for wait, drawn := progressDelay, false; ; wait, drawn = progressInterval, true {
			select {
			case <-time.After(wait):
				w.drawProgress(label, min(float64(p.done.Load())/float64(max(total, 1)), 1))
			case <-finished:
				if drawn {
					w.WriteString("\r" + strings.Repeat(" ", Columns(label)+progressWidth+6) + "\r")
					w.Flush()
				}
				return
			}
		}
	}()
	return p
}

func (w *Writer) drawProgress(label string, fraction float64) {
	bar := Bar(fraction, progressWidth)
	w.WriteString("\r")
	w.Print(Plain, label+" ")
	w.Print(Cyan, bar)
	w.Print(Dim, strings.Repeat("·", progressWidth-Columns(bar)))
	w.Printf(Plain, " %3.0f%%", 100*fraction)
	w.Flush()
}

// Add records n more units of work. Any goroutine may call it.
func (p *Progress) Add(n int64) { p.done.Add(n) }

// Done erases the line. It may be called more than once.
func (p *Progress) Done() { p.stop() }
