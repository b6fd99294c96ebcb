package wire

import (
	"unicode/utf8"
)

// convert returns a new value of f's element type that holds a copy of v.
func (f *FieldDescriptor) convert(v any) (pointer, *Error) {
	to, a := f.element.allocate(1), unlimitedAllocator()
	ok := false
	switch f.kind {
	case MessageKind:
		m, _ := v.(Message)
		from := splitMessage(m)
		if ok = from.tab == f.message.tab; ok && from.data != nil {
			if err := checkWalkable(m); err != nil {
				return to, err
			}
			a.merge(f.message, to, from.data, deepest)
		}
	case StringKind, BytesKind:
		var s span
		if s, ok = payloadOf(v); ok {
			if f.utf8 && !utf8.Valid(bytesAt(s.data, s.len)) {
				return to, newError(ErrInvalidUTF8, noOffset, "")
			}
			a.copyPayload(f, to, s)
		}
	case BoolKind:
		*(*bool)(to), ok = v.(bool)
	case FloatKind, DoubleKind:
		ok = f.kind.storeFloat(to, v)
	case EnumKind:
		ok = f.storeEnum(to, v)
	default:
		ok = f.kind.storeInteger(to, v)
	}
	if !ok {
		return to, newError(ErrType, noOffset, "want a value of "+f.typeName())
	}
	return to, nil
}

// checkWalkable returns as an error what would make Merge panic.
func checkWalkable(m Message) *Error {
	if Size(m) < 0 {
		return newError(ErrType, noOffset, "the message is cyclic, or a oneof in it holds a type that is not a member")
	}
	return nil
}

func (f *FieldDescriptor) typeName() string {
	switch f.kind {
	case MessageKind:
		return f.message.FullName()
	case EnumKind:
		return f.Enum().FullName
	}
	return f.kind.Name()
}

func payloadOf(v any) (span, bool) {
	switch v := v.(type) {
	case string:
		return *(*span)(pointer(&v)), true
	case []byte:
		return span{dataOf(v), len(v)}, true
	}
	return span{}, false
}

func (k Kind) storeFloat(to pointer, v any) bool {
	var x float64
	switch v := v.(type) {
	case float32:
		if k == FloatKind {
			*(*float32)(to) = v // widening would change a signalling NaN
			return true
		}
		x = float64(v)
	case float64:
		x = v
	default:
		bits, negative, ok := integerOf(v)
		if !ok {
			return false
		}
		if x = float64(bits); negative {
			x = float64(int64(bits))
		}
	}
	if k == DoubleKind {
		*(*float64)(to) = x
		return true
	}
	*(*float32)(to) = float32(x)
	return isFinite(x) == isFinite(float64(float32(x)))
}

// isFinite stands in for package math, which runs code at start-up.
func isFinite(x float64) bool { return x*0 == 0 }

func (f *FieldDescriptor) storeEnum(to pointer, v any) bool {
	switch v := v.(type) {
	case string:
		number, ok := f.Enum().NumberOf(v)
		*(*uint32)(to) = uint32(number)
		return ok
	case Enum:
		if d, _ := v.Enum(); d != f.Enum() {
			return false
		}
	}
	return Int32Kind.storeInteger(to, v) && *(*uint32)(to) <= f.maxEnum
}

func (k Kind) storeInteger(to pointer, v any) bool {
	bits, negative, ok := integerOf(v)
	switch k {
	case Int32Kind, Sint32Kind, Sfixed32Kind:
		*(*uint32)(to) = uint32(bits)
		return ok && uint64(int32(bits)) == bits && negative == (int32(bits) < 0)
	case Uint32Kind, Fixed32Kind:
		*(*uint32)(to) = uint32(bits)
		return ok && bits <= 1<<32-1
	case Uint64Kind, Fixed64Kind:
		*(*uint64)(to) = bits
		return ok && !negative
	}
	*(*uint64)(to) = bits
	return ok && negative == (int64(bits) < 0)
}

// integerOf returns the two's complement bits of any Go integer or enum value.
func integerOf(v any) (bits uint64, negative, ok bool) {
	var n int64
	switch v := v.(type) {
	case uint:
		return uint64(v), false, true
	case uint64:
		return v, false, true
	case uint8:
		n = int64(v)
	case uint16:
		n = int64(v)
	case uint32:
		n = int64(v)
	case int:
		n = int64(v)
	case int8:
		n = int64(v)
	case int16:
		n = int64(v)
	case int32:
		n = int64(v)
	case int64:
		n = v
	case Enum:
		_, number := v.Enum()
		n = int64(number)
	default:
		return 0, false, false
	}
	return uint64(n), n < 0, true
}

func anySlice(v any) ([]any, bool) {
	switch v := v.(type) {
	case []any:
		return v, true
	case []bool:
		return boxAll(v), true
	case []int:
		return boxAll(v), true
	case []int32:
		return boxAll(v), true
	case []int64:
		return boxAll(v), true
	case []uint32:
		return boxAll(v), true
	case []uint64:
		return boxAll(v), true
	case []float32:
		return boxAll(v), true
	case []float64:
		return boxAll(v), true
	case []string:
		return boxAll(v), true
	case [][]byte:
		return boxAll(v), true
	case []Message:
		return boxAll(v), true
	}
	return nil, false
}

func boxAll[T any](values []T) []any {
	boxed := make([]any, len(values))
	for i, v := range values {
		boxed[i] = v
	}
	return boxed
}
