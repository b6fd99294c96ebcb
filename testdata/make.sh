#!/usr/bin/env bash
# Remakes the fixtures. The tests need none of the tools below.
#
#   testdata/make.sh check    change nothing; fail unless protoc still reproduces protoc/
#   testdata/make.sh protoc   remake protoc/*/*.binpb and *.decoded from the *.txtpb sources
#   testdata/make.sh all      first remake schemas/, models/ and the recorded answers of onnx and TensorFlow
#
# The committed files come from these conda-forge packages. The descriptor sets
# in schemas/ are read out of the two Python libraries.
#
#   micromamba create -p ~/protoc -c conda-forge libprotobuf=7.35.1    # protoc 35.1
#   micromamba create -p ~/onnx -c conda-forge onnx=1.22.0
#   micromamba create -p ~/tf -c conda-forge tensorflow-cpu=2.19.1
#   export PROTOC=~/protoc/bin/protoc ONNX_PYTHON=~/onnx/bin/python TF_PYTHON=~/tf/bin/python
#
# Debian's protobuf-compiler has a protoc too.
set -euo pipefail
cd "$(dirname "$0")"
: "${PROTOC:=protoc}" "${ONNX_PYTHON:=python3}" "${TF_PYTHON:=python3}"

remake_from_libraries() {
	export PYTHONHASHSEED=0 PYTHONDONTWRITEBYTECODE=1 TF_CPP_MIN_LOG_LEVEL=3
	"$ONNX_PYTHON" schemas/make.py schemas/onnx.binpb onnx.onnx_ml_pb2
	"$TF_PYTHON" schemas/make.py schemas/tensorflow.binpb google.protobuf.any_pb2 \
		tensorflow.core.{framework.attr_value,protobuf.saved_model,framework.api_def,framework.graph_transfer_info}_pb2
	"$ONNX_PYTHON" models/make_onnx.py
	"$TF_PYTHON" models/make_tf.py
	"$TF_PYTHON" apidef/make.py
	"$TF_PYTHON" exports/make.py
	"$ONNX_PYTHON" rounding/make.py
	"$ONNX_PYTHON" checker/make.py
}

# run_protoc DIR writes, under DIR, the binary and decoded form of every source.
run_protoc() {
	local source type schema out
	for source in protoc/*/*.txtpb; do
		type=$(basename "$(dirname "$source")")
		schema=--descriptor_set_in=schemas/${type%%.*}.binpb
		out=$1/${source%.txtpb}
		mkdir -p "$(dirname "$out")"
		"$PROTOC" "$schema" --encode="$type" --deterministic_output <"$source" >"$out.binpb"
		"$PROTOC" "$schema" --decode="$type" <"$out.binpb" >"$out.decoded"
	done
}

case ${1-} in
check)
	fresh=$(mktemp -d)
	trap 'rm -rf "$fresh"' EXIT
	run_protoc "$fresh"
	diff -r -x '*.txtpb' protoc "$fresh/protoc"
	echo "$("$PROTOC" --version) reproduces the fixtures"
	;;
protoc)
	run_protoc .
	;;
all)
	remake_from_libraries
	run_protoc .
	;;
*)
	echo "usage: $0 check|protoc|all" >&2
	exit 2
	;;
esac
