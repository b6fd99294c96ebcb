package onnx

import "github.com/attrwire/attrwire/wire"

// DataType is the type of a tensor's elements. The schema stores it in plain
// int32 fields, so any number is kept, and text and JSON show the number.
type DataType int32

// The element types.
const (
	DataUndefined      DataType = 0
	DataFloat          DataType = 1
	DataUint8          DataType = 2
	DataInt8           DataType = 3
	DataUint16         DataType = 4
	DataInt16          DataType = 5
	DataInt32          DataType = 6
	DataInt64          DataType = 7
	DataString         DataType = 8
	DataBool           DataType = 9
	DataFloat16        DataType = 10
	DataDouble         DataType = 11
	DataUint32         DataType = 12
	DataUint64         DataType = 13
	DataComplex64      DataType = 14
	DataComplex128     DataType = 15
	DataBfloat16       DataType = 16
	DataFloat8E4M3FN   DataType = 17
	DataFloat8E4M3FNUZ DataType = 18
	DataFloat8E5M2     DataType = 19
	DataFloat8E5M2FNUZ DataType = 20
	DataUint4          DataType = 21
	DataInt4           DataType = 22
	DataFloat4E2M1     DataType = 23
	DataFloat8E8M0     DataType = 24
	DataUint2          DataType = 25
	DataInt2           DataType = 26
)

// Enum implements [wire.Enum].
func (v DataType) Enum() (*wire.EnumDescriptor, int32) { return &dataTypes, int32(v) }

var dataTypes = wire.EnumDescriptor{FullName: "onnx.TensorProto.DataType", Values: []wire.EnumValue{
	{Name: "UNDEFINED", Number: int32(DataUndefined)},
	{Name: "FLOAT", Number: int32(DataFloat)},
	{Name: "UINT8", Number: int32(DataUint8)},
	{Name: "INT8", Number: int32(DataInt8)},
	{Name: "UINT16", Number: int32(DataUint16)},
	{Name: "INT16", Number: int32(DataInt16)},
	{Name: "INT32", Number: int32(DataInt32)},
	{Name: "INT64", Number: int32(DataInt64)},
	{Name: "STRING", Number: int32(DataString)},
	{Name: "BOOL", Number: int32(DataBool)},
	{Name: "FLOAT16", Number: int32(DataFloat16)},
	{Name: "DOUBLE", Number: int32(DataDouble)},
	{Name: "UINT32", Number: int32(DataUint32)},
	{Name: "UINT64", Number: int32(DataUint64)},
	{Name: "COMPLEX64", Number: int32(DataComplex64)},
	{Name: "COMPLEX128", Number: int32(DataComplex128)},
	{Name: "BFLOAT16", Number: int32(DataBfloat16)},
	{Name: "FLOAT8E4M3FN", Number: int32(DataFloat8E4M3FN)},
	{Name: "FLOAT8E4M3FNUZ", Number: int32(DataFloat8E4M3FNUZ)},
	{Name: "FLOAT8E5M2", Number: int32(DataFloat8E5M2)},
	{Name: "FLOAT8E5M2FNUZ", Number: int32(DataFloat8E5M2FNUZ)},
	{Name: "UINT4", Number: int32(DataUint4)},
	{Name: "INT4", Number: int32(DataInt4)},
	{Name: "FLOAT4E2M1", Number: int32(DataFloat4E2M1)},
	{Name: "FLOAT8E8M0", Number: int32(DataFloat8E8M0)},
	{Name: "UINT2", Number: int32(DataUint2)},
	{Name: "INT2", Number: int32(DataInt2)},
}}
