//go:build !linux

package input

func release(mapping, part []byte) {}
