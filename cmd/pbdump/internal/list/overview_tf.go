package list

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/attr"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/term"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire"
)

func (o *overview) tfVersions(info *tf.MetaGraphDefMetaInfoDef, g *tf.GraphDef) {
	o.fact("producer", labelled("TensorFlow ", info.GetTensorflowVersion()))
	if v := g.GetVersions(); v.GetProducer() != 0 {
		versions := "graph " + strconv.Itoa(int(v.Producer))
		if v.MinConsumer != 0 {
			versions += ", readable from " + strconv.Itoa(int(v.MinConsumer))
		}
		o.fact("versions", versions)
	}
}

func (o *overview) metaGraph(m *tf.MetaGraphDef) {
	o.wrapped("tags", m.MetaInfoDef.GetTags())
	o.tfVersions(m.MetaInfoDef, m.GraphDef)
	shown := 0
	for i, signature := range sorted(m.SignatureDef) {
		if signature.Key == "__saved_model_init_op" && !o.all {
			continue
		}
		if shown++; shown > shortRows && !o.all {
			o.fact("signature", more(len(m.SignatureDef)-i))
			break
		}
		o.rows("signature", [][]term.Cell{{term.Magenta.Cell(signature.Key)}})
		o.pairs("  inputs", tensorInfos(signature.Value.Inputs))
		o.pairs("  outputs", tensorInfos(signature.Value.Outputs))
	}
	if shown == 0 {
		o.tfEnds(m.GraphDef)
	}
}

func sorted[V any](m wire.Map[string, V]) wire.Map[string, V] {
	return slices.SortedFunc(slices.Values(m), func(a, b wire.Entry[string, V]) int { return strings.Compare(a.Key, b.Key) })
}

func tensorInfos(infos wire.Map[string, tf.TensorInfo]) (list []pair) {
	for _, e := range sorted(infos) {
		list = append(list, pair{e.Key, joinSet("  ", declaredType(e.Value.Dtype, e.Value.TensorShape), e.Value.GetName())})
	}
	return list
}

// declaredType is for places where a missing shape means any shape.
func declaredType(dtype tf.DataType, shape *tf.TensorShapeProto) string {
	if shape == nil {
		shape = &tf.TensorShapeProto{UnknownRank: true}
	}
	return attr.TFType(dtype, shape)
}

// tfEnds stands in for a signature: a graph's placeholders, and the nodes whose
// results nothing uses.
func (o *overview) tfEnds(g *tf.GraphDef) {
	all := g.GetNode()
	used := make(map[string]bool, len(all))
	for i := range all {
		for _, input := range all[i].Input {
			name, _, _ := strings.Cut(strings.TrimPrefix(input, "^"), ":")
			used[name] = true
		}
	}
	var inputs, outputs []pair
	for i := range all {
		switch n := &all[i]; {
		case n.Op == "Placeholder" || n.Op == "PlaceholderV2" || n.Op == "PlaceholderWithDefault":
			inputs = append(inputs, pair{n.Name, declaredType(n.FindAttr("dtype").GetType(), n.FindAttr("shape").GetShape())})
		case !used[n.Name] && len(n.Input) > 0 && n.Op != "NoOp" && n.Op != "Const" && !strings.HasPrefix(n.Op, "Assign"):
			outputs = append(outputs, pair{n.Name, n.Op})
		}
	}
	o.pairs("inputs", inputs)
	o.pairs("outputs", outputs)
}

// variables gives the size of a SavedModel's checkpoint, where most of its weights are.
func (o *overview) variables(dir string) {
	if dir == "" {
		return
	}
	entries, _ := os.ReadDir(filepath.Join(dir, "variables"))
	var size int64
	for _, entry := range entries {
		if info, err := os.Stat(filepath.Join(dir, "variables", entry.Name())); err == nil && info.Mode().IsRegular() {
			size += info.Size()
		}
	}
	if size > 0 {
		o.fact("variables", term.Size(size)+" in variables/, outside this file")
	}
}

func (o *overview) transferInfo(g *tf.GraphTransferInfo) {
	o.fact("target", wire.EnumName(g.Destination))
	var inputs, outputs []pair
	for _, in := range g.GraphInputNodeInfo {
		inputs = append(inputs, pair{in.Name, attr.TFType(in.Dtype, tf.NewShape(in.Shape...))})
	}
	for _, out := range g.GraphOutputNodeInfo {
		outputs = append(outputs, pair{out.Name, attr.TFType(out.Dtype, tf.NewShape(out.Shape...))})
	}
	o.pairs("inputs", inputs)
	o.pairs("outputs", outputs)
}
