package pbtext_test

import (
	"fmt"
	"log"
	"os"

	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire/pbtext"
)

func Example() {
	var node tf.NodeDef
	if err := pbtext.Unmarshal([]byte(`op: "Relu" attr { key: "T" value { type: DT_FLOAT } }`), &node); err != nil {
		log.Fatal(err)
	}
	node.Name = "relu"
	if err := (pbtext.MarshalOptions{}).MarshalTo(os.Stdout, &node); err != nil {
		log.Fatal(err)
	}
	// Output:
	// name: "relu"
	// op: "Relu"
	// attr {
	//   key: "T"
	//   value {
	//     type: DT_FLOAT
	//   }
	// }
}

func ExampleUnmarshal_heredoc() {
	const text = `name: "axis"
description: <<END
The "axis" to reduce.
May be negative.
END`
	var attr tf.ApiDefAttr
	if err := pbtext.Unmarshal([]byte(text), &attr); err != nil {
		log.Fatal(err)
	}
	fmt.Println(attr.Description)
	// Output:
	// The "axis" to reduce.
	// May be negative.
}

func ExampleUnmarshal_mistake() {
	fmt.Println(pbtext.Unmarshal([]byte(`node { nmae: "a" }`), new(tf.GraphDef)))
	// Output:
	// 1:8: node[0]: unknown field: tensorflow.NodeDef has no field "nmae"; did you mean "name"?
}

func ExampleMarshalRawTo() {
	if err := pbtext.MarshalRawTo(os.Stdout, []byte("\x0a\x02\x18\x07\x25\x00\x00\x80\x3f")); err != nil {
		log.Fatal(err)
	}
	// Output:
	// 1 {
	//   3: 7
	// }
	// 4: 0x3f800000
}
