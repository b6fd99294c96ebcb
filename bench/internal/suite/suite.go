// Package suite names the real files that the benchmarks run on.
package suite

// A Set lists files by class, with paths relative to the corpus.
type Set struct {
	Structure []string // mostly nodes and attributes
	Weights   []string // mostly tensor bytes
	Extra     []string // only a further source of single messages
}

// Tuned holds the files on which the library's speed is tuned and reported.
var Tuned = Set{
	Structure: []string{
		"onnx/olive_keras2onnx_bert.onnx",
		"onnx/onnx_light_densenet121.onnx",
		"onnx/kotlindl_lgbmSequenceOutput.onnx",
		"tf/tfnet_lstm_crf_ner.graph.pb",
		"tf/basicpitch_nmp.savedmodel.pb",
		"generated/tf219_registered.oplist.pb",
	},
	Weights: []string{
		"onnx/paddle_ppocr_v4_det.onnx",
		"tf/mlnetsamples_image_classifier.graph.pb",
		"generated/mobilenetv2.transferinfo.pb",
	},
	Extra: []string{"generated/tf219_capi.apidefs.pb"},
}

// HeldOut holds other files of the same classes, to show whether tuning carries over.
var HeldOut = Set{
	Structure: []string{
		"onnx/onnx_light_inception_v2.onnx",
		"onnx/ortgo_sklearn_randomforest.onnx",
		"onnx/silero_vad_op18_dynamo_datafile_missing.onnx",
		"tf/tfnet_InceptionV3.meta",
		"tf/tfx_tfma_saved_model.savedmodel.pb",
		"generated/transformer12.savedmodel.pb",
		"tf/tfocaml_ops.oplist.pb",
	},
	Weights: []string{
		"onnx/magika_standard_v3_3.onnx",
		"onnx/silero_vad.onnx",
		"generated/mobilenetv2_frozen.graph.pb",
		"tf/tract_hey_snips_3.graph.pb",
	},
	Extra: []string{"generated/small.transferinfo.pb"},
}

// Fixtures needs no corpus: its paths are relative to testdata/.
var Fixtures = Set{
	Structure: []string{
		"generated/all_dtypes.onnx",
		"generated/all_dtypes_const.graph.pb",
		"generated/small.transferinfo.pb",
		"models/convnet.onnx",
		"models/convnet.graph.pb",
	},
	Extra: []string{"generated/all_attr_types.onnx"},
}
