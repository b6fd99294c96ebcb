package fuzz

import (
	"errors"
	"iter"
	"testing"

	"github.com/attrwire/attrwire/fuzz/random"
	"github.com/attrwire/attrwire/messages/inspect"
	"github.com/attrwire/attrwire/messages/onnx"
	"github.com/attrwire/attrwire/messages/tensor"
	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/testdata"
	"github.com/attrwire/attrwire/wire"
)

var modelTypes = []string{
	"onnx.ModelProto", "tensorflow.GraphDef", "tensorflow.SavedModel",
	"tensorflow.OpList", "tensorflow.ApiDefs", "tensorflow.GraphTransferInfo",
}

var modelFiles = map[string]string{
	"models/convnet.onnx":             "onnx.ModelProto",
	"generated/all_attr_types.onnx":   "onnx.ModelProto",
	"models/convnet.graph.pb":         "tensorflow.GraphDef",
	"generated/small.transferinfo.pb": "tensorflow.GraphTransferInfo",
}

// FuzzModel reads whole files, and does with them what an application would.
func FuzzModel(f *testing.F) {
	for i, fullName := range modelTypes {
		for _, seed := range binarySeeds(f, fullName) {
			f.Add(uint8(i), seed.Input)
		}
		for name, typ := range modelFiles {
			if typ == fullName {
				f.Add(uint8(i), testdata.Read(f, name))
			}
		}
		f.Add(uint8(i), random.New(1).Standard(typeNamed(fullName)))
	}
	f.Fuzz(func(t *testing.T, i uint8, data []byte) {
		typ := typeNamed(modelTypes[int(i)%len(modelTypes)])
		trial{t, typ, data}.checkHelpers(checkBinary(t, typ, data))
	})
}

// checkHelpers calls the helpers that m has, if any. None may panic, or change m unasked.
func (t trial) checkHelpers(m wire.Message) {
	if m == nil {
		return
	}
	before := t.marshal(m)
	switch m := m.(type) {
	case interface{ Validate() inspect.Report }:
		t.checkReport(m.Validate())
	case interface {
		Validate(...*tf.OpList) inspect.Report
	}:
		t.checkReport(m.Validate())
	}
	switch m := m.(type) {
	case interface{ Nodes() iter.Seq[onnx.Node] }:
		for n := range m.Nodes() {
			t.require(n.Label() != "" && n.Path().String() != "", "a node has no label or path")
		}
	case interface{ Nodes() iter.Seq[tf.Node] }:
		for n := range m.Nodes() {
			t.require(n.Label() != "" && n.Path().String() != "", "a node has no label or path")
		}
	}
	switch m := m.(type) {
	case interface {
		Constants() iter.Seq[onnx.Constant]
	}:
		for c := range m.Constants() {
			t.checkTensorOf(c)
		}
	case interface{ Constants() iter.Seq[tf.Constant] }:
		for c := range m.Constants() {
			t.checkTensorOf(c)
		}
	case tensorHolder:
		t.checkTensorOf(m)
	case *onnx.AttributeProto:
		checkAttr(t, m, onnx.AttrAs[int64], onnx.NewAttr)
		checkAttr(t, m, onnx.AttrAs[[]string], onnx.NewAttr)
	case *tf.OpList:
		t.checkApiDefs(m)
	}
	t.same("the message after reading it", t.marshal(m), before)

	if m, ok := wire.Clone(m).(defaultFiller); ok {
		if _, _, err := m.FillDefaults(); err == nil {
			added, _, err := m.FillDefaults()
			t.require(added == 0 && err == nil, "FillDefaults adds %d the second time: %v", added, err)
		}
	}
}

type tensorHolder interface {
	Tensor() (*tensor.Tensor, error)
}

type defaultFiller interface {
	FillDefaults(...*tf.OpList) (int, []inspect.Unchecked, error)
}

func (t trial) checkReport(r inspect.Report) {
	for _, fault := range r.Faults {
		t.require(errors.Unwrap(fault) != nil && fault.Error() != "", "a fault at %v has no cause", fault.Path)
	}
}

// checkAttr checks that a value which can be read from a can be stored again.
func checkAttr[T onnx.Value](t trial, a *onnx.AttributeProto, read func(*onnx.AttributeProto) (T, error), build func(string, T) onnx.AttributeProto) {
	if v, err := read(a); err == nil {
		built := build("a", v)
		t.require((built.ValueType() == a.ValueType() || a.ValueType() == 0) && built.Validate().Err() == nil, "%v does not make a valid attribute", v)
	}
}

// checkApiDefs merges into each op's ApiDef an override that renames all its attributes.
func (t trial) checkApiDefs(ops *tf.OpList) {
	api := tf.NewApiDefMap(ops)
	for _, op := range api.Ops() {
		def := api.Get(op)
		for i := range def.Attr {
			def.Attr[i].RenameTo = def.Attr[i].Description
		}
		err := api.Put(&tf.ApiDefs{Op: []tf.ApiDef{*def}})
		t.require((err == nil || errors.Is(err, wire.ErrMemory)) && api.Get(op).GraphOpName == op, "%q refuses its own ApiDef: %v", op, err)
	}
}
