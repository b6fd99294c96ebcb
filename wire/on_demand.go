package wire

// onDemand holds the code that only maps need. The decoder and the encoder call
// it through these variables, which the first map to be declared fills in, so
// the linker drops it from programs that have none, such as those for ONNX. They
// are written once, before any descriptor that leads to them is published.
var onDemand struct {
	encodeMap           func(*encoder, *FieldDescriptor, *list, int, int) int
	repeatedKey         func(*Descriptor, *list, bool, *Arena) int
	replaceRepeatedKeys func(*Descriptor, pointer, int)
}

func demandMaps() {
	if onDemand.encodeMap == nil {
		onDemand.encodeMap, onDemand.repeatedKey = (*encoder).entries, (*Descriptor).repeatedKey
		onDemand.replaceRepeatedKeys = (*Descriptor).replaceRepeatedKeys
	}
}
