package tf

import "github.com/attrwire/attrwire/wire"

// FullTypeDef is a type expression, such as a dataset of int32 tensors.
type FullTypeDef struct {
	TypeId FullTypeId    `wire:"1,type_id,enum"`
	Args   []FullTypeDef `wire:"2,args"`
	// Attr is a literal, or the name of a type variable.
	Attr FullTypeAttr `wire:"attr"`
	Wire wire.State   `wire:"proto3,tensorflow.FullTypeDef"`
}

// FullTypeAttr is a [FullTypeString] or a [FullTypeInt].
type FullTypeAttr interface{ isFullTypeAttr() }

// FullTypeString is a string in a type expression.
type FullTypeString string

// FullTypeInt is an integer in a type expression.
type FullTypeInt int64

func (FullTypeString) isFullTypeAttr() {}
func (FullTypeInt) isFullTypeAttr()    {}

// IsMessage implements [wire.Message].
func (*FullTypeDef) IsMessage() {}

// Members implements [wire.Oneofs].
func (*FullTypeDef) Members(string) any { return (*fullTypeDefMembers)(nil) }

type fullTypeDefMembers struct {
	_ FullTypeString `wire:"3,s"`
	_ FullTypeInt    `wire:"4,i"`
}

// FullTypeId is the constructor of a [FullTypeDef].
type FullTypeId int32

// The type constructors.
const (
	TFTUnset         FullTypeId = 0
	TFTVar           FullTypeId = 1
	TFTAny           FullTypeId = 2
	TFTProduct       FullTypeId = 3
	TFTNamed         FullTypeId = 4
	TFTForEach       FullTypeId = 20
	TFTCallable      FullTypeId = 100
	TFTBool          FullTypeId = 200
	TFTUint8         FullTypeId = 201
	TFTUint16        FullTypeId = 202
	TFTUint32        FullTypeId = 203
	TFTUint64        FullTypeId = 204
	TFTInt8          FullTypeId = 205
	TFTInt16         FullTypeId = 206
	TFTInt32         FullTypeId = 207
	TFTInt64         FullTypeId = 208
	TFTHalf          FullTypeId = 209
	TFTFloat         FullTypeId = 210
	TFTDouble        FullTypeId = 211
	TFTComplex64     FullTypeId = 212
	TFTComplex128    FullTypeId = 213
	TFTString        FullTypeId = 214
	TFTBfloat16      FullTypeId = 215
	TFTTensor        FullTypeId = 1000
	TFTArray         FullTypeId = 1001
	TFTOptional      FullTypeId = 1002
	TFTLiteral       FullTypeId = 1003
	TFTEncoded       FullTypeId = 1004
	TFTShapeTensor   FullTypeId = 1005
	TFTDataset       FullTypeId = 10102
	TFTRagged        FullTypeId = 10103
	TFTIterator      FullTypeId = 10104
	TFTMutexLock     FullTypeId = 10202
	TFTLegacyVariant FullTypeId = 10203
)

// Enum implements [wire.Enum].
func (v FullTypeId) Enum() (*wire.EnumDescriptor, int32) { return &fullTypeIds, int32(v) }

var fullTypeIds = wire.EnumDescriptor{FullName: "tensorflow.FullTypeId", Values: []wire.EnumValue{
	{Name: "TFT_UNSET", Number: int32(TFTUnset)},
	{Name: "TFT_VAR", Number: int32(TFTVar)},
	{Name: "TFT_ANY", Number: int32(TFTAny)},
	{Name: "TFT_PRODUCT", Number: int32(TFTProduct)},
	{Name: "TFT_NAMED", Number: int32(TFTNamed)},
	{Name: "TFT_FOR_EACH", Number: int32(TFTForEach)},
	{Name: "TFT_CALLABLE", Number: int32(TFTCallable)},
	{Name: "TFT_BOOL", Number: int32(TFTBool)},
	{Name: "TFT_UINT8", Number: int32(TFTUint8)},
	{Name: "TFT_UINT16", Number: int32(TFTUint16)},
	{Name: "TFT_UINT32", Number: int32(TFTUint32)},
	{Name: "TFT_UINT64", Number: int32(TFTUint64)},
	{Name: "TFT_INT8", Number: int32(TFTInt8)},
	{Name: "TFT_INT16", Number: int32(TFTInt16)},
	{Name: "TFT_INT32", Number: int32(TFTInt32)},
	{Name: "TFT_INT64", Number: int32(TFTInt64)},
	{Name: "TFT_HALF", Number: int32(TFTHalf)},
	{Name: "TFT_FLOAT", Number: int32(TFTFloat)},
	{Name: "TFT_DOUBLE", Number: int32(TFTDouble)},
	{Name: "TFT_COMPLEX64", Number: int32(TFTComplex64)},
	{Name: "TFT_COMPLEX128", Number: int32(TFTComplex128)},
	{Name: "TFT_STRING", Number: int32(TFTString)},
	{Name: "TFT_BFLOAT16", Number: int32(TFTBfloat16)},
	{Name: "TFT_TENSOR", Number: int32(TFTTensor)},
	{Name: "TFT_ARRAY", Number: int32(TFTArray)},
	{Name: "TFT_OPTIONAL", Number: int32(TFTOptional)},
	{Name: "TFT_LITERAL", Number: int32(TFTLiteral)},
	{Name: "TFT_ENCODED", Number: int32(TFTEncoded)},
	{Name: "TFT_SHAPE_TENSOR", Number: int32(TFTShapeTensor)},
	{Name: "TFT_DATASET", Number: int32(TFTDataset)},
	{Name: "TFT_RAGGED", Number: int32(TFTRagged)},
	{Name: "TFT_ITERATOR", Number: int32(TFTIterator)},
	{Name: "TFT_MUTEX_LOCK", Number: int32(TFTMutexLock)},
	{Name: "TFT_LEGACY_VARIANT", Number: int32(TFTLegacyVariant)},
}}
