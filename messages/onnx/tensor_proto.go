package onnx

import "github.com/attrwire/attrwire/wire"

// TensorProto is a tensor. Its elements are in RawData, in the one typed field
// that suits DataType, or in another file.
type TensorProto struct {
	Name string `wire:"8,name"`
	// Dims is the shape; a scalar has none.
	Dims         []int64      `wire:"1,dims"`
	DataType     DataType     `wire:"2,data_type"`
	DataLocation DataLocation `wire:"14,data_location,enum,max=1"`
	// RawData holds fixed-width elements, little-endian and row-major.
	RawData []byte `wire:"9,raw_data"`
	// FloatData also holds complex64, as pairs.
	FloatData []float32 `wire:"4,float_data,packed"`
	// Int32Data also holds bool, the narrower integers, and the bits of the narrower floats.
	Int32Data  []int32  `wire:"5,int32_data,packed"`
	StringData [][]byte `wire:"6,string_data"`
	Int64Data  []int64  `wire:"7,int64_data,packed"`
	// DoubleData also holds complex128, as pairs.
	DoubleData []float64 `wire:"10,double_data,packed"`
	// Uint64Data also holds uint32.
	Uint64Data []uint64 `wire:"11,uint64_data,packed"`
	// ExternalData has the keys location, offset, length and checksum.
	ExternalData []StringStringEntryProto `wire:"13,external_data"`
	// Segment is set when this is one part of a larger tensor.
	Segment       *TensorProtoSegment      `wire:"3,segment"`
	DocString     string                   `wire:"12,doc_string"`
	MetadataProps []StringStringEntryProto `wire:"16,metadata_props"`
	Wire          wire.State               `wire:"proto2,onnx.TensorProto"`
}

// IsMessage implements [wire.Message].
func (*TensorProto) IsMessage() {}

// TensorProtoSegment is the range of elements that one part of a tensor holds.
type TensorProtoSegment struct {
	Begin wire.Opt[int64] `wire:"1,begin"`
	End   wire.Opt[int64] `wire:"2,end"`
	Wire  wire.State      `wire:"proto2,onnx.TensorProto.Segment"`
}

// IsMessage implements [wire.Message].
func (*TensorProtoSegment) IsMessage() {}

// SparseTensorProto is a tensor that lists only the elements that are not zero.
type SparseTensorProto struct {
	// Values is one-dimensional, and carries the tensor's name.
	Values *TensorProto `wire:"1,values"`
	// Indices has, for each value, a flat index or a row of coordinates.
	Indices *TensorProto `wire:"2,indices"`
	// Dims is the shape of the dense tensor.
	Dims []int64    `wire:"3,dims"`
	Wire wire.State `wire:"proto2,onnx.SparseTensorProto"`
}

// IsMessage implements [wire.Message].
func (*SparseTensorProto) IsMessage() {}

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
