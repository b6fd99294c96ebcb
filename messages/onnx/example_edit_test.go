package onnx_test

import (
	"fmt"
	"log"
	"os"

	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/wire"
)

func Example_edit() {
	data, err := os.ReadFile("../../testdata/models/convnet.onnx")
	if err != nil {
		log.Fatal(err)
	}
	var model onnx.ModelProto
	if err := wire.Unmarshal(data, &model); err != nil {
		log.Fatal(err)
	}
	for node := range model.Nodes() {
		if node.OpType == "Conv" {
			strides, err := onnx.GetAttrOr(node.NodeProto, "strides", []int64{1, 1})
			fmt.Println(node.Name, strides, err)
			onnx.SetAttr(node.NodeProto, "strides", []int64{1, 1})
		}
	}
	edited, err := wire.Marshal(&model)
	fmt.Println(len(edited) == len(data), err)
	// Output:
	// conv1 [2 2] <nil>
	// conv2 [2 2] <nil>
	// true <nil>
}
