// Package text reads grids and lists as people type, paste and export them. It
// knows how text is laid out, and nothing of any game's rules.
//
// A [Form] says what a game's text may hold. [ReadGrid] then tries each way of
// cutting the lines into cells, until the game accepts one:
//
//	lines, err := text.Lines([]byte("Monday\n1,.,2\n.,.,.\nwalls: [0,0]-[1,0]"))
//	...
//	board, err := text.ReadGrid(form, lines, func(cells [][]string, fields text.Fields) (*Board, error) {
//		// cells is {{"1", ".", "2"}, {".", ".", "."}}, and fields has "walls".
//	})
package text

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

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
		lines = append(lines, Line{number, strings.Trim(string(line), " \n")})
	}
	if len(lines) == 0 {
		return nil, errors.New("the input is empty; give a screenshot, a text grid or JSON")
	}
	return lines, nil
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
