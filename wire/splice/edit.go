package splice

import "github.com/attrwire/attrwire/wire"

// The fields of a map entry.
const (
	keyField   = "key"
	valueField = "value"
)

// encode returns from as a Message, to take encoded fields out of.
func (m *Message) encode(from wire.Message) (*Message, error) {
	if wire.Describe(from) != m.typ {
		return nil, fault("", wire.ErrType, "the new values are not in a "+m.typ.FullName())
	}
	b, err := wire.Marshal(from)
	return New(b, from), err
}

func join(fields []*field) (b []byte) {
	for _, f := range fields {
		b = append(b, f.encoded...)
	}
	return b
}

// Set gives the named fields the values that they have in from, a message of
// m's type, and removes those that from lacks. A field keeps its place; a new
// one goes where number order puts it.
func (m *Message) Set(from wire.Message, names ...string) error {
	source, err := m.encode(from)
	if err != nil {
		return err
	}
	return m.set(source, names...)
}

func (m *Message) set(source *Message, names ...string) error {
	for _, name := range names {
		if _, _, err := m.find(name); err != nil {
			return err
		}
	}
	for _, name := range names {
		fd, old, _ := m.find(name)
		_, values, _ := source.find(name)
		if len(old) > 0 || len(values) > 0 {
			for f := range m.all {
				// Another member of the oneof would hide the new value, or show through once the old is gone.
				f.removed = f.removed || f.holds(fd) || m.inOneof(f, fd) && (len(values) > 0 || f.offset < old[len(old)-1].offset)
			}
			m.insert(fd, old, join(values))
		}
	}
	return nil
}

// insert puts fields after the last of old or, with none, before the first field of a higher number.
func (m *Message) insert(fd *wire.FieldDescriptor, old []*field, fields []byte) {
	place := &m.pieces[0].front
	if len(old) > 0 {
		place = &old[len(old)-1].after
	} else {
		for f := range m.all {
			if f.number > fd.Number() {
				break
			}
			place = &f.after
		}
	}
	*place = append(*place, fields...)
}

// Add adds the elements that a list or a map has in from, a message of m's
// type. If a map has the key already, its value is replaced where it stands.
func (m *Message) Add(from wire.Message, name string) error {
	source, err := m.encode(from)
	if err != nil {
		return err
	}
	fd, old, err := m.find(name)
	if err != nil {
		return err
	}
	_, added, _ := source.find(name)
	switch {
	case fd.IsMap():
		return m.put(fd, old, added)
	case fd.IsList():
		m.insert(fd, old, join(added))
		return nil
	}
	return fault(name, wire.ErrType, "it is neither a list nor a map")
}

func (m *Message) put(fd *wire.FieldDescriptor, old, added []*field) error {
	last := map[string]*field{} // of several entries with one key, the last counts
	for _, entry := range old {
		key, err := keyOf(fd, entry)
		if err != nil {
			return err
		}
		last[key] = entry
	}
	for _, entry := range added {
		key, err := keyOf(fd, entry)
		if err != nil {
			return err
		}
		if last[key] == nil || last[key].removed {
			m.insert(fd, old, entry.encoded)
		} else if err := messageIn(fd, last[key]).set(messageIn(fd, entry), valueField); err != nil {
			return err
		}
	}
	return nil
}

func keyOf(fd *wire.FieldDescriptor, entry *field) (string, error) {
	key, found, err := messageIn(fd, entry).find(keyField)
	switch {
	case err != nil:
		return "", err
	case key.Kind() != wire.StringKind:
		return "", fault(fd.Name(), wire.ErrType, "its keys are not strings")
	case len(found) == 0:
		return "", nil
	}
	return string(found[len(found)-1].payload), nil
}

// Delete removes every entry with that key from a map. Like [Message.Add], it
// serves maps whose keys are strings; [Message.Set] replaces any other whole.
func (m *Message) Delete(name, key string) error {
	fd, entries, err := m.find(name)
	if err != nil {
		return err
	}
	if !fd.IsMap() {
		return fault(name, wire.ErrType, "it is not a map")
	}
	for _, entry := range entries {
		found, err := keyOf(fd, entry)
		if err != nil {
			return err
		}
		entry.removed = entry.removed || found == key
	}
	return nil
}

// Remove removes a submessage or an element from the message that holds it.
func (m *Message) Remove() {
	for _, piece := range m.pieces {
		piece.removed = true
	}
}
