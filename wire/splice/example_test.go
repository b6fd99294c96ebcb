package splice_test

import (
	"bytes"
	"fmt"
	"log"

	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire/splice"
)

func Example() {
	// A GraphDef of one node, whose op (field 2) comes before its name (field 1).
	input := []byte("\n\x09\x12\x04Relu\n\x01a")

	graph := splice.New(input, new(tf.GraphDef))
	node, err := graph.Element("node", 0)
	if err != nil {
		log.Fatal(err)
	}
	if err := node.Set(&tf.NodeDef{Op: "Relu6"}, "op"); err != nil {
		log.Fatal(err)
	}
	var output bytes.Buffer
	if _, err := graph.WriteTo(&output); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%q\n", output.Bytes())
	// Output: "\n\n\x12\x05Relu6\n\x01a"
}
