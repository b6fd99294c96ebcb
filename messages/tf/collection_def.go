package tf

import "github.com/attrwire/attrwire/wire"

// CollectionDef is a group of nodes or values that a meta graph keeps under a name.
type CollectionDef struct {
	Kind CollectionKind `wire:"kind"`
	Wire wire.State     `wire:"proto3,tensorflow.CollectionDef"`
}

// CollectionKind is one of *[CollectionDefNodeList], *[CollectionDefBytesList],
// *[CollectionDefInt64List], *[CollectionDefFloatList] and *[CollectionDefAnyList].
type CollectionKind interface{ isCollectionKind() }

func (*CollectionDefNodeList) isCollectionKind()  {}
func (*CollectionDefBytesList) isCollectionKind() {}
func (*CollectionDefInt64List) isCollectionKind() {}
func (*CollectionDefFloatList) isCollectionKind() {}
func (*CollectionDefAnyList) isCollectionKind()   {}

// IsMessage implements [wire.Message].
func (*CollectionDef) IsMessage() {}

// Members implements [wire.Oneofs].
func (*CollectionDef) Members(string) any { return (*collectionDefMembers)(nil) }

type collectionDefMembers struct {
	_ *CollectionDefNodeList  `wire:"1,node_list"`
	_ *CollectionDefBytesList `wire:"2,bytes_list"`
	_ *CollectionDefInt64List `wire:"3,int64_list"`
	_ *CollectionDefFloatList `wire:"4,float_list"`
	_ *CollectionDefAnyList   `wire:"5,any_list"`
}

// CollectionDefNodeList is a collection of the names of nodes or tensors.
type CollectionDefNodeList struct {
	Value []string   `wire:"1,value"`
	Wire  wire.State `wire:"proto3,tensorflow.CollectionDef.NodeList"`
}

// IsMessage implements [wire.Message].
func (*CollectionDefNodeList) IsMessage() {}

// CollectionDefBytesList is a collection of strings or of encoded messages.
type CollectionDefBytesList struct {
	Value [][]byte   `wire:"1,value"`
	Wire  wire.State `wire:"proto3,tensorflow.CollectionDef.BytesList"`
}

// IsMessage implements [wire.Message].
func (*CollectionDefBytesList) IsMessage() {}

// CollectionDefInt64List is a collection of integers.
type CollectionDefInt64List struct {
	Value []int64    `wire:"1,value"`
	Wire  wire.State `wire:"proto3,tensorflow.CollectionDef.Int64List"`
}

// IsMessage implements [wire.Message].
func (*CollectionDefInt64List) IsMessage() {}

// CollectionDefFloatList is a collection of floats.
type CollectionDefFloatList struct {
	Value []float32  `wire:"1,value"`
	Wire  wire.State `wire:"proto3,tensorflow.CollectionDef.FloatList"`
}

// IsMessage implements [wire.Message].
func (*CollectionDefFloatList) IsMessage() {}

// CollectionDefAnyList is a collection of messages that name their types.
type CollectionDefAnyList struct {
	Value []Any      `wire:"1,value"`
	Wire  wire.State `wire:"proto3,tensorflow.CollectionDef.AnyList"`
}

// IsMessage implements [wire.Message].
func (*CollectionDefAnyList) IsMessage() {}
