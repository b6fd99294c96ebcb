package schema

import (
	"strconv"
	"strings"

	"github.com/attrwire/attrwire/wire"
)

// Resolver returns an empty message of the named type, or nil.
type Resolver func(fullName string) wire.Message

// Resolve returns an empty message of the type that the URL of an Any names.
// The error has no offset.
func (r Resolver) Resolve(url string) (wire.Message, *wire.Error) {
	problem := "which is not a known type"
	switch slash := strings.LastIndexByte(url, '/'); {
	case slash < 0:
		problem = "which is not a type URL"
	case r == nil:
		problem = "and there is no Resolver to find that type"
	default:
		if m := r(url[slash+1:]); wire.Describe(m) != nil {
			return m, nil
		}
	}
	return nil, &wire.Error{Offset: -1, Err: wire.ErrType, Detail: "the Any holds " + Quote(url) + ", " + problem}
}

// Quote returns the start of s in quotes, safe to show on a terminal.
func Quote[T string | []byte](s T) string {
	const longest = 100
	if len(s) > longest {
		return strconv.QuoteToASCII(string(s[:longest])) + "..."
	}
	return strconv.QuoteToASCII(string(s))
}
