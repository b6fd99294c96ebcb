package wire

// Bool declares a bool field.
func (l *Layout) Bool(num Number, name string, field *bool) {
	l.add(num, name, pointer(field), BoolKind, plainShape)
}

// Bools declares a repeated bool field.
func (l *Layout) Bools(num Number, name string, field *[]bool) {
	l.add(num, name, pointer(field), BoolKind, listShape)
}

// Int32 declares an int32 field.
func (l *Layout) Int32(num Number, name string, field *int32) {
	l.add(num, name, pointer(field), Int32Kind, plainShape)
}

// Int32s declares a repeated int32 field.
func (l *Layout) Int32s(num Number, name string, field *[]int32) {
	l.add(num, name, pointer(field), Int32Kind, listShape)
}

// Int64 declares an int64 field.
func (l *Layout) Int64(num Number, name string, field *int64) {
	l.add(num, name, pointer(field), Int64Kind, plainShape)
}

// Int64s declares a repeated int64 field.
func (l *Layout) Int64s(num Number, name string, field *[]int64) {
	l.add(num, name, pointer(field), Int64Kind, listShape)
}

// Uint32 declares a uint32 field.
func (l *Layout) Uint32(num Number, name string, field *uint32) {
	l.add(num, name, pointer(field), Uint32Kind, plainShape)
}

// Uint32s declares a repeated uint32 field.
func (l *Layout) Uint32s(num Number, name string, field *[]uint32) {
	l.add(num, name, pointer(field), Uint32Kind, listShape)
}

// Uint64 declares a uint64 field.
func (l *Layout) Uint64(num Number, name string, field *uint64) {
	l.add(num, name, pointer(field), Uint64Kind, plainShape)
}

// Uint64s declares a repeated uint64 field.
func (l *Layout) Uint64s(num Number, name string, field *[]uint64) {
	l.add(num, name, pointer(field), Uint64Kind, listShape)
}

// Sint32 declares a sint32 field.
func (l *Layout) Sint32(num Number, name string, field *int32) {
	l.add(num, name, pointer(field), Sint32Kind, plainShape)
}

// Sint32s declares a repeated sint32 field.
func (l *Layout) Sint32s(num Number, name string, field *[]int32) {
	l.add(num, name, pointer(field), Sint32Kind, listShape)
}

// Sint64 declares a sint64 field.
func (l *Layout) Sint64(num Number, name string, field *int64) {
	l.add(num, name, pointer(field), Sint64Kind, plainShape)
}

// Sint64s declares a repeated sint64 field.
func (l *Layout) Sint64s(num Number, name string, field *[]int64) {
	l.add(num, name, pointer(field), Sint64Kind, listShape)
}

// Fixed32 declares a fixed32 field.
func (l *Layout) Fixed32(num Number, name string, field *uint32) {
	l.add(num, name, pointer(field), Fixed32Kind, plainShape)
}

// Fixed32s declares a repeated fixed32 field.
func (l *Layout) Fixed32s(num Number, name string, field *[]uint32) {
	l.add(num, name, pointer(field), Fixed32Kind, listShape)
}

// Fixed64 declares a fixed64 field.
func (l *Layout) Fixed64(num Number, name string, field *uint64) {
	l.add(num, name, pointer(field), Fixed64Kind, plainShape)
}

// Fixed64s declares a repeated fixed64 field.
func (l *Layout) Fixed64s(num Number, name string, field *[]uint64) {
	l.add(num, name, pointer(field), Fixed64Kind, listShape)
}

// Sfixed32 declares an sfixed32 field.
func (l *Layout) Sfixed32(num Number, name string, field *int32) {
	l.add(num, name, pointer(field), Sfixed32Kind, plainShape)
}

// Sfixed32s declares a repeated sfixed32 field.
func (l *Layout) Sfixed32s(num Number, name string, field *[]int32) {
	l.add(num, name, pointer(field), Sfixed32Kind, listShape)
}

// Sfixed64 declares an sfixed64 field.
func (l *Layout) Sfixed64(num Number, name string, field *int64) {
	l.add(num, name, pointer(field), Sfixed64Kind, plainShape)
}

// Sfixed64s declares a repeated sfixed64 field.
func (l *Layout) Sfixed64s(num Number, name string, field *[]int64) {
	l.add(num, name, pointer(field), Sfixed64Kind, listShape)
}

// Float declares a float field.
func (l *Layout) Float(num Number, name string, field *float32) {
	l.add(num, name, pointer(field), FloatKind, plainShape)
}

// Floats declares a repeated float field.
func (l *Layout) Floats(num Number, name string, field *[]float32) {
	l.add(num, name, pointer(field), FloatKind, listShape)
}

// Double declares a double field.
func (l *Layout) Double(num Number, name string, field *float64) {
	l.add(num, name, pointer(field), DoubleKind, plainShape)
}

// Doubles declares a repeated double field.
func (l *Layout) Doubles(num Number, name string, field *[]float64) {
	l.add(num, name, pointer(field), DoubleKind, listShape)
}

// String declares a string field.
func (l *Layout) String(num Number, name string, field *string) {
	l.add(num, name, pointer(field), StringKind, plainShape)
}

// Strings declares a repeated string field.
func (l *Layout) Strings(num Number, name string, field *[]string) {
	l.add(num, name, pointer(field), StringKind, listShape)
}

// Bytes declares a bytes field. In proto2, an empty slice that is not nil is present.
func (l *Layout) Bytes(num Number, name string, field *[]byte) {
	l.add(num, name, pointer(field), BytesKind, plainShape)
}

// BytesList declares a repeated bytes field.
func (l *Layout) BytesList(num Number, name string, field *[][]byte) {
	l.add(num, name, pointer(field), BytesKind, listShape)
}

// enumType is the Go type of an enum.
type enumType interface {
	~int32
	Enum
}

// OpenEnum declares an enum field that keeps any number, as in proto3.
func OpenEnum[E enumType](l *Layout, num Number, name string, field *E) {
	l.add(num, name, pointer(field), EnumKind, plainShape).enum = E(0)
}

// OpenEnums declares a repeated enum field that keeps any numbers.
func OpenEnums[E enumType](l *Layout, num Number, name string, field *[]E) {
	l.add(num, name, pointer(field), EnumKind, listShape).enum = E(0)
}

// ClosedEnum declares a proto2 enum field whose values run from 0 to last. Any
// other number is read as an unknown field.
func ClosedEnum[E enumType](l *Layout, num Number, name string, field *E, last E) {
	f := l.add(num, name, pointer(field), EnumKind, plainShape)
	f.enum, f.closed, f.maxEnum = last, true, uint32(last)
}
