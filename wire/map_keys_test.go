package wire_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire"
)

// The sizes lie on both sides of the one at which the hash table leaves the stack.
func TestRepeatedKeyInMapsOfAnySize(t *testing.T) {
	for _, n := range []int{1, 2, 63, 64, 65, 1000} {
		var want tf.FunctionDef
		for i := range n {
			want.Attr.Set("k"+strconv.Itoa(i)+"_", tf.AttrValue{Value: tf.AttrInt(i)})
			want.ResourceArgUniqueId.Set(uint32(i)<<8, 1)
		}
		for _, at := range []int{0, n / 2, n - 1} {
			var later tf.FunctionDef
			later.Attr.Set(want.Attr[at].Key, tf.AttrValue{Value: tf.AttrBool(true)})
			later.Attr.Set("new"+strconv.Itoa(len(want.Attr)), tf.AttrValue{})
			later.ResourceArgUniqueId.Set(uint32(at)<<8, 2)
			input := slices.Concat(marshal(t, &want), marshal(t, &later))

			twice := tf.FunctionDef{Attr: slices.Concat(want.Attr, later.Attr)}
			_, err := wire.Marshal(&twice)
			wantError(t, err, wire.ErrDuplicateKey, "attr["+strconv.Itoa(len(want.Attr))+"]")
			twice = tf.FunctionDef{ResourceArgUniqueId: slices.Concat(want.ResourceArgUniqueId, later.ResourceArgUniqueId)}
			_, err = wire.Marshal(&twice)
			wantError(t, err, wire.ErrDuplicateKey, "resource_arg_unique_id["+strconv.Itoa(n)+"]")

			merged := wire.Clone(&want)
			wire.Merge(merged, &later)
			for _, e := range later.Attr {
				want.Attr.Set(e.Key, e.Value)
			}
			want.ResourceArgUniqueId.Set(uint32(at)<<8, 2)
			if !slices.Equal(marshal(t, merged), marshal(t, &want)) {
				t.Errorf("%d entries, key %d: Merge differs from Set", n, at)
			}
			for _, options := range decodeModes() {
				var got tf.FunctionDef
				must(t, options().Unmarshal(input, &got))
				if !slices.Equal(marshal(t, &got), marshal(t, &want)) {
					t.Errorf("%d entries, key %d: Unmarshal differs from Set", n, at)
				}
			}
		}
	}
}

func TestMapValueTooDeepHasOnePathBothWays(t *testing.T) {
	node := &tf.NodeDef{Attr: wire.Map[string, tf.AttrValue]{{Key: "a", Value: tf.AttrValue{Value: new(tf.AttrValueListValue)}}}}
	_, err := wire.MarshalOptions{MaxDepth: 1}.Marshal(node)
	wantError(t, err, wire.ErrDepth, "attr[0].value")
	wantError(t, wire.UnmarshalOptions{MaxDepth: 1}.Unmarshal(marshal(t, node), new(tf.NodeDef)), wire.ErrDepth, "attr[0].value")
}
