package raw

import (
	"strconv"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/detect"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/term"
	"github.com/attrwire/attrwire/wire"
)

const (
	noFault    = -1
	fieldWidth = 34
	wireWidth  = 6
	shortRun   = 12 // fields shown of a run of numbers
)

var wireNames = [...]string{
	wire.VarintType: "varint", wire.Fixed64Type: "i64", wire.BytesType: "len", wire.StartGroupType: "group", wire.Fixed32Type: "i32",
}

// A dumper prints a line for each field of data.
type dumper struct {
	w     *term.Writer
	data  []byte
	all   bool
	width int // of an offset or a length
	buf   []byte
}

func offsetWidth(data []byte) int { return max(len("offset"), len(strconv.Itoa(len(data)))) }

func newDumper(w *term.Writer, data []byte, all bool) *dumper {
	d := &dumper{w: w, data: data, all: all, width: offsetWidth(data)}
	w.Printf(term.Dim, "%*s  %-*s %-*s %*s  value", d.width, "offset", fieldWidth, "field", wireWidth, "wire", d.width, "length")
	w.Line()
	return d
}

// A field is one line.
type field struct {
	start, depth int
	number       wire.Number
	typ          wire.Type
	value        uint64                // a number, or the declared length
	schema       *wire.FieldDescriptor // nil if it is not known
}

// message prints the fields of data[start:end], and returns the offset of the
// first fault, or noFault. The type t may be nil.
func (d *dumper) message(start, end int, t *wire.Descriptor, depth int) int {
	c := wire.NewCursor(d.data[start:end])
	var previous wire.Number
	run := 0
	for c.Next() && d.w.Err() == nil {
		from, _ := c.Span()
		f := field{start + from, depth, c.Number(), c.Type(), c.Uint64(), lookUp(t, c.Number(), c.Type())}
		isNumber := f.typ != wire.BytesType && f.typ != wire.StartGroupType
		if !isNumber || f.number != previous {
			d.endRun(run, depth)
			run = 0
		}
		if previous = f.number; isNumber {
			if run++; run <= shortRun || d.all {
				d.line(f, appendNumber(d.buf[:0], f.schema, f.typ, f.value))
			}
		} else if stop := d.nested(f, c.Bytes(), false); stop != noFault {
			return stop
		}
	}
	if d.endRun(run, depth); c.Err() == nil {
		return noFault
	}
	from, _ := c.Span()
	if length, rest, ok := detect.CutField(d.data[start+from : end]); ok && end == len(d.data) {
		f := field{start + from, depth, c.Number(), wire.BytesType, length, lookUp(t, c.Number(), wire.BytesType)}
		if stop := d.nested(f, rest, true); stop != noFault {
			return stop
		}
	}
	return start + from
}

// lookUp returns the field of t that has that number and can have that wire type, or nil.
func lookUp(t *wire.Descriptor, number wire.Number, typ wire.Type) *wire.FieldDescriptor {
	if t == nil {
		return nil
	}
	if f := t.ByNumber(number); f != nil && (f.Kind().WireType() == typ || f.IsList() && typ == wire.BytesType) {
		return f
	}
	return nil
}

func (d *dumper) endRun(run, depth int) {
	if run > shortRun && !d.all {
		d.w.Pad(d.width + 2 + 2*depth)
		d.w.Printf(term.Dim, "and %s more (--all)", term.Count(run-shortRun))
		d.w.Line()
	}
}

// nested prints a field that has a payload, which is cut if the file ends within it.
func (d *dumper) nested(f field, payload []byte, cut bool) int {
	var t *wire.Descriptor
	isMessage := f.typ == wire.StartGroupType
	if f.schema != nil {
		t = f.schema.Message()
		isMessage = t != nil
	} else if !isMessage {
		isMessage = !isText(payload) && looksLikeMessage(payload, cut)
	}
	value := d.buf[:0]
	if cut {
		value = append(value, "cut short after "+term.Plural(len(payload), "byte")...)
	} else if !isMessage {
		value = d.appendPayload(value, f.schema, payload)
	}
	if !isMessage || len(payload) == 0 {
		d.line(f, value)
		return noFault
	}
	if f.depth >= wire.DefaultMaxDepth {
		if d.line(f, d.appendPayload(value, nil, payload)); t != nil {
			return f.start
		}
		return noFault
	}
	d.line(f, value)
	_, _, start, _ := wire.ConsumeTag(d.data[f.start:])
	if start += f.start; f.typ == wire.BytesType {
		_, size, _ := wire.ConsumeVarint(d.data[start:])
		start += size
	}
	return d.message(start, start+len(payload), t, f.depth+1)
}

func looksLikeMessage(b []byte, cut bool) bool {
	c := wire.NewCursor(b)
	for c.Next() {
	}
	if c.Err() == nil {
		return true
	}
	start, _ := c.Span()
	_, _, endsCut := detect.CutField(b[start:])
	return cut && endsCut
}

func (d *dumper) line(f field, value []byte) {
	d.buf = value
	d.right(term.Dim, uint64(f.start))
	number, name := strconv.Itoa(int(f.number)), ""
	if f.schema != nil {
		name = f.schema.Name()
	}
	d.w.Pad(2 + 2*f.depth)
	d.w.Print(term.Yellow, number)
	d.w.Pad(1)
	d.w.Print(term.Cyan, name)
	d.w.Pad(max(fieldWidth-2*f.depth-len(number)-len(name), 1))
	d.w.Print(term.Dim, wireNames[f.typ])
	if d.w.Pad(wireWidth + 1 - len(wireNames[f.typ])); f.typ == wire.BytesType || f.typ == wire.StartGroupType {
		d.right(term.Plain, f.value)
	} else {
		d.w.Pad(d.width)
	}
	if len(value) > 0 {
		d.w.Pad(2)
		d.w.Write(value)
	}
	d.w.Line()
}

func (d *dumper) right(style term.Style, n uint64) {
	digits := strconv.FormatUint(n, 10)
	d.w.Pad(d.width - len(digits))
	d.w.Print(style, digits)
}
