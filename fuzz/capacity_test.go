package fuzz

import "reflect"

// eachSlice visits every slice that a message's exported fields lead to, inner ones first.
func eachSlice(v reflect.Value, visit func(reflect.Value)) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		eachSlice(v.Elem(), visit)
	case reflect.Struct:
		for i := range v.NumField() {
			if field := v.Field(i); field.CanInterface() {
				eachSlice(field, visit)
			}
		}
	case reflect.Slice:
		if v.Cap() == 0 {
			return
		}
		if kind := v.Type().Elem().Kind(); kind == reflect.Struct || kind == reflect.Slice {
			for i := range v.Len() {
				eachSlice(v.Index(i), visit)
			}
		}
		visit(v)
	}
}

// fillSpareCapacity writes wherever appending to the slices in v would.
func fillSpareCapacity(v reflect.Value) { eachSlice(v, fillSpare) }

func fillSpare(list reflect.Value) {
	whole := list.Slice(0, list.Cap())
	for i := list.Len(); i < whole.Len(); i++ {
		whole.Index(i).Set(whole.Index(0))
	}
}

// addDirtyCapacity gives the slices in v room that holds old values, as cutting a list short does.
func addDirtyCapacity(v reflect.Value) {
	eachSlice(v, func(list reflect.Value) {
		if list.CanSet() {
			list.Grow(2)
			fillSpare(list)
		}
	})
}
