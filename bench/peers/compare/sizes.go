package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/attrwire/attrwire/bench/internal/footprint"
	"github.com/attrwire/attrwire/testdata"
)

const sizeRow = "size"

func liteRoundTrip(pkg, typ string) footprint.Program {
	return footprint.Program{
		Imports: []string{"github.com/attrwire/attrwire/bench/peers/gen/lite/" + pkg},
		Body:    fmt.Sprintf("m := new(%s.%s)\nif err := m.UnmarshalVT(in); err != nil { return nil, err }\nreturn m.MarshalVT()", pkg, typ),
	}
}

func reportSizes() {
	check(os.Chdir(filepath.Join(testdata.Root(), "bench", "peers")))
	fmt.Printf("\n== %s: What decode and Marshal add to a stripped program (KiB)\n", sizeRow)
	for _, baseline := range []struct {
		title  string
		target footprint.Target
		ratio  float64 // to reach, for the types that have a budget
	}{
		{"amd64, without os", footprint.Target{GOOS: "linux", GOARCH: "amd64"}, 4},
		{"amd64, already using os", footprint.Target{GOOS: "linux", GOARCH: "amd64", WithOS: true}, 4},
		{"wasm, without os", footprint.Target{GOOS: "js", GOARCH: "wasm"}, 0},
		{"wasm, already using os", footprint.Target{GOOS: "js", GOARCH: "wasm", WithOS: true}, 0},
	} {
		fmt.Printf(nameColumn+oursColumn+peerColumn+"\n", "-- "+baseline.title, oursName, "protobuf-go-lite ")
		for _, m := range []struct {
			pkg, litePkg, typ string
			ratio             float64
		}{
			{"onnx", "onnxmlpb", "ModelProto", baseline.ratio},
			{"tf", "attrvaluepb", "AttrValue", baseline.ratio},
			{"tf", "graphtransferinfopb", "GraphTransferConstNodeInfo", 0},
		} {
			ours := float64(must(baseline.target.Added(footprint.RoundTrip(m.pkg, m.typ)))) / 1024
			lite := float64(must(baseline.target.Added(liteRoundTrip(m.litePkg, m.typ)))) / 1024
			fmt.Printf(nameColumn+oursColumn+peerColumn+"\n", m.pkg+"."+m.typ, fmt.Sprintf(figureFormat, ours), cell(lite, lite/ours, m.ratio))
		}
	}
}
