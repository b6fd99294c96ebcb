package tf

import "github.com/attrwire/attrwire/wire"

// DataType is the type of a tensor's elements.
type DataType int32

// The element types. A Ref type is that of a TensorFlow 1 variable's mutable
// output, and is its base type plus 100.
const (
	DTInvalid              DataType = 0
	DTFloat                DataType = 1
	DTDouble               DataType = 2
	DTInt32                DataType = 3
	DTUint8                DataType = 4
	DTInt16                DataType = 5
	DTInt8                 DataType = 6
	DTString               DataType = 7
	DTComplex64            DataType = 8
	DTInt64                DataType = 9
	DTBool                 DataType = 10
	DTQint8                DataType = 11
	DTQuint8               DataType = 12
	DTQint32               DataType = 13
	DTBfloat16             DataType = 14
	DTQint16               DataType = 15
	DTQuint16              DataType = 16
	DTUint16               DataType = 17
	DTComplex128           DataType = 18
	DTHalf                 DataType = 19
	DTResource             DataType = 20
	DTVariant              DataType = 21
	DTUint32               DataType = 22
	DTUint64               DataType = 23
	DTFloat8E5M2           DataType = 24
	DTFloat8E4M3FN         DataType = 25
	DTFloat8E4M3FNUZ       DataType = 26
	DTFloat8E4M3B11FNUZ    DataType = 27
	DTFloat8E5M2FNUZ       DataType = 28
	DTInt4                 DataType = 29
	DTUint4                DataType = 30
	DTFloatRef             DataType = 101
	DTDoubleRef            DataType = 102
	DTInt32Ref             DataType = 103
	DTUint8Ref             DataType = 104
	DTInt16Ref             DataType = 105
	DTInt8Ref              DataType = 106
	DTStringRef            DataType = 107
	DTComplex64Ref         DataType = 108
	DTInt64Ref             DataType = 109
	DTBoolRef              DataType = 110
	DTQint8Ref             DataType = 111
	DTQuint8Ref            DataType = 112
	DTQint32Ref            DataType = 113
	DTBfloat16Ref          DataType = 114
	DTQint16Ref            DataType = 115
	DTQuint16Ref           DataType = 116
	DTUint16Ref            DataType = 117
	DTComplex128Ref        DataType = 118
	DTHalfRef              DataType = 119
	DTResourceRef          DataType = 120
	DTVariantRef           DataType = 121
	DTUint32Ref            DataType = 122
	DTUint64Ref            DataType = 123
	DTFloat8E5M2Ref        DataType = 124
	DTFloat8E4M3FNRef      DataType = 125
	DTFloat8E4M3FNUZRef    DataType = 126
	DTFloat8E4M3B11FNUZRef DataType = 127
	DTFloat8E5M2FNUZRef    DataType = 128
	DTInt4Ref              DataType = 129
	DTUint4Ref             DataType = 130
)

// Enum implements [wire.Enum].
func (v DataType) Enum() (*wire.EnumDescriptor, int32) { return &dataTypes, int32(v) }

var dataTypes = wire.EnumDescriptor{FullName: "tensorflow.DataType", Values: []wire.EnumValue{
	{Name: "DT_INVALID", Number: int32(DTInvalid)},
	{Name: "DT_FLOAT", Number: int32(DTFloat)},
	{Name: "DT_DOUBLE", Number: int32(DTDouble)},
	{Name: "DT_INT32", Number: int32(DTInt32)},
	{Name: "DT_UINT8", Number: int32(DTUint8)},
	{Name: "DT_INT16", Number: int32(DTInt16)},
	{Name: "DT_INT8", Number: int32(DTInt8)},
	{Name: "DT_STRING", Number: int32(DTString)},
	{Name: "DT_COMPLEX64", Number: int32(DTComplex64)},
	{Name: "DT_INT64", Number: int32(DTInt64)},
	{Name: "DT_BOOL", Number: int32(DTBool)},
	{Name: "DT_QINT8", Number: int32(DTQint8)},
	{Name: "DT_QUINT8", Number: int32(DTQuint8)},
	{Name: "DT_QINT32", Number: int32(DTQint32)},
	{Name: "DT_BFLOAT16", Number: int32(DTBfloat16)},
	{Name: "DT_QINT16", Number: int32(DTQint16)},
	{Name: "DT_QUINT16", Number: int32(DTQuint16)},
	{Name: "DT_UINT16", Number: int32(DTUint16)},
	{Name: "DT_COMPLEX128", Number: int32(DTComplex128)},
	{Name: "DT_HALF", Number: int32(DTHalf)},
	{Name: "DT_RESOURCE", Number: int32(DTResource)},
	{Name: "DT_VARIANT", Number: int32(DTVariant)},
	{Name: "DT_UINT32", Number: int32(DTUint32)},
	{Name: "DT_UINT64", Number: int32(DTUint64)},
	{Name: "DT_FLOAT8_E5M2", Number: int32(DTFloat8E5M2)},
	{Name: "DT_FLOAT8_E4M3FN", Number: int32(DTFloat8E4M3FN)},
	{Name: "DT_FLOAT8_E4M3FNUZ", Number: int32(DTFloat8E4M3FNUZ)},
	{Name: "DT_FLOAT8_E4M3B11FNUZ", Number: int32(DTFloat8E4M3B11FNUZ)},
	{Name: "DT_FLOAT8_E5M2FNUZ", Number: int32(DTFloat8E5M2FNUZ)},
	{Name: "DT_INT4", Number: int32(DTInt4)},
	{Name: "DT_UINT4", Number: int32(DTUint4)},
	{Name: "DT_FLOAT_REF", Number: int32(DTFloatRef)},
	{Name: "DT_DOUBLE_REF", Number: int32(DTDoubleRef)},
	{Name: "DT_INT32_REF", Number: int32(DTInt32Ref)},
	{Name: "DT_UINT8_REF", Number: int32(DTUint8Ref)},
	{Name: "DT_INT16_REF", Number: int32(DTInt16Ref)},
	{Name: "DT_INT8_REF", Number: int32(DTInt8Ref)},
	{Name: "DT_STRING_REF", Number: int32(DTStringRef)},
	{Name: "DT_COMPLEX64_REF", Number: int32(DTComplex64Ref)},
	{Name: "DT_INT64_REF", Number: int32(DTInt64Ref)},
	{Name: "DT_BOOL_REF", Number: int32(DTBoolRef)},
	{Name: "DT_QINT8_REF", Number: int32(DTQint8Ref)},
	{Name: "DT_QUINT8_REF", Number: int32(DTQuint8Ref)},
	{Name: "DT_QINT32_REF", Number: int32(DTQint32Ref)},
	{Name: "DT_BFLOAT16_REF", Number: int32(DTBfloat16Ref)},
	{Name: "DT_QINT16_REF", Number: int32(DTQint16Ref)},
	{Name: "DT_QUINT16_REF", Number: int32(DTQuint16Ref)},
	{Name: "DT_UINT16_REF", Number: int32(DTUint16Ref)},
	{Name: "DT_COMPLEX128_REF", Number: int32(DTComplex128Ref)},
	{Name: "DT_HALF_REF", Number: int32(DTHalfRef)},
	{Name: "DT_RESOURCE_REF", Number: int32(DTResourceRef)},
	{Name: "DT_VARIANT_REF", Number: int32(DTVariantRef)},
	{Name: "DT_UINT32_REF", Number: int32(DTUint32Ref)},
	{Name: "DT_UINT64_REF", Number: int32(DTUint64Ref)},
	{Name: "DT_FLOAT8_E5M2_REF", Number: int32(DTFloat8E5M2Ref)},
	{Name: "DT_FLOAT8_E4M3FN_REF", Number: int32(DTFloat8E4M3FNRef)},
	{Name: "DT_FLOAT8_E4M3FNUZ_REF", Number: int32(DTFloat8E4M3FNUZRef)},
	{Name: "DT_FLOAT8_E4M3B11FNUZ_REF", Number: int32(DTFloat8E4M3B11FNUZRef)},
	{Name: "DT_FLOAT8_E5M2FNUZ_REF", Number: int32(DTFloat8E5M2FNUZRef)},
	{Name: "DT_INT4_REF", Number: int32(DTInt4Ref)},
	{Name: "DT_UINT4_REF", Number: int32(DTUint4Ref)},
}}
