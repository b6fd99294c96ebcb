// Package cause adds detail to an error without the weight of package fmt.
package cause

import "strconv"

// New returns an error that reads "err: detail" and wraps err.
func New(err error, detail string) error { return &wrapped{err, err.Error() + ": " + detail} }

// In returns an error that reads "place: err" and wraps err.
func In(place string, err error) error { return &wrapped{err, place + ": " + err.Error()} }

// Quote quotes and escapes text from a file, and shortens it if it is long.
func Quote(s string) string {
	const shown = 200
	if len(s) > shown {
		return strconv.Quote(s[:shown]) + "..."
	}
	return strconv.Quote(s)
}

// Brief shortens a name far longer than any real one. It is for names that are
// copied into many others, where a small file could otherwise take gigabytes.
func Brief(name string) string {
	const longest = 1 << 10
	if len(name) > longest {
		return name[:longest] + "..."
	}
	return name
}

// Attribute returns err as happening in the named attribute, or nil if err is.
func Attribute(name string, err error) error {
	if err == nil {
		return nil
	}
	return In("attribute "+Quote(name), err)
}

type wrapped struct {
	err  error
	text string
}

func (e *wrapped) Error() string { return e.text }
func (e *wrapped) Unwrap() error { return e.err }
