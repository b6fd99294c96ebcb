// Package cost tests that no input makes decoding slow or greedy. It has no
// code of its own. See docs/guarantees.md.
package cost
