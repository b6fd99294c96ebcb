package tf_test

import (
	"testing"

	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire"
)

func TestNodeIsNotAMessage(t *testing.T) {
	if _, ok := any(new(tf.Node)).(wire.Message); ok {
		t.Error("a Node can be passed as a message, which would panic")
	}
}
