"""Writes convnet.graph.pb and convnet.savedmodel/, one small classifier, with TensorFlow."""
import pathlib
import shutil

import numpy as np
import tensorflow as tf

here = pathlib.Path(__file__).parent
rng = np.random.default_rng(1)
IMAGE = [None, 28, 28, 1]
WEIGHTS = {
    name: rng.normal(0, 0.1, shape).astype(np.float32)
    for name, shape in {"conv1/kernel": (7, 7, 1, 2), "conv1/bias": (2,), "fc/kernel": (98, 10)}.items()
}


def classify(image, weights):
    x = tf.nn.conv2d(image, weights["conv1/kernel"], strides=2, padding="SAME", name="conv1")
    x = tf.nn.relu(tf.nn.bias_add(x, weights["conv1/bias"], name="bias1"), name="relu1")
    x = tf.nn.max_pool2d(x, ksize=2, strides=2, padding="VALID", name="pool1")
    x = tf.matmul(tf.reshape(x, [-1, 98], name="flatten"), weights["fc/kernel"], name="fc")
    return tf.nn.softmax(x, name="scores")


class ConvNet(tf.Module):
    def __init__(self):
        self.weights = {name: tf.Variable(value, name=name) for name, value in WEIGHTS.items()}

    @tf.function(input_signature=[tf.TensorSpec(IMAGE, name="image")])
    def serve(self, image):
        return {"scores": classify(image, self.weights)}


with tf.Graph().as_default() as graph:
    classify(tf.compat.v1.placeholder(tf.float32, IMAGE, name="image"),
             {name: tf.constant(value, name=name) for name, value in WEIGHTS.items()})
(here / "convnet.graph.pb").write_bytes(graph.as_graph_def().SerializeToString(deterministic=True))

folder = here / "convnet.savedmodel"
shutil.rmtree(folder, ignore_errors=True)
net = ConvNet()
tf.saved_model.save(net, str(folder), signatures=net.serve)
