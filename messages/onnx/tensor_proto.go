package onnx

import "github.com/attrwire/attrwire/wire"

// TensorProto is a tensor. Its elements are in RawData, in the one typed field
// that suits DataType, or in another file.
type TensorProto struct {
	Name string
	// Dims is the shape; a scalar has none.
	Dims         []int64
	DataType     DataType
	DataLocation DataLocation
	// RawData holds fixed-width elements, little-endian and row-major.
	RawData []byte
	// FloatData also holds complex64, as pairs.
	FloatData []float32
	// Int32Data also holds bool, the narrower integers, and the bits of the narrower floats.
	Int32Data  []int32
	StringData [][]byte
	Int64Data  []int64
	// DoubleData also holds complex128, as pairs.
	DoubleData []float64
	// Uint64Data also holds uint32.
	Uint64Data []uint64
	// ExternalData has the keys location, offset, length and checksum.
	ExternalData []StringStringEntryProto
	// Segment is set when this is one part of a larger tensor.
	Segment       *TensorProtoSegment
	DocString     string
	MetadataProps []StringStringEntryProto
	Wire          wire.State
}

// Declare implements [wire.Message].
func (m *TensorProto) Declare(l *wire.Layout) {
	l.Proto2("onnx.TensorProto", &m.Wire)
	l.Int64s(1, "dims", &m.Dims)
	l.Int32(2, "data_type", (*int32)(&m.DataType))
	wire.Submessage(l, 3, "segment", &m.Segment)
	l.Floats(4, "float_data", &m.FloatData)
	l.Packed(true)
	l.Int32s(5, "int32_data", &m.Int32Data)
	l.Packed(true)
	l.BytesList(6, "string_data", &m.StringData)
	l.Int64s(7, "int64_data", &m.Int64Data)
	l.Packed(true)
	l.String(8, "name", &m.Name)
	l.Bytes(9, "raw_data", &m.RawData)
	l.Doubles(10, "double_data", &m.DoubleData)
	l.Packed(true)
	l.Uint64s(11, "uint64_data", &m.Uint64Data)
	l.Packed(true)
	l.String(12, "doc_string", &m.DocString)
	wire.Messages(l, 13, "external_data", &m.ExternalData)
	wire.ClosedEnum(l, 14, "data_location", &m.DataLocation, LocationExternal)
	wire.Messages(l, 16, "metadata_props", &m.MetadataProps)
}

// TensorProtoSegment is the range of elements that one part of a tensor holds.
type TensorProtoSegment struct {
	Begin wire.Opt[int64]
	End   wire.Opt[int64]
	Wire  wire.State
}

// Declare implements [wire.Message].
func (m *TensorProtoSegment) Declare(l *wire.Layout) {
	l.Proto2("onnx.TensorProto.Segment", &m.Wire)
	l.Int64(1, "begin", wire.Optional(l, &m.Begin))
	l.Int64(2, "end", wire.Optional(l, &m.End))
}

// SparseTensorProto is a tensor that lists only the elements that are not zero.
type SparseTensorProto struct {
	// Values is one-dimensional, and carries the tensor's name.
	Values *TensorProto
	// Indices has, for each value, a flat index or a row of coordinates.
	Indices *TensorProto
	// Dims is the shape of the dense tensor.
	Dims []int64
	Wire wire.State
}

// Declare implements [wire.Message].
func (m *SparseTensorProto) Declare(l *wire.Layout) {
	l.Proto2("onnx.SparseTensorProto", &m.Wire)
	wire.Submessage(l, 1, "values", &m.Values)
	wire.Submessage(l, 2, "indices", &m.Indices)
	l.Int64s(3, "dims", &m.Dims)
}

// DataLocation says whether a tensor's data is in the message or in another file.
type DataLocation int32

// The data locations.
const (
	LocationDefault  DataLocation = 0
	LocationExternal DataLocation = 1
)

// Enum implements [wire.Enum].
func (v DataLocation) Enum() (*wire.EnumDescriptor, int32) { return &dataLocations, int32(v) }

var dataLocations = wire.EnumDescriptor{FullName: "onnx.TensorProto.DataLocation", Values: []wire.EnumValue{
	{Name: "DEFAULT", Number: int32(LocationDefault)},
	{Name: "EXTERNAL", Number: int32(LocationExternal)},
}}
