package wire

// Bool declares a bool field.
func (l *Layout) Bool(num Number, name string, field *bool) {
	l.add(num, name, pointerTo(field), BoolKind, plainShape, nil)
}

// Bools declares a repeated bool field.
func (l *Layout) Bools(num Number, name string, field *[]bool) {
	l.add(num, name, pointerTo(field), BoolKind, listShape, nil)
}

// Int32 declares an int32 field.
func (l *Layout) Int32(num Number, name string, field *int32) {
	l.add(num, name, pointerTo(field), Int32Kind, plainShape, nil)
}

// Int32s declares a repeated int32 field.
func (l *Layout) Int32s(num Number, name string, field *[]int32) {
	l.add(num, name, pointerTo(field), Int32Kind, listShape, nil)
}

// Int64 declares an int64 field.
func (l *Layout) Int64(num Number, name string, field *int64) {
	l.add(num, name, pointerTo(field), Int64Kind, plainShape, nil)
}

// Int64s declares a repeated int64 field.
func (l *Layout) Int64s(num Number, name string, field *[]int64) {
	l.add(num, name, pointerTo(field), Int64Kind, listShape, nil)
}

// Uint32 declares a uint32 field.
func (l *Layout) Uint32(num Number, name string, field *uint32) {
	l.add(num, name, pointerTo(field), Uint32Kind, plainShape, nil)
}

// Uint32s declares a repeated uint32 field.
func (l *Layout) Uint32s(num Number, name string, field *[]uint32) {
	l.add(num, name, pointerTo(field), Uint32Kind, listShape, nil)
}

// Uint64 declares a uint64 field.
func (l *Layout) Uint64(num Number, name string, field *uint64) {
	l.add(num, name, pointerTo(field), Uint64Kind, plainShape, nil)
}

// Uint64s declares a repeated uint64 field.
func (l *Layout) Uint64s(num Number, name string, field *[]uint64) {
	l.add(num, name, pointerTo(field), Uint64Kind, listShape, nil)
}

// Sint32 declares a sint32 field.
func (l *Layout) Sint32(num Number, name string, field *int32) {
	l.add(num, name, pointerTo(field), Sint32Kind, plainShape, nil)
}

// Sint32s declares a repeated sint32 field.
func (l *Layout) Sint32s(num Number, name string, field *[]int32) {
	l.add(num, name, pointerTo(field), Sint32Kind, listShape, nil)
}

// Sint64 declares a sint64 field.
func (l *Layout) Sint64(num Number, name string, field *int64) {
	l.add(num, name, pointerTo(field), Sint64Kind, plainShape, nil)
}

// Sint64s declares a repeated sint64 field.
func (l *Layout) Sint64s(num Number, name string, field *[]int64) {
	l.add(num, name, pointerTo(field), Sint64Kind, listShape, nil)
}

// Fixed32 declares a fixed32 field.
func (l *Layout) Fixed32(num Number, name string, field *uint32) {
	l.add(num, name, pointerTo(field), Fixed32Kind, plainShape, nil)
}

// Fixed32s declares a repeated fixed32 field.
func (l *Layout) Fixed32s(num Number, name string, field *[]uint32) {
	l.add(num, name, pointerTo(field), Fixed32Kind, listShape, nil)
}

// Fixed64 declares a fixed64 field.
func (l *Layout) Fixed64(num Number, name string, field *uint64) {
	l.add(num, name, pointerTo(field), Fixed64Kind, plainShape, nil)
}

// Fixed64s declares a repeated fixed64 field.
func (l *Layout) Fixed64s(num Number, name string, field *[]uint64) {
	l.add(num, name, pointerTo(field), Fixed64Kind, listShape, nil)
}

// Sfixed32 declares an sfixed32 field.
func (l *Layout) Sfixed32(num Number, name string, field *int32) {
	l.add(num, name, pointerTo(field), Sfixed32Kind, plainShape, nil)
}

// Sfixed32s declares a repeated sfixed32 field.
func (l *Layout) Sfixed32s(num Number, name string, field *[]int32) {
	l.add(num, name, pointerTo(field), Sfixed32Kind, listShape, nil)
}

// Sfixed64 declares an sfixed64 field.
func (l *Layout) Sfixed64(num Number, name string, field *int64) {
	l.add(num, name, pointerTo(field), Sfixed64Kind, plainShape, nil)
}

// Sfixed64s declares a repeated sfixed64 field.
func (l *Layout) Sfixed64s(num Number, name string, field *[]int64) {
	l.add(num, name, pointerTo(field), Sfixed64Kind, listShape, nil)
}

// Float declares a float field.
func (l *Layout) Float(num Number, name string, field *float32) {
	l.add(num, name, pointerTo(field), FloatKind, plainShape, nil)
}

// Floats declares a repeated float field.
func (l *Layout) Floats(num Number, name string, field *[]float32) {
	l.add(num, name, pointerTo(field), FloatKind, listShape, nil)
}

// Double declares a double field.
func (l *Layout) Double(num Number, name string, field *float64) {
	l.add(num, name, pointerTo(field), DoubleKind, plainShape, nil)
}

// Doubles declares a repeated double field.
func (l *Layout) Doubles(num Number, name string, field *[]float64) {
	l.add(num, name, pointerTo(field), DoubleKind, listShape, nil)
}

// String declares a string field.
func (l *Layout) String(num Number, name string, field *string) {
	l.add(num, name, pointerTo(field), StringKind, plainShape, nil)
}

// Strings declares a repeated string field.
func (l *Layout) Strings(num Number, name string, field *[]string) {
	l.add(num, name, pointerTo(field), StringKind, listShape, nil)
}

// Bytes declares a bytes field. In proto2, an empty slice that is not nil is present.
func (l *Layout) Bytes(num Number, name string, field *[]byte) {
	l.add(num, name, pointerTo(field), BytesKind, plainShape, nil)
}

// BytesList declares a repeated bytes field.
func (l *Layout) BytesList(num Number, name string, field *[][]byte) {
	l.add(num, name, pointerTo(field), BytesKind, listShape, nil)
}

// enumType is the Go type of an enum.
type enumType interface {
	~int32
	Enum
}

// OpenEnum declares an enum field that keeps any number, as in proto3.
func OpenEnum[E enumType](l *Layout, num Number, name string, field *E) {
	l.add(num, name, pointerTo(field), EnumKind, plainShape, nil).enum = E(0)
}

// OpenEnums declares a repeated enum field that keeps any numbers.
func OpenEnums[E enumType](l *Layout, num Number, name string, field *[]E) {
	l.add(num, name, pointerTo(field), EnumKind, listShape, nil).enum = E(0)
}

// ClosedEnum declares a proto2 enum field whose values run from 0 to last. Any
// other number is read as an unknown field.
func ClosedEnum[E enumType](l *Layout, num Number, name string, field *E, last E) {
	f := l.add(num, name, pointerTo(field), EnumKind, plainShape, nil)
	f.enum, f.closed, f.lastEnum = last, true, uint32(last)
}
