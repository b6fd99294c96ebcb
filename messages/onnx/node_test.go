package onnx_test

import (
	"testing"

	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/wire"
)

func TestNodeIsNotAMessage(t *testing.T) {
	if _, ok := any(new(onnx.Node)).(wire.Message); ok {
		t.Error("a Node can be passed as a message, which would panic")
	}
}
