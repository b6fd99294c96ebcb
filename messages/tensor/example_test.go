package tensor_test

import (
	"fmt"
	"log"

	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tensor"
	"github.com/attrwire/attrwire/messages/tf"
)

func ExampleValues() {
	proto := &tf.TensorProto{Dtype: tf.DTInt32, TensorShape: tf.NewShape(2, 2), IntVal: []int32{1, 300}}
	t, err := proto.Tensor()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(t)
	fmt.Println(tensor.Values[float32](t))
	fmt.Println(tensor.Values[uint8](t))
	// Output:
	// int32[2,2]
	// [1 300 300 300] <nil>
	// [] out of range: element 1 has a value that uint8 cannot hold
}

func ExampleFrom() {
	t, err := tensor.From(tensor.Float16, []int64{2}, []float32{1.5, 0.1})
	if err != nil {
		log.Fatal(err)
	}
	proto, err := onnx.NewTensor("scale", t)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%x\n", proto.RawData)
	// Output: 003e662e
}

func ExampleChunks() {
	t, _ := tensor.From(tensor.Int4, []int64{3}, []int{-8, 0, 7})
	nonzero := 0
	for chunk, err := range tensor.Chunks[int8](t) {
		if err != nil {
			log.Fatal(err)
		}
		for _, v := range chunk {
			if v != 0 {
				nonzero++
			}
		}
	}
	fmt.Println(nonzero)
	// Output: 2
}

func ExampleTensor_Stats() {
	t, _ := tensor.Of([]int64{4}, []float32{0, 0.5, 1, 4})
	s := t.Stats()
	fmt.Println(s.Min, s.Max, s.Mean, s.NaNs, t.Histogram(4, s.Low, s.High))
	// Output: 0 4 1.375 0 [2 1 0 1]
}

func ExampleCompare() {
	weights := []float32{1, 257, 3}
	full, _ := tensor.Of([]int64{3}, weights)
	short, _ := tensor.From(tensor.BFloat16, []int64{3}, weights)
	d := tensor.Compare(full, short)
	fmt.Println(d.Count, "differs, at index", d.First, "by", d.Max)
	// Output: 1 differs, at index 1 by 1
}
