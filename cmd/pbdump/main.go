// Pbdump shows, compares, checks, edits and converts ONNX and TensorFlow
// protobuf files. Run pbdump --help, or see docs/pbdump.md.
package main

import (
	"os"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/check"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/cli"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/compare"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/consts"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/convert"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/list"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/protoc"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/raw"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/set"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/typename"
)

func main() {
	os.Exit(cli.Main([]cli.Command{
		list.Command,
		typename.Command,
		consts.Command,
		compare.Command,
		check.Command,
		set.Command,
		convert.Command,
		raw.Command,
		protoc.Command,
	}, os.Args[1:]))
}
