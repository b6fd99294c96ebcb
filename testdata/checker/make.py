"""Record onnx.checker's verdict on small attributes and tensors, as hex in verdicts.json."""
import json
import pathlib

import onnx
from google.protobuf import text_format
from onnx import checker

ONE = "data_type: 1 float_data: 1"
VALUES = 'values { name: "v" dims: 2 data_type: 1 float_data: [1, 2] }'


def sparse(index_dims, indices, dims="[2, 3]"):
    return f"dims: {dims} {VALUES} indices {{ dims: {index_dims} data_type: 7 int64_data: {indices} }}"


ATTRIBUTES = {
    "int": 'name: "a" type: INT i: 1',
    "zero left out": 'name: "a" type: INT',
    "empty list": 'name: "a" type: INTS',
    "no name": "type: INT i: 1",
    "no tag": 'name: "a" i: 1',
    "wrong tag": 'name: "a" type: FLOAT i: 1',
    "explicit zero of another type": 'name: "a" type: FLOAT i: 0',
    "empty string of another type": 'name: "a" type: INT s: ""',
    "list for scalar": 'name: "a" type: INT ints: 1',
    "two values": 'name: "a" type: INT i: 1 f: 1',
    "tensor": f'name: "a" type: TENSOR t {{ {ONE} }}',
    "bad tensor": 'name: "a" type: TENSOR t { float_data: 1 }',
    "bad tensor in a list": f'name: "a" type: TENSORS tensors {{ {ONE} }} tensors {{ data_type: 1 }}',
    "bad sparse tensor": f'name: "a" type: SPARSE_TENSOR sparse_tensor {{ {sparse(2, [4, 1])} }}',
}
TENSORS = {
    "scalar": ONE,
    "empty": "dims: 0 data_type: 1",
    "raw": r'dims: 2 data_type: 2 raw_data: "\1\2"',
    "packed": "dims: 3 data_type: 22 int32_data: [1, 2]",
    "no type": "float_data: 1",
    "no values": "dims: 2 data_type: 1",
    "values of an empty tensor": f"dims: 0 {ONE}",
    "wrong field": "data_type: 1 int64_data: 1",
    "uint32 in int32_data": "data_type: 12 int32_data: 1",
    "two fields": rf'{ONE} raw_data: "\0\0\0\0"',
    "raw strings": 'data_type: 8 raw_data: "a"',
    "negative dimension": f"dims: [-1, -1] {ONE}",
    "overflow": f"dims: [4294967296, 4294967296] {ONE}",
    "packed too short": r'dims: 3 data_type: 22 raw_data: "\1"',
    "external without a location": "data_type: 1 data_location: EXTERNAL",
    "external above the folder": 'data_type: 1 data_location: EXTERNAL external_data { key: "location" value: "../x" }',
    "external with values": f'{ONE} data_location: EXTERNAL external_data {{ key: "location" value: "x" }}',
}
SPARSE = {
    "linear": sparse(2, [1, 5]),
    "coordinates": sparse([2, 2], [0, 2, 1, 0]),
    "descending": sparse(2, [5, 1]),
    "repeated": sparse([2, 2], [1, 1, 1, 1]),
    "outside": sparse(2, [1, 6]),
    "outside a row": sparse([2, 2], [0, 3, 1, 1]),
    "too few indices": sparse(1, [1]),
    "no indices": f"dims: 3 {VALUES}",
    "no values": "dims: 3",
}

rows = []
for kind, check, cases in ((onnx.AttributeProto, checker.check_attribute, ATTRIBUTES),
                           (onnx.TensorProto, checker.check_tensor, TENSORS),
                           (onnx.SparseTensorProto, checker.check_sparse_tensor, SPARSE)):
    for name, text in cases.items():
        message = text_format.Parse(text, kind())
        rows.append({"type": kind.__name__, "name": name, "hex": message.SerializeToString().hex()})
        try:
            check(message)
        except checker.ValidationError as e:
            rows[-1]["error"] = str(e).splitlines()[0]
pathlib.Path(__file__).with_name("verdicts.json").write_text("[\n" + ",\n".join(map(json.dumps, rows)) + "\n]\n")
