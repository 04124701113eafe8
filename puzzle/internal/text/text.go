// Package text reads grids and lists as people type, paste and export them. It
// knows how text is laid out, and leaves the meaning of a cell to its game.
//
// A [Form] says what a game's text may hold. [ReadGrid] then tries each way of
// cutting the lines into cells, until the game accepts one:
//
//	lines, err := text.Lines([]byte("Monday\n1,.,2\n.,.,.\nwalls: [0,0]-[1,0]"))
//	...
//	board, err := text.ReadGrid(form, lines, func(grid text.Grid) (*Board, error) {
//		// grid.Cells is {{"1", ".", "2"}, {".", ".", "."}}, and grid.Pairs has the wall.
//	})
//
// Every line is accounted for. One that is no part of the board, such as a title, is
// passed over only if it could not be a clue or a rule: see [NoteError].
package text

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"

	"agentsolve/internal/plain"
)

// The limits are far more than any text form needs, even with one cell a line or
// NumPy's 25 bytes a cell. They keep the trying of every cut quick.
const (
	maxTextLines = 2000
	maxTextBytes = 64 << 10
)

// A Line is a line of the input that isn't blank.
type Line struct {
	Number int // from 1
	Text   string
	// indent counts the spaces that were trimmed from the start.
	indent int
}

// Lines returns the lines of UTF-8 text that are not blank. It refuses text that
// is empty, binary or too long.
func Lines(text []byte) ([]Line, error) {
	if bytes.IndexByte(text, 0) >= 0 {
		return nil, errors.New("the input is not text, JSON, or a PNG, JPEG or WebP picture")
	}
	if len(text) > maxTextBytes {
		return nil, fmt.Errorf("the text is over the limit of %d KiB; put several puzzles in JSON Lines", maxTextBytes>>10)
	}
	var lines []Line
	number := 0
	for line := range bytes.Lines(text) {
		if number++; IsBlank(line) && !bytes.Contains(line, []byte("\t")) {
			continue
		}
		if len(lines) == maxTextLines {
			return nil, fmt.Errorf("the text is over the limit of %d lines; put several puzzles in JSON Lines", maxTextLines)
		}
		whole := strings.TrimRight(withoutColours(string(line)), " \n")
		trimmed := strings.TrimLeft(whole, " ")
		if trimmed != "" {
			lines = append(lines, Line{number, trimmed, len(whole) - len(trimmed)})
		}
	}
	if len(lines) == 0 {
		return nil, errors.New("the input is empty; give a screenshot, a text grid or JSON")
	}
	return lines, nil
}

var colourEscape = lazyRegexp(`\x1b\[[0-9;]*m`)

// withoutColours takes out the escape sequences that colour a terminal's text.
func withoutColours(line string) string {
	if !strings.Contains(line, "\x1b") {
		return line
	}
	return colourEscape().ReplaceAllString(line, "")
}

// lazyRegexp compiles a pattern when it is first used, to keep the program's start quick.
func lazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// IsBlank reports a blank line or a code fence.
func IsBlank(line []byte) bool {
	line = bytes.TrimSpace(line)
	return len(line) == 0 || bytes.HasPrefix(line, []byte("```"))
}

// Quote shows a piece of the user's input in a message.
func Quote(s string) string {
	const enoughToRecognise = 30
	return fmt.Sprintf("%q", plain.Clip(s, enoughToRecognise))
}

func distance(a, b int) int { return max(a-b, b-a) }
