package wire

import (
	"io"
	"slices"
)

// DefaultMaxStreamSize is the largest message that a [StreamReader] takes
// unless its MaxSize says otherwise.
const DefaultMaxStreamSize = 64 << 20

// StreamWriter writes messages one after another, each behind its length as a
// varint, as Java's writeDelimitedTo does.
type StreamWriter struct {
	// Options applies to each message.
	Options MarshalOptions

	w   io.Writer
	buf []byte
}

// NewStreamWriter returns a writer that makes one call of w.Write for each message.
func NewStreamWriter(w io.Writer) *StreamWriter { return &StreamWriter{w: w} }

// Write writes m. If m cannot be encoded, it writes nothing.
func (s *StreamWriter) Write(m Message) error {
	b, err := s.Options.MarshalAppend(append(s.buf[:0], make([]byte, maxVarint32Len)...), m)
	if err != nil {
		return err
	}
	s.buf = b
	size := len(b) - maxVarint32Len
	_, err = s.w.Write(b[putLongHeader(dataOf(b), maxVarint32Len, 0, uint64(size)):])
	return err
}

// StreamReader reads what a [StreamWriter] or Java's writeDelimitedTo wrote. It
// never reads past the end of a message, so give it a buffered reader for speed.
type StreamReader struct {
	// Options applies to each message.
	Options UnmarshalOptions
	// MaxSize is the largest message to accept, in bytes. Zero means [DefaultMaxStreamSize].
	MaxSize int

	r      io.Reader
	buf    []byte
	offset int64 // of the next byte of the stream
	err    error // set once the start of the next message is lost
}

// NewStreamReader returns a reader of the messages in r.
func NewStreamReader(r io.Reader) *StreamReader { return &StreamReader{r: r} }

// Read decodes the next message into m. It returns io.EOF if the stream ends
// between messages, and [ErrTruncated] if inside one. Offsets in errors count
// from the start of the stream, and are -1 past the range of an int. After a
// message that is whole but faulty, reading may go on; any other error is final.
func (s *StreamReader) Read(m Message) error {
	if Describe(m) == nil {
		return faultError(faultNil, noOffset)
	}
	if s.err != nil {
		return s.err
	}
	start := streamOffset(s.offset)
	size, err := s.readLength()
	if err == nil {
		err = s.readBody(start, size)
	}
	if err != nil {
		if err != io.EOF { // a file may yet grow
			s.err = err
		}
		return err
	}
	body := s.buf
	if s.Options.Alias {
		s.buf = nil // m owns it now
	}
	if err := s.Options.Unmarshal(body, m); err != nil {
		fault := err.(*Error)
		if fault.Err == ErrTruncated { // the message is whole, so a field overruns it
			overrun := faultError(faultOverrun, 0)
			fault.Err, fault.Detail, fault.Missing = overrun.Err, overrun.Detail, 0
		}
		fault.Offset = streamOffset(s.offset - int64(size-fault.Offset))
		return fault
	}
	return nil
}

// streamOffset gives up on an offset that an int cannot hold.
func streamOffset(offset int64) int {
	if offset > maxInt {
		return noOffset
	}
	return int(offset)
}

func (s *StreamReader) readLength() (int, error) {
	start, limit := streamOffset(s.offset), s.MaxSize
	if limit <= 0 {
		limit = DefaultMaxStreamSize
	}
	s.buf = s.buf[:0]
	for {
		if err := s.fill(1); err == io.EOF && len(s.buf) > 0 {
			return 0, faultError(faultTruncated, start)
		} else if err != nil {
			return 0, err
		}
		switch size, n := readLength(s.buf); {
		case n == faultTruncated:
		case n < 0:
			return 0, faultError(n, start)
		case size > uint64(limit):
			return 0, newError(ErrTooLarge, start, "a message of "+itoa(int(size))+" bytes is over "+itoa(limit)+" (MaxSize)")
		default:
			return int(size), nil
		}
	}
}

// readBody grows the buffer only as bytes arrive, since a length can lie.
func (s *StreamReader) readBody(start, size int) error {
	const firstRead = 64 << 10
	for s.buf = s.buf[:0]; len(s.buf) < size; {
		switch err := s.fill(min(size-len(s.buf), max(3*min(len(s.buf), size/3), firstRead))); err {
		case nil:
		case io.EOF, io.ErrUnexpectedEOF:
			return truncatedError(start, s.offset, s.offset+int64(size-len(s.buf)))
		default:
			return err
		}
	}
	return nil
}

// fill appends n bytes of the stream to buf.
func (s *StreamReader) fill(n int) error {
	had := len(s.buf)
	s.buf = slices.Grow(s.buf, n)
	n, err := io.ReadFull(s.r, s.buf[had:had+n])
	s.buf, s.offset = s.buf[:had+n], s.offset+int64(n)
	return err
}
