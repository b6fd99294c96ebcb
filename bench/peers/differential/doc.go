// Package differential fuzzes attrwire against protobuf-go. It has no code of its own.
//
// In binary, both must accept and refuse the same inputs and find the same
// values, except in these places, where attrwire follows C++:
//
//   - A varint whose tenth byte is over 1 is accepted, and its top bits dropped.
//   - A tag or a length padded to more than five bytes is refused.
//   - A field number over 2^29-1 is refused inside a group too.
//   - Nesting stops at 100 levels, groups included.
//   - A number that a proto2 enum does not have is an unknown field.
//   - A map key of the wrong wire type is skipped. After a proper key, one makes
//     protobuf-go 1.36.12 panic on a dynamic message.
//
// In text and JSON the two grammars differ in many corners, which the vectors
// settle. There, protobuf-go must read what attrwire prints, and the reverse.
package differential
