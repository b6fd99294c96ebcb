"""Writes a descriptor set from an installed library: make.py OUT MODULE..."""
import importlib
import pathlib
import sys

from google.protobuf import descriptor_pb2

files = {}


def add_json_names(messages, descriptors):
    """protoc writes these into a descriptor set; Python's embedded copies leave them out."""
    for message in messages:
        descriptor = descriptors[message.name]
        for field in message.field:
            field.json_name = descriptor.fields_by_name[field.name].json_name
        add_json_names(message.nested_type, descriptor.nested_types_by_name)


def add(file):
    for dependency in file.dependencies:
        add(dependency)
    files[file.name] = descriptor_pb2.FileDescriptorProto.FromString(file.serialized_pb)
    add_json_names(files[file.name].message_type, file.message_types_by_name)


for module in sys.argv[2:]:
    add(importlib.import_module(module).DESCRIPTOR)
pathlib.Path(sys.argv[1]).write_bytes(descriptor_pb2.FileDescriptorSet(file=files.values()).SerializeToString())
