package term

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// Bar returns a bar that fills a fraction of width columns, to an eighth of a
// column, and is not padded. Any fraction above zero shows.
func Bar(fraction float64, width int) string {
	if !(fraction > 0) {
		return ""
	}
	eighths := max(1, int(math.Round(min(fraction, 1)*float64(width)*8)))
	return strings.Repeat("█", eighths/8) + [...]string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
}

// Sparkline returns a histogram with one column for each count. Only zero is blank.
func Sparkline(counts []int64) string {
	levels := []rune(" ▁▂▃▄▅▆▇█")
	if len(counts) == 0 {
		return ""
	}
	highest := float64(max(slices.Max(counts), 1))
	line := make([]rune, len(counts))
	for i, count := range counts {
		line[i] = levels[int(math.Ceil(float64(count)/highest*8))]
	}
	return string(line)
}

// Size spells a number of bytes, as in 512 B and 1.5 MiB.
func Size(bytes int64) string {
	if bytes < 1024 {
		return strconv.FormatInt(bytes, 10) + " B"
	}
	value, units := float64(bytes)/1024, "KMGTPE"
	for value >= 1023.95 {
		value, units = value/1024, units[1:]
	}
	return strconv.FormatFloat(value, 'f', 1, 64) + " " + units[:1] + "iB"
}

// Count spells a number with commas, as in 1,024.
func Count[T int | int64](n T) string {
	s := strconv.FormatInt(int64(n), 10)
	for i := len(s) - 3; i > 0 && s[i-1] != '-'; i -= 3 {
		s = s[:i] + "," + s[i:]
	}
	return s
}

// Plural counts things whose plural ends in s, as in 1 node and 1,024 nodes.
func Plural[T int | int64](n T, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Count(n) + " " + noun
}

// List joins the first limit items with commas, and says how many more there are.
func List(items []string, limit int) string {
	if len(items) <= limit {
		return strings.Join(items, ", ")
	}
	return strings.Join(items[:limit], ", ") + " and " + Count(len(items)-limit) + " more"
}
