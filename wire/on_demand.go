package wire

// onDemand holds code that only some schemas need. The decoder and the encoder
// call it through these variables, which the declarations that need it fill in,
// so the linker drops it from other programs: ONNX has no maps and no proto3.
// Each is written once, before any descriptor that leads to it is published.
var onDemand struct {
	scanText            func(in pointer, p, end, limit int) (int, bool)
	checkKeys           func(*encoder, *Descriptor, list, int) int
	repeatsKey          func(*Descriptor, *list, *Arena) bool
	replaceRepeatedKeys func(*Descriptor, pointer, int, int)
	entries             mapEncoder
}

func demandUTF8() {
	if onDemand.scanText == nil {
		onDemand.scanText = scanText
	}
}

func demandMaps() {
	if onDemand.checkKeys == nil {
		onDemand.checkKeys, onDemand.repeatsKey = (*encoder).checkKeys, (*Descriptor).repeatsKey
		onDemand.replaceRepeatedKeys = (*Descriptor).replaceRepeatedKeys
	}
}

func demandAnyMaps() {
	if onDemand.entries == nil {
		onDemand.entries = (*encoder).entries
	}
}
