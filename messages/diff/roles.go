package diff

import "github.com/attrwire/attrwire/wire"

// A role is what a field's text stands for, where TensorFlow may have put a generated id in it.
type role uint8

const (
	plain        role = iota
	functionName      // __inference_f_29
	gradientName      // CustomGradient-12
	resourceName      // table_12, or a UUID
	captureName       // 236
	localName         // of a function's argument or node, or a reference to one
	outputName        // of a function's result

	functionList // the functions themselves
	byFunction   // a map or list whose keys have ids
	results      // a map from outputName to localName
	controls     // a map from localName to localName
)

// roleOf returns the role of a field of the message at the end of the path.
func (c *comparison) roleOf(typ *wire.Descriptor, fd *wire.FieldDescriptor) role {
	if c.literalIDs {
		return plain
	}
	var from Step
	if len(c.path) > 0 {
		from = c.path[len(c.path)-1]
	}
	switch field := fd.Name(); typ.FullName() {
	case "tensorflow.AttrValue":
		if field == "s" {
			return attrRole(from.Name)
		}
	case "tensorflow.NodeDef":
		switch field {
		case "op":
			return functionName
		case "name", "input":
			return localName
		}
	case "tensorflow.NodeDef.ExperimentalDebugInfo":
		if field == "original_func_names" {
			return functionName
		}
		return localName
	case "tensorflow.OpDef":
		switch field {
		case "name":
			return functionName
		case "control_output":
			return localName
		}
	case "tensorflow.OpDef.ArgDef":
		if field == "name" && from.Field == "input_arg" {
			return localName
		} else if field == "name" {
			return outputName
		}
	case "tensorflow.FunctionDef":
		switch field {
		case "node_def":
			return localName
		case "ret":
			return results
		case "control_ret":
			return controls
		}
	case "tensorflow.FunctionDefLibrary":
		if field == "function" {
			return functionList
		}
		return byFunction
	case "tensorflow.RegisteredGradient":
		if field == "registered_op_type" {
			return gradientName
		}
		return functionName
	case "tensorflow.NameAttrList", "tensorflow.GradientDef", "tensorflow.SavedFunction":
		if fd.Kind() == wire.StringKind {
			return functionName
		}
	case "tensorflow.SavedBareConcreteFunction", "tensorflow.CapturedTensor":
		if field == "concrete_function_name" || field == "concrete_function" {
			return functionName
		}
	case "tensorflow.SavedObjectGraph", "tensorflow.MetaGraphDef.MetaInfoDef":
		if fd.IsMap() {
			return byFunction
		}
	}
	return plain
}

func attrRole(name string) role {
	switch name {
	case "forward_function_name", "backward_function_name":
		return functionName
	case "_gradient_op_type":
		return gradientName
	case "shared_name", "api_implements":
		return resourceName
	case "_user_specified_name":
		return captureName
	}
	return plain
}

// ofKeys returns the role of the keys or names in f, a field whose role is r.
func (r role) ofKeys(f wire.Field) role {
	switch {
	case r == byFunction && f.Name() == "registered_gradients":
		return gradientName
	case r == byFunction:
		return functionName
	case r == results:
		return outputName
	case r == controls:
		return localName
	}
	return r
}

func (r role) ofValues() role {
	if r == results || r == controls {
		return localName
	}
	return plain
}
