package differential

import (
	"bytes"
	"errors"
	"fmt"
	"math"

	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/attrwire/attrwire/wire"
)

// sameMessage compares field by field, so that neither side's encoder can hide a difference.
func sameMessage(ours wire.Message, theirs protoreflect.Message) error {
	if !bytes.Equal(wire.Unknown(ours), theirs.GetUnknown()) {
		return fmt.Errorf("unknown fields %x, not %x", wire.Unknown(ours), theirs.GetUnknown())
	}
	fields := theirs.Descriptor().Fields()
	for i := range fields.Len() {
		d := fields.Get(i)
		f, err := wire.FieldByNumber(ours, wire.Number(d.Number()))
		if err == nil && f.Has() != theirs.Has(d) {
			err = fmt.Errorf("Has is %v", f.Has())
		} else if err == nil && f.Has() {
			err = sameField(f, theirs.Get(d))
		}
		if err != nil {
			return fmt.Errorf("%s: %w", d.Name(), err)
		}
	}
	return nil
}

func sameField(ours wire.Field, theirs protoreflect.Value) (err error) {
	switch {
	case ours.IsList() && ours.Len() != theirs.List().Len(), ours.IsMap() && ours.Len() != theirs.Map().Len():
		return fmt.Errorf("%d elements", ours.Len())
	case ours.IsList():
		for i := range ours.Len() {
			err = errors.Join(err, sameValue(ours.At(i), theirs.List().Get(i)))
		}
	case ours.IsMap():
		for i := range ours.Len() {
			err = errors.Join(err, sameValue(ours.At(i), theirs.Map().Get(protoreflect.ValueOf(ours.KeyAt(i).Interface()).MapKey())))
		}
	default:
		return sameValue(ours.Value(), theirs)
	}
	return err
}

func sameValue(ours wire.Value, theirs protoreflect.Value) error {
	same := false
	switch v := theirs.Interface().(type) {
	case protoreflect.Message:
		return sameMessage(ours.Message(), v)
	case protoreflect.EnumNumber:
		same = ours.Int() == int64(v)
	case []byte:
		same = bytes.Equal(ours.Bytes(), v)
	case float32, float64: // protobuf-go's reflection does not keep the bits of a NaN
		a, b := ours.Float64(), theirs.Float()
		same = math.Float64bits(a) == math.Float64bits(b) || math.IsNaN(a) && math.IsNaN(b)
	default:
		same = ours.Interface() == v
	}
	if !same {
		return fmt.Errorf("%v, not %v", ours.Interface(), theirs)
	}
	return nil
}
