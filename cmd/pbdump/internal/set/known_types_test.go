package set

import (
	"os"
	"strings"
	"testing"

	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
)

func TestStandardTypesAgreeWithTensorFlow(t *testing.T) {
	data, err := os.ReadFile(testdata.CorpusPath(t, "generated/tf219_registered.oplist.pb"))
	var ops tf.OpList
	if err != nil || wire.Unmarshal(data, &ops) != nil {
		t.Fatal("cannot read the ops", err)
	}
	misleading := map[string]string{"int": "1", "float": "1", "list(int)": "[1]", "list(float)": "[1]", "shape": "[1]", "list(shape)": "[[1]]"}
	for _, op := range ops.Op {
		for _, a := range op.Attr {
			text, want := misleading[a.Type], a.Type
			if strings.Contains(want, "int") {
				want = "" // the value looks like what it is
			}
			// The ops named Attr... serve TensorFlow's own tests.
			if got := standardTFType(op.Name, assignment{name: a.Name, text: text}); text != "" && got != want && !strings.HasPrefix(op.Name, "Attr") {
				t.Errorf("%s.%s is %s, got %q", op.Name, a.Name, a.Type, got)
			}
		}
	}
}
