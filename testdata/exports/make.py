"""Exports one TensorFlow module twice, with other generated ids the second time.

Run with TensorFlow's Python. Writes first.pb and second.pb beside itself.
"""
import pathlib
import shutil
import tempfile

import numpy as np
import tensorflow as tf


class Model(tf.Module):
    """Has each construct that puts a generated id in a SavedModel."""

    def __init__(self):
        self.kernel = tf.Variable(np.ones((3, 3, 1, 2), "f"), name="kernel")
        self.gains = tf.constant([1.0, 2.0, 3.0])
        self.fixed = tf.lookup.StaticHashTable(tf.lookup.KeyValueTensorInitializer(["a", "b"], [1, 2]), -1)
        self.mutable = tf.lookup.experimental.MutableHashTable(tf.string, tf.int64, -1)
        self.scale = tf.function(lambda x, k: x * k)

    @tf.function(input_signature=[tf.TensorSpec([None, 8, 8, 1]), tf.TensorSpec([None], tf.string)])
    def __call__(self, x, words):
        @tf.custom_gradient
        def clip(x):
            return tf.identity(x), lambda g: tf.clip_by_norm(g, 1.0)

        y = clip(tf.nn.conv2d(x, self.kernel, 1, "SAME"))
        with tf.GradientTape() as tape:
            tape.watch(y)
            z = tf.cond(tf.reduce_sum(y) > 0, lambda: self.scale(y, 2.0), lambda: self.scale(y, 3.0) * self.gains[0])
        y = tape.gradient(z, y)
        for _ in tf.range(3):
            y += self.scale(y, 4.0) * self.gains[1]
        y = tf.switch_case(tf.size(words), [lambda: y, lambda: -y])
        total = tf.data.Dataset.range(4).map(lambda v: v * 2).reduce(np.int64(0), lambda a, b: a + b)
        return y, self.fixed.lookup(words), self.mutable.lookup(words), total


for name in "first.pb", "second.pb":
    model = Model()
    with tempfile.TemporaryDirectory() as folder:
        tf.saved_model.save(model, folder, options=tf.saved_model.SaveOptions(function_aliases={"scale": model.scale}))
        shutil.copy(pathlib.Path(folder, "saved_model.pb"), pathlib.Path(__file__).with_name(name))
