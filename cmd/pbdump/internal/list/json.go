package list

import "github.com/attrwire/attrwire/cmd/pbdump/internal/term"

// printJSON writes an object for each attribute.
func printJSON(w *term.Writer, all items) {
	var b []byte
	member := func(key, value string) {
		b = term.AppendJSONString(append(append(append(b, `,"`...), key...), `":`...), value)
	}
	optional := func(key, value string) {
		if value != "" {
			member(key, value)
		}
	}
	for it := range all {
		b = term.AppendJSONString(append(b[:0], `{"scope":`...), it.Scope)
		member("node", it.Label)
		member("op", it.Op)
		optional("domain", it.Domain)
		shared := len(b)
		for i := range it.attrs {
			a := &it.attrs[i]
			b = b[:shared]
			member("attr", a.name)
			if a.typ != "" || a.unset {
				member("type", a.typ)
			} else {
				member("type", a.value.Type())
			}
			if b = append(b, `,"value":`...); a.unset {
				b = append(b, "null"...)
			} else {
				b = a.value.AppendJSON(b)
			}
			optional("rename_to", a.renamed)
			optional("description", a.description)
			b = append(b, "}\n"...)
			if _, err := w.Write(b); err != nil {
				return
			}
		}
	}
}
