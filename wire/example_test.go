package wire_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"log"
	"os"

	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire"
)

func ExampleUnmarshal() {
	data, err := os.ReadFile("../testdata/models/convnet.onnx")
	if err != nil {
		log.Fatal(err)
	}
	var model onnx.ModelProto
	if err := wire.Unmarshal(data, &model); err != nil {
		log.Fatal(err)
	}
	for _, input := range model.GetGraph().GetInput() {
		dims := input.Type.GetTensorType().GetShape().GetDim()
		fmt.Println(input.Name, "has rank", len(dims))
	}
	// Output:
	// image has rank 4
	// normalize has rank 0
}

func ExampleMarshal() {
	node := &tf.NodeDef{Name: "x", Op: "Placeholder"}
	node.Attr.Set("dtype", tf.AttrValue{Value: tf.DTFloat})
	data, err := wire.Marshal(node)
	fmt.Printf("%x %v\n", data, err)
	// Output: 0a0178120b506c616365686f6c6465722a0b0a05647479706512023001 <nil>
}

func ExampleError() {
	err := wire.Unmarshal([]byte("\x3a\x20\x0a\x00\x0a\x08\x1a\x06co"), new(onnx.ModelProto))
	var located *wire.Error
	if errors.As(err, &located) && errors.Is(err, wire.ErrTruncated) {
		fmt.Println(located.Offset, located.Path, located.Missing)
	}
	// Output: 6 graph.node[1].name 24
}

func ExampleArena() {
	inputs := [][]byte{[]byte("\x0a\x04axis\x18\x01"), []byte("\x0a\x05group\x18\x20")}
	options := wire.UnmarshalOptions{Alias: true, Arena: new(wire.Arena)}
	var attr onnx.AttributeProto
	for _, data := range inputs {
		if err := options.Unmarshal(data, &attr); err != nil {
			log.Fatal(err)
		}
		fmt.Println(attr.Name, attr.I.Value())
		options.Arena.Reset()
	}
	// Output:
	// axis 1
	// group 32
}

func ExampleMerge() {
	base := &tf.ApiDefAttr{Name: "axis", Description: "The dimension."}
	merged := wire.Clone(base)
	wire.Merge(merged, &tf.ApiDefAttr{RenameTo: "dim"})
	fmt.Println(merged.Name, merged.RenameTo, wire.Equal(merged, base))
	// Output: axis dim false
}

func ExampleFieldByName() {
	attr := &onnx.AttributeProto{Name: "strides", Type: onnx.AttributeInts}
	ints, err := wire.FieldByName(attr, "ints")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(ints.Append(2, 2))
	fmt.Println(ints.Append("three"))
	for f := range wire.Fields(attr) {
		fmt.Println(f.Number(), f.Name(), f.Kind().Name(), f.Get())
	}
	// Output:
	// <nil>
	// ints[2]: wrong type: want a value of int64
	// 1 name string strides
	// 8 ints int64 [2 2]
	// 20 type enum 7
}

func ExampleWhichOneof() {
	value := &tf.AttrValue{Value: tf.DTHalf}
	fmt.Println(wire.WhichOneof(value, "value"))
	switch v := value.Value.(type) {
	case tf.DataType:
		fmt.Println(wire.EnumName(v))
	case *tf.TensorShapeProto:
		fmt.Println(len(v.Dim), "dimensions")
	}
	// Output:
	// type <nil>
	// DT_HALF
}

func ExampleStreamReader() {
	var file bytes.Buffer
	w := wire.NewStreamWriter(&file)
	for _, name := range []string{"weights", "bias"} {
		if err := w.Write(&tf.GraphTransferConstNodeInfo{Name: name}); err != nil {
			log.Fatal(err)
		}
	}

	r := wire.NewStreamReader(&file)
	for {
		var node tf.GraphTransferConstNodeInfo
		if err := r.Read(&node); err == io.EOF {
			break
		} else if err != nil {
			log.Fatal(err)
		}
		fmt.Println(node.Name)
	}
	// Output:
	// weights
	// bias
}

func ExampleCursor() {
	c := wire.NewCursor([]byte("\x0a\x04axis\x18\x01"))
	for c.Next() {
		fmt.Printf("%d: %d %q\n", c.Number(), c.Uint64(), c.Bytes())
	}
	fmt.Println(c.Err())
	// Output:
	// 1: 4 "axis"
	// 3: 1 ""
	// <nil>
}

func ExampleOpt() {
	attr := &onnx.AttributeProto{Name: "keepdims", Type: onnx.AttributeInt, I: wire.Some[int64](0)}
	dim := &onnx.TensorShapeProtoDimension{Value: onnx.DimParam("batch")}
	fmt.Println(attr.I.IsSet(), attr.F.IsSet(), dim.GetDimParam(), dim.GetDimValue())
	// Output: true false batch 0
}
