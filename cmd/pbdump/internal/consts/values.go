package consts

import (
	"runtime"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/attr"
	"github.com/attrwire/attrwire/cmd/pbdump/internal/term"
	"github.com/attrwire/attrwire/messages/tensor"
)

const (
	lineLen  = 8       // the most elements on a line of text
	pieceLen = 1 << 14 // the elements that one core spells at a time
)

// A valuePrinter prints every element of constants. Spelling floats is slow, so it uses every core.
type valuePrinter struct {
	out      *term.Writer
	json     bool
	progress *term.Progress // may be nil
	pieces   [][]byte
}

func (p *valuePrinter) print(k *constant) error {
	values, err := k.read()
	if err != nil {
		return err
	}
	if p.pieces == nil {
		p.pieces = make([][]byte, 4*runtime.GOMAXPROCS(0))
	}
	if p.json {
		p.out.WriteString(`,"values":[`)
		defer p.out.WriteString("]")
	}
	for done := int64(0); done < values.Len() && p.out.Err() == nil; {
		batch := min(values.Len()-done, int64(len(p.pieces))*pieceLen)
		pieces := p.pieces[:(batch+pieceLen-1)/pieceLen]
		if err := inParallel(len(pieces), func(i int) error {
			from := done + int64(i)*pieceLen
			pieces[i] = p.spell(pieces[i][:0], values, from, min(from+pieceLen, values.Len()))
			return nil
		}); err != nil {
			return err
		}
		for _, piece := range pieces {
			p.out.Write(piece)
		}
		if done += batch; p.progress != nil {
			p.progress.Add(int64(float64(k.size) * float64(batch) / float64(values.Len())))
		}
	}
	return p.out.Err()
}

// spell appends the elements in a range. In text, each row of the tensor starts a line.
func (p *valuePrinter) spell(b []byte, t *tensor.Tensor, from, to int64) []byte {
	if p.json {
		if from > 0 {
			b = append(b, ',')
		}
		return attr.AppendJSONElements(b, t, from, int(to-from))
	}
	row := rowLen(t.Shape())
	for from < to {
		column := from % row
		if column%lineLen == 0 {
			b = append(b, "  "...)
		} else {
			b = append(b, ',')
		}
		rest := min(lineLen-column%lineLen, row-column)
		n := min(rest, to-from)
		if b = attr.AppendElements(b, t, from, int(n)); n == rest {
			b = append(b, '\n')
		}
		from += n
	}
	return b
}

// rowLen returns the last dimension that is more than one.
func rowLen(shape []int64) int64 {
	row := int64(1)
	for _, size := range shape {
		if size > 1 {
			row = size
		}
	}
	return row
}
