package wire

// Bool declares a bool field.
func (l *Layout) Bool(num Number, name string, field *bool) {
	l.add(spec(num)<<8|spec(BoolKind), name, pointer(field))
}

// Bools declares a repeated bool field.
func (l *Layout) Bools(num Number, name string, field *[]bool) {
	l.add(spec(num)<<8|spec(BoolKind)|repeats, name, pointer(field))
}

// Int32 declares an int32 field.
func (l *Layout) Int32(num Number, name string, field *int32) {
	l.add(spec(num)<<8|spec(Int32Kind), name, pointer(field))
}

// Int32s declares a repeated int32 field.
func (l *Layout) Int32s(num Number, name string, field *[]int32) {
	l.add(spec(num)<<8|spec(Int32Kind)|repeats, name, pointer(field))
}

// Int64 declares an int64 field.
func (l *Layout) Int64(num Number, name string, field *int64) {
	l.add(spec(num)<<8|spec(Int64Kind), name, pointer(field))
}

// Int64s declares a repeated int64 field.
func (l *Layout) Int64s(num Number, name string, field *[]int64) {
	l.add(spec(num)<<8|spec(Int64Kind)|repeats, name, pointer(field))
}

// Uint32 declares a uint32 field.
func (l *Layout) Uint32(num Number, name string, field *uint32) {
	l.add(spec(num)<<8|spec(Uint32Kind), name, pointer(field))
}

// Uint32s declares a repeated uint32 field.
func (l *Layout) Uint32s(num Number, name string, field *[]uint32) {
	l.add(spec(num)<<8|spec(Uint32Kind)|repeats, name, pointer(field))
}

// Uint64 declares a uint64 field.
func (l *Layout) Uint64(num Number, name string, field *uint64) {
	l.add(spec(num)<<8|spec(Uint64Kind), name, pointer(field))
}

// Uint64s declares a repeated uint64 field.
func (l *Layout) Uint64s(num Number, name string, field *[]uint64) {
	l.add(spec(num)<<8|spec(Uint64Kind)|repeats, name, pointer(field))
}

// Sint32 declares a sint32 field.
func (l *Layout) Sint32(num Number, name string, field *int32) {
	l.add(spec(num)<<8|spec(Sint32Kind), name, pointer(field))
}

// Sint32s declares a repeated sint32 field.
func (l *Layout) Sint32s(num Number, name string, field *[]int32) {
	l.add(spec(num)<<8|spec(Sint32Kind)|repeats, name, pointer(field))
}

// Sint64 declares a sint64 field.
func (l *Layout) Sint64(num Number, name string, field *int64) {
	l.add(spec(num)<<8|spec(Sint64Kind), name, pointer(field))
}

// Sint64s declares a repeated sint64 field.
func (l *Layout) Sint64s(num Number, name string, field *[]int64) {
	l.add(spec(num)<<8|spec(Sint64Kind)|repeats, name, pointer(field))
}

// Fixed32 declares a fixed32 field.
func (l *Layout) Fixed32(num Number, name string, field *uint32) {
	l.add(spec(num)<<8|spec(Fixed32Kind), name, pointer(field))
}

// Fixed32s declares a repeated fixed32 field.
func (l *Layout) Fixed32s(num Number, name string, field *[]uint32) {
	l.add(spec(num)<<8|spec(Fixed32Kind)|repeats, name, pointer(field))
}

// Fixed64 declares a fixed64 field.
func (l *Layout) Fixed64(num Number, name string, field *uint64) {
	l.add(spec(num)<<8|spec(Fixed64Kind), name, pointer(field))
}

// Fixed64s declares a repeated fixed64 field.
func (l *Layout) Fixed64s(num Number, name string, field *[]uint64) {
	l.add(spec(num)<<8|spec(Fixed64Kind)|repeats, name, pointer(field))
}

// Sfixed32 declares an sfixed32 field.
func (l *Layout) Sfixed32(num Number, name string, field *int32) {
	l.add(spec(num)<<8|spec(Sfixed32Kind), name, pointer(field))
}

// Sfixed32s declares a repeated sfixed32 field.
func (l *Layout) Sfixed32s(num Number, name string, field *[]int32) {
	l.add(spec(num)<<8|spec(Sfixed32Kind)|repeats, name, pointer(field))
}

// Sfixed64 declares an sfixed64 field.
func (l *Layout) Sfixed64(num Number, name string, field *int64) {
	l.add(spec(num)<<8|spec(Sfixed64Kind), name, pointer(field))
}

// Sfixed64s declares a repeated sfixed64 field.
func (l *Layout) Sfixed64s(num Number, name string, field *[]int64) {
	l.add(spec(num)<<8|spec(Sfixed64Kind)|repeats, name, pointer(field))
}

// Float declares a float field.
func (l *Layout) Float(num Number, name string, field *float32) {
	l.add(spec(num)<<8|spec(FloatKind), name, pointer(field))
}

// Floats declares a repeated float field.
func (l *Layout) Floats(num Number, name string, field *[]float32) {
	l.add(spec(num)<<8|spec(FloatKind)|repeats, name, pointer(field))
}

// Double declares a double field.
func (l *Layout) Double(num Number, name string, field *float64) {
	l.add(spec(num)<<8|spec(DoubleKind), name, pointer(field))
}

// Doubles declares a repeated double field.
func (l *Layout) Doubles(num Number, name string, field *[]float64) {
	l.add(spec(num)<<8|spec(DoubleKind)|repeats, name, pointer(field))
}

// String declares a string field.
//
//go:noinline
func (l *Layout) String(num Number, name string, field *string) {
	// Strings are so common that calls take less room than inlined copies.
	l.add(spec(num)<<8|spec(StringKind), name, pointer(field))
}

// Strings declares a repeated string field.
func (l *Layout) Strings(num Number, name string, field *[]string) {
	l.add(spec(num)<<8|spec(StringKind)|repeats, name, pointer(field))
}

// Bytes declares a bytes field. In proto2, an empty slice that is not nil is present.
func (l *Layout) Bytes(num Number, name string, field *[]byte) {
	l.add(spec(num)<<8|spec(BytesKind), name, pointer(field))
}

// BytesList declares a repeated bytes field.
func (l *Layout) BytesList(num Number, name string, field *[][]byte) {
	l.add(spec(num)<<8|spec(BytesKind)|repeats, name, pointer(field))
}

// enumType is the Go type of an enum.
type enumType interface {
	~int32
	Enum
}

// OpenEnum declares an enum field that keeps any number, as in proto3.
func OpenEnum[E enumType](l *Layout, num Number, name string, field *E) {
	l.addTyped(spec(num)<<8|spec(EnumKind), name, pointer(field), (*E)(nil))
}

// OpenEnums declares a repeated enum field that keeps any numbers.
func OpenEnums[E enumType](l *Layout, num Number, name string, field *[]E) {
	l.addTyped(spec(num)<<8|spec(EnumKind)|repeats, name, pointer(field), (*E)(nil))
}

// ClosedEnum declares a proto2 enum field whose values run from 0 to last. Any
// other number is read as an unknown field.
func ClosedEnum[E enumType](l *Layout, num Number, name string, field *E, last E) {
	l.addTyped(spec(num)<<8|spec(EnumKind), name, pointer(field), (*E)(nil)).maxEnum = uint32(last)
}
