package tf

import (
	"slices"

	"github.com/attrwire/attrwire/wire"
)

// budget is how many more bytes may be read or written. It is negative once that is too many.
type budget int64

func (b *budget) spend(bytes int) bool {
	*b -= budget(bytes)
	return *b >= 0
}

// renamed returns a copy of a whose docs use the new names. It stops early if room runs out.
func (a *ApiDef) renamed(room *budget) *ApiDef {
	a = wire.Clone(a)
	docs := []*string{&a.Summary, &a.Description}
	for _, args := range [...][]ApiDefArg{a.InArg, a.OutArg} {
		for i := range args {
			docs = append(docs, &args[i].Description)
		}
	}
	for i := range a.Attr {
		docs = append(docs, &a.Attr[i].Description)
	}
	rename := func(from, to string) {
		if from == to || !room.spend(len(docs)) {
			return
		}
		from, to = "`"+from+"`", "`"+to+"`"
		for _, doc := range docs {
			*doc = replaceAll(*doc, from, to, room)
		}
	}
	rename(a.GraphOpName, a.Endpoint[0].Name)
	for _, arg := range slices.Concat(a.InArg, a.OutArg) {
		rename(arg.Name, arg.RenameTo)
	}
	for _, attr := range a.Attr {
		rename(attr.Name, attr.RenameTo)
	}
	return a
}

// replaceAll is strings.ReplaceAll, until room runs out.
func replaceAll(s, from, to string, room *budget) string {
	var b []byte
	done := 0
	for i := 0; room.spend(1) && i+len(from) <= len(s); i++ {
		if i >= done && s[i] == from[0] && room.spend(len(from)) && s[i:i+len(from)] == from && room.spend(len(to)) {
			b, done = append(append(b, s[done:i]...), to...), i+len(from)
		}
	}
	return string(b) + s[done:]
}
