// Package bench holds the benchmarks, and the tests that keep programs built
// with attrwire small.
//
//	go test -bench . ./bench
//
// The benchmarks run on fixtures and on large inputs made from them, and also
// on real files when ATTRWIRE_CORPUS is set. The module in peers/ compares
// attrwire with other libraries.
package bench
