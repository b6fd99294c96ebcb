package tf_test

import (
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
)

func decodeFile[M wire.Message](m M, path string) M {
	data, err := os.ReadFile(path)
	if err == nil {
		err = wire.Unmarshal(data, m)
	}
	if err != nil {
		panic(err)
	}
	return m
}

func readOps() *tf.OpList { return decodeFile(new(tf.OpList), testdata.Path("apidef/ops.binpb")) }

func readRows[Row any](t *testing.T, name string) (rows []Row) {
	if err := json.Unmarshal(testdata.Read(t, name), &rows); err != nil || len(rows) == 0 {
		t.Fatal(name, err)
	}
	return rows
}

func TestMergesAsTensorFlowDoes(t *testing.T) {
	ops := readOps()
	for _, c := range readRows[struct {
		Name, Want, Error string
		Overrides         []string
	}](t, "apidef/merges.json") {
		m := tf.NewApiDefMap(ops)
		var err error
		for _, text := range c.Overrides {
			m.Get("Blend") // must not disturb later merges
			err = m.Put(decodeHex(t, new(tf.ApiDefs), text))
		}
		if (err == nil) != (c.Error == "") {
			t.Errorf("%s: got %v; TensorFlow says %q", c.Name, err, c.Error)
		}
		for _, want := range decodeHex(t, new(tf.ApiDefs), c.Want).Op {
			if got := m.Get(want.GraphOpName); !wire.Equal(got, &want) {
				t.Errorf("%s: %s", c.Name, cmp.Diff(&want, got))
			}
		}
	}
}

func TestBaseOfEveryRegisteredOp(t *testing.T) {
	ops := decodeFile(new(tf.OpList), testdata.CorpusPath(t, "generated/tf219_registered.oplist.pb"))
	want := decodeFile(new(tf.ApiDefs), testdata.CorpusPath(t, "generated/tf219_capi.apidefs.pb"))
	m := tf.NewApiDefMap(ops)
	for i, name := range m.Ops() {
		if got := m.Get(name); !wire.Equal(got, &want.Op[i]) {
			t.Errorf("%s: %s", name, cmp.Diff(&want.Op[i], got))
		}
	}
	if report := want.Validate(ops); len(report.Faults)+len(report.Unchecked) > 0 || len(m.Ops()) != len(want.Op) {
		t.Errorf("%d ops: %v", len(m.Ops()), report)
	}
}

func TestApiDefMapKeepsItsOwnState(t *testing.T) {
	ops := readOps()
	m := tf.NewApiDefMap(ops)
	before := m.Get("Blend")
	if m.Put(&tf.ApiDefs{Op: []tf.ApiDef{{GraphOpName: "Blend", Summary: "New."}, {GraphOpName: "Blend", ArgOrder: []string{"q"}}}}) == nil {
		t.Error("a bad override is accepted")
	}
	*ops.FindOp("Blend").FindAttr("ratio").DefaultValue = tf.NewAttr(1)
	*m.Get("Blend").FindAttr("ratio").DefaultValue = tf.NewAttr(2)
	if diff := cmp.Diff(before, m.Get("Blend")); diff != "" || m.Get("Missing") != nil {
		t.Error(diff)
	}
}

func TestApiDefMapIsBounded(t *testing.T) {
	op := tf.OpDef{Name: "Op", Summary: "`0`"}
	chain := tf.ApiDef{GraphOpName: "Op"}
	for i := range 40 {
		name, next := strconv.Itoa(i), strconv.Itoa(i+1)
		op.Attr = append(op.Attr, tf.OpDefAttrDef{Name: name})
		chain.Attr = append(chain.Attr, tf.ApiDefAttr{Name: name, RenameTo: next + "` `" + next})
	}
	for name, overrides := range map[string][]tf.ApiDef{
		"renames that each double the docs": {chain},
		"a long name in many places": {{
			GraphOpName: "Op", Summary: strings.Repeat("`0`", 20_000),
			Attr: []tf.ApiDefAttr{{Name: "0", RenameTo: strings.Repeat("x", 20_000)}},
		}},
		"one op extended again and again": slices.Repeat([]tf.ApiDef{{GraphOpName: "Op", DescriptionPrefix: strings.Repeat("x", 50)}}, 5000),
	} {
		m := tf.NewApiDefMap(&tf.OpList{Op: []tf.OpDef{op}})
		if err := m.Put(&tf.ApiDefs{Op: overrides}); !errors.Is(err, wire.ErrMemory) || !wire.Equal(m.Get("Op"), tf.NewApiDef(&op)) {
			t.Errorf("%s: Put gives %v, or changes the map", name, err)
		}
	}
}
