package set

import (
	"slices"
	"strings"

	"github.com/attrwire/attrwire/messages/onnx"
)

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
			nodes_values offset prob_a prob_b rho scale support_vectors target_weights values_floats`
	}
	switch {
	case slices.Contains(strings.Fields(floats), name):
		return onnx.AttributeFloat
	case slices.Contains(strings.Fields(lists), name):
		return onnx.AttributeFloats
	}
	return onnx.AttributeUndefined
}
