package wire_test

import (
	"bytes"
	"errors"
	"io"
	"testing"
	"testing/iotest"

	"github.com/attrwire/attrwire/messages/tf"
	"github.com/attrwire/attrwire/wire"
)

func TestStreams(t *testing.T) {
	large := bytes.Repeat([]byte{7}, 200_000)
	values := []*tf.AttrValue{{Value: tf.AttrBytes("a")}, {}, {Value: tf.AttrBytes(large)}, {Value: tf.AttrBytes("b")}}
	var stream bytes.Buffer
	w := wire.NewStreamWriter(&stream)
	for _, v := range values {
		must(t, w.Write(v))
	}
	wantError(t, w.Write(&tf.NodeDef{Name: "\xff"}), wire.ErrInvalidUTF8, "name")
	if want := append(append(unhex("03120161"+"00"+"c49a0c12c09a0c"), large...), unhex("03120162")...); !bytes.Equal(stream.Bytes(), want) {
		t.Fatalf("the stream starts %x", stream.Bytes()[:16])
	}
	for _, alias := range []bool{false, true} {
		r := wire.NewStreamReader(iotest.DataErrReader(iotest.HalfReader(bytes.NewReader(stream.Bytes()))))
		r.Options.Alias = alias
		got := make([]tf.AttrValue, len(values))
		for i := range got {
			must(t, r.Read(&got[i]))
		}
		for i := range got {
			if !wire.Equal(&got[i], values[i]) {
				t.Errorf("message %d differs", i)
			}
		}
		if err := r.Read(new(tf.AttrValue)); err != io.EOF {
			t.Errorf("at the end, error = %v", err)
		}
	}
}

func TestStreamFaults(t *testing.T) {
	for input, cause := range map[string]error{
		"80": wire.ErrTruncated, "02": wire.ErrTruncated, "0218": wire.ErrTruncated,
		"8080808080": wire.ErrMalformed, "81808020": wire.ErrTooLarge, "8080808008": wire.ErrTooLarge,
	} {
		r, m := wire.NewStreamReader(bytes.NewReader(unhex("021801"+input))), new(tf.AttrValue)
		must(t, r.Read(m))
		for range 2 {
			if err := wantError(t, r.Read(m), cause, ""); err.Offset != 3 || errors.Is(err, io.EOF) {
				t.Errorf("%s: error = %v", input, err)
			}
		}
	}

	source, m := bytes.NewReader(unhex("03180100"+"021802"+"03120161")), new(tf.AttrValue)
	r := wire.NewStreamReader(source)
	if err := wantError(t, r.Read(m), wire.ErrMalformed, ""); err.Offset != 3 {
		t.Errorf("error = %v", err)
	}
	if must(t, r.Read(m)); m.GetI() != 2 || source.Len() != 4 {
		t.Errorf("after a faulty message, read %v with %d bytes left", m, source.Len())
	}
	r.MaxSize = 2
	wantError(t, r.Read(m), wire.ErrTooLarge, "")

	wantError(t, wire.NewStreamReader(bytes.NewReader(unhex("03120561"))).Read(m), wire.ErrMalformed, "s")
	if err := wire.NewStreamReader(iotest.ErrReader(io.ErrClosedPipe)).Read(m); err != io.ErrClosedPipe {
		t.Errorf("error = %v", err)
	}
}
