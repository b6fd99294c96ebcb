package onnx_test

import (
	"fmt"
	"log"
	"os"

	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/wire"
)

func readConvnet() *onnx.ModelProto {
	data, err := os.ReadFile("../../testdata/models/convnet.onnx")
	if err != nil {
		log.Fatal(err)
	}
	model := new(onnx.ModelProto)
	if err := wire.Unmarshal(data, model); err != nil {
		log.Fatal(err)
	}
	return model
}

func ExampleGetAttrOr() {
	node := &onnx.NodeProto{OpType: "Conv"}
	onnx.SetAttr(node, "strides", []int{2, 2})

	fmt.Println(onnx.GetAttr[[]int64](node, "strides"))
	fmt.Println(onnx.GetAttrOr(node, "group", 1))
	fmt.Println(onnx.GetAttrOr(node, "strides", 1))
	node.DeleteAttr("strides")
	fmt.Println(onnx.GetAttr[[]int64](node, "strides"))
	// Output:
	// [2 2] <nil>
	// 1 <nil>
	// 0 attribute "strides": wrong type: it is INTS, not INT
	// [] attribute "strides": missing attribute
}

func ExampleModelProto_Nodes() {
	model := readConvnet()
	for node := range model.Nodes() {
		if node.OpType == "Conv" {
			onnx.SetAttr(node.NodeProto, "dilations", []int{2, 2})
			fmt.Println(node.Label(), "at", node.Path())
		}
	}
	// Output:
	// conv1 at graph.node[0]
	// conv2 at graph.node[3]
}

func ExampleModelProto_Constants() {
	model := readConvnet()
	for c := range model.Constants() {
		t, err := c.Tensor()
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(c.Name, t)
	}
	// Output:
	// conv1.weight float32[4,1,7,7]
	// conv1.bias float32[4]
	// conv2.weight float32[8,4,3,3]
	// conv2.bias float32[8]
	// fc.weight float32[10,72]
	// fc.bias float32[10]
}

func ExampleModelProto_Validate() {
	model := readConvnet()
	model.Graph.Initializer[0].Dims = []int64{5}
	for _, fault := range model.Validate().Faults {
		fmt.Println(fault)
	}
	// Output:
	// graph.initializer[0] ("conv1.weight"): invalid tensor data: float32[5] needs 20 bytes, has 784
}
