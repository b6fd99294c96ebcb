package tf_test

import (
	"fmt"
	"log"

	"github.com/attrwire/attrwire/messages/tensor"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/testdata"
)

func readSavedModel() *tf.SavedModel {
	return decodeFile(new(tf.SavedModel), testdata.Path("models/convnet.savedmodel/saved_model.pb"))
}

func ExampleGetAttrOr() {
	node := &tf.NodeDef{Name: "conv", Op: "Conv2D"}
	tf.SetAttr(node, "T", tf.DTHalf)
	tf.SetAttr(node, "strides", []int{1, 2, 2, 1})

	fmt.Println(tf.GetAttr[[]int](node, "strides"))
	fmt.Println(tf.GetAttrOr(node, "data_format", "NHWC"))
	fmt.Println(tf.GetAttr[int](node, "T"))
	// Output:
	// [1 2 2 1] <nil>
	// NHWC <nil>
	// 0 attribute "T": wrong type: it is type, not int
}

func ExampleSavedModel_FillDefaults() {
	model := readSavedModel()
	if _, _, err := model.FillDefaults(); err != nil {
		log.Fatal(err)
	}
	for node := range model.Nodes() {
		if node.Op == "Conv2D" {
			fmt.Println(tf.GetAttr[[]int](node.NodeDef, "dilations"))
			break
		}
	}
	// Output: [1 1 1 1] <nil>
}

func ExampleNodeDef_Validate() {
	ops := readOps()
	node := &tf.NodeDef{Name: "pool", Op: "MaxPool", Input: []string{"x"}}
	tf.SetAttr(node, "ksize", []int{2, 2})
	tf.SetAttr(node, "padding", "FULL")
	fmt.Println(node.Validate(ops.FindOp(node.Op)).Err())
	// Output:
	// attr["ksize"] ("pool"): value not allowed: its length is 2, below the minimum of 4
	// attr["padding"] ("pool"): value not allowed: "FULL" is not among "SAME", "VALID", "EXPLICIT"
	// "pool": missing attribute: "strides"
}

func ExampleApiDefMap() {
	ops := readOps()
	same := tf.NewAttr("SAME")
	api := tf.NewApiDefMap(ops)
	err := api.Put(&tf.ApiDefs{Op: []tf.ApiDef{{
		GraphOpName: "Conv2D",
		Summary:     "Pads as `padding` says.",
		Attr:        []tf.ApiDefAttr{{Name: "padding", RenameTo: "pad", DefaultValue: &same}},
	}}})
	if err != nil {
		log.Fatal(err)
	}
	conv := api.Get("Conv2D")
	attr := conv.FindAttr("padding")
	fmt.Printf("%s=%s: %s\n", attr.EffectiveName(), attr.DefaultValue.GetS(), conv.Summary)
	// Output: pad=SAME: Pads as `pad` says.
}

func ExampleNewConstNodeInfo() {
	bias, _ := tensor.Of([]int64{2}, []float32{1.5, -2})
	node, _ := tf.NewConst("bias", bias)
	info, err := tf.NewConstNodeInfo(node, 7)
	if err != nil {
		log.Fatal(err)
	}
	info.PadShape()
	fmt.Printf("%v %x\n", info.Shape, info.Data)
	// Output: [1 1 1 2] 0000c03f000000c0
}
