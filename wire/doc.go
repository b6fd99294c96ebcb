// Package wire encodes and decodes protocol buffers.
//
// [Unmarshal] and [Marshal] work on any [Message]: a plain struct whose tags
// declare its fields. [Clone], [Merge], [Equal] and access by
// name ([FieldByName]) read the same declaration. Below them are a [Cursor]
// over raw fields, and Append, Consume and Size functions for each primitive.
//
// Reading follows C++ protobuf. Decoding and then encoding gives back the
// same bytes for anything a standard library wrote in field number order.
//
// Any number of goroutines may read one message, or decode different ones.
package wire
