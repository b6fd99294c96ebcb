package term

import (
	"encoding/json"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestSpelling(t *testing.T) {
	for _, c := range [][2]string{
		{Escape("a\x1b\n\xff\u202eé\\"), `a\x1b\n\xff\u202eé\`},
		{Size(1023), "1023 B"}, {Size(1536), "1.5 KiB"}, {Size(1<<20 - 1), "1.0 MiB"}, {Size(1<<63 - 1), "8.0 EiB"},
		{Count(-123456), "-123,456"}, {Plural(1000, "node"), "1,000 nodes"}, {Plural(1, "node"), "1 node"},
		{Bar(0.5, 3), "█▌"}, {Bar(1e-9, 3), "▏"}, {Bar(0, 3), ""}, {Sparkline([]int64{0, 1, 50, 100}), " ▁▄█"},
		{List([]string{"a", "b", "c"}, 2), "a, b and 1 more"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestJSONStringsKeepTheirValue(t *testing.T) {
	const s = "\"\\\n\x00\x7f\u009b\U000e0001é"
	standard, _ := json.Marshal(s)
	for _, b := range [][]byte{AppendJSONString(nil, s), EscapeJSON(standard)} {
		var back string
		if err := json.Unmarshal(b, &back); err != nil || back != s || Escape(string(b)) != string(b) {
			t.Errorf("%q reads back as %q, %v", b, back, err)
		}
	}
}

func TestTableAlignsWideCharacters(t *testing.T) {
	var out strings.Builder
	w := NewWriter(&out)
	table := w.Table(Left, Left, Right)
	table.Row(Bold.Cell("畳み"), Cell{}, Plain.Cell("1"), Plain.Cell("x"))
	table.Row(Bold.Cell("a"), Cell{}, Plain.Cell("100"), Cell{})
	table.Flush()
	if w.Flush(); out.String() != "畳み    1  x\na     100\n" {
		t.Errorf("got\n%s", &out)
	}
}

func TestProgressShowsAfterASecond(t *testing.T) {
	for _, c := range []struct {
		terminal bool
		takes    time.Duration
		shows    bool
	}{{true, progressDelay / 2, false}, {true, 2 * progressDelay, true}, {false, 2 * progressDelay, false}} {
		synctest.Test(t, func(t *testing.T) {
			var out strings.Builder
			w := NewWriter(&out)
			w.terminal = c.terminal
			p := w.Progress("reading", 4)
			p.Add(1)
			time.Sleep(c.takes)
			p.Done()
			if got := out.String(); (got != "") != c.shows || c.shows && !(strings.Contains(got, " 25%") && strings.HasSuffix(got, " \r")) {
				t.Errorf("%+v: got %q", c, got)
			}
		})
	}
}
