package puzzle

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// A lineSource yields the lines of a stream as UTF-8, whatever its encoding and
// line ends. It reads no further than the line it returns, so a pipe can be
// answered line by line.
type lineSource struct {
	scanner *bufio.Scanner
	number  int // of the line last returned, from 1
	held    []byte
	afterCR bool
}

func newLineSource(r io.Reader) *lineSource {
	s := &lineSource{scanner: bufio.NewScanner(toUTF8(r))}
	s.scanner.Buffer(nil, maxRecordBytes)
	s.scanner.Split(s.splitLine)
	return s
}

// toUTF8 decodes UTF-16, known by its byte order mark or by the zero half of a
// first ASCII character.
func toUTF8(r io.Reader) io.Reader {
	buffered := bufio.NewReader(r)
	head, _ := buffered.Peek(2) // a read error comes back with the first line
	order := unicode.LittleEndian
	switch {
	case len(head) < 2:
		return buffered
	case head[0] == 0xFE && head[1] == 0xFF, head[0] == 0 && head[1] != 0:
		order = unicode.BigEndian
	case head[0] == 0xFF && head[1] == 0xFE, head[0] != 0 && head[1] == 0:
	default:
		return buffered
	}
	return unicode.UTF16(order, unicode.UseBOM).NewDecoder().Reader(buffered)
}

// splitLine ends a line at LF, CR or CRLF.
func (s *lineSource) splitLine(data []byte, atEOF bool) (int, []byte, error) {
	skip := 0
	if s.afterCR && len(data) > 0 && data[0] == '\n' {
		skip = 1
	}
	if i := bytes.IndexAny(data[skip:], "\r\n"); i >= 0 {
		s.afterCR = data[skip+i] == '\r'
		return skip + i + 1, data[skip : skip+i], nil
	}
	if atEOF && len(data) > skip {
		return len(data), data[skip:], nil
	}
	return 0, nil, nil
}

// next returns a line that is good until the next call, or io.EOF.
func (s *lineSource) next() ([]byte, error) {
	s.number++
	if line := s.held; line != nil {
		s.held = nil
		return line, nil
	}
	if !s.scanner.Scan() {
		switch err := s.scanner.Err(); {
		case errors.Is(err, bufio.ErrTooLong):
			return nil, errTooLarge
		case err != nil:
			return nil, fmt.Errorf("reading the input: %w", err)
		}
		return nil, io.EOF
	}
	// Files joined end to end can have a byte order mark on any line.
	line := bytes.TrimPrefix(s.scanner.Bytes(), []byte("\uFEFF"))
	if !utf8.Valid(line) {
		return charmap.Windows1252.NewDecoder().Bytes(line)
	}
	return line, nil
}

// unread makes next return this line, the one last returned, again.
func (s *lineSource) unread(line []byte) {
	s.held = line
	s.number--
}
