// Package fuzz holds the fuzz targets, and the tests of what must hold for any
// input. It has no code of its own. See docs/guarantees.md.
package fuzz
