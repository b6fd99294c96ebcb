package wire

// mapCode is the code that only maps need.
type mapCode struct {
	encode              func(*encoder, *FieldDescriptor, *list, int, int) int
	repeatedKey         func(*Descriptor, *list, bool, *[]int32) int
	replaceRepeatedKeys func(*Descriptor, pointer, int)
}

// onDemand is how the decoder and the encoder reach that code, so that the linker
// drops it from programs that have no Map, such as those for ONNX. The first map
// to be declared sets it, before any descriptor that leads to it is published.
var onDemand *mapCode

var linkedMapCode = mapCode{(*encoder).entries, (*Descriptor).repeatedKey, (*Descriptor).replaceRepeatedKeys}

// anyMap points to a Map. The linker keeps its method only in a program that has one.
type anyMap interface{ code() pointer }

func (*Map[K, V]) code() pointer { return pointer(&linkedMapCode) }
