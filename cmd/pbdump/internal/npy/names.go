package npy

import (
	"slices"
	"strconv"
	"strings"
)

const (
	extension = ".npy"
	maxStem   = 150 // well inside any file system's limit
)

// FileNames returns a file name for each tensor name, safe on any system and
// distinct from the others and from those in reserved, even where case does not
// count. A name that is safe as it stands has the first claim to its file.
func FileNames(names, reserved []string) []string {
	uses, isReserved := map[string]int{}, map[string]bool{}
	for _, file := range reserved {
		isReserved[strings.ToLower(file)] = true
	}
	files := make([]string, len(names))
	for _, changed := range [...]bool{false, true} {
		for i, name := range names {
			stem := safeStem(name)
			if (stem != name) != changed {
				continue
			}
			folded := strings.ToLower(stem)
			for files[i] == "" || isReserved[strings.ToLower(files[i])] {
				files[i] = stem + extension
				if uses[folded]++; uses[folded] > 1 {
					files[i] = stem + "~" + strconv.Itoa(uses[folded]) + extension // no stem has a tilde
				}
			}
		}
	}
	return files
}

func safeStem(name string) string {
	stem := strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' || r >= '0' && r <= '9' || r == '.' || r == '-' {
			return r
		}
		return '_'
	}, name)
	stem = stem[max(len(stem)-maxStem, 0):] // long names differ at their ends
	switch {
	case stem == "":
		return "tensor"
	case stem[0] == '.' || stem[0] == '-' || isWindowsDevice(stem):
		return "_" + stem
	}
	return stem
}

func isWindowsDevice(stem string) bool {
	base, _, _ := strings.Cut(strings.ToLower(stem), ".")
	return slices.Contains([]string{"con", "prn", "aux", "nul"}, base) ||
		len(base) == 4 && (base[:3] == "com" || base[:3] == "lpt") && base[3] >= '0' && base[3] <= '9'
}
