// Package onnx holds the messages of onnx-ml.proto (ONNX 1.22) as plain
// structs, with helpers for attributes, tensors and graphs. Package wire reads
// and writes them.
//
// The schema is proto2. A number whose zero means something is a [wire.Opt];
// any other field is written when it is not zero, or when the file it was read
// from spelled out the zero. A oneof is an interface that only its members
// implement. Get methods are safe on nil, so calls can be chained.
package onnx
