"""Writes convnet.onnx, a small classifier, with the onnx library."""
import pathlib

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

rng = np.random.default_rng(1)


def weight(name, *shape):
    return numpy_helper.from_array(rng.normal(0, 0.1, shape).astype(np.float32), name)


def floats(name, shape):
    return helper.make_tensor_value_info(name, TensorProto.FLOAT, shape)


def branch(name, node):
    return helper.make_graph([node], name, [], [floats(node.output[0], ["batch", 10])])


node = helper.make_node
nodes = [
    node("Conv", ["image", "conv1.weight", "conv1.bias"], ["c1"], "conv1", kernel_shape=[7, 7], strides=[2, 2], pads=[3] * 4),
    node("Relu", ["c1"], ["r1"], "relu1"),
    node("MaxPool", ["r1"], ["p1"], "pool1", kernel_shape=[2, 2], strides=[2, 2]),
    node("Conv", ["p1", "conv2.weight", "conv2.bias"], ["c2"], "conv2", kernel_shape=[3, 3], strides=[2, 2], auto_pad="VALID"),
    node("Relu", ["c2"], ["r2"], "relu2"),
    node("Flatten", ["r2"], ["features"], "flatten", axis=1),
    node("Gemm", ["features", "fc.weight", "fc.bias"], ["logits"], "fc", alpha=1.0, transB=1),
    node("If", ["normalize"], ["scores"], "choose",
         then_branch=branch("normalized", node("Softmax", ["logits"], ["probabilities"], "softmax", axis=-1)),
         else_branch=branch("raw", node("Identity", ["logits"], ["unchanged"], "identity"))),
]
weights = [
    weight("conv1.weight", 4, 1, 7, 7), weight("conv1.bias", 4),
    weight("conv2.weight", 8, 4, 3, 3), weight("conv2.bias", 8),
    weight("fc.weight", 10, 72), weight("fc.bias", 10),
]
inputs = [floats("image", ["batch", 1, 28, 28]), helper.make_tensor_value_info("normalize", TensorProto.BOOL, [])]
graph = helper.make_graph(nodes, "convnet", inputs, [floats("scores", ["batch", 10])], weights)
model = helper.make_model(graph, producer_name="onnx", producer_version=onnx.__version__,
                          ir_version=10, opset_imports=[helper.make_opsetid("", 21)])
onnx.checker.check_model(model, full_check=True)
onnx.save(model, pathlib.Path(__file__).with_name("convnet.onnx"))
