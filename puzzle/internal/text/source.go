package text

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// MaxRecordBytes bounds one puzzle's text or JSON. The largest board takes a few
// kilobytes; JSON Lines may hold any number of puzzles.
const MaxRecordBytes = 1 << 20

// ErrTooLarge is the error for a line or a puzzle over MaxRecordBytes.
var ErrTooLarge = errors.New("the input is over the limit of 1 MiB for one puzzle")

// A Source yields the lines of a stream as UTF-8, whatever its encoding and
// line ends. It reads no further than the line it returns, so a pipe can be
// answered line by line.
type Source struct {
	scanner *bufio.Scanner
	last    int      // of the line last returned, from 1
	held    [][]byte // lines to return again, the next one last
	afterCR bool
	// skipped counts the bytes passed over of a line that is too long.
	skipped int
}

// maxSkippedBytes is how far to look for the end of a line that is too long,
// before the stream is taken to have none.
const maxSkippedBytes = 64 << 20

// NewSource returns a Source of r.
func NewSource(r io.Reader) *Source {
	s := &Source{scanner: bufio.NewScanner(toUTF8(r))}
	s.scanner.Buffer(nil, MaxRecordBytes)
	s.scanner.Split(s.splitLine)
	return s
}

// Number returns the number, from 1, of the line that Next last returned.
func (s *Source) Number() int { return s.last }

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

// splitLine ends a line at LF, CR or CRLF. Of a line that fills the buffer it
// returns the start, and passes over the rest.
func (s *Source) splitLine(data []byte, atEOF bool) (int, []byte, error) {
	if s.skipped > 0 {
		return s.skipRest(data, atEOF)
	}
	skip := 0
	if s.afterCR && len(data) > 0 && data[0] == '\n' {
		skip = 1
	}
	if i := bytes.IndexAny(data[skip:], "\r\n"); i >= 0 {
		s.afterCR = data[skip+i] == '\r'
		return skip + i + 1, data[skip : skip+i], nil
	}
	if len(data) >= MaxRecordBytes {
		s.skipped = len(data)
		return len(data), data[skip:], nil
	}
	if atEOF && len(data) > skip {
		return len(data), data[skip:], nil
	}
	return 0, nil, nil
}

func (s *Source) skipRest(data []byte, atEOF bool) (int, []byte, error) {
	end := bytes.IndexAny(data, "\r\n")
	if end < 0 {
		if s.skipped += len(data); s.skipped > maxSkippedBytes {
			return 0, nil, bufio.ErrFinalToken
		}
		return len(data), nil, nil
	}
	s.skipped, s.afterCR = 0, data[end] == '\r'
	advance, line, err := s.splitLine(data[end+1:], atEOF)
	return end + 1 + advance, line, err
}

// Next returns a line that is good until the next call, or io.EOF. With
// ErrTooLarge it returns the line's start, and may be called again.
func (s *Source) Next() ([]byte, error) {
	s.last++
	if last := len(s.held) - 1; last >= 0 {
		line := s.held[last]
		s.held = s.held[:last]
		return line, nil
	}
	if !s.scanner.Scan() {
		if err := s.scanner.Err(); err != nil {
			return nil, fmt.Errorf("reading the input: %w", err)
		}
		return nil, io.EOF
	}
	// Files joined end to end can have a byte order mark on any line.
	line := bytes.TrimPrefix(s.scanner.Bytes(), []byte("\uFEFF"))
	if s.skipped > 0 {
		return line, ErrTooLarge
	}
	if !utf8.Valid(line) {
		return charmap.Windows1252.NewDecoder().Bytes(line)
	}
	return line, nil
}

// Unread makes Next return these lines, the last ones returned, again.
func (s *Source) Unread(lines ...[]byte) {
	for _, line := range slices.Backward(lines) {
		s.held = append(s.held, bytes.Clone(line))
		s.last--
	}
}

// Peek returns the line that Next will return, or nil if there is none.
func (s *Source) Peek() []byte {
	line, err := s.Next()
	if errors.Is(err, io.EOF) {
		s.last--
		return nil
	}
	s.Unread(line)
	return line
}
