// Package tf holds TensorFlow's (2.19) graph, model and op messages as plain
// structs, with helpers for attributes, tensors and graphs. Package wire reads
// and writes them.
//
// The schemas are proto3, but for [GraphDebugInfo]: a zero is not written, and
// a string must be UTF-8. A oneof is an interface that only its members
// implement. Get methods are safe on nil, so calls can be chained.
package tf
