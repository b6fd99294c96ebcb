package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"

	"github.com/attrwire/attrwire/testdata"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/descriptorpb"
	"google.golang.org/protobuf/types/pluginpb"
)

const module = "github.com/attrwire/attrwire/bench/peers"

// A plugin is a protoc plugin that go.mod pins as a tool.
type plugin struct {
	tool      string
	options   []string
	goPackage func(protoFile string) string // the folder under gen/
}

var plugins = []plugin{
	{"protoc-gen-go", nil, packagePerSchema},
	{"protoc-gen-go-vtproto", []string{"features=marshal+unmarshal+size+clone+equal"}, packagePerSchema},
	// protobuf-go-lite is measured for size, so it gets no feature or file that it does not need.
	{"protoc-gen-go-lite", []string{"features=marshal+unmarshal+size"}, packagePerFile},
}

func packagePerSchema(protoFile string) string {
	if strings.HasPrefix(protoFile, "onnx/") {
		return "onnxpb"
	}
	return "tfpb"
}

func packagePerFile(protoFile string) string {
	return "lite/" + strings.NewReplacer(".proto", "pb", "_", "", "-", "").Replace(path.Base(protoFile))
}

// generate stands in for protoc: it hands the descriptor sets to each plugin.
func generate() error {
	var schemas descriptorpb.FileDescriptorSet
	for _, name := range []string{"onnx", "tensorflow"} {
		b, err := os.ReadFile(testdata.Path("schemas/" + name + ".binpb"))
		if err != nil {
			return err
		}
		if err := (proto.UnmarshalOptions{Merge: true}).Unmarshal(b, &schemas); err != nil {
			return err
		}
	}
	for _, p := range plugins {
		if err := p.run(schemas.File); err != nil {
			return fmt.Errorf("%s: %w", p.tool, err)
		}
	}
	return nil
}

func (p plugin) request(files []*descriptorpb.FileDescriptorProto) *pluginpb.CodeGeneratorRequest {
	request := &pluginpb.CodeGeneratorRequest{ProtoFile: files}
	options := append([]string{"module=" + module}, p.options...)
	for _, f := range files {
		if f.GetPackage() == "google.protobuf" {
			continue // each library brings its own
		}
		request.FileToGenerate = append(request.FileToGenerate, f.GetName())
		dir := p.goPackage(f.GetName())
		options = append(options, fmt.Sprintf("M%s=%s/gen/%s;%s", f.GetName(), module, dir, path.Base(dir)))
	}
	request.Parameter = proto.String(strings.Join(options, ","))
	return request
}

func (p plugin) run(files []*descriptorpb.FileDescriptorProto) error {
	in, err := proto.Marshal(p.request(files))
	if err != nil {
		return err
	}
	cmd := exec.Command("go", "tool", p.tool)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(in), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return err
	}
	var response pluginpb.CodeGeneratorResponse
	if err := proto.Unmarshal(out, &response); err != nil {
		return err
	}
	if response.Error != nil {
		return errors.New(response.GetError())
	}
	for _, f := range response.File {
		if err := os.MkdirAll(filepath.Dir(f.GetName()), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(f.GetName(), []byte(f.GetContent()), 0o666); err != nil {
			return err
		}
	}
	return nil
}
