package wire

import (
	"strconv"
	"strings"
	"testing"
)

type blank struct {
	Wire State `wire:"proto3,test.Blank"`
}

func (*blank) IsMessage() {}

func TestStreamOffsetsDoNotWrap(t *testing.T) {
	const start = 5 << 30
	for input, at := range map[string]int64{"\x03\x08\x01\x00": start + 3, "\x02\x08": start, "\x80": start} {
		s := NewStreamReader(strings.NewReader(input))
		s.offset = start
		if strconv.IntSize == 32 {
			at = -1
		}
		if err, ok := s.Read(new(blank)).(*Error); !ok || int64(err.Offset) != at {
			t.Errorf("%q: error = %v, want offset %d", input, err, at)
		}
	}
}
