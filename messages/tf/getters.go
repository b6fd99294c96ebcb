package tf

import "github.com/attrwire/attrwire/wire"

// Getters cover the everyday paths through optional messages and oneofs.
// wire.OrEmpty reaches any other field as safely.

// GetGraphDef returns GraphDef, or nil if m is nil.
func (m *MetaGraphDef) GetGraphDef() *GraphDef { return wire.OrEmpty(m).GraphDef }

// GetMetaInfoDef returns MetaInfoDef, or nil if m is nil.
func (m *MetaGraphDef) GetMetaInfoDef() *MetaGraphDefMetaInfoDef { return wire.OrEmpty(m).MetaInfoDef }

// GetTags returns Tags, or nil if m is nil.
func (m *MetaGraphDefMetaInfoDef) GetTags() []string { return wire.OrEmpty(m).Tags }

// GetStrippedOpList returns StrippedOpList, or nil if m is nil.
func (m *MetaGraphDefMetaInfoDef) GetStrippedOpList() *OpList { return wire.OrEmpty(m).StrippedOpList }

// GetTensorflowVersion returns TensorflowVersion, or "" if m is nil.
func (m *MetaGraphDefMetaInfoDef) GetTensorflowVersion() string {
	return wire.OrEmpty(m).TensorflowVersion
}

// GetOp returns Op, or nil if m is nil.
func (m *OpList) GetOp() []OpDef { return wire.OrEmpty(m).Op }

// GetName returns Name, or "" if m is nil.
func (m *OpDef) GetName() string { return wire.OrEmpty(m).Name }

// GetNode returns Node, or nil if m is nil.
func (m *GraphDef) GetNode() []NodeDef { return wire.OrEmpty(m).Node }

// GetLibrary returns Library, or nil if m is nil.
func (m *GraphDef) GetLibrary() *FunctionDefLibrary { return wire.OrEmpty(m).Library }

// GetVersions returns Versions, or nil if m is nil.
func (m *GraphDef) GetVersions() *VersionDef { return wire.OrEmpty(m).Versions }

// GetProducer returns Producer, or 0 if m is nil.
func (m *VersionDef) GetProducer() int32 { return wire.OrEmpty(m).Producer }

// GetFunction returns Function, or nil if m is nil.
func (m *FunctionDefLibrary) GetFunction() []FunctionDef { return wire.OrEmpty(m).Function }

// GetSignature returns Signature, or nil if m is nil.
func (m *FunctionDef) GetSignature() *OpDef { return wire.OrEmpty(m).Signature }

// GetInputs returns Inputs, or nil if m is nil.
func (m *SignatureDef) GetInputs() wire.Map[string, TensorInfo] { return wire.OrEmpty(m).Inputs }

// GetOutputs returns Outputs, or nil if m is nil.
func (m *SignatureDef) GetOutputs() wire.Map[string, TensorInfo] { return wire.OrEmpty(m).Outputs }

// GetDtype returns Dtype, or 0 if m is nil.
func (m *TensorInfo) GetDtype() DataType { return wire.OrEmpty(m).Dtype }

// GetTensorShape returns TensorShape, or nil if m is nil.
func (m *TensorInfo) GetTensorShape() *TensorShapeProto { return wire.OrEmpty(m).TensorShape }

// GetDtype returns Dtype, or 0 if m is nil.
func (m *TensorProto) GetDtype() DataType { return wire.OrEmpty(m).Dtype }

// GetTensorShape returns TensorShape, or nil if m is nil.
func (m *TensorProto) GetTensorShape() *TensorShapeProto { return wire.OrEmpty(m).TensorShape }

// GetDim returns Dim, or nil if m is nil.
func (m *TensorShapeProto) GetDim() []TensorShapeProtoDim { return wire.OrEmpty(m).Dim }

// GetUnknownRank returns UnknownRank, or false if m is nil.
func (m *TensorShapeProto) GetUnknownRank() bool { return wire.OrEmpty(m).UnknownRank }

// GetName returns Name, or "" if m is nil.
func (m *NameAttrList) GetName() string { return wire.OrEmpty(m).Name }

// GetAttr returns Attr, or nil if m is nil.
func (m *NameAttrList) GetAttr() wire.Map[string, AttrValue] { return wire.OrEmpty(m).Attr }

// GetDefaultValue returns DefaultValue, or nil if m is nil.
func (m *ApiDefAttr) GetDefaultValue() *AttrValue { return wire.OrEmpty(m).DefaultValue }

// GetS returns S, or nil if m is nil.
func (m *AttrValueListValue) GetS() [][]byte { return wire.OrEmpty(m).S }

// GetI returns I, or nil if m is nil.
func (m *AttrValueListValue) GetI() []int64 { return wire.OrEmpty(m).I }

// GetF returns F, or nil if m is nil.
func (m *AttrValueListValue) GetF() []float32 { return wire.OrEmpty(m).F }

// GetB returns B, or nil if m is nil.
func (m *AttrValueListValue) GetB() []bool { return wire.OrEmpty(m).B }

// GetType returns Type, or nil if m is nil.
func (m *AttrValueListValue) GetType() []DataType { return wire.OrEmpty(m).Type }

// GetShape returns Shape, or nil if m is nil.
func (m *AttrValueListValue) GetShape() []TensorShapeProto { return wire.OrEmpty(m).Shape }

// GetTensor returns Tensor, or nil if m is nil.
func (m *AttrValueListValue) GetTensor() []TensorProto { return wire.OrEmpty(m).Tensor }

// GetFunc returns Func, or nil if m is nil.
func (m *AttrValueListValue) GetFunc() []NameAttrList { return wire.OrEmpty(m).Func }

// GetS returns the string that m holds, or nil.
func (m *AttrValue) GetS() []byte {
	v, _ := wire.OrEmpty(m).Value.(AttrBytes)
	return v
}

// GetI returns the int that m holds, or 0.
func (m *AttrValue) GetI() int64 {
	v, _ := wire.OrEmpty(m).Value.(AttrInt)
	return int64(v)
}

// GetF returns the float that m holds, or 0.
func (m *AttrValue) GetF() float32 {
	v, _ := wire.OrEmpty(m).Value.(AttrFloat)
	return float32(v)
}

// GetB returns the bool that m holds, or false.
func (m *AttrValue) GetB() bool {
	v, _ := wire.OrEmpty(m).Value.(AttrBool)
	return bool(v)
}

// GetType returns the element type that m holds, or 0.
func (m *AttrValue) GetType() DataType {
	v, _ := wire.OrEmpty(m).Value.(DataType)
	return v
}

// GetShape returns the shape that m holds, or nil.
func (m *AttrValue) GetShape() *TensorShapeProto {
	v, _ := wire.OrEmpty(m).Value.(*TensorShapeProto)
	return v
}

// GetTensor returns the tensor that m holds, or nil.
func (m *AttrValue) GetTensor() *TensorProto {
	v, _ := wire.OrEmpty(m).Value.(*TensorProto)
	return v
}

// GetList returns the list that m holds, or nil.
func (m *AttrValue) GetList() *AttrValueListValue {
	v, _ := wire.OrEmpty(m).Value.(*AttrValueListValue)
	return v
}

// GetFunc returns the function that m holds, or nil.
func (m *AttrValue) GetFunc() *NameAttrList {
	v, _ := wire.OrEmpty(m).Value.(*NameAttrList)
	return v
}

// GetPlaceholder returns the placeholder that m holds, or "".
func (m *AttrValue) GetPlaceholder() string {
	v, _ := wire.OrEmpty(m).Value.(AttrPlaceholder)
	return string(v)
}

// GetName returns the name of a dense tensor that m holds, or "".
func (m *TensorInfo) GetName() string {
	v, _ := wire.OrEmpty(m).Encoding.(TensorName)
	return string(v)
}
