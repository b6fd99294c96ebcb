package onnx

import "github.com/attrwire/attrwire/wire"

// Getters cover the everyday paths through optional messages and oneofs.
// wire.OrEmpty reaches any other field as safely.

// GetGraph returns Graph, or nil if m is nil.
func (m *ModelProto) GetGraph() *GraphProto { return wire.OrEmpty(m).Graph }

// GetName returns Name, or "" if m is nil.
func (m *GraphProto) GetName() string { return wire.OrEmpty(m).Name }

// GetNode returns Node, or nil if m is nil.
func (m *GraphProto) GetNode() []NodeProto { return wire.OrEmpty(m).Node }

// GetInitializer returns Initializer, or nil if m is nil.
func (m *GraphProto) GetInitializer() []TensorProto { return wire.OrEmpty(m).Initializer }

// GetInput returns Input, or nil if m is nil.
func (m *GraphProto) GetInput() []ValueInfoProto { return wire.OrEmpty(m).Input }

// GetOutput returns Output, or nil if m is nil.
func (m *GraphProto) GetOutput() []ValueInfoProto { return wire.OrEmpty(m).Output }

// GetValueInfo returns ValueInfo, or nil if m is nil.
func (m *GraphProto) GetValueInfo() []ValueInfoProto { return wire.OrEmpty(m).ValueInfo }

// GetType returns Type, or nil if m is nil.
func (m *ValueInfoProto) GetType() *TypeProto { return wire.OrEmpty(m).Type }

// GetElemType returns ElemType, or 0 if m is nil.
func (m *TypeProtoTensor) GetElemType() DataType { return wire.OrEmpty(m).ElemType }

// GetShape returns Shape, or nil if m is nil.
func (m *TypeProtoTensor) GetShape() *TensorShapeProto { return wire.OrEmpty(m).Shape }

// GetElemType returns ElemType, or 0 if m is nil.
func (m *TypeProtoSparseTensor) GetElemType() DataType { return wire.OrEmpty(m).ElemType }

// GetShape returns Shape, or nil if m is nil.
func (m *TypeProtoSparseTensor) GetShape() *TensorShapeProto { return wire.OrEmpty(m).Shape }

// GetElemType returns ElemType, or nil if m is nil.
func (m *TypeProtoSequence) GetElemType() *TypeProto { return wire.OrEmpty(m).ElemType }

// GetElemType returns ElemType, or nil if m is nil.
func (m *TypeProtoOptional) GetElemType() *TypeProto { return wire.OrEmpty(m).ElemType }

// GetKeyType returns KeyType, or 0 if m is nil.
func (m *TypeProtoMap) GetKeyType() DataType { return wire.OrEmpty(m).KeyType }

// GetValueType returns ValueType, or nil if m is nil.
func (m *TypeProtoMap) GetValueType() *TypeProto { return wire.OrEmpty(m).ValueType }

// GetDim returns Dim, or nil if m is nil.
func (m *TensorShapeProto) GetDim() []TensorShapeProtoDimension { return wire.OrEmpty(m).Dim }

// GetT returns T, or nil if m is nil.
func (m *AttributeProto) GetT() *TensorProto { return wire.OrEmpty(m).T }

// GetG returns G, or nil if m is nil.
func (m *AttributeProto) GetG() *GraphProto { return wire.OrEmpty(m).G }

// GetName returns Name, or "" if m is nil.
func (m *TensorProto) GetName() string { return wire.OrEmpty(m).Name }

// GetDims returns Dims, or nil if m is nil.
func (m *TensorProto) GetDims() []int64 { return wire.OrEmpty(m).Dims }

// GetDataType returns DataType, or 0 if m is nil.
func (m *TensorProto) GetDataType() DataType { return wire.OrEmpty(m).DataType }

// GetTensorType returns the tensor type that m holds, or nil.
func (m *TypeProto) GetTensorType() *TypeProtoTensor {
	v, _ := wire.OrEmpty(m).Value.(*TypeProtoTensor)
	return v
}

// GetSequenceType returns the sequence type that m holds, or nil.
func (m *TypeProto) GetSequenceType() *TypeProtoSequence {
	v, _ := wire.OrEmpty(m).Value.(*TypeProtoSequence)
	return v
}

// GetMapType returns the map type that m holds, or nil.
func (m *TypeProto) GetMapType() *TypeProtoMap {
	v, _ := wire.OrEmpty(m).Value.(*TypeProtoMap)
	return v
}

// GetOptionalType returns the optional type that m holds, or nil.
func (m *TypeProto) GetOptionalType() *TypeProtoOptional {
	v, _ := wire.OrEmpty(m).Value.(*TypeProtoOptional)
	return v
}

// GetSparseTensorType returns the sparse tensor type that m holds, or nil.
func (m *TypeProto) GetSparseTensorType() *TypeProtoSparseTensor {
	v, _ := wire.OrEmpty(m).Value.(*TypeProtoSparseTensor)
	return v
}

// GetOpaqueType returns the opaque type that m holds, or nil.
func (m *TypeProto) GetOpaqueType() *TypeProtoOpaque {
	v, _ := wire.OrEmpty(m).Value.(*TypeProtoOpaque)
	return v
}

// GetDimValue returns the fixed size that m holds, or 0.
func (m *TensorShapeProtoDimension) GetDimValue() int64 {
	v, _ := wire.OrEmpty(m).Value.(DimValue)
	return int64(v)
}

// GetDimParam returns the symbol that m holds, or "".
func (m *TensorShapeProtoDimension) GetDimParam() string {
	v, _ := wire.OrEmpty(m).Value.(DimParam)
	return string(v)
}
