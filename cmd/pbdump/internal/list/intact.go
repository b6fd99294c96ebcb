package list

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/attrwire/attrwire/wire"
)

// listed is the repeated fields whose elements are shown.
var listed = []string{"node", "node_def", "initializer", "input", "output", "op", "node_info", "const_node_info"}

// keepIntact removes from m the element in which decoding stopped, since it
// may lack attributes. It reports whether m has elements and so is worth showing.
func keepIntact(m wire.Message, err error) bool {
	fault := new(wire.Error)
	if !errors.As(err, &fault) {
		return false
	}
	var broken wire.Field
	index, inner := -1, m
	for step := range strings.SplitSeq(fault.Path, ".") {
		name, subscript, _ := strings.Cut(strings.TrimSuffix(step, "]"), "[")
		f, err := wire.FieldByName(inner, name)
		if err != nil || f.Kind() != wire.MessageKind || f.IsMap() {
			break
		}
		if name == "g" || name == "graphs" {
			index = -1 // the node that holds a subgraph leads to its intact nodes
		}
		if !f.IsList() {
			inner = f.Value().Message()
			continue
		}
		i, err := strconv.Atoi(subscript)
		if err != nil || i >= f.Len() {
			break
		}
		if inner = f.At(i).Message(); slices.Contains(listed, name) {
			broken, index = f, i
		}
	}
	if index >= 0 && broken.RemoveAt(index) != nil {
		return false
	}
	if all, known := itemsOf(m); known {
		for it := range all {
			return !it.lone
		}
	}
	return false
}
