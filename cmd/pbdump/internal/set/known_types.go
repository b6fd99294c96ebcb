package set

import (
	"slices"
	"strings"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/attr"
	"github.com/attrwire/attrwire/messages/onnx"
)

// A value can look like another type than it has. These lists have only the
// attributes where it does; what the file says of an op counts before them.

// standardFloatType knows the attributes of ONNX's own ops that hold floats,
// where alpha=1 would otherwise make an integer that no runtime accepts.
func standardFloatType(n *onnx.NodeProto, name string) onnx.AttributeType {
	var floats, lists string
	switch n.Domain {
	case "", "ai.onnx":
		floats = `alpha beta bias clip cubic_coeff_a epsilon extrapolation_value gamma height_scale high lambd low max
			mean min momentum ratio scale softcap spatial_scale value_float width_scale`
		lists = "activation_alpha activation_beta scales value_floats weights"
		if name == "seed" && n.OpType != "Dropout" || name == "value" && n.OpType == "Pad" {
			return onnx.AttributeFloat
		}
	case "ai.onnx.ml":
		floats = "default_float replaced_value_float threshold"
		lists = `base_values class_weights coefficients imputed_value_floats intercepts kernel_params keys_floats
			nodes_hitrates nodes_values offset prob_a prob_b rho scale support_vectors target_weights values_floats`
	case "ai.onnx.preview.training":
		floats = "alpha beta decay_factor epsilon norm_coefficient norm_coefficient_post"
	}
	switch {
	case slices.Contains(strings.Fields(floats), name):
		return onnx.AttributeFloat
	case slices.Contains(strings.Fields(lists), name):
		return onnx.AttributeFloats
	}
	return onnx.AttributeUndefined
}

// standardTFTypes has, by type, the attributes of TensorFlow's own ops. A
// GraphDef defines no ops, and a SavedModel often lacks those inside functions.
var standardTFTypes = [...]struct{ typ, names string }{
	{"float", `acceptable_fraction alpha beta beta1 beta2 beta_2 bias cell_clip clip_value_max clip_weight_max clip_weight_min
		default_float distortion dropout ensure_minimum_range epsilon even_smoothing exponent exponential_avg_factor
		extrapolation_value file_shuffle_shift_ratio float_val forget_bias given_y_max given_y_min input_max input_min
		iou_threshold l1 l1_regularization_strength l2 l2_regularization_strength leakyrelu_alpha learning_rate_power
		lower_band_limit lower_bound lower_frequency_limit max max_load_factor max_percentile max_range min
		min_object_covered min_percentile min_range min_separation min_signal_remaining odd_smoothing pcan_offset
		pcan_strength quantization_config_high quantization_config_low recall_target subsample timeout_seconds tolerance
		upper_band_limit upper_bound upper_frequency_limit variance_epsilon AudioSummary.sample_rate`},
	{"list(float)", "area_range aspect_ratio_range boundaries float_list_val pooling_ratio unigrams"},
	{"shape", "element_shape element_shape_except0 full_shape shape shape_val value_shape"},
	{"list(shape)", `_input_shapes _output_shapes Sout context_dense_shapes dense_shapes feature_list_dense_shapes
		input_shapes output_shapes result_shapes shape_list_val shapes`},
}

// standardTFType returns the type that TensorFlow's ops give the attribute, if
// the value reads as that, or else "". A custom op may use the name otherwise.
func standardTFType(op string, a assignment) string {
	var likely []string
	for _, known := range standardTFTypes {
		if names := strings.Fields(known.names); slices.Contains(names, a.name) || slices.Contains(names, op+"."+a.name) {
			likely = append(likely, known.typ)
		}
	}
	// As in T=float16, which would otherwise be a string.
	if name := strings.TrimSuffix(strings.ToLower(a.name), "s"); strings.HasPrefix(a.name, "T") || strings.HasSuffix(a.name, "T") || strings.HasSuffix(name, "type") {
		likely = append(likely, "type", "list(type)")
	}
	for _, typ := range likely {
		if value, err := attr.ParseTF(a.text, typ); err == nil && value.TypeName() == typ {
			return typ
		}
	}
	return ""
}
