package wire

// Enum is a protobuf enum value. Enum types have no String method, because the
// linker would then keep their names in every program: use [EnumName].
type Enum interface {
	// Enum returns the type's descriptor and the value's number.
	Enum() (*EnumDescriptor, int32)
}

// EnumDescriptor lists the values of an enum type. Those that a type returns
// are shared, and must not be changed.
type EnumDescriptor struct {
	FullName string
	Values   []EnumValue
}

// unnamedEnum stands for an enum whose Go type is not an [Enum].
var unnamedEnum = EnumDescriptor{FullName: "enum"}

// EnumValue is one named value of an enum type.
type EnumValue struct {
	Name   string
	Number int32
}

// NameOf returns the name of the value with that number, if it has one.
func (d *EnumDescriptor) NameOf(number int32) (name string, ok bool) {
	// Most enums count up from zero.
	if uint(number) < uint(len(d.Values)) && d.Values[number].Number == number {
		return d.Values[number].Name, true
	}
	for _, v := range d.Values {
		if v.Number == number {
			return v.Name, true
		}
	}
	return "", false
}

// NumberOf returns the number of the value with that name, if there is one.
func (d *EnumDescriptor) NumberOf(name string) (number int32, ok bool) {
	for _, v := range d.Values {
		if v.Name == name {
			return v.Number, true
		}
	}
	return 0, false
}

// EnumName returns the schema's name for v, or its number if it has no name.
func EnumName(v Enum) string {
	d, number := v.Enum()
	if name, ok := d.NameOf(number); ok {
		return name
	}
	return itoa(int(number))
}
