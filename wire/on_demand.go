package wire

import "unicode/utf8"

// onDemand holds code that only some schemas need. The decoder and the encoder
// call it through these variables, which the declarations that need it fill in,
// so the linker drops it from other programs: ONNX has no maps and no proto3.
// Each is written once, before any descriptor that leads to it is published.
var onDemand struct {
	validUTF8        func(string) bool
	sorted           func(*keySorter, *Descriptor, *list) []int32
	duplicate        func(*keySorter, *Descriptor, *list) int
	removeDuplicates func(*keySorter, *Descriptor, pointer, int)
}

func demandUTF8() {
	if onDemand.validUTF8 == nil {
		onDemand.validUTF8 = utf8.ValidString
	}
}

func demandMaps() {
	if onDemand.sorted == nil {
		onDemand.sorted, onDemand.duplicate = (*keySorter).sorted, (*keySorter).duplicate
		onDemand.removeDuplicates = (*keySorter).removeDuplicates
	}
}
