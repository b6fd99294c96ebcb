"""Record how numpy and ml_dtypes round to, and read, each narrow float type.

The inputs are the float32s from `least` to `greatest` (as bits) whose low 12
bits are 0, 1 or 0xfff, which takes in every tie and both its neighbours, and
then their negatives if the type has a sign. `rounded` is the SHA-256 of their
codes. `values` is that of every code read as a float32, with NaN as 0x7fc00000.
"""
import hashlib
import json
import pathlib

import ml_dtypes
import numpy as np

NAMES = ["float16", "bfloat16", "float8_e4m3fn", "float8_e4m3fnuz", "float8_e4m3b11fnuz",
         "float8_e5m2", "float8_e5m2fnuz", "float8_e8m0fnu", "float4_e2m1fn"]


def describe(name):
    dtype = np.dtype(getattr(ml_dtypes, name, name))
    high = np.arange(0x7F800, dtype="<u4") << 12
    inputs = np.stack([high, high | 1, high | 0xFFF], 1).reshape(-1).view("<f4")
    inputs = inputs[np.isfinite(inputs.astype(dtype))]
    if name == "float4_e2m1fn":  # saturates; 7 is the first value that rounds past 6
        inputs = inputs[inputs < 7]
    if name == "float8_e8m0fnu":  # ml_dtypes rounds float32 subnormals up, not to nearest
        inputs = inputs[inputs >= 2.0**-126]
    least, greatest = (int(v) for v in inputs.view("<u4")[[0, -1]])
    signed = name != "float8_e8m0fnu"
    if signed:
        inputs = np.concatenate([inputs, -inputs])
    values = np.arange(1 << ml_dtypes.finfo(dtype).bits, dtype=f"<u{dtype.itemsize}").view(dtype).astype("<f4")
    values[np.isnan(values)] = np.nan
    return {"type": name, "least": least, "greatest": greatest, "signed": signed,
            "rounded": hashlib.sha256(inputs.astype(dtype).tobytes()).hexdigest(),
            "values": hashlib.sha256(values.tobytes()).hexdigest()}


with np.errstate(all="ignore"):
    rows = [json.dumps(describe(name)) for name in NAMES]
pathlib.Path(__file__).with_name("floats.json").write_text("[\n" + ",\n".join(rows) + "\n]\n")
