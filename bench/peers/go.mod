module github.com/attrwire/attrwire/bench/peers

go 1.25

replace github.com/attrwire/attrwire => ../..

require (
	buf.build/go/hyperpb v0.1.3
	github.com/VictoriaMetrics/easyproto v1.2.0
	github.com/aperturerobotics/protobuf-go-lite v0.17.0
	github.com/planetscale/vtprotobuf v0.6.0
	github.com/attrwire/attrwire v0.0.0
	google.golang.org/protobuf v1.36.12
)

require (
	github.com/aperturerobotics/json-iterator-lite v1.1.0 // indirect
	github.com/davecgh/go-spew v1.1.1 // indirect
	github.com/pmezard/go-difflib v1.0.0 // indirect
	github.com/stretchr/testify v1.11.1 // indirect
	github.com/timandy/routine v1.1.5 // indirect
	gopkg.in/yaml.v3 v3.0.1 // indirect
)

tool (
	github.com/aperturerobotics/protobuf-go-lite/cmd/protoc-gen-go-lite
	github.com/planetscale/vtprotobuf/cmd/protoc-gen-go-vtproto
	google.golang.org/protobuf/cmd/protoc-gen-go
)
