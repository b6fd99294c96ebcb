package diff_test

import (
	"fmt"
	"log"

	"github.com/attrwire/attrwire/messages/diff"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/wire"
)

func ExampleCompare() {
	before := &onnx.GraphProto{
		Node:        []onnx.NodeProto{{Name: "conv1", OpType: "Conv"}},
		Initializer: []onnx.TensorProto{{Name: "bias", DataType: onnx.DataFloat, Dims: []int64{2}, FloatData: []float32{1, 2}}},
	}
	onnx.SetAttr(&before.Node[0], "strides", []int{1, 1})

	after := wire.Clone(before)
	onnx.SetAttr(&after.Node[0], "strides", []int{2, 2})
	after.Initializer[0].FloatData[1] = 2.5

	report, err := diff.Compare(before, after)
	if err != nil {
		log.Fatal(err)
	}
	for _, change := range report.Changes {
		if d := change.Tensor; d != nil {
			fmt.Println(change.Path, d.Count, "differs by", d.Max)
		} else {
			fmt.Println(change.Path, change.Old, change.New)
		}
	}
	// Output:
	// node["conv1"].attribute["strides"].ints [1 1] [2 2]
	// initializer["bias"] 1 differs by 0.5
}
