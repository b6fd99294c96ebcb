"""Record what TensorFlow's own ApiDefMap and NodeDef validation make of small cases.

ops.binpb     the OpList that every case uses: a few registered ops and a documented one
merges.json   overrides, applied in order, and the resulting ApiDefs or TensorFlow's error
nodes.json    NodeDefs, and TensorFlow's error on importing each, if any
Messages in the JSON files are hex.
"""
import json
import os
import pathlib

os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")

import tensorflow as tf
from google.protobuf import text_format
from tensorflow.core.framework import api_def_pb2, graph_pb2, node_def_pb2, op_def_pb2
from tensorflow.python.client import pywrap_tf_session as c_api
from tensorflow.python.framework import c_api_util, op_def_registry

REGISTERED = ["Const", "Conv2D", "Placeholder", "MaxPool", "AddN", "IdentityN", "NoOp", "FIFOQueueV2"]

DOCUMENTED = """
name: "Blend"
input_arg { name: "x" type_attr: "T" description: "Mixed with `y` by `ratio`." }
input_arg { name: "y" type_attr: "T" description: "Same shape as `x`, unlike x." }
output_arg { name: "z" type_attr: "T" description: "`Blend` of `x` and `y`" }
attr { name: "T" type: "type" }
attr { name: "ratio" type: "float" default_value { f: 0.5 } description: "`ratio` of `x` in `z`; see `mode`" }
attr { name: "mode" type: "string" description: "`ratio``ratio` and `ratios`" }
summary: "`Blend` mixes `x` and `y`."
description: "`z` = `ratio` * `x` + (1 - `ratio`) * `y`"
"""


def blend(*bodies):
    return ['op { graph_op_name: "Blend" %s }' % body for body in bodies]


MERGES = {
    "base": [],
    "rename attr": blend('attr { name: "ratio" rename_to: "alpha" }'),
    "rename twice": blend('attr { name: "ratio" rename_to: "alpha" }', 'attr { name: "ratio" rename_to: "beta" }'),
    "rename in later docs": blend('attr { name: "ratio" rename_to: "alpha" }', 'summary: "Uses `ratio`."'),
    "rename back": blend('attr { name: "ratio" rename_to: "alpha" }', 'attr { name: "ratio" rename_to: "ratio" }'),
    "swap names": blend('in_arg { name: "x" rename_to: "y" } in_arg { name: "y" rename_to: "x" }'),
    "rename args": blend('in_arg { name: "x" rename_to: "a" description: "`x`!" } out_arg { name: "z" rename_to: "c" }'),
    "defaults": blend('attr { name: "ratio" default_value { f: 0 } } attr { name: "mode" default_value { s: "fast" } }'),
    "empty default": blend('attr { name: "ratio" default_value { } }'),
    "default of another type": blend('attr { name: "ratio" default_value { i: 1 } }'),
    "attr description": blend('attr { name: "mode" description: "How." }', 'attr { name: "mode" }'),
    "endpoints": blend('endpoint { name: "math.Blend" } endpoint { name: "Mix" deprecated: true deprecation_version: 3 }'),
    "endpoints replaced": blend('endpoint { name: "A" } endpoint { name: "B" }', 'endpoint { name: "C" }'),
    "visibility": blend("visibility: HIDDEN", 'summary: "Still hidden."'),
    "skip": blend("visibility: SKIP"),
    "arg order": blend('arg_order: "y" arg_order: "x"'),
    "prefix and suffix": blend('description_prefix: "Before `x`." description_suffix: "After."', 'description_prefix: "First."'),
    "description": blend('description: "New." description_suffix: "After."'),
    "deprecation": blend('deprecation_message: "Use Mix." deprecation_version: 7'),
    "same op twice": ["".join(blend('summary: "One."', 'description: "Two."'))],
    "unknown op": ['op { graph_op_name: "Missing" summary: "Skipped." }'],
    "registered op": ['op { graph_op_name: "Conv2D" description_suffix: "See `padding`." '
                      'attr { name: "padding" rename_to: "pad" default_value { s: "SAME" } } '
                      'attr { name: "dilations" default_value { list { i: [1, 2, 2, 1] } } } }'],
    "unknown attr": blend('attr { name: "alpha" }'),
    "attr by its new name": blend('attr { name: "ratio" rename_to: "alpha" }', 'attr { name: "alpha" }'),
    "unknown input": blend('in_arg { name: "z" }'),
    "unknown output": blend('out_arg { name: "x" }'),
    "short arg order": blend('arg_order: "y"'),
    "repeated arg order": blend('arg_order: "y" arg_order: "y"'),
}


def node(op, inputs=0, **attrs):
    text = f'name: "n" op: "{op}"' + ' input: "in"' * inputs
    return text + "".join(f' attr {{ key: "{k}" value {{ {v} }} }}' for k, v in attrs.items() if v is not None)


def pool(**changes):
    ones = "list { i: [1, 1, 1, 1] }"
    return node("MaxPool", 1, **{"ksize": ones, "strides": ones, "padding": 's: "SAME"', **changes})


FLOAT = "type: DT_FLOAT"
NODES = {
    "defaults left out": pool(),
    "required attr missing": pool(padding=None),
    "string not allowed": pool(padding='s: "FULL"'),
    "int for string": pool(padding="i: 1"),
    "no value": pool(padding=""),
    "scalar for list": pool(ksize="i: 1"),
    "list for scalar": pool(padding='list { s: "SAME" }'),
    "floats for ints": pool(ksize="list { f: [1, 1, 1, 1] }"),
    "mixed list": pool(ksize="list { i: [1, 1, 1, 1] b: true }"),
    "list too short": pool(ksize="list { i: [1, 1, 1] }"),
    "empty list": pool(explicit_paddings="list { }"),
    "no value as empty list": pool(explicit_paddings=""),
    "type not allowed": pool(T="type: DT_STRING"),
    "internal attr": pool(_note='s: "x"'),
    "attr from a newer version": pool(extra="i: 1"),
    "placeholder outside a function": pool(T='placeholder: "T"'),
    "invalid type": node("Placeholder", dtype="type: DT_INVALID"),
    "reference type": node("Placeholder", dtype="type: DT_FLOAT_REF"),
    "unknown dimension": node("Placeholder", dtype=FLOAT, shape="shape { dim { size: -1 } }"),
    "negative dimension": node("Placeholder", dtype=FLOAT, shape="shape { dim { size: -2 } }"),
    "dimensions of unknown rank": node("Placeholder", dtype=FLOAT, shape="shape { unknown_rank: true dim { size: 1 } }"),
    "at the minimum": node("AddN", 1, T=FLOAT, N="i: 1"),
    "below the minimum": node("AddN", 0, T=FLOAT, N="i: 0"),
    "counted inputs": node("AddN", 3, T=FLOAT, N="i: 3"),
    "too few inputs": node("AddN", 2, T=FLOAT, N="i: 3"),
    "too many inputs": node("NoOp", 1),
    "control input": node("NoOp") + ' input: "^in"',
    "control input first": node("AddN", T=FLOAT, N="i: 1") + ' input: "^in" input: "in"',
    "list of types": node("IdentityN", 2, T="list { type: [DT_FLOAT, DT_FLOAT] }"),
    "inputs unlike the list of types": node("IdentityN", 1, T="list { type: [DT_FLOAT, DT_FLOAT] }"),
    "invalid type in a list": node("FIFOQueueV2", component_types="list { type: [DT_FLOAT, DT_INVALID] }"),
    "const": node("Const", dtype=FLOAT, value="tensor { dtype: DT_FLOAT float_val: 1 }"),
    "const cut short": node("Const", dtype=FLOAT, value='tensor { dtype: DT_FLOAT tensor_content: "abc" }'),
}


def hex_of(message):
    return message.SerializeToString(deterministic=True).hex()


def merge(ops, name, overrides):
    row = {"name": name, "overrides": [hex_of(text_format.Parse(o, api_def_pb2.ApiDefs())) for o in overrides]}
    api = c_api_util.ApiDefMap()  # starts with the registry; give it our list instead
    buffer = c_api_util.ScopedTFBuffer(ops.SerializeToString())
    c_api.TF_DeleteApiDefMap(api._api_def_map)
    api._api_def_map = c_api.TF_NewApiDefMap(buffer.buffer)
    try:
        for text in overrides:
            api.put_api_def(text)
    except tf.errors.OpError as e:
        return {**row, "error": e.message}
    return {**row, "want": hex_of(api_def_pb2.ApiDefs(op=[api.get_api_def(op) for op in ("Blend", "Conv2D")]))}


def judge(name, text):
    n = text_format.Parse(text, node_def_pb2.NodeDef())
    source = text_format.Parse(node("Placeholder", dtype=FLOAT, shape="shape { unknown_rank: true }"), node_def_pb2.NodeDef())
    source.name = "in"
    graph = graph_pb2.GraphDef(node=[source, n], versions={"producer": tf.version.GRAPH_DEF_VERSION})
    row = {"name": name, "node": hex_of(n)}
    try:
        with tf.Graph().as_default():
            tf.import_graph_def(graph, name="")
        if n.op == "Const":
            tf.io.parse_tensor(n.attr["value"].tensor.SerializeToString(), n.attr["dtype"].type)
    except (ValueError, tf.errors.OpError) as e:
        row["error"] = str(e).split("}} ")[-1].splitlines()[0][:120]
    return row


def write(name, rows):
    pathlib.Path(__file__).with_name(name).write_text("[\n" + ",\n".join(map(json.dumps, rows)) + "\n]\n")


ops = op_def_pb2.OpList(op=[op_def_registry.get(name) for name in REGISTERED])
text_format.Parse(DOCUMENTED, ops.op.add())
pathlib.Path(__file__).with_name("ops.binpb").write_bytes(ops.SerializeToString(deterministic=True))
write("merges.json", [merge(ops, *case) for case in MERGES.items()])
write("nodes.json", [judge(*case) for case in NODES.items()])
