package wire

import "slices"

// MapKey is any type that protobuf allows as the key of a map.
type MapKey interface {
	string | bool | int32 | int64 | uint32 | uint64
}

// Entry is one key of a [Map] and its value.
type Entry[K MapKey, V any] struct {
	Key   K `wire:"1,key"`
	Value V `wire:"2,value"`
}

// Map is a map field. It is a slice, so that it keeps the order of its file,
// and look-up is linear. [Marshal] refuses a Map that holds one key twice.
type Map[K MapKey, V any] []Entry[K, V]

func (m Map[K, V]) index(key K) int {
	for i := range m {
		if m[i].Key == key {
			return i
		}
	}
	return -1
}

// Find returns the address of the value for key, or nil if there is none. The
// address holds until an entry is added or deleted.
func (m Map[K, V]) Find(key K) *V {
	if i := m.index(key); i >= 0 {
		return &m[i].Value
	}
	return nil
}

// Get returns the value for key, and whether there is one.
func (m Map[K, V]) Get(key K) (value V, ok bool) {
	if p := m.Find(key); p != nil {
		return *p, true
	}
	return value, false
}

// Set replaces the value for key where it stands, or adds it at the end.
func (m *Map[K, V]) Set(key K, value V) {
	if p := m.Find(key); p != nil {
		*p = value
		return
	}
	*m = append(*m, Entry[K, V]{key, value})
}

// Delete removes key, and reports whether it was there.
func (m *Map[K, V]) Delete(key K) bool {
	i := m.index(key)
	if i < 0 {
		return false
	}
	if *m = slices.Delete(*m, i, i+1); len(*m) == 0 {
		*m = nil
	}
	return true
}
