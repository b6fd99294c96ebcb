package attr

import (
	"slices"
	"strconv"

	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tensor"
	"github.com/attrwire/attrwire/wire"
)

// valueFields names the field that holds each type of attribute.
var valueFields = [...]string{
	onnx.AttributeFloat: "f", onnx.AttributeFloats: "floats",
	onnx.AttributeInt: "i", onnx.AttributeInts: "ints",
	onnx.AttributeString: "s", onnx.AttributeStrings: "strings",
	onnx.AttributeTensor: "t", onnx.AttributeTensors: "tensors",
	onnx.AttributeGraph: "g", onnx.AttributeGraphs: "graphs",
	onnx.AttributeSparseTensor: "sparse_tensor", onnx.AttributeSparseTensors: "sparse_tensors",
	onnx.AttributeTypeProto: "tp", onnx.AttributeTypeProtos: "type_protos",
}

// ONNXValueFields returns the names of the fields in which an attribute can hold a value.
func ONNXValueFields() []string { return slices.Clone(valueFields[1:]) }

// heldType is a's type tag, unless that is wrong: printing a zero of the tagged
// type would hide the value that is there.
func heldType(a *onnx.AttributeProto) onnx.AttributeType {
	untagged := *a
	untagged.Type = onnx.AttributeUndefined
	held := untagged.ValueType()
	if held == a.Type || held == onnx.AttributeUndefined {
		return a.Type
	}
	if f, err := wire.FieldByName(a, valueFields[a.Type]); err == nil && f.Has() {
		return a.Type
	}
	return held
}

func (p *printer) onnxValue(a *onnx.AttributeProto) {
	if a.RefAttrName != "" {
		p.reference(a.RefAttrName)
		return
	}
	switch heldType(a) {
	case onnx.AttributeFloat:
		p.float(a.F.Value())
	case onnx.AttributeInt:
		p.int(a.I.Value())
	case onnx.AttributeString:
		p.bytes(a.S)
	case onnx.AttributeTensor:
		p.onnxTensor(a.T)
	case onnx.AttributeSparseTensor:
		p.sparseTensor(wire.OrEmpty(a.SparseTensor))
	case onnx.AttributeGraph:
		p.graph(a.G)
	case onnx.AttributeTypeProto:
		p.typeValue(a.Tp)
	case onnx.AttributeFloats:
		p.list(len(a.Floats), func(i int) { p.float(a.Floats[i]) })
	case onnx.AttributeInts:
		p.list(len(a.Ints), func(i int) { p.int(a.Ints[i]) })
	case onnx.AttributeStrings:
		p.list(len(a.Strings), func(i int) { p.bytes(a.Strings[i]) })
	case onnx.AttributeTensors:
		p.list(len(a.Tensors), func(i int) { p.onnxTensor(&a.Tensors[i]) })
	case onnx.AttributeSparseTensors:
		p.list(len(a.SparseTensors), func(i int) { p.sparseTensor(&a.SparseTensors[i]) })
	case onnx.AttributeGraphs:
		p.list(len(a.Graphs), func(i int) { p.graph(&a.Graphs[i]) })
	case onnx.AttributeTypeProtos:
		p.list(len(a.TypeProtos), func(i int) { p.typeValue(&a.TypeProtos[i]) })
	default:
		p.either(unset, "null")
	}
}

func (p *printer) onnxTensor(t *onnx.TensorProto) {
	p.tensor(shownTensor{
		dtype: t.GetDataType(), element: ONNXElement(t.GetDataType()), shape: t.GetDims(), source: t,
		external: t.IsExternal(), location: ExternalFile(t),
	})
}

// ExternalFile returns the file that t says its values are in, unchecked, or "".
func ExternalFile(t *onnx.TensorProto) (location string) {
	if t.IsExternal() {
		for _, entry := range t.ExternalData {
			if entry.Key == "location" {
				location = entry.Value
			}
		}
	}
	return location
}

func (p *printer) sparseTensor(s *onnx.SparseTensorProto) {
	dtype := s.Values.GetDataType()
	p.either("sparse(", "")
	p.tensor(shownTensor{dtype: dtype, element: ONNXElement(dtype), shape: s.Dims, source: s})
	p.either(")", "")
}

func (p *printer) graph(g *onnx.GraphProto) {
	p.either("graph(", `{"name":`)
	if g.GetName() != "" || p.json {
		p.name(g.GetName())
		p.either(", ", `,"nodes":`)
	}
	p.int(int64(len(g.GetNode())))
	if len(g.GetNode()) == 1 {
		p.either(" node)", "}")
	} else {
		p.either(" nodes)", "}")
	}
}

func (p *printer) typeValue(t *onnx.TypeProto) {
	if p.json {
		p.name(ONNXType(t))
		return
	}
	p.put("type(")
	p.onnxType(t)
	p.put(")")
}

// ONNXElement returns the name of an element type, such as float32.
func ONNXElement(d onnx.DataType) string {
	if typ := d.ElementType(); typ != tensor.Invalid {
		return typ.String()
	}
	return "dtype" + strconv.Itoa(int(d))
}

// ONNXType spells a type, as in float32[N,3,?] or sequence(int64[*]), where *
// stands for an unknown rank.
func ONNXType(t *onnx.TypeProto) string {
	p := printer{all: true}
	p.onnxType(t)
	return string(p.b)
}

func (p *printer) onnxType(t *onnx.TypeProto) {
	switch v := wire.OrEmpty(t).Value.(type) {
	case *onnx.TypeProtoTensor:
		p.tensorType(v.GetElemType(), v.GetShape())
		return
	case *onnx.TypeProtoSparseTensor:
		p.put("sparse(")
		p.tensorType(v.GetElemType(), v.GetShape())
	case *onnx.TypeProtoSequence:
		p.put("sequence(")
		p.onnxType(v.GetElemType())
	case *onnx.TypeProtoOptional:
		p.put("optional(")
		p.onnxType(v.GetElemType())
	case *onnx.TypeProtoMap:
		p.put("map(" + ONNXElement(v.GetKeyType()) + ",")
		p.onnxType(v.GetValueType())
	case *onnx.TypeProtoOpaque:
		p.put("opaque(")
		p.name(wire.OrEmpty(v).Domain)
		p.put(",")
		p.name(wire.OrEmpty(v).Name)
	default:
		p.put("?")
		return
	}
	p.put(")")
}

func (p *printer) tensorType(element onnx.DataType, shape *onnx.TensorShapeProto) {
	if p.put(ONNXElement(element)); shape == nil {
		p.put("[*]")
		return
	}
	p.list(len(shape.Dim), func(i int) {
		switch size := shape.Dim[i].Value.(type) {
		case onnx.DimValue:
			p.int(int64(size))
		case onnx.DimParam:
			p.name(string(size))
		default:
			p.put("?")
		}
	})
}
