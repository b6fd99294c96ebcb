package wire

import (
	"cmp"
	"slices"
)

// keyOrder returns the indexes of the entries in h in the order that C++ writes them.
func (t *Descriptor) keyOrder(h list) []int32 {
	order := make([]int32, h.len)
	for i := range order {
		order[i] = int32(i)
	}
	kind := t.last.below.kind
	slices.SortFunc(order, func(i, j int32) int {
		if c := kind.compare(t.at(h.data, int(i)), t.at(h.data, int(j))); c != 0 {
			return c
		}
		return int(i - j)
	})
	return order
}

// compare orders two keys.
func (k Kind) compare(a, b pointer) int {
	switch k {
	case StringKind:
		return cmp.Compare(*(*string)(a), *(*string)(b))
	case Int32Kind, Sint32Kind, Sfixed32Kind:
		return cmp.Compare(*(*int32)(a), *(*int32)(b))
	case Int64Kind, Sint64Kind, Sfixed64Kind:
		return cmp.Compare(*(*int64)(a), *(*int64)(b))
	}
	return cmp.Compare(k.load(a), k.load(b))
}
