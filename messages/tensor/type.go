package tensor

import "math"

// Type is the type of a tensor's elements.
type Type uint8

// The element types of ONNX and TensorFlow. The Q types are TensorFlow's
// quantized integers, whose scale is kept outside the tensor.
const (
	Invalid Type = iota
	Bool
	String
	Int2
	Int4
	Int8
	Int16
	Int32
	Int64
	Uint2
	Uint4
	Uint8
	Uint16
	Uint32
	Uint64
	QInt8
	QInt16
	QInt32
	QUint8
	QUint16
	Float4E2M1
	Float8E4M3FN
	Float8E4M3FNUZ
	Float8E4M3B11FNUZ
	Float8E5M2
	Float8E5M2FNUZ
	Float8E8M0
	Float16
	BFloat16
	Float32
	Float64
	Complex64
	Complex128
	typeCount
)

// Kind groups the element types by the Go type that holds all their values.
type Kind uint8

// The kinds of element.
const (
	KindInvalid Kind = iota
	KindBool         // bool
	KindString       // string or []byte
	KindInt          // int64
	KindUint         // uint64
	KindFloat        // float64, and float32 for all but Float64
	KindComplex      // complex128
)

var types = [typeCount]struct {
	name string
	kind Kind
	bits uint8
}{
	Invalid:           {"invalid", KindInvalid, 0},
	Bool:              {"bool", KindBool, 8},
	String:            {"string", KindString, 0},
	Int2:              {"int2", KindInt, 2},
	Int4:              {"int4", KindInt, 4},
	Int8:              {"int8", KindInt, 8},
	Int16:             {"int16", KindInt, 16},
	Int32:             {"int32", KindInt, 32},
	Int64:             {"int64", KindInt, 64},
	Uint2:             {"uint2", KindUint, 2},
	Uint4:             {"uint4", KindUint, 4},
	Uint8:             {"uint8", KindUint, 8},
	Uint16:            {"uint16", KindUint, 16},
	Uint32:            {"uint32", KindUint, 32},
	Uint64:            {"uint64", KindUint, 64},
	QInt8:             {"qint8", KindInt, 8},
	QInt16:            {"qint16", KindInt, 16},
	QInt32:            {"qint32", KindInt, 32},
	QUint8:            {"quint8", KindUint, 8},
	QUint16:           {"quint16", KindUint, 16},
	Float4E2M1:        {"float4_e2m1fn", KindFloat, 4},
	Float8E4M3FN:      {"float8_e4m3fn", KindFloat, 8},
	Float8E4M3FNUZ:    {"float8_e4m3fnuz", KindFloat, 8},
	Float8E4M3B11FNUZ: {"float8_e4m3b11fnuz", KindFloat, 8},
	Float8E5M2:        {"float8_e5m2", KindFloat, 8},
	Float8E5M2FNUZ:    {"float8_e5m2fnuz", KindFloat, 8},
	Float8E8M0:        {"float8_e8m0fnu", KindFloat, 8},
	Float16:           {"float16", KindFloat, 16},
	BFloat16:          {"bfloat16", KindFloat, 16},
	Float32:           {"float32", KindFloat, 32},
	Float64:           {"float64", KindFloat, 64},
	Complex64:         {"complex64", KindComplex, 64},
	Complex128:        {"complex128", KindComplex, 128},
}

func (t Type) orInvalid() Type {
	if t >= typeCount {
		return Invalid
	}
	return t
}

// String returns the name that numpy, ml_dtypes or TensorFlow gives the type.
func (t Type) String() string { return types[t.orInvalid()].name }

// Kind returns the group that the type belongs to.
func (t Type) Kind() Kind { return types[t.orInvalid()].kind }

// Bits returns the width of one element, which is 0 for String.
func (t Type) Bits() int { return int(types[t.orInvalid()].bits) }

// size is the bytes that an element takes when it is not packed.
func (t Type) size() int { return (t.Bits() + 7) / 8 }

func (t Type) subByte() bool { return t.Bits()%8 != 0 }

// integral reports whether the values are whole numbers, counting bools as 0 and 1.
func (t Type) integral() bool {
	k := t.Kind()
	return k == KindInt || k == KindUint || k == KindBool
}

func (t Type) real() bool { return t.integral() || t.Kind() == KindFloat }

// bounds returns the least and greatest values of an integral type.
func (t Type) bounds() (int64, uint64) {
	switch t.Kind() {
	case KindBool:
		return 0, 1
	case KindInt:
		return -1 << (t.Bits() - 1), 1<<(t.Bits()-1) - 1
	}
	return 0, math.MaxUint64 >> (64 - t.Bits())
}

// sameBytes reports whether the two types spell every value alike, as QInt8 and Int8 do.
func (t Type) sameBytes(u Type) bool {
	return t == u || t.integral() && t.Kind() == u.Kind() && t.Bits() == u.Bits()
}

// Element is the Go types that elements can be read into and written from.
type Element interface {
	int | int8 | int16 | int32 | int64 | uint | uint8 | uint16 | uint32 | uint64 |
		float32 | float64 | complex64 | complex128 | bool | string | []byte
}

// TypeOf returns the element type that corresponds to T. It is Int64 for int
// and Uint64 for uint on every platform.
func TypeOf[T Element]() Type {
	switch any((*T)(nil)).(type) {
	case *bool:
		return Bool
	case *int8:
		return Int8
	case *int16:
		return Int16
	case *int32:
		return Int32
	case *int64, *int:
		return Int64
	case *uint8:
		return Uint8
	case *uint16:
		return Uint16
	case *uint32:
		return Uint32
	case *uint64, *uint:
		return Uint64
	case *float32:
		return Float32
	case *float64:
		return Float64
	case *complex64:
		return Complex64
	case *complex128:
		return Complex128
	}
	return String
}
