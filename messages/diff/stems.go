package diff

import "strings"

// stem returns name without its ids, and whether it had any.
func stem(r role, name string) (string, bool) {
	switch r {
	case functionName:
		return functionStem(name)
	case gradientName:
		return cutNumber(name, "-")
	case captureName:
		return "", isNumber(name)
	}
	return resourceStem(name)
}

const digits = "0123456789"

func isNumber(s string) bool { return s != "" && strings.TrimLeft(s, digits) == "" }

// cutNumber cuts off a final number and the separator before it.
func cutNumber(s, separator string) (string, bool) {
	rest := strings.TrimRight(s, digits)
	if before, ok := strings.CutSuffix(rest, separator); ok && rest != s {
		return before, true
	}
	return s, false
}

// functionStem knows the names of traces, as __inference_f_29 and
// __inference___backward_f_29_35, and of the branches and loops within them, as
// cond_true_12, while_body_14_rewritten and while_body_14_grad_52.
func functionStem(name string) (string, bool) {
	if strings.HasPrefix(name, "__inference_") || strings.HasPrefix(name, "__forward_") {
		rest, ok := cutNumber(name, "_")
		for range strings.Count(name, "__backward_") {
			rest, _ = cutNumber(rest, "_")
		}
		return rest, ok
	}
	var derived []byte
	for rest, ok := name, true; ok; {
		if before, cut := strings.CutSuffix(rest, "_rewritten"); cut {
			rest, derived = before, append(derived, " rewritten"...)
		} else if rest, ok = cutNumber(rest, "_"); ok {
			switch last := rest[strings.LastIndexByte(rest, '_')+1:]; strings.TrimRight(last, digits) {
			case "true", "false", "cond", "body", "branch":
				return rest + string(derived), true
			case "grad":
				rest, derived = strings.TrimSuffix(rest, "_grad"), append(derived, " grad"...)
			default:
				ok = false
			}
		}
	}
	return name, false
}

// resourceStem knows the names of tables and fused kernels: 8, table_12 and
// those that end in a UUID, and each of them followed by _load_3.
func resourceStem(name string) (string, bool) {
	name, loaded, _ := strings.Cut(name, "_load_")
	generated := loaded != "" && strings.Trim(strings.ReplaceAll(loaded, "_load_", "_"), digits+"_") == ""
	if loaded != "" && !generated {
		return "", false
	}
	const uuid = len("123e4567-e89b-12d3-a456-426614174000")
	if rest := strings.TrimRight(name, digits); rest != name && (rest == "" || rest == "table_") {
		return rest, true
	}
	if at := len(name) - uuid; at >= 0 && strings.Count(name[at:], "-") == 4 && strings.Trim(name[at:], digits+"abcdef-") == "" {
		return name[:at], true
	}
	return name, generated
}
