package emit

import (
	"strconv"

	"github.com/attrwire/attrwire/wire"
	"github.com/attrwire/attrwire/wire/internal/word"
)

// AddNumber appends a bool, an integer, the number of an enum value or a float,
// as the text format spells it.
func (o *Output) AddNumber(v wire.Value) {
	switch v.Kind() {
	case wire.FloatKind:
		o.Buf = appendFloat(o.Buf, v.Float32())
	case wire.DoubleKind:
		o.Buf = appendDouble(o.Buf, v.Float64())
	case wire.BoolKind:
		o.Buf = strconv.AppendBool(o.Buf, v.Bool())
	case wire.Uint32Kind, wire.Uint64Kind, wire.Fixed32Kind, wire.Fixed64Kind:
		o.Buf = strconv.AppendUint(o.Buf, v.Uint(), 10)
	default:
		o.Buf = appendInt(o.Buf, v.Int())
	}
}

// AddLines prints each number of a list on a line of its own. Buf[start:] is
// the head of the first line, and all the others get the same.
func (o *Output) AddLines(start int, list wire.Field) {
	var short [48]byte // a copy of constant size takes no call
	head := append(short[:0], o.Buf[start:]...)
	b, kind := o.Buf[:start], list.Kind()
	for i := range list.Len() {
		if len(b) >= full {
			if o.Buf = b; !o.flush() {
				return
			}
			b = o.Buf
		}
		if end := len(b) + len(head); len(head) <= len(short) {
			*(*[len(short)]byte)(b[len(b):cap(b)]) = short
			b = b[:end]
		} else {
			b = append(b, head...)
		}
		switch v := list.At(i); kind {
		case wire.FloatKind:
			b = appendFloat(b, v.Float32())
		case wire.Int64Kind, wire.Int32Kind:
			b = appendInt(b, v.Int())
		default:
			o.Buf = b
			o.AddNumber(v)
			b = o.Buf
		}
		b = append(b, '\n')
	}
	o.Buf = b
}

func appendInt(b []byte, n int64) []byte {
	if uint64(n) < 10 {
		return append(b, '0'+byte(n))
	}
	if uint64(n) >= 1e8 {
		return strconv.AppendInt(b, n, 10)
	}
	// Lengths in a list vary too much to branch on.
	var digits uint64
	if n < 1e4 {
		digits = uint64(fourDigits(uint32(n)))<<32 | 0x30303030
	} else {
		digits = eightDigits(uint32(n))
	}
	zeros := word.First(word.Other(digits, '0') | 1<<56)
	return appendWord(b, digits>>(8*zeros&63), 8-zeros)
}

// appendWord appends the first n bytes of w.
func appendWord(b []byte, w uint64, n int) []byte {
	return append(b, byte(w), byte(w>>8), byte(w>>16), byte(w>>24), byte(w>>32), byte(w>>40), byte(w>>48), byte(w>>56))[:len(b)+n]
}

// eightDigits spells n with leading zeros, the first digit in the lowest byte.
func eightDigits(n uint32) uint64 { return uint64(fourDigits(n/1e4)) | uint64(fourDigits(n%1e4))<<32 }

func fourDigits(n uint32) uint32 { return uint32(pairs[n/100&127]) | uint32(pairs[n%100])<<16 }

// pairs holds the two digits of each number below 100.
var pairs = func() (p [128]uint16) {
	for i := range uint16(100) {
		p[i] = '0' + i/10 | ('0'+i%10)<<8
	}
	return p
}()
