package skim

import "github.com/attrwire/attrwire/wire"

// A fieldSet has a bit for each field number.
type fieldSet uint32

func (s fieldSet) has(num wire.Number) bool { return s>>num&1 != 0 }

// valueFields returns the fields in which a message type keeps a tensor's values.
func valueFields(fullName string) fieldSet {
	switch fullName {
	case "onnx.TensorProto":
		return 1<<4 | 1<<5 | 1<<6 | 1<<7 | 1<<9 | 1<<10 | 1<<11
	case "tensorflow.TensorProto":
		return 1<<19 - 1<<4 // from tensor_content to float8_val
	case "tensorflow.GraphTransferConstNodeInfo":
		return 1 << 4
	}
	return 0
}

// Omitted returns how many bytes of values [Unmarshal] left out of a tensor. Unless
// that is 0, the values that remain mean nothing.
func Omitted(tensor wire.Message) (bytes int64) {
	for c := wire.NewCursor(wire.Unknown(tensor)); c.Next(); {
		if c.Number() == countField {
			bytes += int64(min(c.Uint64(), wire.MaxSize))
		}
	}
	return bytes
}

// Kept returns how many bytes of encoded values a tensor holds, not counting tags and lengths.
func Kept(tensor wire.Message) (bytes int64) {
	for f := range wire.Fields(tensor) {
		switch kind := f.Kind(); {
		case !valueFields(wire.Describe(tensor).FullName()).has(f.Number()):
		case !f.IsList():
			bytes += int64(len(f.Value().Bytes()))
		case kind == wire.FloatKind:
			bytes += wire.SizeFixed32 * int64(f.Len())
		case kind == wire.DoubleKind:
			bytes += wire.SizeFixed64 * int64(f.Len())
		default:
			for i := range f.Len() {
				bytes += int64(elementSize(f.At(i)))
			}
		}
	}
	return bytes
}

func elementSize(v wire.Value) int {
	switch v.Kind() {
	case wire.BytesKind:
		return len(v.Bytes())
	case wire.MessageKind:
		return wire.Size(v.Message())
	}
	return wire.SizeVarint(v.Uint() | uint64(v.Int()))
}
