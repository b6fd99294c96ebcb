//go:build !linux

package protoc

func widenPipes() {}

func useHugePages(int64) {}
