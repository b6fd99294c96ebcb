package wire

// Opt is an optional value whose zero differs from its absence, such as the
// integer of an ONNX attribute. The zero Opt is absent.
type Opt[T comparable] struct {
	value T `wire:"opt"`
	set   bool
}

// optValue returns the type of the value in the struct t if that is an Opt, and otherwise t.
func (t *goType) optValue() *goType {
	if fields := t.fields(); len(fields) == 2 {
		if tag, _, _ := fields[0].tag(); tag == "opt" {
			return fields[0].typ
		}
	}
	return t
}

// Some returns an Opt that holds v.
func Some[T comparable](v T) Opt[T] { return Opt[T]{v, true} }

// Get returns the value, and whether there is one.
func (o Opt[T]) Get() (T, bool) { return o.value, o.set }

// Value returns the value, or zero if there is none.
func (o Opt[T]) Value() T { return o.value }

// IsSet reports whether there is a value.
func (o Opt[T]) IsSet() bool { return o.set }

// Equal reports whether both are absent or both hold the same value. A NaN
// equals a NaN. It lets go-cmp compare messages.
func (o Opt[T]) Equal(other Opt[T]) bool {
	return o == other || isNaN(o.value) && isNaN(other.value)
}

func isNaN[T comparable](v T) bool { return v != v }
