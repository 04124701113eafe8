package parse

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	fence     = "```"
	jsonSpace = " \t\r\n"
	// maxQuoted is enough of a text for its writer to find the place.
	maxQuoted = 24
)

// An Error says where and why a text is not the answer that was asked for.
type Error struct {
	Line, Column int // counted from 1, the column in characters
	Message      string
}

func (e *Error) Error() string {
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Message)
}

// errorAt returns an *Error for the byte at offset in text.
func errorAt(text string, offset int, format string, args ...any) error {
	before := text[:offset]
	return &Error{
		Line:    1 + strings.Count(before, "\n"),
		Column:  1 + utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:]),
		Message: fmt.Sprintf(format, args...),
	}
}

// quote returns the start of text in quotation marks.
func quote(text string) string {
	if utf8.RuneCountInString(text) > maxQuoted {
		return fmt.Sprintf("%.*q...", maxQuoted, text)
	}
	return fmt.Sprintf("%q", text)
}

// skip returns the offset of the first byte from offset on that is not in set.
func skip(text string, offset int, set string) int {
	return len(text) - len(strings.TrimLeft(text[offset:], set))
}

// unfence returns the bounds of text without surrounding space and without the
// one code fence that may enclose it.
func unfence(text string) (start, end int, err error) {
	start = skip(text, 0, jsonSpace)
	if !strings.HasPrefix(text[start:], fence) {
		return start, len(text), nil
	}
	opening := start
	start += len(fence)
	for start < len(text) && isLetter(text[start]) { // the fence's language
		start++
	}
	length := strings.LastIndex(text[start:], fence)
	if length < 0 {
		return 0, 0, errorAt(text, opening, "the code fence is not closed")
	}
	end = start + length
	if after := skip(text, end+len(fence), jsonSpace); after < len(text) {
		return 0, 0, errorAt(text, after, "nothing may follow the code fence, found %s", quote(text[after:]))
	}
	return skip(text[:end], start, jsonSpace), end, nil
}

func isLetter(b byte) bool { return 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z' }

// A cursor walks one well-formed JSON value and knows where it is in the text,
// which json.Unmarshal does not. Nor does it share Unmarshal's leniency about
// null, repeated keys and the case of keys.
type cursor struct {
	text  string
	start int // of the value in text
	token int // of the latest token in text
	dec   *json.Decoder
}

// newCursor checks that text holds exactly one JSON value, bare or fenced,
// which starts with opening. What names that kind of value in errors.
func newCursor(text string, opening byte, what string) (*cursor, error) {
	start, end, err := unfence(text)
	if err != nil {
		return nil, err
	}
	if start == end {
		return nil, errorAt(text, start, "want %s, found nothing", what)
	}
	if text[start] != opening {
		return nil, errorAt(text, start, "want %s, found %s", what, quote(text[start:end]))
	}
	if err := checkSyntax(text[:end], start); err != nil {
		return nil, err
	}
	dec := json.NewDecoder(strings.NewReader(text[start:end]))
	dec.UseNumber()
	return &cursor{text: text, start: start, dec: dec}, nil
}

// checkSyntax checks that text[start:] is one JSON value and nothing more.
func checkSyntax(text string, start int) error {
	dec := json.NewDecoder(strings.NewReader(text[start:]))
	if err := dec.Decode(new(json.RawMessage)); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			return errorAt(text, start+max(int(syntax.Offset)-1, 0), "not JSON: %v", err)
		}
		return errorAt(text, len(text), "the JSON ends before it is complete")
	}
	if after := skip(text, start+int(dec.InputOffset()), jsonSpace); after < len(text) {
		isRow := strings.LastIndexByte(text[start:after], '[') == 0
		if isRow && strings.HasPrefix(text[skip(text, after, jsonSpace+","):], "[") {
			return errorAt(text, after, "want one array, found several: put all the rows inside one more pair of brackets")
		}
		return errorAt(text, after, "nothing may follow the answer, found %s", quote(text[after:]))
	}
	return nil
}

// next returns the next token. The syntax is already checked, so it can't fail.
func (c *cursor) next() json.Token {
	c.token = skip(c.text, c.start+int(c.dec.InputOffset()), jsonSpace+",:")
	token, _ := c.dec.Token()
	return token
}

// errorf returns an *Error for the latest token.
func (c *cursor) errorf(format string, args ...any) error {
	return errorAt(c.text, c.token, format, args...)
}

func (c *cursor) unexpected(want string) error {
	return c.errorf("want %s, found %s", want, quote(c.text[c.token:c.start+int(c.dec.InputOffset())]))
}

func (c *cursor) string() (string, error) {
	text, ok := c.next().(string)
	if !ok {
		return "", c.unexpected("a string")
	}
	return strings.TrimSpace(text), nil
}

// A count says how many elements an array may have, and names them.
type count struct {
	least, most int
	of          string
}

func (n count) String() string {
	if n.least == n.most {
		return fmt.Sprintf("%d %s", n.least, n.of)
	}
	return fmt.Sprintf("%d to %d %s", n.least, n.most, n.of)
}

// list reads an array, calling element to read each of its elements.
func list[T any](c *cursor, want count, element func(index int) (T, error)) ([]T, error) {
	if c.next() != json.Delim('[') {
		return nil, c.unexpected("an array of " + want.String())
	}
	opening := c.token
	var items []T
	for c.dec.More() {
		item, err := element(len(items))
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	c.next()
	if len(items) < want.least || len(items) > want.most {
		return nil, errorAt(c.text, opening, "want %s, found %d", want, len(items))
	}
	return items, nil
}

// object reads an object, calling value to read the value of each key. The
// first of keys must be there, the others may be, and no more.
func (c *cursor) object(keys []string, value func(key string) error) error {
	if c.next() != json.Delim('{') {
		return c.unexpected("an object")
	}
	opening := c.token
	var seen []string
	for c.dec.More() {
		key, _ := c.next().(string)
		if !slices.Contains(keys, key) {
			return c.errorf("unknown key %s: the keys are %s", quote(key), strings.Join(keys, " and "))
		}
		if slices.Contains(seen, key) {
			return c.errorf("the key %q appears twice", key)
		}
		seen = append(seen, key)
		if err := value(key); err != nil {
			return err
		}
	}
	c.next()
	if !slices.Contains(seen, keys[0]) {
		return errorAt(c.text, opening, "the key %q is missing", keys[0])
	}
	return nil
}
