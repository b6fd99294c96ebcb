package main

import "slices"

// A job prepares one library's work on an input, and returns the function that
// does that work once, or nil if the library cannot. Only the function is timed.
type job func(input) func()

// A contestant is a library's entry in a row.
type contestant struct {
	name string
	job  job
}

// A peer is a contestant with the ratios to it that attrwire must reach; zero is no target.
type peer struct {
	contestant
	mean float64 // for the geometric mean over the structure-heavy files
	each float64 // for each structure-heavy file and type of single message; for copying, each weight-heavy file
}

// A row is one kind of work.
type row struct {
	name, title string
	meter       meter
	ours        job
	peers       []peer
}

const (
	oursName = "attrwire"
	copyName = "copy"
)

var freshDecoders = []peer{
	{contestant{"vtprotobuf", vtDecode}, 3, 1},
	{contestant{"hyperpb", hyperDecode(compilePlain)}, 1.5, 1},
	{contestant{"protobuf-go", protoDecode}, 0, 0},
}

func rows() []row {
	var untargeted []peer
	for _, p := range freshDecoders {
		untargeted = append(untargeted, peer{contestant: p.contestant})
	}
	return []row{
		{"decode", "Default decode into a new message", throughput, oursDecode, slices.Concat(freshDecoders, []peer{
			{contestant{"hyperpb+profile", hyperDecode(compileWithProfile)}, 0, 0},
			{contestant{copyName, copyInput}, 0, 0.85},
		})},
		{"reuse", "Decode with aliasing and reused memory", throughput, oursReuse, []peer{
			{contestant{"hyperpb", hyperReuse(compilePlain)}, 2, 1},
			{contestant{"hyperpb+profile", hyperReuse(compileWithProfile)}, 0, 0},
		}},
		{"marshal", "Marshal into a new buffer", throughput, oursMarshal, []peer{
			{contestant{"vtprotobuf", vtMarshal}, 2, 1},
			{contestant{"protobuf-go", protoMarshal}, 0, 0},
			{contestant{copyName, copyTwin}, 0, 0.85},
		}},
		{"clone", "Clone", throughput, oursClone, []peer{{contestant{"vtprotobuf", vtClone}, 1, 1}}},
		{"equal", "Equal, on two decodes of the same bytes", throughput, oursEqual, []peer{{contestant{"vtprotobuf", vtEqual}, 1, 1}}},
		{"cursor", "Field cursor, through all submessages", throughput, oursCursor, []peer{{contestant{"easyproto", easyCursor}, 1, 1}}},
		textFormat.printRow(), textFormat.parseRow(), jsonFormat.printRow(), jsonFormat.parseRow(),
		{"first", "First decode in a new process, package initialization excluded", firstCall, oursDecode, slices.Clone(untargeted)},
		{"memory", "Peak growth of the heap in one decode, in a new process", peakMemory, oursDecode, untargeted},
	}
}
