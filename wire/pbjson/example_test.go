package pbjson_test

import (
	"fmt"
	"log"
	"os"

	"github.com/attrwire/attrwire/messages"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire/pbjson"
)

func Example() {
	var attr onnx.AttributeProto
	if err := pbjson.Unmarshal([]byte(`{"name": "pads", "type": "INTS", "ints": [1, 2]}`), &attr); err != nil {
		log.Fatal(err)
	}
	out, err := pbjson.Marshal(&attr)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(string(out))
	// Output:
	// {"name":"pads","ints":["1","2"],"type":"INTS"}
}

func ExampleMarshalOptions_MarshalTo() {
	packed := &tf.Any{TypeUrl: "type.googleapis.com/tensorflow.AttrValue", Value: []byte("\x0a\x03\x1a\x01\x07")}
	options := pbjson.MarshalOptions{Indent: "  ", Resolver: messages.New}
	if err := options.MarshalTo(os.Stdout, packed); err != nil {
		log.Fatal(err)
	}
	// Output:
	// {
	//   "@type": "type.googleapis.com/tensorflow.AttrValue",
	//   "list": {
	//     "i": [
	//       "7"
	//     ]
	//   }
	// }
}
